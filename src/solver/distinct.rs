//! Distinct solutions: one of each class under the board's own symmetries.
//!
//! Burnside's lemma counts the classes as the mean, over the symmetries, of the solutions that each
//! leaves in place. The identity leaves all of them, which is the plain count. For any other, half
//! or more of a solution follows from the rest, so those few are simply listed.

use super::masks::Masks;
use super::placements::{Plan, Worker};
use super::{Problem, Solver, Stopped, Symmetries};
use crate::board::{Bitboard, Board, Colour, Position, Solution, Symmetry};

impl Solver {
    /// The number of classes, given the plain `count`.
    pub(crate) fn classes(&self, board: &Board, count: u128) -> Result<u128, Stopped> {
        if count <= 1 {
            return Ok(count);
        }
        let symmetries = Symmetries::of(board);
        let problem = Problem::new(board);
        let mut fixed = count;
        for symmetry in symmetries.keeping_colours() {
            let blacks = self.symmetric_placements(problem.masks(Colour::Black), symmetry)?;
            fixed += match problem.rival(Colour::Black) {
                None => blacks.len() as u128,
                Some(white) => {
                    self.pairs_apart(&blacks, &self.symmetric_placements(white, symmetry)?)?
                }
            };
        }
        fixed += self.fixed_by_swaps(problem.masks(Colour::Black), &symmetries)?;
        Ok(fixed / (1 + symmetries.images().len()) as u128)
    }

    /// Such a solution has for white the image of black, and for black the image of that.
    fn fixed_by_swaps(&self, black: &Masks, symmetries: &Symmetries) -> Result<u128, Stopped> {
        let is_quarter_turn =
            |symmetry: &Symmetry| matches!(symmetry, Symmetry::Clockwise | Symmetry::Anticlockwise);
        let moving =
            symmetries.swapping_colours().filter(|&symmetry| symmetry != Symmetry::Identity);
        let (quarter_turns, own_inverses): (Vec<_>, Vec<_>) = moving.partition(is_quarter_turn);
        let fitting_images = |columns: &[u8], symmetries: &[Symmetry]| {
            let is_apart = |symmetry: &&Symmetry| {
                (0..columns.len()).all(|row| {
                    let image =
                        symmetry.apply(Position::new(row, columns[row].into()), columns.len());
                    usize::from(columns[image.row]) != image.column
                })
            };
            symmetries.iter().filter(is_apart).count() as u128
        };

        let mut fixed = 0;
        if !quarter_turns.is_empty() {
            let blacks = self.symmetric_placements(black, Symmetry::HalfTurn)?;
            fixed += blacks
                .iter()
                .map(|black| fitting_images(black.black(), &quarter_turns))
                .sum::<u128>();
        }
        if !own_inverses.is_empty() {
            let plan = Plan::plain(self, black);
            let totals =
                self.share_out(&plan.tasks, |(worker, total): &mut (Worker, u128), task| {
                    worker.list(self, &task.masks, &mut |columns| {
                        *total += fitting_images(columns, &own_inverses);
                        Ok(())
                    })
                })?;
            fixed += totals.iter().map(|(_, total)| total).sum::<u128>();
        }
        Ok(fixed)
    }

    /// The placements that a symmetry maps to themselves.
    fn symmetric_placements(
        &self,
        masks: &Masks,
        symmetry: Symmetry,
    ) -> Result<Vec<Solution>, Stopped> {
        let size = masks.size();
        let mut found = Vec::new();
        let mut waiting = vec![(masks.clone(), Bitboard::below(size))];
        while let Some((masks, unfilled)) = waiting.pop() {
            self.check()?;
            let Some(row) = unfilled.iter().min_by_key(|&row| masks.rows()[row].len()) else {
                found.push(Solution::from_queens(
                    size,
                    1,
                    masks.squares().map(|at| (Colour::Black, at)),
                ));
                continue;
            };
            'columns: for first in masks.squares_in_row(row) {
                let mut masks = masks.clone();
                let mut unfilled = unfilled;
                let next =
                    |&at: &Position| Some(symmetry.apply(at, size)).filter(|&image| image != first);
                for queen in std::iter::successors(Some(first), next) {
                    if !masks.allows(queen) {
                        continue 'columns;
                    }
                    masks.place(queen);
                    unfilled.remove(queen.row);
                }
                waiting.push((masks, unfilled));
            }
        }
        Ok(found)
    }

    fn pairs_apart(&self, blacks: &[Solution], whites: &[Solution]) -> Result<u128, Stopped> {
        let partners = |black: &Solution| {
            self.check()
                .map(|()| whites.iter().filter(|white| black.is_apart_from(white)).count() as u128)
        };
        blacks.iter().map(partners).sum()
    }
}
