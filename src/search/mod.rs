//! The searches that people watch: one step at a time, in both directions.
//!
//! These are for understanding; `solver` is for speed. An [`Order`] says which queen comes next,
//! and has the Python that says so. A [`Search`] follows it. A [`Playhead`] adds the calls and
//! returns between its steps, and describes where it stands as a [`Moment`], which is plain data
//! and all that a screen needs. A [`Tree`] measures the whole search, and jumps about in it.
//! An [`Exposure`] blends the many positions of a search that is too fast to follow, and a
//! [`Ruler`] lays the whole search out on one line.

mod calls;
mod compare;
mod effort;
mod engine;
mod exposure;
mod listing;
mod moment;
mod node;
mod order;
mod playhead;
mod quiz;
mod ruler;
mod run;
mod step;
#[cfg(test)]
pub mod testing;
#[cfg(test)]
mod tests;
mod tree;

pub use calls::Call;
pub use compare::{Growth, SearchCost, compare, whole_effort};
pub use effort::{Effort, Figure, Prospect};
pub use engine::Search;
pub use exposure::{Exposure, Sighting};
pub use listing::{CodeLine, Names, Statement};
pub use moment::{Light, Moment};
pub use order::{Order, Slot, Strategy};
pub use playhead::{Beat, Detail, Playhead};
pub use quiz::{Feedback, Move, Objection, Quiz};
pub use ruler::Ruler;
pub use run::{Direction, Goal, STEPS_IN_A_MOMENT, STEPS_IN_A_SECOND};
pub use step::{Reason, Step, Try};
pub use tree::{
    Ahead, Blame, Ending, Folded, MOST_LEVELS, NodeStatus, Outline, Outlined, Path, Placement,
    Role, Sight, Tree, TreeOptions, TreePosition, Wanted,
};
