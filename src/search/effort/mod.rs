//! How much work a search does below a node: counted where that is quick, and otherwise estimated.

mod count;
mod sample;
mod size;

pub(super) use count::{count, placed_before_first};
pub(super) use sample::estimate;
pub(super) use size::from_branches;
pub use size::{Effort, Figure, Prospect};
