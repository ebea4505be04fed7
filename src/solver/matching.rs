//! The pigeonhole principle, which a search is blind to.
//!
//! Every row holds a queen, and no two of those share a column or a diagonal. So the rows must be
//! *matched* to columns, and also to each family of diagonals; and so must the columns. If a largest
//! matching leaves a line out, some lines have too few others between them (Hall's theorem). If it
//! does not, a square that is in no largest matching can still be struck out (Régin's filter).

use super::Problem;
use super::masks::Masks;
use crate::board::{Axis, Bitboard, Colour, Position};

/// Each line of the first family needs a line of the second to itself.
const FAMILIES: [(Axis, Axis); 5] = [
    (Axis::Row, Axis::Column),
    (Axis::Row, Axis::Slash),
    (Axis::Row, Axis::Backslash),
    (Axis::Column, Axis::Slash),
    (Axis::Column, Axis::Backslash),
];

/// `lines` rows or columns whose usable squares lie on one fewer lines of the family `across`.
#[derive(Clone, Debug, PartialEq)]
pub struct Shortage {
    pub along: Axis,
    pub across: Axis,
    pub lines: usize,
    pub squares: Vec<Position>,
}

impl Problem {
    /// The smallest shortage that the matchings show, if this colour has any.
    pub fn shortage(&self, colour: Colour) -> Option<Shortage> {
        let masks = self.masks(colour);
        let shortages = FAMILIES.into_iter().filter_map(|(along, across)| {
            let Crowded(lines) = Matching::complete(masks, along, across).err()?;
            let is_on_one = |&at: &Position| lines.contains(along.index(at, self.size()));
            let squares = masks.squares().filter(is_on_one).collect();
            Some(Shortage { along, across, lines: lines.len(), squares })
        });
        shortages.min_by_key(|shortage| shortage.lines)
    }

    /// The same solutions on fewer squares, or `None` if the matchings prove that there are none.
    pub(super) fn narrowed(&self) -> Option<Self> {
        let mut narrowed = self.clone();
        for &colour in self.colours() {
            let masks = matchable_squares(self.masks(colour)).ok()?;
            for (row, &columns) in masks.rows().iter().enumerate() {
                narrowed.keep(colour, row, columns);
            }
        }
        Some(narrowed)
    }
}

/// What one matching strikes out can let another strike out more, so they go round until none does.
fn matchable_squares(masks: &Masks) -> Result<Masks, Crowded> {
    let mut masks = masks.clone();
    loop {
        let before = masks.clone();
        for (along, across) in FAMILIES {
            let matching = Matching::complete(&masks, along, across)?;
            matching.strike_unmatchable(&mut masks);
        }
        if masks == before {
            return Ok(masks);
        }
    }
}

/// Some lines that cross one line too few between them (a Hall violator).
struct Crowded(Bitboard);

/// A bipartite matching. The lines that need a partner are called *pigeons*, and the lines across
/// them *holes*.
struct Matching {
    along: Axis,
    across: Axis,
    /// For each pigeon, the holes that it crosses on a usable square.
    holes: Vec<Vec<usize>>,
    /// For each hole, its pigeon.
    owners: Vec<Option<usize>>,
}

impl Matching {
    /// Houses the pigeons one by one (Kuhn's algorithm).
    fn complete(masks: &Masks, along: Axis, across: Axis) -> Result<Self, Crowded> {
        let size = masks.size();
        let mut holes = vec![Vec::new(); size];
        for at in masks.squares() {
            holes[along.index(at, size)].push(across.index(at, size));
        }
        let mut matching = Self { along, across, holes, owners: vec![None; across.lines(size)] };
        for pigeon in 0..size {
            let mut asked = Bitboard::EMPTY;
            if !matching.house(pigeon, &mut asked) {
                return Err(Crowded(asked));
            }
        }
        Ok(matching)
    }

    /// Gives a pigeon a free hole, or one whose owner can move to another (an augmenting path).
    /// `asked` collects the pigeons that have been asked to move, so that none is asked twice.
    fn house(&mut self, pigeon: usize, asked: &mut Bitboard) -> bool {
        asked.insert(pigeon);
        if let Some(hole) = self.free_hole(pigeon) {
            self.owners[hole] = Some(pigeon);
            return true;
        }
        for hole in self.holes[pigeon].clone() {
            let Some(owner) = self.owners[hole] else { continue };
            if !asked.contains(owner) && self.house(owner, asked) {
                self.owners[hole] = Some(pigeon);
                return true;
            }
        }
        false
    }

    fn free_hole(&self, pigeon: usize) -> Option<usize> {
        self.holes[pigeon].iter().copied().find(|&hole| self.owners[hole].is_none())
    }

    /// For each pigeon, all that it can push out of their holes, directly or by a chain of moves
    /// (the transitive closure, by Warshall's algorithm). Each counts as pushing itself.
    fn displaceable(&self) -> Vec<Bitboard> {
        let owners_of =
            |holes: &Vec<usize>| holes.iter().filter_map(|&hole| self.owners[hole]).collect();
        let mut displaceable: Vec<Bitboard> = self.holes.iter().map(owners_of).collect();
        for via in 0..displaceable.len() {
            let further = displaceable[via];
            for pigeons in &mut displaceable {
                if pigeons.contains(via) {
                    *pigeons |= further;
                }
            }
        }
        displaceable
    }

    /// A pigeon can take another's hole if that starts a chain of moves which ends in a free hole,
    /// or in the one that it has left. The squares on which it cannot are struck out.
    fn strike_unmatchable(&self, masks: &mut Masks) {
        let size = masks.size();
        let displaceable = self.displaceable();
        let have_room: Bitboard =
            (0..size).filter(|&pigeon| self.free_hole(pigeon).is_some()).collect();
        for row in 0..size {
            for at in masks.squares_in_row(row) {
                let Some(owner) = self.owners[self.across.index(at, size)] else { continue };
                let pigeon = self.along.index(at, size);
                let chain_ends = have_room | Bitboard::single(pigeon);
                if (displaceable[owner] & chain_ends).is_empty() {
                    masks.forbid(at);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use proptest::prelude::*;

    use super::*;
    use crate::board::Board;
    use crate::solver::testing::{boards, plain_solutions, seeded};

    proptest! {
        #![proptest_config(seeded(1000))]

        #[test]
        fn no_solution_is_lost_and_a_shortage_is_real(board in boards(1..=7)) {
            let problem = Problem::new(&board);
            let narrowed = problem.narrowed();
            for (colour, at) in plain_solutions(&board).iter().flat_map(|solution| solution.queens()) {
                prop_assert!(narrowed.as_ref().is_some_and(|narrowed| narrowed.allows(colour, at)));
            }
            if let Some(Shortage { across, lines, squares, .. }) = problem.shortage(Colour::Black) {
                let holes: HashSet<_> = squares.iter().map(|&at| across.index(at, board.size())).collect();
                prop_assert_eq!(holes.len(), lines - 1);
            }
        }
    }

    #[test]
    fn columns_that_two_rows_need_are_struck_from_the_others() {
        let board: Board = format!(".####.##/.####.##{}", "/........".repeat(6)).parse().unwrap();
        let narrowed = Problem::new(&board).narrowed().unwrap();
        assert!(
            (2..8).all(|row| (narrowed.usable(Colour::Black, row) & Bitboard(0b100001)).is_empty())
        );
    }
}
