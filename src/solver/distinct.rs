//! Essentially different solutions: one of each class under the board's own symmetries.
//!
//! Burnside's lemma counts the classes as the mean, over the symmetries, of the solutions that each
//! leaves in place. The identity leaves all of them, which is the plain count. For any other, half
//! or more of a solution follows from the rest, so those few are simply listed.

use super::masks::Masks;
use super::placements::{Plan, Worker};
use super::{Problem, Solver, Stopped};
use crate::board::{Bitboard, Board, Colour, Mode, Position, Solution, Square, Symmetry};

/// The turns, flips and swaps of colour that leave a board as it is.
pub struct Symmetries {
    keeping_colours: Vec<Symmetry>,
    swapping_colours: Vec<Symmetry>,
    orientation: Symmetry,
}

impl Symmetries {
    pub fn of(board: &Board) -> Self {
        let swapped = board.map(|_, square| match square {
            Square::Pinned(colour) => Square::Pinned(colour.other()),
            other => other,
        });
        let giving = |image: &Board| {
            Symmetry::ALL
                .into_iter()
                .filter(|&symmetry| board.transformed(symmetry) == *image)
                .collect()
        };
        Self {
            keeping_colours: giving(board),
            swapping_colours: if board.mode() == Mode::TwoColours {
                giving(&swapped)
            } else {
                Vec::new()
            },
            orientation: board.mode().orientation(),
        }
    }

    /// Whether there is more to them than swapping the colours.
    pub fn move_squares(&self) -> bool {
        self.keeping_colours
            .iter()
            .chain(&self.swapping_colours)
            .any(|&symmetry| symmetry != Symmetry::Identity)
    }

    /// Whether a solution comes before all its images in the order of `list`.
    pub fn is_first_of_its_class(&self, solution: &Solution) -> bool {
        self.is_first_among(solution, |_| true)
    }

    /// The same, where only the images for which `counts` holds are its rivals.
    pub fn is_first_among(&self, solution: &Solution, counts: impl Fn(&Solution) -> bool) -> bool {
        let own = solution.transformed(self.orientation);
        let is_no_earlier = |image: Solution| {
            let column = |(_, at): (Colour, Position)| at.column;
            own.queens().map(column).le(image.transformed(self.orientation).queens().map(column))
                || !counts(&image)
        };
        self.swapping_colours
            .iter()
            .all(|&symmetry| is_no_earlier(solution.swapped().transformed(symmetry)))
            && self.keeping_colours[1..]
                .iter()
                .all(|&symmetry| is_no_earlier(solution.transformed(symmetry)))
    }
}

impl Solver {
    /// The number of classes, given the plain `count`.
    pub(crate) fn classes(&self, board: &Board, count: u128) -> Result<u128, Stopped> {
        if count <= 1 {
            return Ok(count);
        }
        let symmetries = Symmetries::of(board);
        let problem = Problem::new(board);
        let mut fixed = count;
        for &symmetry in &symmetries.keeping_colours[1..] {
            let blacks = self.symmetric_placements(problem.masks(Colour::Black), symmetry)?;
            fixed += match problem.rival(Colour::Black) {
                None => blacks.len() as u128,
                Some(white) => {
                    self.pairs_apart(&blacks, &self.symmetric_placements(white, symmetry)?)?
                }
            };
        }
        fixed += self.fixed_by_swaps(problem.masks(Colour::Black), &symmetries.swapping_colours)?;
        Ok(fixed / (symmetries.keeping_colours.len() + symmetries.swapping_colours.len()) as u128)
    }

    /// Such a solution has for white the image of black, and for black the image of that.
    fn fixed_by_swaps(&self, black: &Masks, swaps: &[Symmetry]) -> Result<u128, Stopped> {
        let is_quarter_turn =
            |symmetry: &Symmetry| matches!(symmetry, Symmetry::Clockwise | Symmetry::Anticlockwise);
        let moving = swaps.iter().copied().filter(|&symmetry| symmetry != Symmetry::Identity);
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
