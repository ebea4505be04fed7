//! What is wrong with a program's counts.
//!
//! A [`Transcript`] keeps the answers that it has given. From them [`witness`] finds an arrangement
//! that is miscounted, and [`naming`] the flaw with which the [`reference`] search would have given
//! every one of them.

mod naming;
mod reference;
#[cfg(test)]
mod tests;
mod transcript;
mod witness;

pub use naming::{Mistake, name_mistake};
pub use reference::{Flaw, Whose};
pub use transcript::Transcript;
pub use witness::{Claim, Witness, find_witness};
