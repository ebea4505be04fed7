//! What is wrong with someone's program, from nothing but its counts.
//!
//! [`cases`] makes the boards to ask about in the program's [`Dialect`], and a [`Transcript`] keeps the answers. From them
//! [`witness`] finds an arrangement that is miscounted, and [`mistake`] the flaw with which the
//! [`reference`] search would have given every one of them.

mod cases;
mod dialect;
mod mistake;
mod reference;
#[cfg(test)]
mod tests;
mod transcript;
mod witness;

pub use cases::{simpler, suite};
pub use dialect::{Dialect, InputForm};
pub use mistake::{Mistake, name_mistake};
pub use reference::{Flaw, Whose};
pub use transcript::Transcript;
pub use witness::{Claim, Witness, find_witness};
