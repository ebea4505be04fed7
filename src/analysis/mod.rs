//! Answers built on the solver: why there is no solution, what to change, and random boards.

mod cause;
mod collisions;
mod generate;
mod repair;
#[cfg(test)]
mod tests;

pub use cause::{Cause, cause};
pub use collisions::Collisions;
pub use generate::{random_blocks, random_pins, random_solution};
pub use repair::{Repair, repair};
