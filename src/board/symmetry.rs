//! The eight ways to turn or flip a square board.

use super::{Mode, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    Identity,
    /// Left and right change places.
    Mirror,
    /// Top and bottom change places.
    Flip,
    HalfTurn,
    Transpose,
    Clockwise,
    Anticlockwise,
    AntiTranspose,
}

impl Symmetry {
    pub const ALL: [Self; 8] = [
        Self::Identity,
        Self::Mirror,
        Self::Flip,
        Self::HalfTurn,
        Self::Transpose,
        Self::Clockwise,
        Self::Anticlockwise,
        Self::AntiTranspose,
    ];

    pub fn inverse(self) -> Self {
        match self {
            Self::Clockwise => Self::Anticlockwise,
            Self::Anticlockwise => Self::Clockwise,
            other => other,
        }
    }

    /// Where a square of a board of this size lands.
    pub fn apply(self, Position { row, column }: Position, size: usize) -> Position {
        let far_row = size - 1 - row;
        let far_column = size - 1 - column;
        let (row, column) = match self {
            Self::Identity => (row, column),
            Self::Mirror => (row, far_column),
            Self::Flip => (far_row, column),
            Self::HalfTurn => (far_row, far_column),
            Self::Transpose => (column, row),
            Self::Clockwise => (column, far_row),
            Self::Anticlockwise => (far_column, row),
            Self::AntiTranspose => (far_column, far_row),
        };
        Position::new(row, column)
    }
}

impl Mode {
    /// Turns a board so that its search fills rows and, being its own inverse, back again.
    pub(crate) fn orientation(self) -> Symmetry {
        if self == Self::ByColumn { Symmetry::Transpose } else { Symmetry::Identity }
    }
}
