//! The top of a tree, with whatever does not fit a page folded away.

use super::folded::{Folded, Role};
use super::measured::Tree;
use super::path::Path;
use crate::solver::{Solver, Stopped};

impl Tree {
    /// A small tree is whole. Of a larger one, nodes are opened level by level and from the left
    /// for as long as there is room.
    pub fn page(&self, solver: &Solver) -> Result<Folded, Stopped> {
        const MOST_NODES_OF_A_WHOLE_TREE: f64 = 200.0;
        const MOST_LEAVES: usize = 24;
        let whole = self.fork(&[], solver)?.effort;
        let mut opened = vec![Path::new()];
        let mut next = 0;
        let mut leaves = 1;
        while let Some(path) = opened.get(next).cloned() {
            let fork = self.fork(&path, solver)?;
            leaves += fork.branches.len().saturating_sub(1);
            if next > 0 && leaves > MOST_LEAVES && whole.placed > MOST_NODES_OF_A_WHOLE_TREE {
                break;
            }
            opened.extend(fork.branches.iter().map(|branch| [&path[..], &[branch.index]].concat()));
            next += 1;
        }
        self.opening(Folded::new(Role::Start, whole), &[], &opened[..next], solver)
    }

    fn opening(
        &self,
        mut node: Folded,
        path: &[u8],
        opened: &[Path],
        solver: &Solver,
    ) -> Result<Folded, Stopped> {
        if opened.iter().any(|open| open == path) {
            let fork = self.fork(path, solver)?;
            for branch in &fork.branches {
                let child = self.branch_node(fork.slot, branch);
                node.children.push(self.opening(
                    child,
                    &[path, &[branch.index]].concat(),
                    opened,
                    solver,
                )?);
            }
        }
        Ok(node)
    }
}
