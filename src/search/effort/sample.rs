//! Estimated effort, from a sample of each level of the tree.
//!
//! A population of nodes goes down together. Where they have more children than the population
//! may hold, an evenly spaced few are kept, and each then stands for several. The sums that this
//! gives are right on average (sequential Monte Carlo). `solver::estimate` says why the count of
//! solutions has an estimator of its own.

use super::size::{Census, Effort};
use crate::search::node::{NextSlot, Node, Rules};
use crate::search::order::Strategy;
use crate::solver::Random;

/// Exact if no level has more nodes than `population`.
pub fn estimate(rules: &Rules, node: &Node, population: usize, random: &mut Random) -> Effort {
    let start = || Sample { nodes: vec![*node], weight: 1.0, population };
    let mut sample = start();
    let mut census = Census::default();
    if rules.order.strategy == Strategy::BlackFirst {
        // All of white's work hangs below black's placements, which a sample taken row by row
        // rarely reaches on a large board. Filling the tightest row first reaches the same ones.
        let mut by_tightest = start();
        for _ in node.unfilled_black() {
            census.placed += sample.descend(|node| rules.choose(node), random);
            by_tightest.descend(
                |node| rules.tightest(node, node.unfilled_black()).unwrap_or_default(),
                random,
            );
        }
        return finish(rules, by_tightest, census, sample.is_whole(), random);
    }
    finish(rules, sample, census, true, random)
}

fn finish(
    rules: &Rules,
    mut sample: Sample,
    mut census: Census<f64>,
    is_exact_so_far: bool,
    random: &mut Random,
) -> Effort {
    while sample.nodes.first().is_some_and(|node| !node.is_solution()) {
        let weight = sample.weight;
        let choose = |node: &Node| {
            let choice = rules.choose(node);
            census.dead_ends += if choice.free.is_empty() { weight } else { 0.0 };
            choice
        };
        let level = sample.descend(choose, random);
        census.placed += level;
    }
    census.solutions = sample.weight * sample.nodes.len() as f64;
    Effort::of(rules.order, census, is_exact_so_far && sample.is_whole())
}

/// Some nodes of one level.
struct Sample {
    nodes: Vec<Node>,
    /// How many nodes each of them stands for.
    weight: f64,
    population: usize,
}

impl Sample {
    fn is_whole(&self) -> bool {
        self.weight == 1.0
    }

    /// Goes down a level, and returns that level's estimated number of nodes.
    fn descend(&mut self, choose: impl FnMut(&Node) -> NextSlot, random: &mut Random) -> f64 {
        let choices: Vec<_> = self.nodes.iter().map(choose).collect();
        let children: usize = choices.iter().map(|choice| choice.free.len()).sum();
        let kept = children.min(self.population);
        // The children are cut into `kept` equal stretches, and one is drawn from each.
        let draw = |stretch| (stretch * children + random.below(children)) / kept;
        let mut wanted = (0..kept).map(draw).peekable();
        let mut next = Vec::with_capacity(kept);
        let mut passed = 0;
        for (node, choice) in self.nodes.iter().zip(choices) {
            let end = passed + choice.free.len();
            while let Some(index) = wanted.next_if(|&index| index < end) {
                next.push(
                    node.with(choice.slot, choice.free.iter().nth(index - passed).unwrap_or(0)),
                );
            }
            passed = end;
        }
        let level = self.weight * children as f64;
        if kept < children {
            self.weight = level / kept as f64;
        }
        self.nodes = next;
        level
    }
}
