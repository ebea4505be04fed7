//! What every question about a board starts with.
//!
//! A large board can have no solution and yet more placements than could ever be listed. So before
//! any counting, the proofs of `find` get a moment to settle it. A small board is spared them,
//! since any answer about it comes at once.
//!
//! The iterators over solutions do no work until they are asked, and so cannot start here. On a large
//! board their first piece of work is the same proof.

use super::find::Finder;
use super::{INSTANT_UP_TO, Problem, Solver, Stopped, Verdict};
use crate::board::{Board, Solution};

/// A board that may have solutions.
pub(super) struct Prepared {
    /// With the clock of its time limit running.
    pub solver: Solver,
    pub problem: Problem,
    /// How far the proofs got, for [`Solver::solve`] to go on from.
    pub search: SearchSoFar,
}

pub(super) enum SearchSoFar {
    NotStarted,
    Unfinished(Box<Finder>),
    Found(Solution),
}

impl Solver {
    /// `None` if the board plainly has no solution.
    pub(super) fn prepare(&self, board: &Board) -> Result<Option<Prepared>, Stopped> {
        let solver = self.timed();
        let problem = Problem::new(board);
        if board.size() <= INSTANT_UP_TO {
            return Ok(Some(Prepared { solver, problem, search: SearchSoFar::NotStarted }));
        }
        let mut finder = Finder::new(&solver, &problem);
        let search = match finder.try_the_proofs()? {
            Verdict::Known(None) => return Ok(None),
            Verdict::Known(Some(solution)) => SearchSoFar::Found(solution),
            Verdict::Pending => SearchSoFar::Unfinished(Box::new(finder)),
        };
        Ok(Some(Prepared { solver, problem, search }))
    }
}
