//! Edit's jobs: the survey of a board, its heat map, and the making of a puzzle.

use std::time::Duration;

use super::{Job, Jobs};
use crate::analysis::{self, Answer, Audience, Findings};
use crate::board::{Board, Solution};
use crate::solver::{HeatMap, Progress, Random};

const TIME_FOR_A_PUZZLE: Duration = Duration::from_secs(60);

pub fn start(jobs: &Jobs, board: Board, progress: Progress) -> Job<Findings> {
    jobs.spawn("survey", move |link| {
        let report = |findings: &Findings| link.send(findings.clone());
        link.send(analysis::survey(&link.solver, &board, Audience::Editor, &progress, report)?)
    })
}

/// For a board whose count is known, so that its heat map is within reach too.
pub fn heat(jobs: &Jobs, board: Board) -> Job<HeatMap> {
    jobs.spawn("heat", move |link| link.send(link.solver.heat(&board)?))
}

/// The board blocked until `solution`, or else a random one, is its only one.
pub fn puzzle(jobs: &Jobs, board: Board, solution: Option<Solution>) -> Job<Answer<Option<Board>>> {
    jobs.spawn("puzzle", move |link| {
        let solver = link.solver.within(TIME_FOR_A_PUZZLE);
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
