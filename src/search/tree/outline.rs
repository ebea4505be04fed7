//! As much of the tree as any screen could show around one node.
//!
//! A *spine* runs from the root through that node, and on down as the search will go next. Every
//! node of the spine has its children, folded. The first that is small has all that is below it.

use super::folded::{Folded, Role, Sight};
use super::measured::Tree;
use super::path::{NodeStatus, Path, TreePosition};
use crate::search::effort::{self, Effort};
use crate::search::node::Node;
use crate::search::order::Slot;
use crate::solver::{Solver, Stopped};

/// The most levels that a picture shows.
pub const MOST_LEVELS: usize = 32;

/// What a picture is to show.
#[derive(Clone, PartialEq)]
pub struct Wanted {
    pub position: TreePosition,
    /// The node in focus, if that is not the search's own.
    pub chosen: Option<Path>,
    pub options: TreeOptions,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TreeOptions {
    pub hides_future: bool,
    pub shows_refusals: bool,
}

pub struct Outline {
    pub wanted: Wanted,
    pub spine: Path,
    pub root: Folded,
    /// The share of the search's steps that it has taken.
    pub share_done: f64,
    /// What a search that looks ahead sees at the node in focus, unless that is a solution.
    pub ahead: Option<Ahead>,
}

/// The slot that is filled next or, if it has no free square, turns the search back.
#[derive(Clone, Copy)]
pub struct Ahead {
    pub slot: Slot,
    pub free: usize,
    /// Whether another unfilled slot has as many.
    pub is_tied: bool,
}

/// A tree that can be drawn and walked: that of a search, or of someone's recorded moves.
pub trait Outlined: Send + Sync {
    fn outline(&self, wanted: Wanted, solver: &Solver) -> Result<Outline, Stopped>;

    /// The branches below a node, but not those that `wanted` hides. This measures nothing.
    fn branches_in_sight(&self, path: &[u8], wanted: &Wanted) -> Vec<u8>;
}

impl Wanted {
    pub fn focus(&self) -> &[u8] {
        self.chosen.as_ref().unwrap_or(&self.position.path)
    }
}

impl Outline {
    /// A part with more queens than this is folded, since no screen could show it.
    pub const LARGEST_WHOLE: f64 = 1000.0;

    /// The nodes of the spine, from the root.
    pub fn along_the_spine(&self) -> Vec<&Folded> {
        let mut nodes = vec![&self.root];
        for &index in &self.spine {
            nodes.extend(nodes[nodes.len() - 1].child(index));
        }
        nodes
    }

    pub fn in_focus(&self) -> &Folded {
        self.along_the_spine()[self.wanted.focus().len()]
    }
}

impl Outlined for Tree {
    fn outline(&self, wanted: Wanted, solver: &Solver) -> Result<Outline, Stopped> {
        let spine = self.spine(&wanted);
        let mut root = Folded::new(Role::Start, self.fork(&[], solver)?.effort);
        self.unfold_spine(&mut root, &spine, 0, wanted.options, solver)?;
        self.note_progress(&mut root, &mut Path::new(), &wanted);
        let share_done = self.share_done(&wanted.position, solver)?;
        Ok(Outline { ahead: self.ahead_of(wanted.focus()), share_done, spine, root, wanted })
    }

    fn branches_in_sight(&self, path: &[u8], wanted: &Wanted) -> Vec<u8> {
        let is_shown = |&index: &u8| {
            !wanted.options.hides_future
                || wanted.position.status_of(&[path, &[index]].concat()) != NodeStatus::ToCome
        };
        self.branches_at(path).iter().map(|index| index as u8).filter(is_shown).collect()
    }
}

impl Tree {
    fn ahead_of(&self, path: &[u8]) -> Option<Ahead> {
        let node = self.node_at(path);
        if !self.rules.order.strategy.looks_ahead() || node.is_solution() {
            return None;
        }
        let next = self.rules.choose(&node);
        let free = next.free.len();
        let has_as_many = |slot| slot != next.slot && self.rules.free(&node, slot).len() == free;
        Some(Ahead { slot: next.slot.slot(), free, is_tied: node.unfilled().any(has_as_many) })
    }

    fn spine(&self, wanted: &Wanted) -> Path {
        let position = &wanted.position;
        let focus = wanted.focus();
        let mut spine =
            if position.path.starts_with(focus) { &position.path } else { focus }.to_vec();
        let end = focus.len() + MOST_LEVELS + 1;
        spine.truncate(end);
        while spine.len() < end {
            let branches = self.branches_at(&spine);
            let next_try = if spine == position.path { position.next_try } else { 0 };

            let Some(index) = branches.first_from(next_try).or(branches.last()) else { break };
            spine.push(index as u8);
        }
        spine
    }

    fn unfold_spine(
        &self,
        node: &mut Folded,
        spine: &[u8],
        depth: usize,
        options: TreeOptions,
        solver: &Solver,
    ) -> Result<(), Stopped> {
        let path = &spine[..depth];
        if node.below.is_exact && node.below.placed <= Outline::LARGEST_WHOLE {
            *node = self.whole(node.role, &self.node_at(path), options);
            return Ok(());
        }
        let Some(&next) = spine.get(depth) else { return Ok(()) };
        let fork = self.fork(path, solver)?;
        for branch in &fork.branches {
            let mut child = self.branch_node(fork.slot, branch);
            if branch.index == next {
                self.unfold_spine(&mut child, spine, depth + 1, options, solver)?;
            }
            node.children.push(child);
        }
        Ok(())
    }

    /// A node with all that is below it.
    fn whole(&self, role: Role, node: &Node, options: TreeOptions) -> Folded {
        let order = self.rules.order;
        let next = self.rules.choose(node);
        let has_refusals =
            options.shows_refusals && !order.strategy.looks_ahead() && !node.is_solution();
        let mut children = Vec::new();
        for index in 0..order.size {
            let placement = self.placement(next.slot.slot(), index as u8);
            if next.free.contains(index) {
                children.push(self.whole(
                    Role::Queen(placement),
                    &node.with(next.slot, index),
                    options,
                ));
            } else if has_refusals {
                children.push(Folded::new(Role::Refused(placement), Effort::NONE));
            }
        }
        let queens = children.iter().filter(|child| !child.is_refused());
        let below = effort::from_branches(order, node, queens.map(|child| child.below));
        let whole = Folded { children, ..Folded::new(role, below) };
        if next.free.is_empty() { self.with_the_pruned(whole, node) } else { whole }
    }

    fn note_progress(&self, node: &mut Folded, path: &mut Path, wanted: &Wanted) {
        let position = &wanted.position;
        node.status = position.status_of(path);
        node.sight = match node.status {
            _ if !wanted.options.hides_future => Sight::Whole,
            _ if position.has_explored(path, self.rules.order.size) => Sight::Whole,
            NodeStatus::Current => Sight::Unfinished,
            NodeStatus::Done | NodeStatus::ToCome => Sight::Hidden,
        };
        for child in &mut node.children {
            if child.is_pruned() {
                child.sight = if node.sight == Sight::Whole { Sight::Whole } else { Sight::Hidden };
                continue;
            }
            path.extend(child.placement().map(|placement| placement.index));
            self.note_progress(child, path, wanted);
            path.pop();
        }
    }

    /// How much of the tree a search has behind it. Each fork divides the share of the branch
    /// above it, so estimates never make it go back.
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
