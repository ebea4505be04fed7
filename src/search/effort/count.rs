//! Exact effort, by a plain recursion that stops when it has placed too many queens.

use std::ops::ControlFlow;

use super::size::{Census, Effort};
use crate::search::node::{Node, Rules};

/// `None` if more than `budget` queens would be placed.
pub fn count(rules: &Rules, node: &Node, budget: u64) -> Option<Effort> {
    let mut census = Census::default();
    visit(rules, &mut node.clone(), &mut census, &|census| census.placed > budget)
        .continue_value()?;
    let census = Census {
        placed: census.placed as f64,
        solutions: census.solutions as f64,
        dead_ends: census.dead_ends as f64,
    };
    Some(Effort::of(rules.order, census, true))
}

/// How many queens have been placed at the first solution, if that is at most `budget`.
pub fn placed_before_first(rules: &Rules, budget: u64) -> Option<u64> {
    let mut census = Census::default();
    let stop = |census: &Census<u64>| census.placed > budget || census.solutions > 0;
    let _ = visit(rules, &mut rules.root.clone(), &mut census, &stop);
    (census.solutions > 0).then_some(census.placed)
}

fn visit(
    rules: &Rules,
    node: &mut Node,
    census: &mut Census<u64>,
    stop: &impl Fn(&Census<u64>) -> bool,
) -> ControlFlow<()> {
    let choice = rules.choose(node);
    if choice.free.is_empty() {
        if node.is_solution() {
            census.solutions += 1;
        } else {
            census.dead_ends += 1;
        }
    }
    for column in choice.free {
        if stop(census) {
            return ControlFlow::Break(());
        }
        census.placed += 1;
        node.put(choice.slot, column);
        visit(rules, node, census, stop)?;
        node.lift(choice.slot);
    }
    ControlFlow::Continue(())
}
