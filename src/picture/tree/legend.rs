//! What the signs that are in a picture mean.

use super::sign::TreeSign;
use super::spot::Spot;
use crate::search::{Blame, Ending, Order, Prospect, Role};
use crate::text::Lang;

impl TreeSign {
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
