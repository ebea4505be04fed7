//! Text to boards, and boards and solutions to text.
//!
//! Reading is a pipeline: [`decode`] turns bytes into lines, [`line`] says what each line is, and
//! [`reader`] assembles boards, handing lists to [`nested`] and programs to [`facts`].

mod decode;
mod error;
mod facts;
mod line;
mod nested;
mod presets;
mod printable;
mod reader;
mod solution;
#[cfg(test)]
mod tests;
mod write;

pub use error::{Fault, Limit, ReadError};
pub use line::{ascii_twin, resembles_boards};
pub use presets::Preset;
pub use printable::{excerpt, printable, printable_path};
pub use reader::{Boards, read_boards};
pub use solution::{SolutionFormat, SolutionWriter, solution_picture};
pub use write::{SavedForm, judge, reopen_command, saved_file};
