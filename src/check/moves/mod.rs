//! The search that someone else's program made, rebuilt from the lines that it printed.
//!
//! The program prints only where it places a queen, and a [`MoveLog`] keeps those lines. Its
//! [`Habits`], such as counting from 1, are learnt over all its runs. [`build`] then infers the
//! lifts and judges each move, which gives a [`Recording`].

mod build;
mod habits;
mod log;
mod outline;
mod record;
#[cfg(test)]
mod tests;

pub use build::Extent;
pub use habits::Habits;
pub use log::{MOST_MOVES, MoveLog};
pub use record::{Event, Frame, Recording, Verdict};
