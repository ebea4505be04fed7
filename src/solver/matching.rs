//! The pigeonhole principle, which a search is blind to.
//!
//! Every row holds a queen, and no two of those share a column or a diagonal. So the rows must be
//! *matched* to columns, and also to each family of diagonals; and so must the columns. If a largest
//! matching leaves a line out, some lines have too few others between them (Hall's theorem). If it
//! does not, a square that is in no largest matching can still be struck out (Régin's filter).

use super::Problem;
use super::masks::{Masks, bits};
use crate::board::{Axis, Colour, Position};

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
    /// The smallest that the matchings show, if this colour has any.
    pub fn shortage(&self, colour: Colour) -> Option<Shortage> {
        let shortages = FAMILIES.into_iter().filter_map(|(along, across)| {
            let masks = self.masks(colour);
            let crowded = Matching::largest(masks, along, across).err()?;
            let squares = masks
                .squares()
                .filter(|&at| crowded >> along.index(at, self.size()) & 1 == 1)
                .collect();
            Some(Shortage { along, across, lines: crowded.count_ones() as usize, squares })
        });
        shortages.min_by_key(|shortage| shortage.lines)
    }

    /// The same solutions on fewer squares, or `None` if the matchings prove that there are none.
    pub(super) fn narrowed(&self) -> Option<Self> {
        let mut narrowed = self.clone();
        for &colour in self.colours() {
            let mut masks = self.masks(colour).clone();
            let mut before = None;
            while before.replace(masks.clone()).as_ref() != Some(&masks) {
                for (along, across) in FAMILIES {
                    Matching::largest(&masks, along, across).ok()?.strike_unmatchable(&mut masks);
                }
            }
            masks
                .rows()
                .iter()
                .enumerate()
                .for_each(|(row, &columns)| narrowed.keep(colour, row, columns));
        }
        Some(narrowed)
    }
}

/// Calls the lines that need a partner *pigeons*, and the lines across them *holes*.
struct Matching {
    along: Axis,
    across: Axis,
    /// For each pigeon, the holes that it crosses on a usable square.
    holes: Vec<Vec<usize>>,
    /// For each hole, its pigeon.
    owners: Vec<Option<usize>>,
}

impl Matching {
    /// The error is a set of pigeons that have one hole too few.
    fn largest(masks: &Masks, along: Axis, across: Axis) -> Result<Self, u64> {
        let size = masks.size();
        let mut holes = vec![Vec::new(); size];
        masks.squares().for_each(|at| holes[along.index(at, size)].push(across.index(at, size)));
        let mut matching = Self { along, across, holes, owners: vec![None; across.lines(size)] };
        for pigeon in 0..size {
            let mut asked = 0;
            if !matching.house(pigeon, &mut asked) {
                return Err(asked);
            }
        }
        Ok(matching)
    }

    /// Finds a free hole, or one whose owner can move to another.
    fn house(&mut self, pigeon: usize, asked: &mut u64) -> bool {
        *asked |= 1 << pigeon;
        let hole = self.free_hole(pigeon).or_else(|| {
            self.holes[pigeon].clone().into_iter().find(|&hole| {
                self.owners[hole]
                    .is_some_and(|owner| *asked >> owner & 1 == 0 && self.house(owner, asked))
            })
        });
        hole.inspect(|&hole| self.owners[hole] = Some(pigeon)).is_some()
    }

    fn free_hole(&self, pigeon: usize) -> Option<usize> {
        self.holes[pigeon].iter().copied().find(|&hole| self.owners[hole].is_none())
    }

    /// A pigeon can take another's hole if that starts a chain of moves which ends in a free hole,
    /// or in the one that it has left.
    fn strike_unmatchable(&self, masks: &mut Masks) {
        let size = masks.size();
        let set = |pigeons: &mut dyn Iterator<Item = usize>| {
            pigeons.fold(0_u64, |set, pigeon| set | 1 << pigeon)
        };
        let mut can_move: Vec<_> = self
            .holes
            .iter()
            .map(|holes| set(&mut holes.iter().filter_map(|&hole| self.owners[hole])))
            .collect();
        for via in 0..size {
            let further = can_move[via];
            can_move
                .iter_mut()
                .filter(|moved| **moved >> via & 1 == 1)
                .for_each(|moved| *moved |= further);
        }
        let have_room = set(&mut (0..size).filter(|&pigeon| self.free_hole(pigeon).is_some()));
        for row in 0..size {
            for at in bits(masks.rows()[row]).map(|column| Position::new(row, column)) {
                let ends = have_room | 1 << self.along.index(at, size);
                if self.owners[self.across.index(at, size)]
                    .is_some_and(|owner| can_move[owner] & ends == 0)
                {
                    masks.keep(row, !(1 << at.column));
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
        assert!((2..8).all(|row| narrowed.usable(Colour::Black, row) & 0b100001 == 0));
    }
}
