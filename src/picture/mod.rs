//! Boards, trees and sheets as self-contained SVG: shapes and plain text only, in black, white and
//! grey, so that they print.
//!
//! A [`Drawing`] says what to show of one board. Its picture goes on a [`sheet`], or on a
//! [`PuzzleSheet`], which has pages to print. Watch, a tree and a comparison each fill a [`slide`].
//!
//! What the screen draws too is worked out here once: a [`MarkedBoard`], a [`TreePlan`] and a
//! [`Comparison`]. [`web`] makes the one file that is no SVG.

mod board;
mod comparison;
mod drawing;
mod mark;
mod marked;
mod notes;
mod page;
mod shapes;
mod sheet;
mod slide;
mod tree;
mod watch;
mod web;

pub use comparison::{Comparison, CostBar};
pub use drawing::{Drawing, Snapshot, TreeSlide};
pub use mark::{Mark, Trace};
pub use marked::{MarkedBoard, MarkedSquare};
pub use notes::Note;
pub use page::{PuzzleSheet, SheetEntry};
pub use sheet::{MOST_PICTURES, sheet};
pub use tree::{Look, Spot, TreeArea, TreePlan, TreeSign};
pub use watch::WatchSlide;
pub use web::search_page;
