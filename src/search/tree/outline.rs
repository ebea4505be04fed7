//! As much of the tree as one picture needs, as plain data.

use std::sync::Arc;

use super::fork::Fork;
use super::measured::Tree;
use super::path::{Path, TreePosition};
use crate::search::effort::Effort;
use crate::search::node::Node;
use crate::search::order::Slot;
use crate::solver::{Solver, Stopped};

/// What a picture is to show.
#[derive(Clone, PartialEq)]
pub struct Wanted {
    pub position: TreePosition,
    /// The node in focus, if that is not the search's own.
    pub chosen: Option<Path>,
    /// How many queens of the focus lie above the picture's root.
    pub zoom: usize,
}

pub struct Outline {
    pub wanted: Wanted,
    /// The way down to the node in focus, and on below it as the search will go next.
    pub spine: Path,
    /// The fork at each node of the spine, from the root.
    pub forks: Vec<Arc<Fork>>,
    /// Everything below the picture's root, if it is small.
    pub shape: Option<Shape>,
    /// The share of the search's steps that it has taken.
    pub share_done: f64,
}

/// A node with all that is below it.
pub struct Shape {
    /// The slot that is filled next; `None` at a solution.
    pub slot: Option<Slot>,
    pub solutions: u64,
    pub branches: Vec<(u8, Shape)>,
}

impl Wanted {
    pub fn focus(&self) -> &[u8] {
        self.chosen.as_ref().unwrap_or(&self.position.path)
    }

    pub fn root(&self) -> &[u8] {
        &self.focus()[..self.zoom.min(self.focus().len())]
    }
}

impl Outline {
    pub fn whole(&self) -> Effort {
        self.forks[0].effort
    }

    /// The work of a node of the spine, with the placing and lifting of its own queen.
    pub fn effort_at(&self, depth: usize) -> Effort {
        let branch =
            depth.checked_sub(1).and_then(|above| self.forks[above].branch(self.spine[above]));
        branch.map_or(self.whole(), |branch| branch.below.with_its_queen())
    }
}

impl Tree {
    pub fn outline(&self, wanted: Wanted, solver: &Solver) -> Result<Outline, Stopped> {
        /// More nodes than any screen can show.
        const MOST_DRAWN: f64 = 2000.0;
        /// More levels than a screen shows below the focus.
        const MOST_AHEAD: usize = 48;
        let position = &wanted.position;
        let mut spine =
            if position.path.starts_with(wanted.focus()) { &position.path } else { wanted.focus() }
                .to_vec();
        let mut forks = Vec::new();
        while forks.len() <= spine.len() {
            let fork = self.fork(&spine[..forks.len()], solver)?;
            if forks.len() == spine.len() && spine.len() < wanted.focus().len() + MOST_AHEAD {
                let next_try = if spine == position.path { position.next_try } else { 0 };
                let ahead =
                    fork.branches.iter().find(|branch| usize::from(branch.index) >= next_try);
                spine.extend(ahead.or(fork.branches.last()).map(|branch| branch.index));
            }
            forks.push(fork);
        }
        let size = forks[wanted.root().len()].effort;
        let shape = (size.is_exact && size.placed <= MOST_DRAWN)
            .then(|| self.shape(&self.node_at(wanted.root())));
        Ok(Outline { share_done: self.share_done(position, solver)?, spine, forks, shape, wanted })
    }

    fn shape(&self, node: &Node) -> Shape {
        let choice = self.rules.choose(node);
        let below = |index| (index as u8, self.shape(&node.with(choice.slot, index)));
        let branches: Vec<_> = choice.free.iter().map(below).collect();
        let solutions: u64 = branches.iter().map(|(_, below)| below.solutions).sum();
        let slot = (!node.is_solution()).then(|| choice.slot.slot());
        Shape { slot, solutions: solutions + u64::from(node.is_solution()), branches }
    }

    /// Each fork divides the share of the branch above it, so estimates never make it go back.
    fn share_done(&self, position: &TreePosition, solver: &Solver) -> Result<f64, Stopped> {
        const NEGLIGIBLE: f64 = 1e-9;
        let mut done = 0.0;
        let mut share = 1.0;
        for depth in 0..=position.path.len() {
            let fork = self.fork(&position.path[..depth], solver)?;
            let reached = position.reached_at(depth);
            let behind = fork.branches.iter().filter(|branch| usize::from(branch.index) < reached);
            let refusals = if self.rules.order.strategy.looks_ahead() {
                0
            } else {
                reached - behind.clone().count()
            };
            let steps: f64 = behind.map(|branch| branch.below.with_its_queen().steps).sum();
            let step = share / fork.effort.steps;
            done += step * (steps + refusals as f64).min(fork.effort.steps);
            let Some(branch) = position.path.get(depth).and_then(|&index| fork.branch(index))
            else {
                break;
            };
            done += step;
            share = step * branch.below.steps;
            if share < NEGLIGIBLE * done {
                break;
            }
        }
        Ok(if position.is_finished { 1.0 } else { done })
    }
}
