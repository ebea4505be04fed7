//! The sentence on what a search gains by looking ahead, in the part of its tree that is drawn.

use super::fold::Fold;
use crate::search::{Folded, Order, Outline, Sight};
use crate::text::{Count, Lang};

/// `None` if the search does not look ahead, or if the picture shows nothing of that.
pub fn sentence(outline: &Outline, fold: &Fold, order: Order, lang: Lang) -> Option<String> {
    let ahead = outline.ahead?;
    let slot = lang.slot(order, ahead.slot);
    let focus = outline.in_focus();
    if ahead.free == 0 {
        return (focus.sight == Sight::Whole).then(|| lang.about_a_cut(&slot, focus.saved()));
    }
    if order.strategy.chooses_its_lines() {
        let free = Count(ahead.free as u128);
        return Some(if ahead.is_tied {
            lang.chooses_first_of_fewest(&slot, free)
        } else {
            lang.chooses_fewest(&slot, free)
        });
    }
    let whole = fold.has_a_whole_part.then_some(fold.depth + fold.sibling_rows)?;
    // Unless a node in it is chosen, the sentence stays still while the search plays.
    let chosen = outline.wanted.chosen.as_ref().map_or(0, Vec::len);
    let branch = outline.along_the_spine()[whole.max(chosen)];
    (branch.sight == Sight::Whole).then(|| saving_in(branch, lang))
}

fn saving_in(branch: &Folded, lang: Lang) -> String {
    let saved = branch.saved().figure(|of| of.placed);
    let unpruned = (branch.effort() + branch.saved()).figure(|of| of.placed);
    match branch.placement() {
        Some(queen) => lang.saves_in_the_branch(saved, unpruned, queen.at),
        None => lang.saves_in_all(saved, unpruned),
    }
}
