//! Finds the solutions around a number again, so that the screen need not keep them all.

use std::ops::RangeInclusive;

use super::{Batch, Job, Jobs, Link};
use crate::board::{Board, Solution, SolutionNumber};
use crate::search::{Direction, Goal, Search};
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

/// Where solutions come from, which decides their order.
#[derive(Clone, Copy)]
pub enum Source<'a> {
    /// The order of `list`, in which the solver can find any number.
    Solver(&'a Board),
    /// This search's own order, in which a solution has to be walked to.
    Search(&'a Search),
}

pub fn start(jobs: &Jobs, source: Source, request: Request) -> Job<Fetched> {
    match source {
        Source::Solver(board) => {
            let board = board.clone();
            jobs.spawn("fetch", move |link| from_solver(link, &board, request))
        }
        Source::Search(search) => {
            let search = search.clone();
            jobs.spawn("fetch", move |link| from_search(link, search, request))
        }
    }
}

fn from_search(link: &Link<Fetched>, live: Search, request: Request) -> Result<(), Stopped> {
    let Request { wanted, around, anchor } = request;
    let mut search = match anchor {
        Some((number, solution))
            if number.distance(wanted) <= live.solutions().abs_diff(wanted.get()) =>
        {
            live.at_solution(number, &solution)
        }
        _ => live,
    };
    let before = around.start().through(wanted).rev();
    for number in before.chain(wanted.through(*around.end()).skip(1)) {
        if !walk_to(number, &mut search, &link.solver)? {
            return link.send(Fetched::NoSuchSolution);
        }
        link.send(Fetched::Solutions(vec![(number, search.solution())]))?;
    }
    link.send(Fetched::Done)
}

/// False if the search ends first.
fn walk_to(number: SolutionNumber, search: &mut Search, solver: &Solver) -> Result<bool, Stopped> {
    const STEPS_BETWEEN_CHECKS: u64 = 100_000;
    while search.announced() != Some(number) {
        solver.check()?;
        let is_ahead = number.get() > search.solutions();
        let direction = if is_ahead { Direction::Forward } else { Direction::Backward };
        if search.run(direction, STEPS_BETWEEN_CHECKS, |search| search.is_at(Goal::Solution)) == 0 {
            return Ok(false);
        }
    }
    Ok(true)
}

fn from_solver(link: &Link<Fetched>, board: &Board, request: Request) -> Result<(), Stopped> {
    let solver = &link.solver;
    let wanted = request.wanted;
    let around = request.around;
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
