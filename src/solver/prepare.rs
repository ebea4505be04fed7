//! What every question about a board starts with.
//!
//! A large board can have no solution and yet more placements than could ever be listed. So before
//! any counting, the quick proofs of `find` get a moment to settle it.
//!
//! The iterators over solutions do no work until they are asked. They start their own clock, and
//! their first piece of work is the same proof.

use super::find::TOLLS_TURN;
use super::{INSTANT_UP_TO, Problem, Solver, Stopped, Verdict};
use crate::board::{Board, Solution};

/// A board that may have solutions.
pub(super) struct Prepared {
    /// With the clock of its time limit running.
    pub solver: Solver,
    pub problem: Problem,
    /// The solution that `find` gives, if the proofs came upon it.
    pub solution: Option<Solution>,
}

impl Solver {
    /// `None` if the board plainly has no solution.
    pub(super) fn prepare(&self, board: &Board) -> Result<Option<Prepared>, Stopped> {
        let solver = self.timed();
        let problem = Problem::new(board);
        let verdict = if board.size() <= INSTANT_UP_TO {
            Verdict::Pending
        } else {
            solver.try_find(&problem, TOLLS_TURN as usize + 1)?
        };
        Ok(match verdict {
            Verdict::Known(None) => None,
            Verdict::Known(solution) => Some(Prepared { solver, problem, solution }),
            Verdict::Pending => Some(Prepared { solver, problem, solution: None }),
        })
    }
}
