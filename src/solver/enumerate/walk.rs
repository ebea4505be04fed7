//! The textbook search over a whole catalogue: the placements that agree on the rows so far are a
//! range of each sorted list.

use std::ops::Range;

use super::catalogue::Catalogue;
use crate::board::{Colour, Position, Solution};
use crate::solver::Problem;

const STEPS_IN_A_TURN: usize = 1000;

pub struct Walk {
    /// A part of the catalogue's problem.
    problem: Problem,
    /// Last first.
    pending: Vec<Branch>,
}

struct Branch {
    depth: usize,
    /// Black's and white's.
    ranges: [Range<usize>; 2],
}

impl Walk {
    pub fn new(catalogue: &Catalogue, problem: &Problem) -> Self {
        let ranges = [Colour::Black, Colour::White].map(|colour| 0..catalogue.list(colour).len());
        Self { problem: problem.clone(), pending: vec![Branch { depth: 0, ranges }] }
    }

    pub fn is_finished(&self) -> bool {
        self.pending.is_empty()
    }

    /// The next solution, if it is within a turn's work.
    pub fn advance(&mut self, catalogue: &Catalogue) -> Option<Solution> {
        for _ in 0..STEPS_IN_A_TURN {
            let mut branch = self.pending.pop()?;
            // Once only one colour has a choice left, its list is already in the order of solutions.
            let varying = match branch.ranges.each_ref().map(Range::len) {
                _ if self.problem.colours().len() == 1 => Colour::Black,
                [_, 1] => Colour::Black,
                [1, _] => Colour::White,
                _ => {
                    self.divide(catalogue, branch);
                    continue;
                }
            };
            if let Some(solution) = self.scan(catalogue, &mut branch, varying) {
                if !branch.ranges[varying as usize].is_empty() {
                    self.pending.push(branch);
                }
                return Some(solution);
            }
        }
        None
    }

    /// Adds a branch for each column that the next queen can take.
    fn divide(&mut self, catalogue: &Catalogue, Branch { depth, ranges }: Branch) {
        let (colour, row) = self.problem.level(depth);
        let list = catalogue.list(colour);
        let mut rest = ranges[colour as usize].clone();
        let black = || catalogue.list(Colour::Black)[ranges[0].start][row];
        while let Some(last) = list[rest.clone()].last() {
            let column = last[row];
            let start =
                rest.start + list[rest.clone()].partition_point(|other| other[row] < column);
            let is_taken = colour == Colour::White && black() == column;
            if !is_taken && self.problem.allows(colour, Position::new(row, column.into())) {
                let mut ranges = ranges.clone();
                ranges[colour as usize] = start..rest.end;
                self.pending.push(Branch { depth: depth + 1, ranges });
            }
            rest.end = start;
        }
    }

    /// Uses up the `varying` colour's range as far as its next solution.
    fn scan(
        &self,
        catalogue: &Catalogue,
        branch: &mut Branch,
        varying: Colour,
    ) -> Option<Solution> {
        let colours = self.problem.colours();
        let first_row = self.problem.level(branch.depth).1;
        let fixed = branch.ranges[varying.other() as usize].start;
        branch.ranges[varying as usize].find_map(|index| {
            let placement =
                |colour| &catalogue.list(colour)[if colour == varying { index } else { fixed }];
            let meet = || {
                let mut pairs = placement(Colour::Black)[first_row..]
                    .iter()
                    .zip(&placement(Colour::White)[first_row..]);
                pairs.any(|(black, white)| black == white)
            };
            let is_allowed = |&colour: &Colour| {
                let mut rows = placement(colour).iter().enumerate().skip(first_row);
                rows.all(|(row, &column)| {
                    self.problem.allows(colour, Position::new(row, column.into()))
                })
            };
            if colours.len() == 2 && meet() || !colours.iter().all(is_allowed) {
                return None;
            }
            let mut solution = Solution::blank(self.problem.size(), colours.len());
            for &colour in colours {
                solution.columns_mut(colour).copy_from_slice(placement(colour));
            }
            Some(solution)
        })
    }
}
