//! Where each node of a folded tree goes, in cells from the picture's left edge.

use super::fold::{Fold, own_width};
use super::label::{Label, Labeller};
use crate::search::{Folded, Path};

pub struct Spot<'a> {
    pub node: &'a Folded,
    /// That of its parent, for a node that stands for several.
    pub path: Path,
    pub level: usize,
    /// The middle of its name, where its edges meet it.
    pub x: u16,
    pub label: Label,
    /// Whether its name has room for a space at each side.
    pub is_roomy: bool,
    /// The place of its parent's spot in the list. `None` for the first.
    pub parent: Option<usize>,
}

/// Parents come before their children. `above` is the path of the fold's root.
pub fn lay_out<'a>(
    fold: &'a Fold,
    above: &[u8],
    width: usize,
    labeller: Labeller,
) -> Vec<Spot<'a>> {
    let root = Spot {
        node: &fold.root,
        path: above.to_vec(),
        level: 0,
        x: (width / 2) as u16,
        label: Label { name: labeller.name(&fold.root), summary: String::new() },
        is_roomy: true,
        parent: None,
    };
    let mut layout = Layout { spots: vec![root], width, labeller };
    let mut open = Some(0);
    for _ in 0..fold.sibling_rows {
        open = open.and_then(|parent| layout.add_siblings(parent));
    }
    if let Some(root) = open {
        layout.add_whole(root);
    }
    layout.spots
}

struct Layout<'a> {
    spots: Vec<Spot<'a>>,
    width: usize,
    labeller: Labeller,
}

impl<'a> Layout<'a> {
    fn add(&mut self, parent: usize, node: &'a Folded, label: Label) -> usize {
        let mut path = self.spots[parent].path.clone();
        path.extend(node.placement().map(|placement| placement.index));
        let level = self.spots[parent].level + 1;
        self.spots.push(Spot {
            node,
            path,
            level,
            x: 0,
            label,
            is_roomy: false,
            parent: Some(parent),
        });
        self.spots.len() - 1
    }

    /// Spreads a node's children about the middle, and returns the one that is unfolded.
    fn add_siblings(&mut self, parent: usize) -> Option<usize> {
        let siblings = &self.spots[parent].node.children;
        let labels: Vec<_> =
            siblings.iter().map(|node| self.labeller.among_siblings(node)).collect();
        let needed: usize = labels.iter().map(Label::width).sum();
        let widest_gap = 2 + self.width / 16;
        let gap = (self.width.saturating_sub(needed) / siblings.len()).clamp(1, widest_gap);
        let mut left = self.width.saturating_sub(needed + gap * (siblings.len() - 1)) / 2;
        let mut open = None;
        for (node, label) in siblings.iter().zip(labels) {
            let x = left + label.name.len() / 2;
            left += label.width() + gap;
            let added = self.add(parent, node, label);
            self.spots[added].x = x as u16;
            self.spots[added].is_roomy = gap >= 3;
            if !node.children.is_empty() {
                open = Some(added);
            }
        }
        open
    }

    /// Packs the leaves below a node from left to right, and then stretches them over the width.
    fn add_whole(&mut self, root: usize) {
        const MOST_STRETCH: f64 = 9.0;
        let first = self.spots.len();
        let mut packed = Packed::default();
        let middle = self.pack(root, 0, &mut packed);
        let stretch = (self.width as f64 / packed.width as f64).clamp(1.0, MOST_STRETCH);
        // Leaves that are close together look uneven unless they are whole cells apart.
        let stretch = if stretch < 3.0 { (2.0 * stretch).floor() / 2.0 } else { stretch };
        let spare = (self.width as f64 - stretch * packed.width as f64).max(0.0);
        // It hangs as nearly below its root as there is room for.
        let left = if root == 0 {
            spare / 2.0
        } else {
            (f64::from(self.spots[root].x) + 0.5 - stretch * middle).clamp(0.0, spare)
        };
        let x = |middle: f64| (left + stretch * middle - 0.01) as u16;
        for (spot, middle) in self.spots[first..].iter_mut().zip(packed.middles) {
            spot.x = x(middle);
            spot.is_roomy = stretch >= 2.0 && !spot.node.is_refused();
        }
        if root == 0 {
            self.spots[0].x = x(middle);
        }
    }

    /// Adds all that is below a spot to the right of what is there, and returns the spot's middle.
    fn pack(&mut self, spot: usize, level: usize, packed: &mut Packed) -> f64 {
        let node = self.spots[spot].node;
        let start = packed.width;
        let mut ends = Vec::new();
        for child in &node.children {
            let added = self.add(spot, child, self.labeller.in_the_whole(child, level + 1));
            let place = packed.middles.len();
            packed.middles.push(0.0);
            packed.middles[place] = self.pack(added, level + 1, packed);
            ends.push(packed.middles[place]);
        }
        packed.width = packed.width.max(start + own_width(node, level, self.labeller));
        match ends[..] {
            [] => (start + packed.width) as f64 / 2.0,
            [first, ..] => (first + ends[ends.len() - 1]) / 2.0,
        }
    }
}

/// A part that is whole, laid out as tightly as it can be.
#[derive(Default)]
struct Packed {
    /// Of its spots, in their order.
    middles: Vec<f64>,
    width: usize,
}
