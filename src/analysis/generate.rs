//! Random boards. They ask the solver only yes-or-no questions, so a seed gives the
//! same board however the solver is tuned.

use crate::board::{Board, Mode, Position, Solution, Square};
use crate::solver::{Problem, Random, Solver, Stopped};

/// The board with its blocks replaced by random ones on `percent` of its squares. Pins stay.
pub fn random_blocks(board: &Board, percent: f64, random: &mut Random) -> Board {
    let unblocked = board.with(board.all(Square::Blocked), Square::Open);
    let wanted = (board.size().pow(2) as f64 * percent / 100.0).round() as usize;
    unblocked.with(
        random.shuffled(unblocked.all(Square::Open)).into_iter().take(wanted),
        Square::Blocked,
    )
}

/// An open board with `count` pins that do not attack each other, in the colours by turns. `None` if
/// so many do not fit.
pub fn random_pins(
    solver: &Solver,
    open: &Board,
    count: usize,
    random: &mut Random,
) -> Result<Option<Board>, Stopped> {
    const ATTEMPTS: usize = 100;
    let mut scatter = |_| {
        let mut queens: Vec<Position> = Vec::new();
        for at in random.shuffled(open.all(Square::Open)) {
            queens.extend(queens.iter().all(|queen| !queen.attacks(at)).then_some(at));
        }
        (queens.len() >= count).then_some(queens)
    };
    // Nearly n queens seldom fit by chance, so those are taken from a solution.
    let queens = match (0..ATTEMPTS).find_map(&mut scatter) {
        None if count <= open.size() => {
            random_solution(solver, &open.clone().with_mode(Mode::OneColour), random)?
                .map(|solution| random.shuffled(solution.queens().map(|(_, at)| at)))
        }
        scattered => scattered,
    };
    let colours = open.mode().colours().iter().cycle();
    Ok(queens.map(|queens| {
        queens
            .into_iter()
            .zip(colours)
            .take(count)
            .fold(open.clone(), |board, (at, &colour)| board.with([at], Square::Pinned(colour)))
    }))
}

pub fn random_solution(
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
