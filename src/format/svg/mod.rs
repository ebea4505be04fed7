//! Self-contained SVG: shapes and plain text only, in black, white and grey, so that it prints.

mod board;
mod notes;
mod page;
mod picture;
mod sheet;
mod table;
mod tree;

pub use board::Scene;
pub use notes::Note;
pub use page::Pages;
pub use picture::Picture;
pub use sheet::{MOST_PICTURES, sheet};
pub use table::{Bar, BarRow, BarTable};
pub use tree::{Diagram, NodeLook, Sign};
