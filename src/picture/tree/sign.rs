//! The signs that stand in a tree.

use crate::search::{Blame, Ending, Prospect};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TreeSign {
    Ending(Ending),
    Refused,
    Pruned,
    PrunedPart,
    /// It follows a queen's number.
    Blame(Blame),
    /// For the legend: any queen's number.
    Number,
    /// For the legend: the name of a queen on a level that mixes lines.
    Square,
}

impl TreeSign {
    pub fn glyph(self) -> &'static str {
        match self {
            Self::Ending(Ending::Solution) => "✓",
            Self::Ending(Ending::DeadEnd) => "×",
            Self::Ending(Ending::Folded(Prospect::Solutions)) => "▲",
            Self::Ending(Ending::Folded(Prospect::NoSolution)) => "△",
            Self::Ending(Ending::Folded(Prospect::NoneInSample)) => "?",
            Self::Refused => "·",
            Self::Pruned => "○",
            Self::PrunedPart => "○…",
            Self::Blame(blame) => blame.sign(),
            Self::Number => "3",
            Self::Square => "5,3",
        }
    }
}
