//! A solution's place in an order. People count them from 1, and skipping counts from 0.

use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SolutionNumber {
    skipped: u128,
}

impl SolutionNumber {
    pub const FIRST: Self = Self { skipped: 0 };
    pub const MAX: Self = Self { skipped: u128::MAX - 1 };

    /// The solution that comes after so many others.
    pub fn after(skipped: u128) -> Self {
        Self::FIRST.plus(skipped)
    }

    /// As people count. `None` for 0.
    pub fn from_one(number: u128) -> Option<Self> {
        Self::last_of(number)
    }

    /// The last of so many solutions, unless that is none.
    pub fn last_of(count: u128) -> Option<Self> {
        count.checked_sub(1).map(Self::after)
    }

    /// Counted from 1.
    pub fn get(self) -> u128 {
        self.skipped + 1
    }

    pub fn skipped(self) -> u128 {
        self.skipped
    }

    /// Stops at the last that can be written.
    pub fn plus(self, count: u128) -> Self {
        Self { skipped: self.skipped.saturating_add(count) }.min(Self::MAX)
    }

    /// Stops at the first.
    pub fn minus(self, count: u128) -> Self {
        Self { skipped: self.skipped.saturating_sub(count) }
    }

    pub fn distance(self, other: Self) -> u128 {
        self.skipped.abs_diff(other.skipped)
    }

    /// From this one to `last`, both included.
    pub fn through(self, last: Self) -> impl DoubleEndedIterator<Item = Self> {
        (self.skipped..=last.skipped).map(Self::after)
    }
}

impl fmt::Display for SolutionNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.get().fmt(f)
    }
}
