//! Where a solution comes among those that one search meets.

use crate::board::{Ordinal, SolutionNumber};

/// A jump over branches that were only estimated loses the count of solutions. They can then still
/// be told apart and put in order, from where the jump landed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Numbered(SolutionNumber),
    /// 0 is the last solution up to the landing, and earlier ones are negative.
    SinceJump(i128),
}

impl Rank {
    pub const FIRST: Self = Self::Numbered(SolutionNumber::FIRST);

    pub fn number(self) -> Option<SolutionNumber> {
        match self {
            Self::Numbered(number) => Some(number),
            Self::SinceJump(_) => None,
        }
    }

    /// `None` before the first.
    pub(super) fn previous(self) -> Option<Self> {
        if self == Self::FIRST { None } else { Some(self.minus(1)) }
    }
}

impl Ordinal for Rank {
    fn plus(self, count: u128) -> Self {
        match self {
            Self::Numbered(number) => Self::Numbered(number.plus(count)),
            Self::SinceJump(rank) => Self::SinceJump(rank.saturating_add_unsigned(count)),
        }
    }

    fn minus(self, count: u128) -> Self {
        match self {
            Self::Numbered(number) => Self::Numbered(number.minus(count)),
            Self::SinceJump(rank) => Self::SinceJump(rank.saturating_sub_unsigned(count)),
        }
    }

    /// Ranks of the two kinds are further apart than any of one kind.
    fn distance(self, other: Self) -> u128 {
        match (self, other) {
            (Self::Numbered(own), Self::Numbered(other)) => own.distance(other),
            (Self::SinceJump(own), Self::SinceJump(other)) => own.abs_diff(other),
            _ => u128::MAX,
        }
    }
}
