//! A proof that there is no solution, for shapes that crowd all the lines at once.
//!
//! Put a toll on each column and diagonal, and let a queen pay for the three that she stands on. A
//! placement uses no line twice, so it pays at most the sum of all tolls. If even the cheapest
//! square of each row adds up to more, there is no placement. A diamond or a triangle fails in this
//! way, though any two families of its lines can be matched. With two colours each has its own
//! lines, and a square, which both cannot use, has a toll too.
//!
//! The tolls are a solution of the dual of the linear-programming relaxation, and so a certificate
//! in the sense of Farkas' lemma. [`super::spread`] only suggests them. They are checked here, in
//! whole numbers.

use std::ops::{Index, IndexMut};

use super::Problem;
use crate::board::{Axis, Colour, Position};

/// Sets of squares, of which each holds at most one queen.
#[derive(Clone, Copy)]
pub enum Family {
    Row,
    Column,
    Slash,
    Backslash,
    Square,
}

impl Family {
    pub const ALL: [Self; 5] =
        [Self::Row, Self::Column, Self::Slash, Self::Backslash, Self::Square];
    /// Enough for one colour.
    pub const LINES: [Self; 4] = [Self::Row, Self::Column, Self::Slash, Self::Backslash];
    /// Rows need no toll, since each pays for its cheapest square.
    const TOLLED: [Self; 4] = [Self::Column, Self::Slash, Self::Backslash, Self::Square];

    /// Every row and column is used, so its toll may be negative. The others may stay empty.
    pub fn least_toll(self) -> f64 {
        match self {
            Self::Row | Self::Column => f64::NEG_INFINITY,
            Self::Slash | Self::Backslash | Self::Square => 0.0,
        }
    }

    fn axis(self) -> Option<Axis> {
        match self {
            Self::Row => Some(Axis::Row),
            Self::Column => Some(Axis::Column),
            Self::Slash => Some(Axis::Slash),
            Self::Backslash => Some(Axis::Backslash),
            Self::Square => None,
        }
    }

    /// How many lines it has, for both colours.
    fn lines(self, size: usize) -> usize {
        self.axis().map_or(size * size, |axis| 2 * axis.lines(size))
    }

    fn line(self, colour: Colour, at: Position, size: usize) -> usize {
        match self.axis() {
            Some(axis) => 2 * axis.index(at, size) + colour as usize,
            None => at.row * size + at.column,
        }
    }
}

/// A queen that could be placed.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub colour: Colour,
    pub at: Position,
    /// Her line in each [`Family`].
    lines: [u16; 5],
}

impl Candidate {
    /// Row by row, and all of black's before white's.
    pub fn all(problem: &Problem) -> Vec<Self> {
        let mut all = Vec::new();
        for &colour in problem.colours() {
            for at in problem.masks(colour).squares() {
                let lines =
                    Family::ALL.map(|family| family.line(colour, at, problem.size()) as u16);
                all.push(Self { colour, at, lines });
            }
        }
        all
    }

    pub fn by_row(all: &[Self]) -> impl Iterator<Item = &[Self]> {
        all.chunk_by(|a, b| a.line(Family::Row) == b.line(Family::Row))
    }

    pub fn line(&self, family: Family) -> usize {
        self.lines[family as usize].into()
    }
}

/// A toll for each line of each [`Family`].
#[derive(Clone)]
pub struct Tolls([Vec<f64>; 5]);

impl Tolls {
    pub fn none(size: usize) -> Self {
        Self(Family::ALL.map(|family| vec![0.0; family.lines(size)]))
    }

    pub fn price(&self, candidate: &Candidate) -> f64 {
        Family::TOLLED.iter().map(|&family| self[family][candidate.line(family)]).sum()
    }

    /// Whether the cheapest squares of the rows cost more than all the tolls.
    pub fn are_too_dear_for(&self, candidates: &[Candidate]) -> bool {
        const PARTS: f64 = 1e6;
        let whole =
            |family: Family, toll: f64| i128::from((toll.max(family.least_toll()) * PARTS) as i64);
        let price = |candidate: &Candidate| -> i128 {
            let toll = |family| whole(family, self[family][candidate.line(family)]);
            Family::TOLLED.map(toll).iter().sum()
        };
        let tolls_of =
            |family| -> i128 { self[family].iter().map(|&toll| whole(family, toll)).sum() };
        let cheapest = Candidate::by_row(candidates).filter_map(|row| row.iter().map(price).min());
        cheapest.sum::<i128>() > Family::TOLLED.map(tolls_of).iter().sum()
    }
}

impl Index<Family> for Tolls {
    type Output = [f64];

    fn index(&self, family: Family) -> &[f64] {
        &self.0[family as usize]
    }
}

impl IndexMut<Family> for Tolls {
    fn index_mut(&mut self, family: Family) -> &mut [f64] {
        &mut self.0[family as usize]
    }
}
