//! The top of a tree, with whatever does not fit a page folded away.

use super::measured::Tree;
use super::path::Path;
use crate::board::{Colour, Position};
use crate::search::effort::Effort;
use crate::solver::{Solver, Stopped};

pub struct Folded {
    /// `None` at the root of the whole tree.
    pub queen: Option<(Colour, Position)>,
    pub below: Effort,
    /// Empty at a leaf, and where the node is folded.
    pub children: Vec<Folded>,
}

impl Tree {
    /// A small tree is whole. Of a larger one, nodes are opened level by level and from the left
    /// for as long as there is room.
    pub fn folded(&self, root: &[u8], solver: &Solver) -> Result<Folded, Stopped> {
        const MOST_NODES_OF_A_WHOLE_TREE: f64 = 200.0;
        const MOST_LEAVES: usize = 24;
        let whole = self.fork(root, solver)?.effort;
        let mut opened = vec![root.to_vec()];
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
        self.unfold(root, whole, &opened[..next], solver)
    }

    fn unfold(
        &self,
        path: &[u8],
        below: Effort,
        opened: &[Path],
        solver: &Solver,
    ) -> Result<Folded, Stopped> {
        let mut children = Vec::new();
        if opened.iter().any(|open| open == path) {
            for branch in &self.fork(path, solver)?.branches {
                children.push(self.unfold(
                    &[path, &[branch.index]].concat(),
                    branch.below,
                    opened,
                    solver,
                )?);
            }
        }
        Ok(Folded { queen: self.queens_at(path).pop(), below, children })
    }
}
