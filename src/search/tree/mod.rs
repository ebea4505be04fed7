//! The tree of a search, of any size, without keeping it.
//!
//! The queens that stand determine everything below them, so a node is just its [`Path`]. A
//! [`Tree`] measures the [`Fork`] at a node when asked, and remembers only the recent ones.

mod folded;
mod fork;
mod jump;
mod measured;
mod outline;
mod path;
mod pruned;
mod shrinkage;

pub use folded::{Blame, Ending, Folded, Placement, Role, Sight};
pub use measured::Tree;
pub use outline::{Ahead, MOST_LEVELS, Outline, Outlined, TreeOptions, Wanted};
pub use path::{NodeStatus, Path, TreePosition};
