//! The work in a part of the search tree.

use std::iter::Sum;
use std::ops::Add;

use crate::search::node::Node;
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

/// What is known of the solutions in a part of the tree.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Prospect {
    /// There are some, by count or by estimate.
    Solutions,
    /// The part has been counted, and has none.
    NoSolution,
    /// The estimate rounds to none, which does not show that there is none.
    NoneInSample,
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
    pub const NONE: Self =
        Self { steps: 0.0, tries: 0.0, placed: 0.0, solutions: 0.0, is_exact: true };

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

    /// With the placing and lifting of the queen above it.
    pub fn with_its_queen(self) -> Self {
        self + Self { steps: 2.0, tries: 1.0, placed: 1.0, ..Self::NONE }
    }

    pub fn scaled(self, factor: f64) -> Self {
        Self {
            steps: self.steps * factor,
            tries: self.tries * factor,
            placed: self.placed * factor,
            solutions: self.solutions * factor,
            is_exact: false,
        }
    }

    pub fn prospect(self) -> Prospect {
        if self.solutions.round() >= 1.0 {
            Prospect::Solutions
        } else if self.is_exact {
            Prospect::NoSolution
        } else {
            Prospect::NoneInSample
        }
    }

    pub fn figure(self, of: fn(Self) -> f64) -> Figure {
        Figure { value: of(self), is_exact: self.is_exact }
    }
}

/// The work below a node, from the work below each of its queens.
pub fn from_branches(
    order: Order,
    node: &Node,
    branches: impl Iterator<Item = Effort> + Clone,
) -> Effort {
    let queens = branches.clone().count();
    if queens == 0 {
        let solutions = if node.is_solution() { 1.0 } else { 0.0 };
        return Effort::of(
            order,
            Census { placed: 0.0, solutions, dead_ends: 1.0 - solutions },
            true,
        );
    }
    let refused = if order.strategy.looks_ahead() { 0 } else { order.size - queens };
    let refusals = Effort { steps: refused as f64, tries: refused as f64, ..Effort::NONE };
    refusals + branches.map(Effort::with_its_queen).sum()
}

impl Add for Effort {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            steps: self.steps + other.steps,
            tries: self.tries + other.tries,
            placed: self.placed + other.placed,
            solutions: self.solutions + other.solutions,
            is_exact: self.is_exact && other.is_exact,
        }
    }
}

impl Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        efforts.fold(Self::NONE, Add::add)
    }
}
