//! Why a board has no solution.

use super::collisions::{Collisions, collisions};
use crate::board::{Axis, Board, Clash, Colour, Position, Solution};
use crate::solver::{Problem, Shortage, Solver, Stopped};

/// In the order of testing: the first that holds is the cause.
#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// The open board of this size has no solution either.
    Size,
    /// These two attack each other.
    Pins(Position, Position),
    /// A row or column has fewer usable squares than it needs queens.
    Line(Axis, usize),
    /// This colour cannot be placed even alone; `None` when the colours are not told apart.
    NoPlacement(Option<Colour>, Option<Shortage>),
    /// Both colours need this one placement.
    Single(Solution),
    /// Every black and white pair of placements shares a square.
    Overlap(Collisions),
}

impl Cause {
    /// The squares to point at.
    pub fn squares(&self, board: &Board) -> Vec<Position> {
        match self {
            Self::Size | Self::NoPlacement(_, None) | Self::Overlap(Collisions::TooMany) => {
                Vec::new()
            }
            Self::NoPlacement(_, Some(shortage)) => shortage.squares.clone(),
            Self::Pins(first, second) => vec![*first, *second],
            Self::Line(line, index) => squares_of(board, *line, *index).collect(),
            Self::Single(placement) => placement.queens().map(|(_, at)| at).collect(),
            Self::Overlap(Collisions::Needed(squares) | Collisions::Cover { squares, .. }) => {
                squares.clone()
            }
        }
    }
}

/// The caller knows that the board has no solution.
pub fn cause(solver: &Solver, board: &Board) -> Result<Cause, Stopped> {
    if solver.solve(&board.cleared())?.is_none() {
        return Ok(Cause::Size);
    }
    if let Some(&Clash { queens: [first, second], .. }) = board.clashes().first() {
        return Ok(Cause::Pins(first, second));
    }
    let problem = Problem::new(board);
    let lines = [Axis::Row, Axis::Column]
        .into_iter()
        .flat_map(|line| (0..board.size()).map(move |index| (line, index)));
    if let Some((line, index)) =
        lines.into_iter().find(|&(line, index)| is_starved(board, &problem, line, index))
    {
        return Ok(Cause::Line(line, index));
    }
    if problem.colours().len() == 1 {
        return Ok(Cause::NoPlacement(None, problem.shortage(Colour::Black)));
    }
    let Some(black) = solver.find(&problem.alone(Colour::Black))? else {
        return Ok(Cause::NoPlacement(
            board.has_pins().then_some(Colour::Black),
            problem.shortage(Colour::Black),
        ));
    };
    if solver.find(&problem.alone(Colour::White))?.is_none() {
        return Ok(Cause::NoPlacement(Some(Colour::White), problem.shortage(Colour::White)));
    }
    Ok(match collisions(solver, &problem, &black)? {
        Collisions::Needed(squares) if squares.len() == board.size() => Cause::Single(black),
        collisions => Cause::Overlap(collisions),
    })
}

fn squares_of(board: &Board, line: Axis, index: usize) -> impl Iterator<Item = Position> {
    (0..board.size()).map(move |along| {
        if line == Axis::Row { Position::new(index, along) } else { Position::new(along, index) }
    })
}

/// Whether some colour has no square in the line, or both have only the same one.
fn is_starved(board: &Board, problem: &Problem, line: Axis, index: usize) -> bool {
    let usable_by = |colours: &[Colour]| {
        squares_of(board, line, index)
            .filter(|&at| colours.iter().any(|&colour| problem.allows(colour, at)))
            .count()
    };
    let colours = problem.colours();
    usable_by(colours) < colours.len() || colours.iter().any(|&colour| usable_by(&[colour]) == 0)
}
