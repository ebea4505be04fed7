//! The exact number of solutions.

use super::placements::{Plan, Worker};
use super::{INSTANT_UP_TO, Problem, Solver, Stopped, Verdict, pairs};
use crate::board::{Board, Colour};

impl Solver {
    /// The exact number of solutions, without visiting them.
    ///
    /// On one core, an open board takes about a second at 15×15 with two colours and at 17×17 with
    /// one. Each further row multiplies that by 20 or more with two colours, and by about 10 with
    /// one. Blocks and pins make it quicker.
    pub fn count(&self, board: &Board) -> Result<u128, Stopped> {
        let (solver, problem) = (&self.timed(), Problem::new(board));
        // A large board can have no solution and yet more placements than could ever be listed.
        if board.size() > INSTANT_UP_TO
            && matches!(solver.try_find(&problem, 10)?, Verdict::Known(None))
        {
            return Ok(0);
        }
        let plan = Plan::symmetric(solver, &problem, Colour::Black);
        if let Some(white) = problem.rival(Colour::Black) {
            let mut total = 0;
            pairs::tally(
                solver,
                &plan,
                problem.masks(Colour::Black),
                white,
                &mut |_, solutions| total += u128::from(solutions),
            )?;
            return Ok(total);
        }
        let totals =
            solver.share_out(&plan.tasks, |(worker, total): &mut (Worker, u128), task| {
                *total += u128::from(task.weight) * u128::from(worker.count(solver, &task.masks)?);
                solver.advance(plan.share());
                Ok(())
            })?;
        Ok(totals.iter().map(|(_, total)| total).sum())
    }
}
