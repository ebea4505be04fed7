//! Answers built on the solver: why there is no solution, what to change, and puzzles and their hints.

mod cause;
mod collisions;
mod generate;
mod reasoning;
mod repair;
mod survey;
#[cfg(test)]
mod tests;
mod unique;

pub use cause::Cause;
pub use collisions::Collisions;
pub use generate::{random_blocks, random_pins, random_puzzle};
pub use reasoning::{
    Attempt, Hint, LARGEST_PUZZLE, Level, Line, Mistake, Queen, Setter, given_queen, grade,
    with_a_given,
};
pub use repair::Repair;
pub use survey::{Answer, Audience, Findings, quick_count, survey};
pub use unique::make_unique;
