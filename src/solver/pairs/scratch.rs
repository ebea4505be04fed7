//! One thread's buffers, allocated once and used again by each part.

use super::packed::Vector;

/// Room for the bitsets of a block.
pub type Tables = Vec<Vector>;

pub struct Scratch<P> {
    pub tables: Tables,
    /// A stack, from which each depth of division borrows one.
    pub sorted: Vec<Sorted<P>>,
}

impl<P> Default for Scratch<P> {
    fn default() -> Self {
        Self { tables: Vec::new(), sorted: Vec::new() }
    }
}

/// Copies of two lists, sorted by one row.
pub struct Sorted<P> {
    pub ours: Vec<P>,
    pub theirs: Vec<P>,
}

impl<P> Sorted<P> {
    pub fn new() -> Self {
        Self { ours: Vec::new(), theirs: Vec::new() }
    }
}
