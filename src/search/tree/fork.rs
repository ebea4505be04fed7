//! The branches below one node, each with its size.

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
        let choice = rules.choose(node);
        let cost = rules.order.cost_of_a_queen();
        let children: Vec<_> =
            choice.free.iter().map(|column| node.with(choice.slot, column)).collect();
        let visits = 2 * children.len() * node.unfilled().count();
        let population = ((budget.sampling / cost) as usize / visits.max(1)).clamp(2, 1000);
        let mut random = Random::new(0);
        let mut twice = |child| {
            solver.check()?;
            Ok([(); 2].map(|()| effort::estimate(rules, child, population, &mut random)))
        };
        let mut sizes = steadied(&children.iter().map(&mut twice).collect::<Result<Vec<_>, _>>()?);

        // If the fork is too large to count, a branch that is small may be counted all the same.
        let queens = (budget.counting / cost) as f64;
        let fits = sizes.iter().map(|size| size.placed).sum::<f64>() <= queens;
        let largest = if fits { queens } else { queens / children.len() as f64 };
        let mut left = 2.0 * queens;
        for (size, child) in sizes.iter_mut().zip(&children) {
            if !size.is_exact && size.placed <= largest {
                solver.check()?;
                let counted = effort::count(rules, child, left as u64);
                left -= counted.map_or(left, |counted| counted.placed);
                *size = counted.unwrap_or(*size);
            }
        }

        let branches: Vec<_> = choice
            .free
            .iter()
            .zip(sizes)
            .map(|(index, below)| Branch { index: index as u8, below })
            .collect();
        let effort = if branches.is_empty() {
            effort::estimate(rules, node, 1, &mut random)
        } else {
            let refused = if rules.order.strategy.looks_ahead() {
                0
            } else {
                rules.order.size - branches.len()
            } as f64;
            let refusals = Effort { steps: refused, tries: refused, ..Effort::NONE };
            refusals + branches.iter().map(|branch| branch.below.with_its_queen()).sum()
        };
        Ok(Self { slot: choice.slot.slot(), branches, effort })
    }
}

/// One size for each branch from two estimates of it.
///
/// On a large board two estimates of one branch can differ a thousandfold, and a picture of them
/// would show differences that are only noise. So each is drawn towards the branches' mean, by as
/// much as the disagreement within the pairs explains the spread between them.
fn steadied(pairs: &[[Effort; 2]]) -> Vec<Effort> {
    let is_exact = |pair: &[Effort; 2]| pair[0].is_exact;
    let sampled: Vec<_> = pairs.iter().filter(|pair| !is_exact(pair)).collect();
    let mean = |of: &dyn Fn([f64; 2]) -> f64| {
        let values = sampled.iter().map(|pair| of(pair.map(|effort| effort.steps.ln())));
        values.sum::<f64>() / sampled.len() as f64
    };
    let middle = |[a, b]: [f64; 2]| (a + b) / 2.0;
    let centre = mean(&middle);
    let noise = mean(&|[a, b]| (a - b).powi(2) / 4.0);
    let spread = mean(&|pair| (middle(pair) - centre).powi(2));
    let trust = if spread > noise { 1.0 - noise / spread } else { 0.0 };

    let weight = |pair: [f64; 2]| (trust * (middle(pair) - centre)).exp();
    let scale = mean(&|[a, b]| middle([a.exp(), b.exp()])) / mean(&weight);
    let steady = |pair: &[Effort; 2]| {
        let both = pair[0] + pair[1];
        if is_exact(pair) {
            pair[0]
        } else {
            both.scaled(scale * weight(pair.map(|effort| effort.steps.ln())) / both.steps)
        }
    };
    pairs.iter().map(steady).collect()
}
