//! What is wrong with someone's program, from nothing but its output.
//!
//! [`cases`] makes the boards to ask about in the program's [`Dialect`], and a [`Transcript`] keeps the answers. From them
//! [`witness`] finds an arrangement that is miscounted, and [`mistake`] the flaw with which the
//! [`reference`] search would have given every one of them. A program that prints its boards needs
//! none of that: [`listing`] finds the fault among them.

mod cases;
mod dialect;
mod listing;
mod mistake;
mod reference;
#[cfg(test)]
mod tests;
mod transcript;
mod witness;

pub use cases::{simpler, suite};
pub use dialect::{Dialect, InputForm, OutputForm, bare_count};
pub use listing::{Listing, ListingFault, MOST_LISTED};
pub use mistake::{Mistake, name_mistake};
pub use reference::{Flaw, Whose};
pub use transcript::Transcript;
pub use witness::{Claim, Witness, find_witness};
