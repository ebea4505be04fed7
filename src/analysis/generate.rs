//! Random boards and puzzles. They ask the solver only yes-or-no questions, so a seed gives the
//! same board however the solver is tuned.

use super::make_unique;
use crate::board::{Board, Position, Solution, Square};
use crate::solver::{Problem, Random, Solver, Stopped};

/// The board with its blocks replaced by random ones on `percent` of its squares. Pins stay.
pub fn random_blocks(board: &Board, percent: usize, random: &mut Random) -> Board {
    let unblocked = board.with(board.all(Square::Blocked), Square::Open);
    let wanted = (board.size() * board.size() * percent + 50) / 100;
    unblocked.with(
        random.shuffled(unblocked.all(Square::Open)).into_iter().take(wanted),
        Square::Blocked,
    )
}

/// The board, blocked until one random solution is its only one. `None` if it has no such solution.
pub fn random_puzzle(
    solver: &Solver,
    board: &Board,
    random: &mut Random,
) -> Result<Option<Board>, Stopped> {
    /// Most solutions can be made unique, so this many failures mean that none can.
    const ATTEMPTS: usize = 200;
    for _ in 0..ATTEMPTS {
        let Some(solution) = random_solution(solver, board, random)? else { break };
        if let Some(puzzle) = make_unique(solver, board, &solution, random)? {
            return Ok(Some(puzzle));
        }
    }
    Ok(None)
}

fn random_solution(
    solver: &Solver,
    board: &Board,
    random: &mut Random,
) -> Result<Option<Solution>, Stopped> {
    let mut problem = Problem::new(board);
    for row in random.shuffled(0..board.size()) {
        for &colour in problem.colours() {
            for column in random.shuffled(0..board.size()) {
                let narrowed = problem.with_queen(colour, Position::new(row, column));
                if solver.find(&narrowed)?.is_some() {
                    problem = narrowed;
                    break;
                }
            }
        }
    }
    solver.find(&problem)
}
