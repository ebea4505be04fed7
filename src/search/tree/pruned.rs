//! What forward checking cuts off: the textbook search's tree below a node where it turns back.

use super::folded::{Folded, Role};
use super::measured::Tree;
use crate::search::effort;
use crate::search::node::{Node, Rules};
use crate::solver::Random;

impl Tree {
    /// Hangs what has been pruned below a leaf, if the search prunes the textbook's tree.
    pub(super) fn with_the_pruned(&self, leaf: Folded, node: &Node) -> Folded {
        const MOST_DRAWN: f64 = 200.0;
        const MOST_COUNTED: u64 = 5000;
        const POPULATION: usize = 16;
        let Some(textbook) = &self.unpruned else { return leaf };
        let work = effort::count(textbook, node, MOST_COUNTED)
            .unwrap_or_else(|| effort::estimate(textbook, node, POPULATION, &mut Random::new(0)));
        if work.is_exact && work.placed <= MOST_DRAWN {
            Folded { children: self.pruned_below(textbook, node), ..leaf }
        } else {
            leaf.with_one_pruned_part(work)
        }
    }

    fn pruned_below(&self, textbook: &Rules, node: &Node) -> Vec<Folded> {
        let next = textbook.choose(node);
        let pruned = |index: usize| {
            let node = node.with(next.slot, index);
            let children = self.pruned_below(textbook, &node);
            let below = effort::from_branches(
                textbook.order,
                &node,
                children.iter().map(|child| child.below),
            );
            let role = Role::Pruned(self.placement(next.slot.slot(), index as u8));
            Folded { children, ..Folded::new(role, below) }
        };
        next.free.iter().map(pruned).collect()
    }
}
