//! How many solutions put a queen on each square.

use super::placements::{Plan, Worker};
use super::{Problem, Solver, Stopped, pairs};
use crate::board::{Board, Colour, Position};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    rows: Vec<Vec<u128>>,
}

impl Usage {
    fn from_fn(size: usize, count: impl Fn(Position) -> u128) -> Self {
        let row = |row| (0..size).map(|column| count(Position::new(row, column))).collect();
        Self { rows: (0..size).map(row).collect() }
    }

    pub fn rows(&self) -> &[Vec<u128>] {
        &self.rows
    }

    pub fn at(&self, at: Position) -> u128 {
        self.rows[at.row][at.column]
    }

    fn add(&mut self, column_of: impl Fn(usize) -> usize, solutions: u64) {
        for (row, counts) in self.rows.iter_mut().enumerate() {
            counts[column_of(row)] += u128::from(solutions);
        }
    }
}

impl Solver {
    /// For each square, the number of solutions with a queen of either colour on it.
    pub(crate) fn heat(&self, board: &Board) -> Result<Usage, Stopped> {
        let problem = Problem::new(board);
        let black = self.usage(&problem, Colour::Black)?;
        let white = match problem.rival(Colour::Black) {
            None => return Ok(black),
            Some(white) if white == problem.masks(Colour::Black) => black.clone(),
            Some(_) => self.usage(&problem, Colour::White)?,
        };
        Ok(Usage::from_fn(board.size(), |at| black.at(at) + white.at(at)))
    }

    pub(super) fn usage(&self, problem: &Problem, colour: Colour) -> Result<Usage, Stopped> {
        let size = problem.size();
        let none = || Usage::from_fn(size, |_| 0);
        let plan = Plan::symmetric(self, problem, colour);
        let parts = if let Some(rival) = problem.rival(colour) {
            let mut usage = none();
            pairs::tally(
                self,
                &plan,
                problem.masks(colour),
                rival,
                &mut |column_of, solutions| usage.add(column_of, solutions),
            )?;
            vec![usage]
        } else {
            let states = self.share_out(
                &plan.tasks,
                |(worker, usage): &mut (Worker, Option<Usage>), task| {
                    let usage = usage.get_or_insert_with(none);
                    self.advance(plan.share());
                    worker.list(self, &task.masks, &mut |placement| {
                        usage.add(|row| placement[row].into(), task.weight.into());
                        Ok(())
                    })
                },
            )?;
            states.into_iter().filter_map(|(_, usage)| usage).collect()
        };
        // A weighted placement stands for its images, which use the images of its squares.
        Ok(Usage::from_fn(size, |at| {
            let images = plan.symmetries.iter().map(|symmetry| symmetry.apply(at, size));
            images.flat_map(|image| parts.iter().map(move |part| part.at(image))).sum::<u128>()
                / plan.symmetries.len() as u128
        }))
    }
}
