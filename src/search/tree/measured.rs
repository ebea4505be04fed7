//! The forks of one search's tree, measured on demand.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::folded::{Folded, Placement, Role};
use super::fork::{Branch, Budget, Fork};
use super::path::Path;
use crate::board::Bitboard;
use crate::search::engine::Search;
use crate::search::node::{Node, Rules};
use crate::search::order::{Slot, Strategy};
use crate::solver::{Solver, Stopped, lock};

/// A node always measures the same, so a picture stays still and forgetting loses nothing.
pub struct Tree {
    pub(super) rules: Rules,
    /// Under `forward`, which fills the same lines as the textbook search, the rules of that.
    pub(super) unpruned: Option<Rules>,
    forks: Mutex<HashMap<Path, Arc<Fork>>>,
    budget_at_root: Budget,
    budget_below: Budget,
}

impl Tree {
    pub fn of(search: &Search) -> Self {
        Self {
            rules: search.rules.clone(),
            unpruned: (search.order().strategy == Strategy::Forward)
                .then(|| Rules::new(search.board(), Strategy::Textbook)),
            forks: Mutex::default(),
            // A fifth of a second once, and then a few milliseconds for each fork.
            budget_at_root: Budget { counting: 20_000_000, sampling: 500_000 },
            budget_below: Budget { counting: 300_000, sampling: 60_000 },
        }
    }

    /// A tree that estimates what it could have counted.
    #[cfg(test)]
    pub fn hasty(search: &Search) -> Self {
        let budget = Budget { counting: 0, sampling: 60_000 };
        Self { budget_at_root: budget, budget_below: budget, ..Self::of(search) }
    }

    pub(super) fn placement(&self, slot: Slot, index: u8) -> Placement {
        Placement { slot, index, at: self.rules.order.square(slot.line, index.into()) }
    }

    /// A branch, folded.
    pub(super) fn branch_node(&self, slot: Slot, branch: &Branch) -> Folded {
        Folded::new(Role::Queen(self.placement(slot, branch.index)), branch.below)
    }

    /// The branches below a node. This measures nothing.
    pub fn branches_at(&self, path: &[u8]) -> Bitboard {
        self.rules.choose(&self.node_at(path)).free
    }

    pub(super) fn node_at(&self, path: &[u8]) -> Node {
        let below =
            |node: Node, &index: &u8| node.with(self.rules.choose(&node).slot, index.into());
        path.iter().fold(self.rules.root, below)
    }

    pub fn fork(&self, path: &[u8], solver: &Solver) -> Result<Arc<Fork>, Stopped> {
        const MOST_KEPT: usize = 1000;
        if let Some(fork) = lock(&self.forks).get(path) {
            return Ok(fork.clone());
        }
        let budget = match path.split_last() {
            None => self.budget_at_root,
            Some((&last, above)) => {
                let is_counted = self
                    .fork(above, solver)?
                    .branch(last)
                    .is_some_and(|branch| branch.below.is_exact);
                // What was counted as a whole is no more work in parts.
                if is_counted {
                    Budget { counting: u64::MAX, sampling: 0 }
                } else {
                    self.budget_below
                }
            }
        };
        let fork = Arc::new(Fork::measure(&self.rules, &self.node_at(path), budget, solver)?);
        let mut forks = lock(&self.forks);
        if forks.len() >= MOST_KEPT {
            forks.retain(|kept, _| kept.len() <= 1 || path.starts_with(kept));
        }
        forks.insert(path.to_vec(), fork.clone());
        Ok(fork)
    }
}
