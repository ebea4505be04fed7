//! What is written at a node.

use unicode_width::UnicodeWidthStr;

use crate::search::{Ending, Folded, Order, Placement, Prospect, Role, Strategy};
use crate::text::{Lang, tiny};

pub const SOLUTION: &str = "✓";
pub const DEAD_END: &str = "×";
pub const WITH_SOLUTIONS: &str = "▲";
pub const UNFOLDED: &str = "▼";
pub const REFUSED: &str = "·";
pub const WITH_NONE: &str = "△";
pub const NOT_KNOWN: &str = "△?";

#[derive(Clone, Default)]
pub struct Label {
    pub name: String,
    /// What is below the node, where that is not all drawn.
    pub summary: String,
}

impl Label {
    pub fn width(&self) -> usize {
        self.name.width() + self.summary.width()
    }
}

#[derive(Clone, Copy)]
pub struct Labeller {
    pub lang: Lang,
    pub order: Order,
}

impl Labeller {
    /// In a row of siblings, of which only one is unfolded.
    pub fn among_siblings(self, node: &Folded) -> Label {
        /// An estimate beyond this comes of one lucky sample, and shows only that there are some.
        const MOST_TOLD: f64 = 1e15;
        let solutions = node.below.figure(|of| of.solutions);
        let solutions = if solutions.value <= MOST_TOLD { tiny(solutions) } else { String::new() };
        let summary = match (node.role, node.below.prospect(), node.ending()) {
            (Role::Others(_), ..) => String::new(),
            (_, _, Some(Ending::Solution)) => SOLUTION.into(),
            (_, _, Some(Ending::DeadEnd)) => DEAD_END.into(),
            (_, Prospect::Solutions, None) => format!("{UNFOLDED}{solutions}"),
            (_, _, None) => String::new(),
            (_, Prospect::Solutions, _) => format!("{WITH_SOLUTIONS}{solutions}"),
            (_, Prospect::NoSolution, _) => WITH_NONE.into(),
            (_, Prospect::NoneInSample, _) => NOT_KNOWN.into(),
        };
        Label { name: self.name(node), summary }
    }

    /// In a part that is drawn whole, `level` below that part's root.
    pub fn in_the_whole(self, node: &Folded, level: usize) -> Label {
        let name = match node.role {
            Role::Queen(queen) if self.is_mixed(level) => self.square(queen),
            _ => self.name(node),
        };
        Label { name, summary: String::new() }
    }

    /// Whether the nodes of such a level can fill different slots, so that each has to name its own.
    pub fn is_mixed(self, level: usize) -> bool {
        self.order.strategy == Strategy::Fewest && level > 1
    }

    pub fn name(self, node: &Folded) -> String {
        match node.role {
            Role::Start => self.lang.tree_root(),
            Role::Queen(queen) => format!("{}{}", queen.index, node.sign_of_blame()),
            Role::Refused(_) => REFUSED.into(),
            Role::Others(count) => format!("+{count}"),
        }
    }

    fn square(self, Placement { slot, at, .. }: Placement) -> String {
        let colour = if self.order.has_two_colours() {
            self.lang.initial(slot.colour)
        } else {
            String::new()
        };
        format!("{colour}{},{}", at.row, at.column)
    }
}
