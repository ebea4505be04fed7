//! Answers built on the solver: why there is no solution, what to change, and new puzzles.

mod cause;
mod collisions;
mod generate;
mod repair;
#[cfg(test)]
mod tests;
mod unique;

pub use cause::{Cause, cause};
pub use collisions::Collisions;
pub use generate::{random_blocks, random_puzzle};
pub use repair::{Repair, repair};
pub use unique::make_unique;
