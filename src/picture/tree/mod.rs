//! The picture of a search's tree, for the screen and for a slide.
//!
//! An [`Outline`] is cut down to the room by [`fold`], and placed by [`layout`]. That gives a
//! [`TreePlan`], which is measured in the cells of a terminal. The app draws it as it is, and
//! [`svg`] stretches it over a slide.

mod fold;
mod layout;
mod legend;
mod pruning;
mod sign;
mod spot;
mod svg;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use fold::{Fold, Room};
use layout::Layout;
pub use sign::TreeSign;
use spot::Labeller;
pub use spot::{Look, Spot};
use unicode_width::UnicodeWidthStr;

use crate::board::Colour;
use crate::search::{MOST_LEVELS, Order, Outline, Slot};
use crate::text::Lang;

/// In the cells of a terminal.
#[derive(Clone, Copy)]
pub struct TreeArea {
    pub width: usize,
    pub height: usize,
}

pub struct TreePlan {
    pub area: TreeArea,
    /// The first node, with all that is drawn below it.
    pub root: Spot,
    /// The path down to the first node, to stand at its left. Empty if no level is left out.
    pub above: String,
    /// For the margin: what each level fills, by its row.
    pub levels: BTreeMap<usize, String>,
    pub legend: Vec<(TreeSign, String)>,
    /// Where the picture shows what looking ahead does, a sentence on that.
    pub pruning: Option<String>,
}

impl TreePlan {
    pub fn new(outline: &Outline, order: Order, area: TreeArea, lang: Lang) -> Self {
        const MOST_ROWS_TO_A_LEVEL: usize = 8;
        const ENOUGH_LEVELS: usize = 12;
        let labeller = Labeller { lang, order };
        let widest = lang
            .slot_label(order, Slot { colour: Colour::Black, line: order.size.saturating_sub(1) });
        let mixed = if order.strategy.chooses_its_lines() { lang.mixed_level().width() } else { 0 };
        let margin = widest.width().max(mixed) + 1;

        // The first node takes a row, and so does the sign below the last.
        let rows = area.height.saturating_sub(2).max(2);
        // A level needs two rows, but few branches are so deep that a tall picture cannot spare three.
        let levels = (rows / 2)
            .min(ENOUGH_LEVELS.max(rows / 3))
            .min(MOST_LEVELS)
            .min(order.full_depth().max(1));
        let rows_to_a_level = (rows / levels).min(MOST_ROWS_TO_A_LEVEL);
        let room = Room { width: area.width.saturating_sub(margin).max(1), levels };
        let fold = Fold::of(outline, room, labeller);
        let top = (rows - levels * rows_to_a_level) / 3;
        let layout = Layout {
            outline,
            fold: &fold,
            labeller,
            margin,
            width: room.width,
            top,
            rows_to_a_level,
        };
        let mut root = layout.root();

        let mut levels: BTreeMap<_, _> = root.all().filter_map(Spot::line_by_row).collect();
        let mut above = String::new();
        if let [path @ .., _] = &root.path[..]
            && !path.is_empty()
        {
            above = path_within(path, room.width * 2 / 3);
            levels.insert(root.row, lang.above());
            root.x = root.x.max((margin + above.width() + root.name.width() / 2) as f64 + 0.5);
        }
        let legend = legend::of(&root, order, lang);
        let pruning = pruning::sentence(outline, &fold, order, lang);
        Self { area, root, above, levels, legend, pruning }
    }
}

/// As much of the end of a path as fits in `width` cells, cut between two numbers.
fn path_within(path: &[u8], width: usize) -> String {
    const CUT: &str = "… › ";
    let steps: Vec<_> = path.iter().map(|index| format!("{index} › ")).collect();
    let mut needed: usize = steps.iter().map(|step| step.width()).sum();
    if needed <= width {
        return steps.concat();
    }
    for (place, step) in steps.iter().enumerate() {
        needed -= step.width();
        if CUT.width() + needed <= width {
            return CUT.to_owned() + &steps[place + 1..].concat();
        }
    }
    String::new()
}
