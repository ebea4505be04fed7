//! Text to boards, and boards and solutions to text.
//!
//! Reading is a pipeline. [`decode`] turns bytes into lines, [`source`] deals with comments, and
//! [`drawn`] with borders and labels. [`line`](mod@line) says what each line is, and [`pieces`] adds
//! look-ahead. [`reader`] then finds where each board begins, and hands it to [`rows`], [`nested`],
//! [`columns`] or [`facts`]. What none of them reads, [`unread`] tries to name. A
//! [`reading`] then takes each board as the user has asked.
//!
//! [`printed`] is apart from all that. It reads what a checked program says about a known board.

mod columns;
mod decode;
mod drawn;
mod error;
mod facts;
mod line;
mod nested;
mod pieces;
mod presets;
mod printable;
mod printed;
mod reader;
mod reading;
mod rows;
mod solution;
mod source;
pub mod svg;
#[cfg(test)]
mod tests;
mod unread;
mod write;

pub use decode::decode_text;
pub use error::{Fault, Limit, ReadError};
pub use line::{ascii_twin, resembles_boards};
pub use presets::Preset;
pub use printable::{excerpt, printable, printable_path};
pub use printed::{count_among_words, printed_boards, says_there_is_none, stated_total};
pub use reader::{Boards, Doubt, InputFormat, read_boards};
pub use reading::{ModeRule, Reading};
pub use solution::{SolutionFormat, SolutionWriter, solution_picture};
pub use write::{
    SavedForm, inline_picture, judge, marked_picture, picture_with_header, reopen_command,
    saved_file,
};
