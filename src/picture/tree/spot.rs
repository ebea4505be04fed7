//! One node of a tree's picture: where it stands, what is written at it, and how it looks.

use super::sign::TreeSign;
use crate::search::{Folded, NodeStatus, Order, Path, Placement, Role};
use crate::text::Lang;

pub struct Spot {
    pub path: Path,
    pub role: Role,
    /// The middle of its name, in cells from the left of the picture.
    pub x: f64,
    pub row: usize,
    /// Empty if it is one of too many siblings for each to have a number.
    pub name: String,
    /// What its level fills, such as "row 3". `None` for the start.
    pub line: Option<String>,
    /// For the row below it.
    pub sign: Option<TreeSign>,
    pub look: Look,
    /// Whether a checked program was wrong about it.
    pub is_blamed: bool,
    /// Whether its name has room for a space at each side.
    pub is_roomy: bool,
    /// The row of the line that joins its children. Siblings that are folded stand on that line.
    pub bar: usize,
    pub children: Vec<Spot>,
}

/// In the order of drawing, so that an edge that matters more is on top.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    /// Only the textbook search would go there.
    Pruned,
    Plain,
    /// There are solutions at or below it.
    Fruitful,
    /// Its queen stands now.
    Current,
    /// On the way to the chosen node.
    AboveTheChosen,
    Chosen,
}

impl Spot {
    /// Itself and all below it, parents first.
    pub fn all(&self) -> Box<dyn Iterator<Item = &Self> + '_> {
        Box::new(std::iter::once(self).chain(self.children.iter().flat_map(Self::all)))
    }

    /// The cell that has the middle of its name.
    pub fn column(&self) -> usize {
        (self.x - 0.01) as usize
    }

    /// How the edge down to a child looks. Among siblings the signs tell where the solutions are.
    pub fn edge_to(&self, child: &Self) -> Look {
        if child.row == self.bar && child.look == Look::Fruitful { Look::Plain } else { child.look }
    }

    pub(super) fn line_by_row(&self) -> Option<(usize, String)> {
        Some((self.row, self.line.clone()?))
    }
}

impl Look {
    pub(super) fn of(node: &Folded, path: &[u8], chosen: Option<&[u8]>) -> Self {
        match chosen {
            _ if node.is_pruned() => Self::Pruned,
            Some(chosen) if chosen == path => Self::Chosen,
            _ if node.status == NodeStatus::Current => Self::Current,
            Some(chosen) if chosen.starts_with(path) => Self::AboveTheChosen,
            _ if node.shows_solutions() => Self::Fruitful,
            _ => Self::Plain,
        }
    }
}

/// Names the nodes. A `depth` counts from the root of the part that is drawn whole.
#[derive(Clone, Copy)]
pub(super) struct Labeller {
    pub lang: Lang,
    pub order: Order,
}

impl Labeller {
    pub fn name(self, node: &Folded, depth: usize) -> String {
        match node.role {
            Role::Start => self.lang.tree_root(),
            Role::Queen(queen) if self.is_mixed(depth) => self.square(queen),
            Role::Queen(queen) => format!("{}{}", queen.index, node.sign_of_blame()),
            Role::Refused(_) => TreeSign::Refused.glyph().into(),
            Role::Pruned(_) => TreeSign::Pruned.glyph().into(),
            Role::PrunedPart => TreeSign::PrunedPart.glyph().into(),
        }
    }

    pub fn line(self, node: &Folded, depth: usize) -> Option<String> {
        let slot = node.placement()?.slot;
        Some(if self.is_mixed(depth) {
            self.lang.mixed_level()
        } else {
            self.lang.slot_label(self.order, slot)
        })
    }

    /// Whether the nodes of such a level can fill different slots, so that each has to name its own.
    fn is_mixed(self, depth: usize) -> bool {
        self.order.strategy.chooses_its_lines() && depth > 1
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
