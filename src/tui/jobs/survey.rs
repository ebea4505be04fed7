//! What Edit says about a board, worked out quickest first and sent after each stage.
//!
//! Every stage has a time limit, so the processor rests soon after the last edit.

use std::cell::LazyCell;
use std::time::Duration;

use super::{Job, Jobs, Link};
use crate::analysis::{self, Cause, Repair};
use crate::board::{Board, Mode, Solution};
use crate::solver::{HeatMap, INSTANT_UP_TO, Progress, Random, Solver, Stopped};

const LONG: Duration = Duration::from_secs(60);
const SHORT: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Answer<T> {
    #[default]
    Pending,
    Known(T),
    OutOfReach,
}

impl<T> Answer<T> {
    pub fn known(&self) -> Option<&T> {
        if let Self::Known(value) = self { Some(value) } else { None }
    }

    pub fn map<U>(&self, change: impl FnOnce(&T) -> U) -> Answer<U> {
        match self {
            Self::Pending => Answer::Pending,
            Self::Known(value) => Answer::Known(change(value)),
            Self::OutOfReach => Answer::OutOfReach,
        }
    }
}

/// A cancelled job's answers are never received, so to be stopped is to have run out of time.
impl<T> From<Result<T, Stopped>> for Answer<T> {
    fn from(result: Result<T, Stopped>) -> Self {
        result.map_or(Self::OutOfReach, Self::Known)
    }
}

#[derive(Clone, Default)]
pub struct Findings {
    /// Any one solution.
    pub witness: Answer<Option<Solution>>,
    pub count: Answer<u128>,
    pub estimate: Option<f64>,
    /// The count with one colour, on a two-colour board.
    pub placements: Answer<u128>,
    /// This and the next two are worked out only if the count is zero.
    pub cause: Answer<Cause>,
    pub repair: Answer<Option<Repair>>,
    pub count_after_repair: Answer<u128>,
    pub is_complete: bool,
}

pub fn start(jobs: &Jobs, board: Board, progress: Progress) -> Job<Findings> {
    jobs.spawn("survey", move |link| survey(link, &board, &progress))
}

fn survey(link: &Link<Findings>, board: &Board, progress: &Progress) -> Result<(), Stopped> {
    let solver = &link.solver;
    let placements = LazyCell::new(|| estimate_placements(solver, board));
    let mut findings =
        Findings { witness: solver.within(SHORT).solve(board).into(), ..Findings::default() };
    match findings.witness {
        Answer::Known(Some(_)) => {
            if board.size() > INSTANT_UP_TO {
                link.send(findings.clone())?;
                findings.estimate = if board.mode() == Mode::TwoColours {
                    solver.estimate(board)?
                } else {
                    *placements
                };
                link.send(findings.clone())?;
            }
            findings.count =
                count(&solver.clone().report_to(progress.clone()), board, LONG, || *placements);
        }
        Answer::Known(None) => findings.count = Answer::Known(0),
        _ => findings.count = Answer::OutOfReach,
    }
    link.send(findings.clone())?;

    if findings.count == Answer::Known(0) {
        findings.cause = analysis::cause(&solver.within(SHORT), board).into();
        link.send(findings.clone())?;
        findings.repair = analysis::repair(&solver.within(SHORT), board).into();
        link.send(findings.clone())?;
        if let Answer::Known(Some(repair)) = &findings.repair {
            let repaired = repair.applied_to(board);
            findings.count_after_repair =
                count(solver, &repaired, SHORT, || estimate_placements(solver, &repaired));
        }
    }
    if board.mode() == Mode::TwoColours {
        link.send(findings.clone())?;
        findings.placements =
            count(solver, &board.clone().with_mode(Mode::OneColour), SHORT, || *placements);
    }
    link.send(Findings { is_complete: true, ..findings })
}

fn estimate_placements(solver: &Solver, board: &Board) -> Option<f64> {
    solver.estimate(&board.clone().with_mode(Mode::OneColour)).ok().flatten()
}

/// Does not even start, and so takes no memory, where the estimate of `placements` is hopeless.
fn count(
    solver: &Solver,
    board: &Board,
    time: Duration,
    placements: impl FnOnce() -> Option<f64>,
) -> Answer<u128> {
    let most_placements = if board.mode() == Mode::TwoColours { 3e7 } else { 1e10 };
    if board.size() <= INSTANT_UP_TO {
        solver.count(board).into()
    } else if placements().is_some_and(|placements| placements > most_placements) {
        Answer::OutOfReach
    } else {
        solver.if_possible_within(time).count(board).into()
    }
}

/// For a board whose count is known, so that its heat map is within reach too.
pub fn heat(jobs: &Jobs, board: Board) -> Job<HeatMap> {
    jobs.spawn("heat", move |link| link.send(link.solver.heat(&board)?))
}

/// The board blocked until `solution`, or else a random one, is its only one.
pub fn puzzle(jobs: &Jobs, board: Board, solution: Option<Solution>) -> Job<Answer<Option<Board>>> {
    jobs.spawn("puzzle", move |link| {
        let solver = link.solver.within(LONG);
        let puzzle = match solution {
            Some(solution) => {
                analysis::make_unique(&solver, &board, &solution, &mut Random::new(0))
            }
            None => {
                analysis::random_puzzle(&solver, &board, &mut Random::new(Random::fresh_seed()))
            }
        };
        link.send(puzzle.into())
    })
}
