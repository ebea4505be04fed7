//! Makes one solution the board's only one, up to swapping colours, with no needless block.
//!
//! Block every square that the solution does not use, then reopen each in turn unless some
//! solution could use it. A block that stays let in a second solution when fewer squares were
//! open, so it still does at the end. This is the deletion filter that finds a minimal set.

use crate::analysis::random_solution;
use crate::board::{Board, Colour, Position, Solution, Square};
use crate::solver::{Problem, Random, Solver, Stopped};

/// `None` if the solution's own squares can be coloured in a second way, which no block prevents.
pub fn make_unique(
    solver: &Solver,
    board: &Board,
    solution: &Solution,
    random: &mut Random,
) -> Result<Option<Board>, Stopped> {
    let spare =
        random.shuffled(board.all(Square::Open).filter(|&at| solution.queen_at(at).is_none()));
    let mut puzzle = board.with(spare.iter().copied(), Square::Blocked);
    if !has_one_colouring(solver, &puzzle)? {
        return Ok(None);
    }
    if board.colours_swap() {
        return reopen_by_pairing(solver, puzzle, spare).map(Some);
    }
    'squares: for at in spare {
        let looser = puzzle.with([at], Square::Open);
        let problem = Problem::new(&looser);
        for &colour in board.mode().colours() {
            if solver.find(&problem.with_queen(colour, at))?.is_some() {
                continue 'squares;
            }
        }
        puzzle = looser;
    }
    Ok(Some(puzzle))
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

/// Where the colours are alike, the puzzle's few placements are kept. Opening a square then costs
/// only a search for the placements that use it.
fn reopen_by_pairing(
    solver: &Solver,
    mut puzzle: Board,
    spare: Vec<Position>,
) -> Result<Board, Stopped> {
    let mut known = solver
        .placements_in_any_order(&Problem::new(&puzzle), Colour::Black)
        .collect::<Result<Vec<_>, _>>()?;
    'squares: for at in spare {
        let looser = puzzle.with([at], Square::Open);
        let through_it = Problem::new(&looser).with_queen(Colour::Black, at);
        let mut new = Vec::new();
        for placement in solver.placements_in_any_order(&through_it, Colour::Black) {
            let placement = placement?;
            if known.iter().any(|other| other.is_apart_from(&placement)) {
                continue 'squares;
            }
            new.push(placement);
        }
        known.append(&mut new);
        puzzle = looser;
    }
    Ok(puzzle)
}

/// Whether there is exactly one solution, up to swapping colours.
pub fn has_one_answer(solver: &Solver, board: &Board) -> Result<bool, Stopped> {
    let Some(solution) = solver.solve(board)? else { return Ok(false) };
    for (_, at) in solution.queens().filter(|&(_, at)| board.get(at) == Some(Square::Open)) {
        if solver.solve(&board.with([at], Square::Blocked))?.is_some() {
            return Ok(false);
        }
    }
    // Every solution is on these squares, but they might be coloured in another way.
    let bare = board.with(
        board.all(Square::Open).filter(|&at| solution.queen_at(at).is_none()),
        Square::Blocked,
    );
    has_one_colouring(solver, &bare)
}

/// Whether a board with only one solution's squares open has no other, up to swapping colours.
fn has_one_colouring(solver: &Solver, bare: &Board) -> Result<bool, Stopped> {
    let colourings = 1 + usize::from(bare.colours_swap());
    Ok(solver.solutions(bare).take(colourings + 1).collect::<Result<Vec<_>, _>>()?.len()
        <= colourings)
}
