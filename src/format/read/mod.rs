//! Text to boards.
//!
//! 1. [`lines`] gives the input line by line, from [`input`] and without the marks of
//!    [`comments`]. Slashes cut a line into [`parts`]. A [`line`](mod@line) knows its own kind, and
//!    divides into [`cells`].
//! 2. [`split`] walks to the next [`block`], and accounts for each line on the way: a header, a
//!    size, an expected answer, the [`frame`] of a picture, or [`prose`].
//! 3. [`decide`] gives the block its format.
//! 4. That format's parser, in [`parse`], reads it or refuses it.
//!
//! [`boards`] repeats steps 2 to 4, and a [`reading`] takes each board as the user has asked.
//! Whatever had two readings, or was skipped and could be a board, is noted as a [`doubt`].

mod block;
mod boards;
mod cells;
mod comments;
mod decide;
mod doubt;
mod error;
mod frame;
mod input;
mod line;
mod lines;
mod parse;
mod parts;
mod prose;
mod reading;
mod split;
mod squares;
#[cfg(test)]
mod tests;

pub use block::InputFormat;
pub use boards::{Boards, read_boards};
pub use doubt::{Doubt, Otherwise};
pub use error::{Fault, Hint, Limit, ReadError, Unread};
pub use line::resembles_boards;
pub use reading::{ModeRule, Reading};
