//! The forks of one search's tree, measured on demand.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use super::fork::{Budget, Fork};
use super::path::Path;
use crate::board::{Bitboard, Colour, Position};
use crate::search::engine::Search;
use crate::search::node::{Node, Rules};
use crate::solver::{Solver, Stopped, lock};

/// A node always measures the same, so a picture stays still and forgetting loses nothing.
pub struct Tree {
    pub(super) rules: Rules,
    forks: Mutex<HashMap<Path, Arc<Fork>>>,
    at_root: Budget,
    below: Budget,
}

impl Tree {
    pub fn of(search: &Search) -> Self {
        Self {
            rules: search.rules.clone(),
            forks: Mutex::default(),
            // A fifth of a second once, and then a few milliseconds for each fork.
            at_root: Budget { counting: 20_000_000, sampling: 500_000 },
            below: Budget { counting: 300_000, sampling: 60_000 },
        }
    }

    /// A tree that estimates what it could have counted.
    #[cfg(test)]
    pub fn hasty(search: &Search) -> Self {
        let budget = Budget { counting: 0, sampling: 60_000 };
        Self { at_root: budget, below: budget, ..Self::of(search) }
    }

    /// The queens of a node, and the branches below it. This measures nothing.
    pub fn node(&self, path: &[u8]) -> (Vec<(Colour, Position)>, Bitboard) {
        let mut node = self.rules.root;
        let mut queens = Vec::new();
        for &index in path {
            let slot = self.rules.choose(&node).slot;
            node.put(slot, index.into());
            queens.push((
                slot.slot().colour,
                self.rules.order.square(slot.slot().line, index.into()),
            ));
        }
        (queens, self.rules.choose(&node).free)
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
            None => self.at_root,
            Some((&last, above)) => {
                let is_counted = self
                    .fork(above, solver)?
                    .branch(last)
                    .is_some_and(|branch| branch.below.is_exact);
                // What was counted as a whole is no more work in parts.
                if is_counted { Budget { counting: u64::MAX, sampling: 0 } } else { self.below }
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
