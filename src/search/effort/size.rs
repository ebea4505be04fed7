//! The work in a part of the search tree.

use crate::search::order::Order;

/// A number that is either counted or estimated.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Figure {
    /// Whole numbers are exact in an `f64` far beyond what can be counted.
    pub value: f64,
    pub is_exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Effort {
    pub steps: f64,
    pub tries: f64,
    pub placed: f64,
    pub solutions: f64,
    pub is_exact: bool,
}

/// What stands below a node, from which its effort follows.
#[derive(Clone, Copy, Default)]
pub(super) struct Census<N> {
    pub placed: N,
    pub solutions: N,
    /// Nodes with no free square in the slot that comes next.
    pub dead_ends: N,
}

impl Effort {
    pub(super) fn of(order: Order, census: Census<f64>, is_exact: bool) -> Self {
        let Census { placed, solutions, dead_ends } = census;
        let (tries, announcements) = if order.strategy.looks_ahead() {
            (placed, solutions + dead_ends)
        } else {
            // Every node but a solution has its whole line tried.
            (order.size as f64 * (1.0 + placed - solutions), solutions)
        };
        Self { steps: tries + placed + announcements, tries, placed, solutions, is_exact }
    }

    pub fn figure(self, of: fn(Self) -> f64) -> Figure {
        Figure { value: of(self), is_exact: self.is_exact }
    }
}
