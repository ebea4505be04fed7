//! The branches below one node, each with its size.

use super::shrinkage::{TwoEstimates, shrunk_together};
use crate::search::effort::{self, Effort};
use crate::search::node::{Node, Rules};
use crate::search::order::Slot;
use crate::solver::{Random, Solver, Stopped};

#[derive(Clone, Debug, PartialEq)]
pub struct Fork {
    pub slot: Slot,
    pub branches: Vec<Branch>,
    /// All the work below the node, refusals included.
    pub effort: Effort,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Branch {
    /// How far along the slot's line its queen stands.
    pub index: u8,
    /// The work done while she stands.
    pub below: Effort,
}

/// The work that may be spent on one fork, in textbook queens.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub counting: u64,
    pub sampling: u64,
}

impl Fork {
    pub fn branch(&self, index: u8) -> Option<&Branch> {
        self.branches.iter().find(|branch| branch.index == index)
    }

    pub(super) fn measure(
        rules: &Rules,
        node: &Node,
        budget: Budget,
        solver: &Solver,
    ) -> Result<Self, Stopped> {
        let next = rules.choose(node);
        let children: Vec<_> =
            next.free.iter().map(|column| node.with(next.slot, column)).collect();
        let cost = rules.order.cost_of_a_queen();
        let mut sizes = estimate_each(rules, &children, budget.sampling / cost, solver)?;
        count_the_small(rules, &children, &mut sizes, budget.counting / cost, solver)?;

        let branch = |(index, below): (usize, Effort)| Branch { index: index as u8, below };
        let branches: Vec<_> = next.free.iter().zip(sizes).map(branch).collect();
        let effort =
            effort::from_branches(rules.order, node, branches.iter().map(|branch| branch.below));
        Ok(Self { slot: next.slot.slot(), branches, effort })
    }
}

/// The work below each child, from samples that place about `queens` queens in all.
fn estimate_each(
    rules: &Rules,
    children: &[Node],
    queens: u64,
    solver: &Solver,
) -> Result<Vec<Effort>, Stopped> {
    let Some(child) = children.first() else { return Ok(Vec::new()) };
    let levels = 1 + child.unfilled().count();
    let population = (queens as usize / (2 * children.len() * levels)).clamp(2, 1000);
    let mut random = Random::new(0);
    let mut estimates = Vec::new();
    for child in children {
        solver.check()?;
        let first = effort::estimate(rules, child, population, &mut random);
        let second = effort::estimate(rules, child, population, &mut random);
        estimates.push(TwoEstimates { first, second });
    }
    Ok(shrunk_together(&estimates))
}

/// Replaces estimates by counts: all of them if they come to at most `queens`, and otherwise those
/// that are within their share of that.
fn count_the_small(
    rules: &Rules,
    children: &[Node],
    sizes: &mut [Effort],
    queens: u64,
    solver: &Solver,
) -> Result<(), Stopped> {
    let queens = queens as f64;
    let all_fit = sizes.iter().map(|size| size.placed).sum::<f64>() <= queens;
    let largest = if all_fit { queens } else { queens / children.len() as f64 };
    // The estimates may be low, so counting gets twice the budget.
    let mut queens_left = 2.0 * queens;
    for (size, child) in sizes.iter_mut().zip(children) {
        if size.is_exact || size.placed > largest {
            continue;
        }
        solver.check()?;
        match effort::count(rules, child, queens_left as u64) {
            Some(counted) => {
                queens_left -= counted.placed;
                *size = counted;
            }
            None => queens_left = 0.0,
        }
    }
    Ok(())
}
