//! Solutions in whatever order they come quickest, each once.
//!
//! Every probe of `find` is a complete search in an order of its own. So probes are started afresh
//! until one is lucky, and that one then carries on to its end, with no record of what it has met.

use super::find::{Outcome, Search, searcher};
use super::{Problem, Solver, Stopped};
use crate::board::{Board, Solution};

pub struct Unordered {
    solver: Solver,
    problem: Problem,
    /// `None` before the first solution.
    lucky: Option<Box<dyn Search>>,
    has_ended: bool,
}

const NODES_BETWEEN_CHECKS: usize = 500;

impl Solver {
    pub(crate) fn solutions_in_any_order(&self, board: &Board) -> Unordered {
        Unordered {
            solver: self.timed(),
            problem: Problem::new(board),
            lucky: None,
            has_ended: false,
        }
    }
}

impl Unordered {
    fn first(&mut self) -> Result<Option<Solution>, Stopped> {
        /// After so many, each probe gets more time than the last, so that one is sure to finish.
        const SHORT_PROBES: u64 = 300;
        if self.solver.find(&self.problem)?.is_none() {
            return Ok(None);
        }
        let probe = self.lucky.insert(searcher(&self.solver, &self.problem));
        let mut turns = 1;
        for seed in 0.. {
            probe.restart(seed);
            for _ in 0..turns {
                self.solver.check()?;
                if let Outcome::Found = probe.run(NODES_BETWEEN_CHECKS) {
                    return Ok(Some(probe.solution()));
                }
            }
            turns += if seed < SHORT_PROBES { 0 } else { 1 + turns / 2_u64 };
        }
        Ok(None)
    }

    fn advance(&mut self) -> Result<Option<Solution>, Stopped> {
        let Some(search) = &mut self.lucky else { return self.first() };
        loop {
            self.solver.check()?;
            match search.run(NODES_BETWEEN_CHECKS) {
                Outcome::Found => return Ok(Some(search.solution())),
                Outcome::Exhausted => return Ok(None),
                Outcome::Unfinished => {}
            }
        }
    }
}

impl Iterator for Unordered {
    type Item = Result<Solution, Stopped>;

    fn next(&mut self) -> Option<Self::Item> {
        let next = if self.has_ended { None } else { self.advance().transpose() };
        self.has_ended = !matches!(next, Some(Ok(_)));
        next
    }
}
