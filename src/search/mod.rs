//! The searches that people watch: one step at a time, in both directions.
//!
//! These are for understanding; `solver` is for speed. An [`Order`] says which queen comes next,
//! and has the pseudo-code that says so. A [`Search`] follows it, and describes where it stands as
//! a [`Moment`], which is plain data and all that a screen needs. A [`Tree`] measures the whole
//! search, and jumps about in it.

mod code;
mod compare;
mod effort;
mod engine;
mod listing;
mod moment;
mod node;
mod order;
mod run;
mod step;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;
mod tree;

pub use code::{CodeLine, Statement, Subject, Value};
pub use compare::{Growth, SearchCost, compare, whole_effort};
pub use effort::{Effort, Figure, Prospect};
pub use engine::Search;
pub use listing::Names;
pub use moment::Moment;
pub use order::{Order, Slot, Strategy};
pub use run::{Direction, Goal, STEPS_IN_A_MOMENT, STEPS_IN_A_SECOND};
pub use step::{Reason, Step, Try};
pub use tree::{Folded, NodeStatus, Outline, Path, Shape, Tree, TreePosition, Wanted};
