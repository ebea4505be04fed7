//! Folds an outline until it fits its room.
//!
//! ```text
//! above       2 › 5                the spine above the first level that is shown
//! row 2   0───────┴───3───4        rows of siblings, folded but for the spine's
//!         ▲           △   │
//!                      ╭──┴──╮
//! row 3                1     6     the highest part of the spine that fits whole
//!                      ✓     ✓
//! ```
//!
//! The picture depends on which part that is, and not on where in it the search stands. So it
//! stays still until the search leaves that part.

use unicode_width::UnicodeWidthStr;

use super::spot::Labeller;
use crate::search::{Ending, Folded, Outline};

#[derive(Clone, Copy)]
pub struct Room {
    /// In cells.
    pub width: usize,
    /// Below the first node. At least one.
    pub levels: usize,
}

pub struct Fold {
    /// The first node, with all that is shown below it.
    pub root: Folded,
    /// How far down the spine the first node is.
    pub depth: usize,
    /// How many levels are rows of siblings. Any below them are of the part that is whole.
    pub sibling_rows: usize,
    /// Whether any part is whole, with all its levels in the picture.
    pub has_a_whole_part: bool,
}

impl Fold {
    pub fn of(outline: &Outline, room: Room, labeller: Labeller) -> Self {
        let mut spine = outline.along_the_spine();
        let fits = |&depth: &usize| {
            // Any node but the root shares a row with its siblings.
            let levels = room.levels - usize::from(depth > 0);
            whole_width(spine[depth], 0, labeller).is_some_and(|width| width <= room.width)
                && height(spine[depth]) <= levels
        };
        let fitting = (0..spine.len()).find(fits);
        let whole = fitting.unwrap_or(spine.len() - 1);
        // If not even a leaf fits, that is for all that is pruned below it.
        let shortened = (fitting.is_none() && spine[whole].children.iter().any(Folded::is_pruned))
            .then(|| spine[whole].with_one_pruned_part(spine[whole].saved()));
        if let Some(leaf) = &shortened {
            spine[whole] = leaf;
        }
        let bottom = whole + height(spine[whole]);
        let focus = outline.wanted.focus().len();
        let mut depth = bottom.saturating_sub(room.levels);
        if depth >= focus {
            // Scrolling by half the picture keeps it still while the focus goes up and down.
            let above_the_focus = focus.saturating_sub(1);
            depth = above_the_focus - above_the_focus % room.levels.div_ceil(2);
        }

        let sibling_rows = (whole - depth).min(room.levels);
        let mut root = cut(spine[depth + sibling_rows], room.levels - sibling_rows);
        for parent in spine[depth..depth + sibling_rows].iter().rev() {
            root = Folded { children: row(parent, root), ..parent.closed() };
        }
        Self { root, depth, sibling_rows, has_a_whole_part: bottom <= depth + room.levels }
    }
}

/// The cells that a node's own label needs in the part that is whole.
pub fn own_width(node: &Folded, level: usize, labeller: Labeller) -> usize {
    match level {
        // It has a row to itself, or shares one that is laid out apart.
        0 => 1,
        _ if node.is_refused() => 1,
        _ => labeller.name(node, level).width() + 1,
    }
}

/// `None` if some of what is below the node is folded.
fn whole_width(node: &Folded, level: usize, labeller: Labeller) -> Option<usize> {
    if matches!(node.ending(), Some(Ending::Folded(_))) {
        return None;
    }
    let below: Option<usize> =
        node.children.iter().map(|child| whole_width(child, level + 1, labeller)).sum();
    Some(below?.max(own_width(node, level, labeller)))
}

fn height(node: &Folded) -> usize {
    node.children.iter().map(|child| 1 + height(child)).max().unwrap_or(0)
}

/// A node with so many of the levels below it.
fn cut(node: &Folded, levels: usize) -> Folded {
    let mut kept = node.closed();
    if levels > 0 {
        kept.children = node.children.iter().map(|child| cut(child, levels - 1)).collect();
    }
    kept
}

/// A parent's queens, folded but for the `open` one.
fn row(parent: &Folded, open: Folded) -> Vec<Folded> {
    let queens = parent.children.iter().filter(|child| !child.is_refused());
    let mut siblings: Vec<_> = queens.map(Folded::closed).collect();
    if let Some(own) = siblings.iter_mut().find(|sibling| sibling.role == open.role) {
        *own = open;
    }
    siblings
}
