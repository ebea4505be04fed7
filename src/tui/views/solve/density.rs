//! How many solutions have been found along the search, which is cut into equal slices for that.

use std::ops::Range;

use super::fetch::Batch;
use crate::board::Solution;
use crate::search::Ruler;

/// Many to a column of the screen, so that all columns are about equally wide.
pub const SLICES: usize = 8192;

/// Of a place on the [`Ruler`].
pub fn slice_at(place: f64) -> usize {
    ((place * SLICES as f64) as usize).min(SLICES - 1)
}

pub struct Density(Vec<u128>);

/// What some solutions add to one slice.
pub struct Gain {
    slice: usize,
    solutions: usize,
}

/// The solutions are in order, so only a few of a long batch have to be measured.
pub fn gains(ruler: &Ruler, batch: &Batch) -> Vec<Gain> {
    let slice_of = |solution: &Solution| slice_at(ruler.place_of_solution(solution));
    let mut gains = Vec::new();
    let mut rest = &batch[..];
    while let [(_, first), others @ ..] = rest {
        let slice = slice_of(first);
        let solutions = 1 + others.partition_point(|(_, other)| slice_of(other) <= slice);
        gains.push(Gain { slice, solutions });
        rest = &rest[solutions..];
    }
    gains
}

impl Density {
    pub fn empty() -> Self {
        Self(vec![0; SLICES])
    }

    pub fn add(&mut self, gains: &[Gain]) {
        for gain in gains {
            self.0[gain.slice] += gain.solutions as u128;
        }
    }

    pub fn within(&self, slices: Range<usize>) -> u128 {
        self.0[slices].iter().sum()
    }

    /// The solutions in each column of a line of this width.
    pub fn bars(&self, width: usize) -> Vec<u128> {
        let bar = |column| self.within(first_slice(column, width)..first_slice(column + 1, width));
        (0..width).map(bar).collect()
    }
}

pub fn column_of(slice: usize, width: usize) -> usize {
    slice * width / SLICES
}

pub fn first_slice(column: usize, width: usize) -> usize {
    (column * SLICES).div_ceil(width)
}
