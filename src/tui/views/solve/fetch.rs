//! Finds the solutions around a number again, in the order of `list`.

use std::time::Duration;

use super::browser::{FetchRequest, Fetched};
use crate::board::{Board, Solution, SolutionNumber};
use crate::solver::{Solver, Stopped};
use crate::tui::jobs::Link;

/// Solutions with their numbers.
pub type Batch = Vec<(SolutionNumber, Solution)>;

/// Whether the board is so large that the next solution in order may never come.
pub fn is_large(board: &Board) -> bool {
    const ALWAYS_QUICK_UP_TO: usize = 20;
    board.size() > ALWAYS_QUICK_UP_TO
}

pub fn fetch(link: &Link, board: &Board, request: FetchRequest<Solution>) -> Result<(), Stopped> {
    // If it has been cancelled, and has not just run out of time, the sending fails too.
    send_solutions(link, board, request).or_else(|Stopped| link.send(Fetched::<Solution>::Done))
}

fn send_solutions(
    link: &Link,
    board: &Board,
    request: FetchRequest<Solution>,
) -> Result<(), Stopped> {
    /// For what nobody has asked for by its number: the first solution, and any neighbours.
    const PATIENCE: Duration = Duration::from_secs(2);
    let impatient =
        || if is_large(board) { link.solver.within(PATIENCE) } else { link.solver.clone() };
    let wanted = request.wanted;
    let around = request.around;
    let solver = if wanted == SolutionNumber::FIRST { impatient() } else { link.solver.clone() };
    let Some(solution) = find(&solver, board, wanted, request.anchor)? else {
        return link.send(Fetched::<Solution>::PastTheEnd(wanted));
    };
    link.send(Fetched::Solutions(vec![(wanted, solution.clone())]))?;

    // The nearest few on both sides come first, since on a large board each may be slow.
    let solver = impatient();
    let mut before =
        around.start().through(wanted).rev().skip(1).zip(solver.solutions_before(board, &solution));
    let mut after =
        wanted.through(*around.end()).skip(1).zip(solver.solutions_after(board, &solution));
    for length in [1, 8, 32, usize::MAX] {
        link.send(Fetched::Solutions(batch(before.by_ref().take(length))?))?;
        link.send(Fetched::Solutions(batch(after.by_ref().take(length))?))?;
    }
    link.send(Fetched::<Solution>::Done)
}

fn find(
    solver: &Solver,
    board: &Board,
    wanted: SolutionNumber,
    anchor: Option<(SolutionNumber, Solution)>,
) -> Result<Option<Solution>, Stopped> {
    /// Up to this distance, walking from a known solution beats counting.
    const WALKABLE: u128 = 50_000;
    match anchor.filter(|(number, _)| number.distance(wanted) <= WALKABLE) {
        None => solver.nth_solution(board, wanted.skipped()),
        Some((number, solution)) if number == wanted => Ok(Some(solution)),
        Some((number, solution)) => {
            let beyond =
                if number < wanted { Solver::solutions_after } else { Solver::solutions_before };
            beyond(solver, board, &solution).after_skipping(number.distance(wanted) - 1)
        }
    }
}

fn batch(
    numbered: impl Iterator<Item = (SolutionNumber, Result<Solution, Stopped>)>,
) -> Result<Batch, Stopped> {
    numbered.map(|(number, solution)| Ok((number, solution?))).collect()
}
