//! The two-colour count as a sum of independent terms.
//!
//! ```text
//! solutions = all pairs - sum over squares of the pairs that first meet on that square
//! ```
//!
//! A square's term needs only the placements that have a queen there, and only their earlier rows.
//! So it is about n times smaller than the whole, and has a column less to store. The terms depend
//! on the board alone, which is what lets shards of a count run on different machines.
//!
//! Symmetry makes terms equal, so an open board needs a quarter of them. A square's mirror image
//! has the same term. And if the board can be turned upside down, each row is followed by its *twin*,
//! the row that it changes places with. Turned over, the pairs that first meet in the twin are those
//! that first meet in the row itself, less those that meet in both.

use super::packed::Packed;
use super::part::Part;
use super::total;
use crate::board::{Bitboard, Colour, Position, Symmetry};
use crate::solver::{Problem, Stopped};

pub struct Term {
    /// The size of the board.
    pub size: usize,
    /// Only the placements with a queen here take part.
    pub square: Option<Position>,
    /// The rows in which a pair must differ, and then the square's twin row if it has one.
    pub rows: Vec<usize>,
    has_twin: bool,
    /// How often the term is added.
    times: i128,
}

impl Term {
    /// The whole count as one term.
    pub fn whole(problem: &Problem) -> Self {
        Self {
            size: problem.size(),
            square: None,
            rows: row_groups(problem).concat(),
            has_twin: false,
            times: 1,
        }
    }

    /// The terms of the squares, costliest first. The number of all pairs is left to add.
    pub fn of_squares(problem: &Problem) -> Vec<Self> {
        let has_mirror = problem.symmetries().contains(&Symmetry::Mirror);
        let mut terms = Vec::new();
        let mut earlier = Vec::new();
        for group in row_groups(problem) {
            let row = group[0];
            let twin = &group[1..];
            for column in usable_by_both(problem, row) {
                let image = if has_mirror { problem.size() - 1 - column } else { column };
                if column <= image {
                    terms.push(Self {
                        size: problem.size(),
                        square: Some(Position::new(row, column)),
                        rows: [&earlier, twin].concat(),
                        has_twin: !twin.is_empty(),
                        times: if column < image { -2 } else { -1 },
                    });
                }
            }
            earlier.extend(group);
        }
        terms.reverse();
        terms
    }

    /// Whether symmetry makes any of [`Self::of_squares`] stand for another.
    pub fn are_fewer_by_symmetry(problem: &Problem) -> bool {
        problem.symmetries().contains(&Symmetry::Mirror) || turns_over(problem)
    }

    /// Roughly what the term costs, beside the others.
    pub fn effort(&self) -> f64 {
        (self.rows.len().pow(3) + 1) as f64
    }

    /// What the term adds for these lists, which hold the term's rows in order.
    pub fn value<P: Packed>(&self, part: Part<P>) -> Result<i128, Stopped> {
        let rows = self.rows.len() - usize::from(self.has_twin);
        let mut pairs = total::apart(part, rows)?;
        if self.has_twin {
            pairs += pairs - total::first_meeting_in(Part { share: 0.0, ..part }, rows..rows + 1)?;
        }
        Ok(self.times * i128::from(pairs))
    }
}

/// Each row, alone or with its twin, in the order that costs least.
///
/// The first rows are nearly free, so they should be those where most pairs meet: the rows with few
/// squares, and then the outer ones.
fn row_groups(problem: &Problem) -> Vec<Vec<usize>> {
    let size = problem.size();
    let turns_over = turns_over(problem);
    let group = |row: usize| match size - 1 - row {
        twin if !turns_over || twin == row => Some(vec![row]),
        twin => (row < twin).then(|| vec![row, twin]),
    };
    let mut groups: Vec<_> = (0..size).filter_map(group).collect();
    groups.sort_by_key(|group| {
        let row = group[0];
        (group.len(), usable_by_both(problem, row).len(), row.min(size - 1 - row))
    });
    groups
}

fn turns_over(problem: &Problem) -> bool {
    problem.symmetries().iter().any(|way| matches!(way, Symmetry::Flip | Symmetry::HalfTurn))
}

fn usable_by_both(problem: &Problem, row: usize) -> Bitboard {
    problem.usable(Colour::Black, row) & problem.usable(Colour::White, row)
}
