//! Finds the solutions around a number again, so that the screen need not keep them all.

use std::ops::RangeInclusive;

use super::{Batch, Job, Jobs, Link};
use crate::board::{Board, Solution, SolutionNumber};
use crate::solver::{Solver, Stopped};

pub enum Fetched {
    Solutions(Batch),
    /// The wanted number is past the last solution.
    NoSuchSolution,
    Done,
}

pub struct Request {
    pub wanted: SolutionNumber,
    pub around: RangeInclusive<SolutionNumber>,
    /// The nearest known solution, to walk from.
    pub anchor: Option<(SolutionNumber, Solution)>,
}

pub fn start(jobs: &Jobs, board: Board, request: Request) -> Job<Fetched> {
    jobs.spawn("fetch", move |link| fetch(link, &board, request))
}

fn fetch(link: &Link<Fetched>, board: &Board, request: Request) -> Result<(), Stopped> {
    let (solver, wanted, around) = (&link.solver, request.wanted, request.around);
    let Some(solution) = find(solver, board, wanted, request.anchor)? else {
        return link.send(Fetched::NoSuchSolution);
    };
    link.send(Fetched::Solutions(vec![(wanted, solution.clone())]))?;

    // The nearest few on both sides come first, since on a large board each may be slow.
    let mut before =
        around.start().through(wanted).rev().skip(1).zip(solver.solutions_before(board, &solution));
    let mut after =
        wanted.through(*around.end()).skip(1).zip(solver.solutions_after(board, &solution));
    for length in [1, 8, 32, usize::MAX] {
        link.send(Fetched::Solutions(batch(before.by_ref().take(length))?))?;
        link.send(Fetched::Solutions(batch(after.by_ref().take(length))?))?;
    }
    link.send(Fetched::Done)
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
