//! The puzzle's nouns: boards, squares, colours, solutions and symmetries.

mod arrangement;
mod axis;
mod bitboard;
mod by_colour;
mod clash;
mod grid;
mod number;
mod solution;
mod square;
mod symmetry;

pub use arrangement::{Arrangement, Breach};
pub use axis::Axis;
pub use bitboard::Bitboard;
pub use by_colour::ByColour;
pub use clash::Clash;
pub use grid::{Board, BoardError};
pub use number::SolutionNumber;
pub use solution::Solution;
pub use square::{Colour, Mode, Position, Square};
pub use symmetry::Symmetry;

/// The largest board: a row fits in a [`Bitboard`].
pub const MAX_SIZE: usize = 64;
