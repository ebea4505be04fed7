//! A counting sort of placements by their column in one row, which can be undone.

use std::ops::Range;

use super::packed::Packed;
use crate::board::{Bitboard, MAX_SIZE};

/// How many placements have each column.
pub type ColumnCounts = [usize; MAX_SIZE];

pub fn census<P: Packed>(list: &[P], row: usize) -> ColumnCounts {
    // Neighbours often have the same column, and would wait for each other to add to one tally.
    let mut tallies = [[0u32; MAX_SIZE]; 4];
    let (fours, rest) = list.as_chunks::<4>();
    for four in fours {
        for (tally, placement) in tallies.iter_mut().zip(four) {
            tally[placement.column(row)] += 1;
        }
    }
    for placement in rest {
        tallies[0][placement.column(row)] += 1;
    }
    std::array::from_fn(|column| tallies.iter().map(|tally| tally[column] as usize).sum())
}

/// Where the placements with each of some wanted columns go. All others go to one spare slot at
/// the end, so that the loops have no branch.
pub struct Buckets {
    row: usize,
    starts: [u32; MAX_SIZE],
    /// 1 for a wanted column, else 0.
    steps: [u32; MAX_SIZE],
    census: ColumnCounts,
    len: usize,
}

impl Buckets {
    pub fn new(row: usize, census: ColumnCounts, wanted: Bitboard) -> Self {
        let len = wanted.iter().map(|column| census[column]).sum();
        let mut starts = [len as u32; MAX_SIZE];
        let mut steps = [0; MAX_SIZE];
        let mut start = 0;
        for column in wanted {
            starts[column] = start as u32;
            steps[column] = 1;
            start += census[column];
        }
        Self { row, starts, steps, census, len }
    }

    /// The number of slots, the spare one included.
    pub fn slots(&self) -> usize {
        self.len + 1
    }

    pub fn range(&self, column: usize) -> Range<usize> {
        let start = self.starts[column] as usize;
        start..start + self.census[column]
    }

    /// The slot of each placement of the list, in the list's order.
    pub fn slots_of<P: Packed>(&self, list: &[P]) -> impl Iterator<Item = usize> {
        let mut next = self.starts;
        list.iter().map(move |placement| {
            let column = placement.column(self.row);
            let slot = next[column];
            next[column] += self.steps[column];
            slot as usize
        })
    }

    pub fn sort<P: Packed>(&self, list: &[P], sorted: &mut Vec<P>) {
        sorted.reserve_exact(self.slots().saturating_sub(sorted.len()));
        sorted.resize(self.slots(), P::ZERO);
        for (slot, placement) in self.slots_of(list).zip(list) {
            sorted[slot] = *placement;
        }
    }
}
