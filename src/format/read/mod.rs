//! Text to boards. A text that has one reading is answered, and any other is refused.
//!
//! 1. [`lines`] gives the [`input`] a [`line`](mod@line) at a time, without the marks of
//!    [`comments`]. Slashes cut a line into [`parts`]. A line of squares is a [`row`].
//! 2. [`role`] says what the next line is for, by its [`shape`] and by what is [`above`] it. What it
//!    skips as text must not be a board in some [`foreign`] form.
//! 3. A parser in [`parse`] reads the board that begins there, or refuses it. A solution on one line
//!    is read as [`columns`].
//! 4. [`grid`] gives the signs their meaning, under the user's [`reading`], or names the [`doubt`].
//!
//! [`boards`] repeats steps 2 to 4. `assets/docs/formats.md` states the same rules for users.

mod above;
mod boards;
mod columns;
mod comments;
mod doubt;
mod error;
mod foreign;
mod grid;
mod input;
mod line;
mod lines;
mod parse;
mod parts;
mod reading;
mod role;
mod row;
mod shape;
#[cfg(test)]
mod tests;

pub use boards::{AnyInput, Boards, read_boards};
pub use doubt::{Alternative, Doubt, Meaning};
pub use error::{Fault, Foreign, Limit, Quoted, ReadError};
pub use reading::{InputFormat, ModeRule, Reading};

use super::spelling::{normalise, signs, square};

/// Whether text of several lines is meant as a board, sound or not, and not as typing.
pub fn resembles_boards(text: &str) -> bool {
    let is_row = |line: &&String| {
        let is_squares = signs(line).all(|c| square(c).is_some() || "[]{}".contains(c));
        line.len() >= 3 && is_squares && signs(line).next().is_some()
    };
    let is_data = |line: &String| parse::asp::is_a_fact(line) || parse::essence::is_data(line);
    let lines: Vec<_> = text.lines().map(normalise).collect();
    lines.iter().filter(is_row).count() >= 2 || (lines.len() >= 2 && lines.iter().any(is_data))
}
