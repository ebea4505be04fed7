//! The turns that fractional queens take beside the searches: first to prove that there is no room
//! for them, and then, if there is room, to guide dives.

use super::dive::Diver;
use super::search::Verdict;
use crate::board::Colour;
use crate::solver::spread::Spread;
use crate::solver::{Problem, Solver};

const ROUNDS_IN_A_TURN: u32 = 32;
/// A board that is short of room by this much of a queen is proved so within [`MOST_ROUNDS`].
const SETTLED: f64 = 0.003;
const MOST_ROUNDS: u32 = 30_000;

/// A random board stalls only when its rows are down to about eight squares, and fractions then
/// say little. Such a board gets a few rounds at once, and after those a small part of the time.
const BROAD_FROM: usize = 10;
const ROUNDS_AT_ONCE_IF_NARROW: u32 = 64;

/// The searches visit this many nodes between two dives, which is about what a dive costs.
const NODES_BETWEEN_DIVES: u64 = 25_000;
const TIMES_RARER_IF_NARROW: u64 = 80;

pub struct Fractions {
    spread: Spread,
    is_settled: bool,
    is_broad: bool,
    diver: Diver,
    /// How many nodes the searches had visited at the last turn that was taken here.
    nodes_at_last_turn: u64,
}

impl Fractions {
    pub fn new(problem: &Problem) -> Self {
        Self {
            spread: Spread::even(problem),
            is_settled: false,
            is_broad: problem.masks(Colour::Black).breadth() >= BROAD_FROM,
            diver: Diver::new(),
            nodes_at_last_turn: 0,
        }
    }

    /// Whether a proof is likely enough to be worked on in every turn.
    pub fn may_prove_soon(&self) -> bool {
        !self.is_settled && (self.is_broad || self.spread.rounds() < ROUNDS_AT_ONCE_IF_NARROW)
    }

    /// `nodes` is how many the searches have visited so far.
    pub fn advance(&mut self, solver: &Solver, problem: &Problem, nodes: u64) -> Verdict {
        let rarity = if self.is_broad { 1 } else { TIMES_RARER_IF_NARROW };
        let is_due = nodes >= self.nodes_at_last_turn + rarity * NODES_BETWEEN_DIVES;
        if is_due {
            self.nodes_at_last_turn = nodes;
        }
        if self.may_prove_soon() || (is_due && !self.is_settled) {
            self.settle();
            if self.spread.is_priced_out() {
                return Verdict::Known(None);
            }
        }
        if is_due
            && nodes * problem.size() as u64 >= solver.tuning.dives_after
            && let Some(solution) = self.diver.advance(solver, problem, &self.spread)
        {
            return Verdict::Known(Some(solution));
        }
        Verdict::Pending
    }

    fn settle(&mut self) {
        self.is_settled = (0..ROUNDS_IN_A_TURN).any(|_| self.spread.settle() < SETTLED)
            || self.spread.rounds() >= MOST_ROUNDS;
    }
}
