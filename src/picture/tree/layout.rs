//! Where each node of a folded tree goes.
//!
//! What is hidden has its place too, so that the picture stands still as the search uncovers it.

use super::fold::{Fold, own_width};
use super::sign::TreeSign;
use super::spot::{Labeller, Look, Spot};
use crate::search::{Ending, Folded, Outline, Path, Prospect, Sight};

#[derive(Clone, Copy)]
pub struct Layout<'a> {
    pub outline: &'a Outline,
    pub fold: &'a Fold,
    pub labeller: Labeller,
    /// The cells at the left that are kept for the levels' labels.
    pub margin: usize,
    /// Of the rest.
    pub width: usize,
    /// The row of the first node.
    pub top: usize,
    pub rows_to_a_level: usize,
}

impl Layout<'_> {
    pub fn root(self) -> Spot {
        let path = self.outline.spine[..self.fold.depth].to_vec();
        let mut root = self.spot(&self.fold.root, path);
        root.x = self.margin as f64 + (self.width / 2) as f64 + 0.5;
        self.unfold(&mut root, &self.fold.root);
        root
    }

    /// With no children, and not yet moved across.
    fn spot(self, node: &Folded, path: Path) -> Spot {
        let level = path.len() - self.fold.depth;
        let depth = level.saturating_sub(self.fold.sibling_rows);
        let row = self.row(level);
        let bar = match self.row(level + 1) {
            below if level < self.fold.sibling_rows => below,
            below if depth == 0 && level > 0 => (row + 1 + below).div_ceil(2),
            below => row.midpoint(below),
        };
        Spot {
            role: node.role,
            x: 0.0,
            row,
            name: self.labeller.name(node, depth),
            line: self.labeller.line(node, depth),
            sign: node.ending().filter(|_| node.sight == Sight::Whole).map(TreeSign::Ending),
            look: Look::of(node, &path, self.outline.wanted.chosen.as_deref()),
            is_blamed: node.blame.is_some(),
            is_roomy: true,
            bar,
            children: Vec::new(),
            path,
        }
    }

    fn child(self, parent: &Spot, node: &Folded) -> Spot {
        let index = node.placement().map_or(0, |placement| placement.index);
        self.spot(node, [&parent.path[..], &[index]].concat())
    }

    /// Siblings stand on the line that joins them, and so a row higher.
    fn row(self, level: usize) -> usize {
        let is_of_siblings = (1..=self.fold.sibling_rows).contains(&level);
        self.top + level * self.rows_to_a_level - usize::from(is_of_siblings)
    }

    fn unfold(self, spot: &mut Spot, node: &Folded) {
        if spot.path.len() < self.fold.depth + self.fold.sibling_rows {
            self.add_siblings(spot, node);
        } else {
            self.add_whole(spot, node);
        }
    }

    /// Each queen stands above her own column of the board.
    fn add_siblings(self, parent: &mut Spot, node: &Folded) {
        let size = self.labeller.order.size;
        let fitting = (self.width as f64 / size as f64).min(8.0 + self.width as f64 / 20.0);
        // Columns look uneven unless they are whole cells apart.
        let pitch = if fitting < 1.0 { fitting } else { fitting.floor() };
        let left = self.margin as f64 + ((self.width as f64 - pitch * size as f64) / 2.0).floor();
        let digits = (size - 1).to_string().len() as f64;
        for sibling in node.children.iter().filter(|sibling| sibling.sight != Sight::Hidden) {
            let mut spot = self.child(parent, sibling);
            let index = f64::from(spot.path[parent.path.len()]);
            spot.x = (left + pitch * (index + 0.5)).floor() + 0.5;
            spot.is_roomy = pitch >= digits + 2.0;
            if self.outline.spine.starts_with(&spot.path) {
                self.unfold(&mut spot, sibling);
            } else if pitch <= digits {
                spot.name.clear();
            }
            match parent.children.last_mut() {
                Some(last) if last.column() == spot.column() => {
                    if importance(&spot) > importance(last) {
                        *last = spot;
                    }
                }
                _ => parent.children.push(spot),
            }
        }
    }

    /// Packs the leaves below a node from left to right, and then stretches them over the width.
    fn add_whole(self, root: &mut Spot, node: &Folded) {
        const MOST_STRETCH: f64 = 9.0;
        let is_the_first = self.fold.sibling_rows == 0;
        let wanted_x = root.x;
        let packed = self.pack(root, node, 0, 0) as f64;
        let stretch = (self.width as f64 / packed).clamp(1.0, MOST_STRETCH);
        // Leaves that are close together look uneven unless they are whole cells apart.
        let stretch = if stretch < 3.0 { (2.0 * stretch).floor() / 2.0 } else { stretch };
        let spare = (self.width as f64 - stretch * packed).max(0.0);
        // It hangs as nearly below its root as there is room for.
        let below_the_root = wanted_x + 0.4 - self.margin as f64 - stretch * root.x;
        let indent = if is_the_first { spare / 2.0 } else { below_the_root.clamp(0.0, spare) };
        let is_roomy = root.is_roomy;
        spread(root, self.margin as f64 + indent, stretch);
        root.is_roomy = is_roomy;
        if !is_the_first {
            root.x = wanted_x;
        }
    }

    /// Puts a spot, and all that is below it, as tightly as it goes from `left`. Returns where it ends.
    fn pack(self, spot: &mut Spot, node: &Folded, depth: usize, left: usize) -> usize {
        let mut right = left;
        let mut middles = Vec::new();
        for child in &node.children {
            let mut below = self.child(spot, child);
            right = self.pack(&mut below, child, depth + 1, right);
            middles.push(below.x);
            if child.sight != Sight::Hidden {
                spot.children.push(below);
            }
        }
        let right = right.max(left + own_width(node, depth, self.labeller));
        spot.x = match middles[..] {
            [] => (left + right) as f64 / 2.0,
            [first, ..] => first.midpoint(middles[middles.len() - 1]),
        };
        right
    }
}

fn spread(spot: &mut Spot, left: f64, stretch: f64) {
    spot.x = left + stretch * spot.x;
    spot.is_roomy = stretch >= 2.0;
    for child in &mut spot.children {
        spread(child, left, stretch);
    }
}

/// Of two siblings that fall in one cell, the one that has more to tell is drawn.
fn importance(spot: &Spot) -> u8 {
    match spot.sign {
        _ if !spot.name.is_empty() => 3,
        Some(TreeSign::Ending(Ending::Solution | Ending::Folded(Prospect::Solutions))) => 2,
        Some(TreeSign::Ending(Ending::Folded(Prospect::NoneInSample))) | None => 1,
        Some(_) => 0,
    }
}
