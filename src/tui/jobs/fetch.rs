//! Finds the solutions around a number again, so that the screen need not keep them all.

use std::ops::RangeInclusive;

use super::{Batch, Job, Jobs, Link};
use crate::board::{Board, Solution};
use crate::solver::{Solutions, Stopped};

pub enum Fetched {
    Solutions(Batch),
    /// The wanted number is past the last solution.
    NoSuchSolution,
    Done,
}

pub struct Request {
    pub wanted: u128,
    pub around: RangeInclusive<u128>,
    /// A known solution to walk from, which saves counting.
    pub anchor: Option<(u128, Solution)>,
}

pub fn start(jobs: &Jobs, board: Board, request: Request) -> Job<Fetched> {
    jobs.spawn("fetch", move |link| fetch(link, &board, request))
}

fn fetch(
    link: &Link<Fetched>,
    board: &Board,
    Request { wanted, around, anchor }: Request,
) -> Result<(), Stopped> {
    let solver = &link.solver;
    let found = match anchor {
        None => solver.nth_solution(board, wanted - 1)?,
        Some((number, solution)) if number == wanted => Some(solution),
        Some((number, solution)) if number < wanted => {
            solver.solutions_after(board, &solution).after_skipping(wanted - number - 1)?
        }
        Some((number, solution)) => {
            solver.solutions_before(board, &solution).after_skipping(number - wanted - 1)?
        }
    };
    let Some(solution) = found else { return link.send(Fetched::NoSuchSolution) };
    link.send(Fetched::Solutions(vec![(wanted, solution.clone())]))?;

    // The nearest few on both sides come first, since on a large board each may be slow.
    let mut before = (*around.start()..wanted).rev().zip(solver.solutions_before(board, &solution));
    let mut after = (wanted + 1..=*around.end()).zip(solver.solutions_after(board, &solution));
    for length in [1, 8, 32, usize::MAX] {
        link.send(Fetched::Solutions(batch(&mut before, length)?))?;
        link.send(Fetched::Solutions(batch(&mut after, length)?))?;
    }
    link.send(Fetched::Done)
}

fn batch<N: Iterator<Item = u128>>(
    numbered: &mut std::iter::Zip<N, Solutions>,
    length: usize,
) -> Result<Batch, Stopped> {
    numbered.take(length).map(|(number, solution)| Ok((number, solution?))).collect()
}
