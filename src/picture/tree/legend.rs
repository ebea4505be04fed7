//! The signs of a tree, and what those that are in a picture mean.

use super::spot::Spot;
use crate::search::{Blame, Ending, Order, Prospect, Role};
use crate::text::Lang;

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

    fn is_on(self, spot: &Spot) -> bool {
        match self {
            Self::Ending(_) => spot.sign == Some(self),
            Self::Refused => matches!(spot.role, Role::Refused(_)),
            Self::Pruned => matches!(spot.role, Role::Pruned(_)),
            Self::PrunedPart => spot.role == Role::PrunedPart,
            Self::Blame(blame) => spot.name.ends_with(blame.sign()),
            Self::Number => matches!(spot.role, Role::Queen(_)),
            Self::Square => spot.name.contains(','),
        }
    }
}

/// The least obvious first, since the last may find no room.
pub fn of(root: &Spot, order: Order, lang: Lang) -> Vec<(TreeSign, String)> {
    let [across, ..] = order.tested();
    let folded = |prospect| TreeSign::Ending(Ending::Folded(prospect));
    let all = [
        (TreeSign::Blame(Blame::Illegal), lang.legend_illegal()),
        (TreeSign::Blame(Blame::Skipped), lang.legend_skipped()),
        (TreeSign::Pruned, lang.legend_pruned()),
        (TreeSign::PrunedPart, lang.legend_pruned_part()),
        (folded(Prospect::Solutions), lang.legend_some()),
        (folded(Prospect::NoSolution), lang.legend_none()),
        (folded(Prospect::NoneInSample), lang.legend_not_known()),
        (TreeSign::Refused, lang.legend_not_safe()),
        (TreeSign::Ending(Ending::DeadEnd), lang.legend_dead_end()),
        (TreeSign::Ending(Ending::Solution), lang.legend_solution()),
        (TreeSign::Square, lang.legend_square()),
        (TreeSign::Number, lang.legend_number(&lang.line(across, 3))),
    ];
    all.into_iter().filter(|(sign, _)| root.all().any(|spot| sign.is_on(spot))).collect()
}
