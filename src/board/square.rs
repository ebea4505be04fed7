//! The small value types that a board is made of.

use std::fmt;

/// The colour of a queen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Placed first in each row, and the only colour of classic N-queens.
    Black,
    /// Placed second in each row.
    White,
}

impl Colour {
    pub(crate) fn other(self) -> Self {
        match self {
            Self::Black => Self::White,
            Self::White => Self::Black,
        }
    }
}

/// What a square holds before the search starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// A queen of either colour may stand here.
    Open,
    /// No queen may stand here.
    Blocked,
    /// Every solution has a queen of this colour here.
    Pinned(Colour),
}

/// A square's place, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    /// Counted from the top.
    pub row: usize,
    /// Counted from the left.
    pub column: usize,
}

impl Position {
    /// The square at `(row, column)`.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The squares of a straight line from here to `end`, this one left out.
    pub(crate) fn path_to(self, end: Self) -> impl Iterator<Item = Self> {
        let steps = self.row.abs_diff(end.row).max(self.column.abs_diff(end.column));
        let between = move |from: usize, to: usize, step: usize| {
            (from * (steps - step) + to * step + steps / 2) / steps
        };
        (1..=steps).map(move |step| {
            Self::new(between(self.row, end.row, step), between(self.column, end.column, step))
        })
    }

    /// Whether two different squares share a row, a column or a diagonal.
    pub(crate) fn attacks(self, other: Self) -> bool {
        let rows = self.row.abs_diff(other.row);
        let columns = self.column.abs_diff(other.column);
        self != other && (rows == 0 || columns == 0 || rows == columns)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.column)
    }
}

/// Which puzzle a board poses, and so the order of its solutions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Mode {
    /// n black and n white queens, placed row by row.
    #[default]
    TwoColours,
    /// n black queens, placed row by row. A white pin only occupies its square.
    OneColour,
    /// The same solutions as [`Mode::OneColour`], placed column by column.
    ByColumn,
}

impl Mode {
    /// The colours to place, in the order that the search places them.
    pub(crate) fn colours(self) -> &'static [Colour] {
        match self {
            Self::TwoColours => &[Colour::Black, Colour::White],
            Self::OneColour | Self::ByColumn => &[Colour::Black],
        }
    }
}
