//! The exact number of solutions.

use super::placements::{Plan, Worker};
use super::{INSTANT_UP_TO, Problem, Solver, Stopped, Verdict, pairs};
use crate::board::{Board, Colour};

impl Solver {
    /// The exact number of solutions, without visiting them.
    ///
    /// Two colours take seconds on an open 16×16 board, one colour on an open 18×18, and each
    /// further row multiplies that by about ten.
    pub fn count(&self, board: &Board) -> Result<u128, Stopped> {
        let problem = Problem::new(board);
        // A large board can have no solution and yet more placements than could ever be listed.
        if board.size() > INSTANT_UP_TO
            && matches!(self.try_find(&problem, 10)?, Verdict::Known(None))
        {
            return Ok(0);
        }
        let plan = Plan::symmetric(self, &problem, Colour::Black);
        if let Some(white) = problem.rival(Colour::Black) {
            let mut total = 0;
            pairs::tally(self, &plan, problem.masks(Colour::Black), white, &mut |_, solutions| {
                total += u128::from(solutions)
            })?;
            return Ok(total);
        }
        let totals =
            self.share_out(&plan.tasks, |(worker, total): &mut (Worker, u128), task| {
                *total += u128::from(task.weight) * u128::from(worker.count(self, &task.masks)?);
                self.advance(plan.share());
                Ok(())
            })?;
        Ok(totals.iter().map(|(_, total)| total).sum())
    }
}
