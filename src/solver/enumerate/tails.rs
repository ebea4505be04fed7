//! Each colour's ways to fill the last rows, as sorted lists for a [`Walk`].

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use super::walk::{Ending, Walk};
use crate::board::{Bitboard, Colour, Solution};
use crate::solver::masks::Masks;
use crate::solver::placements::Worker;
use crate::solver::{Problem, Solver, Stopped};

/// The columns of up to 16 rows: a byte for each, the first row highest, so that numeric order is
/// the search's order. Unused bytes are zero.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tail(u128);

impl Tail {
    fn of(columns: &[u8]) -> Self {
        let mut bytes = [0; size_of::<Self>()];
        bytes[..columns.len()].copy_from_slice(columns);
        Self(u128::from_be_bytes(bytes))
    }
}

impl Ending for Tail {
    #[inline]
    fn column(&self, row: usize) -> u8 {
        self.0.to_be_bytes()[row]
    }

    /// Looks for a zero byte in the difference, in all rows at once (SWAR). Columns are below 128,
    /// so subtracting 1 from a byte sets its top bit only if it was zero.
    #[inline]
    fn meets(&self, other: &Self, rows: Range<usize>) -> bool {
        const ONE_IN_EACH_BYTE: u128 = u128::MAX / 0xff;
        let ones = ONE_IN_EACH_BYTE & !u128::MAX.unbounded_shr(8 * rows.end as u32);
        let top_bits = ones << 7;
        (self.0 ^ other.0).wrapping_sub(ones) & top_bits != 0
    }

    #[inline]
    fn write_to(&self, solution: &mut Solution, colour: Colour, first_row: usize) {
        solution.set_rows_from(colour, first_row, &self.0.to_be_bytes());
    }
}

pub struct Tails {
    pub walk: Walk<Tail>,
    first_row: usize,
    /// A colour's tails depend on its own upper rows alone, and those recur under the other's.
    known: HashMap<Vec<Bitboard>, Arc<[Tail]>>,
    known_bytes: usize,
    worker: Worker,
}

impl Tails {
    pub fn new(first_row: usize) -> Self {
        Self {
            walk: Walk::new(),
            first_row,
            known: HashMap::new(),
            known_bytes: 0,
            worker: Worker::default(),
        }
    }

    /// Starts the walk on a problem whose upper rows each have one square left.
    pub fn load(&mut self, solver: &Solver, problem: &Problem) -> Result<(), Stopped> {
        let black_masks = problem.masks(Colour::Black);
        let Some(white_masks) = problem.rival(Colour::Black) else {
            let black = self.list(solver, black_masks)?;
            self.walk.start(upper_rows(problem), self.first_row, black, None);
            return Ok(());
        };
        let black = self.remembered_list(solver, black_masks)?;
        if !black.is_empty() {
            let white = self.remembered_list(solver, white_masks)?;
            self.walk.start(upper_rows(problem), self.first_row, black, Some(white));
        }
        Ok(())
    }

    fn list(&mut self, solver: &Solver, masks: &Masks) -> Result<Arc<[Tail]>, Stopped> {
        let mut list = Vec::new();
        self.worker.list(solver, masks, &mut |placement| {
            list.push(Tail::of(&placement[self.first_row..]));
            Ok(())
        })?;
        list.sort_unstable();
        Ok(list.into())
    }

    fn remembered_list(&mut self, solver: &Solver, masks: &Masks) -> Result<Arc<[Tail]>, Stopped> {
        const MOST_KNOWN_BYTES: usize = 16 << 20;
        /// Roughly what the map and the allocator spend on an entry.
        const OVERHEAD_BYTES: usize = 128;
        if let Some(list) = self.known.get(masks.rows()) {
            return Ok(list.clone());
        }
        let list = self.list(solver, masks)?;
        self.known_bytes += size_of_val(&*list) + size_of_val(masks.rows()) + OVERHEAD_BYTES;
        if self.known_bytes > MOST_KNOWN_BYTES {
            self.known = HashMap::new();
            self.known_bytes = 0;
        }
        self.known.insert(masks.rows().to_vec(), list.clone());
        Ok(list)
    }
}

/// The queens of the decided rows. The walk overwrites the other rows.
fn upper_rows(problem: &Problem) -> Solution {
    let mut solution = Solution::blank(problem.size(), problem.colours().len());
    for &colour in problem.colours() {
        let decided = problem.masks(colour).first_columns();
        for (column, decided) in solution.columns_mut(colour).iter_mut().zip(decided) {
            *column = decided;
        }
    }
    solution
}
