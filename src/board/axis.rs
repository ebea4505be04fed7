//! The four directions along which a queen attacks.

use super::{MAX_SIZE, Position};

/// A family of parallel lines on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Axis {
    Row,
    Column,
    Slash,
    Backslash,
}

impl Axis {
    /// Which line of this family a square is on, numbered as students index their marks.
    pub fn index(self, at: Position, size: usize) -> usize {
        match self {
            Self::Row => at.row,
            Self::Column => at.column,
            Self::Slash => at.row + at.column,
            Self::Backslash => size - at.row + at.column,
        }
    }

    /// The line that two squares share, if there is one.
    pub fn joining(a: Position, b: Position) -> Option<Self> {
        let all = [Self::Row, Self::Column, Self::Slash, Self::Backslash];
        all.into_iter().find(|axis| axis.index(a, MAX_SIZE) == axis.index(b, MAX_SIZE))
    }

    /// The length of an array that [`Self::index`] can index.
    pub fn lines(self, size: usize) -> usize {
        match self {
            Self::Row | Self::Column => size,
            Self::Slash => (2 * size).saturating_sub(1),
            Self::Backslash => 2 * size,
        }
    }
}
