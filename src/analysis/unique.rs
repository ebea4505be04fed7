//! Makes one solution the board's only one, up to swapping colours, with no needless block.
//!
//! Block every square that the solution does not use, then reopen each in turn unless some
//! solution could use it. A block that stays let in a second solution when fewer squares were
//! open, so it still does at the end.

use crate::board::{Board, Colour, Solution, Square};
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
    let (colourings, rivals) =
        if board.colours_swap() { (2, &[Colour::Black][..]) } else { (1, board.mode().colours()) };
    if solver.solutions(&puzzle).take(colourings + 1).collect::<Result<Vec<_>, _>>()?.len()
        > colourings
    {
        return Ok(None);
    }
    'squares: for at in spare {
        let looser = puzzle.with([at], Square::Open);
        let problem = Problem::new(&looser);
        for &colour in rivals {
            if solver.find(&problem.with_queen(colour, at))?.is_some() {
                continue 'squares;
            }
        }
        puzzle = looser;
    }
    Ok(Some(puzzle))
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
    let colourings = 1 + usize::from(board.colours_swap());
    Ok(solver.solutions(&bare).take(colourings + 1).collect::<Result<Vec<_>, _>>()?.len()
        <= colourings)
}
