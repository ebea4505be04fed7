//! Unsaved work is in a draft until it is saved or discarded, however the app ends.
//!
//! Each input with unsaved edits has a draft of its own. [`text`] is what a draft holds, [`folder`]
//! is where it lies, and the [`keeper`] writes it.

mod folder;
mod keeper;
mod text;

pub use folder::{Draft, LeftDraft};
pub use keeper::{Backup, Keeper};
pub use text::{DraftText, boards_to_print};
