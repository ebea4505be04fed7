//! Making a puzzle, away from the screen's thread.

use std::time::Duration;

use crate::board::{Board, Solution};
use crate::puzzle::{LARGEST_PUZZLE, Level, Setter, make_unique, random_puzzle};
use crate::solver::{Random, Solver, Stopped};
use crate::survey::Answer;
use crate::tui::jobs::{Job, Jobs};

#[derive(Clone)]
pub enum Wish {
    /// Blocks are added until this is the only solution.
    Keep(Solution),
    /// The same, for a random solution.
    OneAnswer,
    /// Only the board's size and mode are kept.
    Level(Level),
}

/// Where the puzzle goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    /// In place of the board, as an edit.
    Edit,
    /// Into a file of its own, so that the open one does not change.
    Play,
}

pub struct MadePuzzle {
    pub wish: Wish,
    pub destination: Destination,
    /// `None` if there is no such puzzle.
    pub board: Answer<Option<Board>>,
}

pub fn start(
    jobs: &Jobs,
    board: Board,
    wish: Wish,
    destination: Destination,
    mut random: Random,
) -> Job {
    const PATIENCE: Duration = Duration::from_secs(60);
    jobs.spawn("puzzle", move |link| {
        let board = make(&link.solver.within(PATIENCE), &board, &wish, &mut random).into();
        link.send(MadePuzzle { wish, destination, board })
    })
}

fn make(
    solver: &Solver,
    board: &Board,
    wish: &Wish,
    random: &mut Random,
) -> Result<Option<Board>, Stopped> {
    match wish {
        Wish::Keep(solution) => make_unique(solver, board, solution, &mut Random::new(0)),
        Wish::OneAnswer => random_puzzle(solver, board, random),
        Wish::Level(_) if board.size() > LARGEST_PUZZLE => Ok(None),
        Wish::Level(level) => Setter::new(solver, board)?.puzzle(*level, random),
    }
}
