//! The calls of the recursive function that have not yet returned.

use super::effort;
use super::engine::Last;
use super::node::Node;
use super::order::Slot;
use super::playhead::{Beat, Playhead};
use crate::board::Bitboard;

/// One frame of the call stack. Its place in the stack is the call's argument.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Call {
    /// The line that it fills; `None` until its loop starts, and if it has none to run.
    pub slot: Option<Slot>,
    /// How far along that line its loop has got.
    pub reached: Option<usize>,
    pub refused: Bitboard,
    /// The squares on which it has put a queen and lifted her again.
    pub tried: Bitboard,
    /// The solutions that it has found so far; `None` if they would take too long to count.
    pub found: Option<u128>,
}

/// The work that may go into counting solutions for one picture, in textbook queens.
const BUDGET: u64 = 30_000;

impl Playhead {
    /// From the outermost.
    pub(super) fn calls(&self) -> Vec<Call> {
        let search = &self.search;

        let mut calls: Vec<_> = (0..search.depth)
            .map(|depth| self.looping(depth, search.node.column(search.choices[depth].slot)))
            .collect();
        if !self.is_yet_to_call() {
            calls.push(self.innermost());
        }
        self.count_found(&mut calls);
        calls
    }

    fn innermost(&self) -> Call {
        let search = &self.search;
        match search.last {
            Last::Refuse(index) | Last::Lift(index) => {
                Call { reached: Some(index), ..self.looping(search.depth, index + 1) }
            }
            _ if self.beat == Beat::Loop => Call { reached: None, ..self.looping(search.depth, 0) },
            Last::Solution => Call { found: Some(1), ..Call::default() },
            Last::Start | Last::Place | Last::Dead => Call::default(),
        }
    }

    /// A call whose loop has finished with the squares before `index`.
    fn looping(&self, depth: usize, index: usize) -> Call {
        let choice = self.search.choices[depth];
        let passed = Bitboard::below(index);
        let refuses = !self.search.order().strategy.looks_ahead();
        Call {
            slot: Some(choice.slot.slot()),
            reached: Some(index),
            refused: if refuses { passed & !choice.free } else { Bitboard::EMPTY },
            tried: passed & choice.free,
            found: None,
        }
    }

    /// Nothing is recorded, so what a call has found is counted again. That starts from the
    /// innermost, whose branches are the smallest, and the outermost has found the rest.
    fn count_found(&self, calls: &mut [Call]) {
        let search = &self.search;
        let mut node = search.node;
        let mut budget = self.budget();
        let mut unclaimed = search.solutions();
        for (depth, call) in calls.iter_mut().enumerate().rev() {
            if depth < search.depth {
                node.lift(search.choices[depth].slot);
            }
            let is_the_rest = unclaimed == Some(0) || depth == 0;
            let rest = if is_the_rest { unclaimed } else { None };
            call.found = call
                .found
                .or(rest)
                .or_else(|| self.solutions_below(&node, call.tried, &mut budget));
            unclaimed = unclaimed.zip(call.found).and_then(|(all, own)| all.checked_sub(own));
        }
    }

    fn budget(&self) -> u64 {
        BUDGET / self.search.order().cost_of_a_queen()
    }

    /// Below these branches of a node, unless that takes more than what is left of the budget.
    fn solutions_below(&self, node: &Node, branches: Bitboard, budget: &mut u64) -> Option<u128> {
        let rules = &self.search.rules;
        let slot = rules.choose(node).slot;
        let mut solutions = 0;
        for index in branches {
            let allowed = std::mem::take(budget);
            let below = effort::count(rules, &node.with(slot, index), allowed)?;
            *budget = allowed.saturating_sub(below.placed as u64);
            solutions += below.solutions as u128;
        }
        Some(solutions)
    }
}
