//! How many of a part's rows to count directly, and how: whichever should take the fewest cycles.

use super::packed::Packed;
use super::part::Part;
use super::{bitset, histogram};
use crate::solver::tuning::PairMethod;

/// The first rows of a part, and the method for them.
#[derive(Clone, Copy)]
pub enum DirectRows {
    /// With no rows to differ in, every pair counts.
    Empty,
    Bitset(usize),
    Histogram(usize),
}

impl DirectRows {
    pub fn rows(self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Bitset(rows) | Self::Histogram(rows) => rows,
        }
    }

    /// Looks one division ahead. `by_halves` says that each pair of one list is looked at only once.
    pub fn choose<P: Packed>(part: Part<P>, rows: usize, by_halves: bool) -> Self {
        const SORT_CYCLES: f64 = 5.0;
        const BUCKET_CYCLES: f64 = 400.0;
        let widest = histogram::most_rows::<P>(part.room).min(rows);
        match part.solver.tuning.pair_method {
            _ if rows == 0 => return Self::Empty,
            Some(PairMethod::Bitset) => return Self::Bitset(rows),
            Some(PairMethod::Histogram) if widest > 0 => return Self::Histogram(widest),
            Some(_) => return Self::Empty,
            None => {}
        }

        let ours = part.ours.len() as f64;
        let theirs = part.theirs.len() as f64;
        // The cheaper way to count the first rows, for lists that are some times shorter than ours.
        let direct = |rows: usize, shorter: f64| {
            let ours = ours / shorter;
            let theirs = theirs / shorter;
            let by_bitset = bitset::cycles::<P>(rows, ours, theirs, by_halves);
            let by_histogram = (rows <= widest).then(|| histogram::cycles::<P>(rows, ours, theirs));
            match by_histogram.filter(|&cycles| cycles < by_bitset) {
                _ if rows == 0 => (0.0, Self::Empty),
                Some(cycles) => (cycles, Self::Histogram(rows)),
                None => (by_bitset, Self::Bitset(rows)),
            }
        };
        let sorting = SORT_CYCLES * if part.is_one_list() { ours } else { ours + theirs };
        let breadth = part.breadth as f64;

        let (mut least, mut best) = direct(rows, 1.0);
        let mut tail = 0.0;
        for row in (0..rows).rev() {
            tail += sorting + breadth * (BUCKET_CYCLES + direct(row, breadth).0);
            if tail >= least {
                break;
            }
            let (cycles, head) = direct(row, 1.0);
            if cycles + tail < least {
                least = cycles + tail;
                best = head;
            }
        }
        best
    }
}
