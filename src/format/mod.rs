//! Text to boards, and boards and solutions to text.
//!
//! [`read`] finds the boards in an input. [`printed`] is apart from that: it reads what a checked
//! program says about a known board.

mod decode;
mod presets;
mod printable;
mod printed;
mod read;
mod save;
mod solution;
mod spelling;
pub mod svg;
#[cfg(test)]
mod tests;
mod write;

pub use decode::decode_text;
pub use presets::Preset;
pub use printable::{excerpt, printable, printable_path};
pub use printed::{count_among_words, printed_boards, says_there_is_none, stated_total};
pub use read::{
    Alternative, AnyInput, Boards, Doubt, Fault, Foreign, InputFormat, Limit, Meaning, ModeRule,
    Quoted, ReadError, Reading, read_boards, resembles_boards,
};
pub use save::{Named, saved_file};
pub use solution::{SolutionFormat, SolutionWriter, solution_picture};
pub use spelling::ascii_twin;
pub use write::{
    SavedForm, inline_picture, judge, marked_picture, picture_with_header, reopen_command,
};
