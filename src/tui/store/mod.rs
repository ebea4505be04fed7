//! The user's work, and all that is kept of it on the disk.
//!
//! The [`document`] is the boards being edited, which are saved as [`files`]. Unsaved edits are in
//! [`drafts`], and puzzles being played are [`games`]. Both lie in the [`state`] folder.

pub mod document;
pub mod drafts;
pub mod export;
pub mod files;
pub mod fingerprint;
pub mod games;
pub mod state;
pub mod web_page;
