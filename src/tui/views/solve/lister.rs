//! The search that gives Solve its solutions in order.
//!
//! Where the textbook search can get through the board in time, it is the one that runs, and its
//! unit of work is a step. Elsewhere the solver lists the solutions, and each is a unit. Either way
//! the position that is shown is where that search really stands.

use crate::board::{Board, Colour, Position, Solution};
use crate::search::{
    Direction, Goal, STEPS_IN_A_MOMENT, STEPS_IN_A_SECOND, Search, Strategy, whole_effort,
};
use crate::solver::{Advance, INSTANT_UP_TO, Solutions, Solver, Stopped};

pub enum Lister {
    Textbook { search: Box<Search>, total_steps: f64 },
    Solver(Box<Solutions>),
}

/// What a little work came to.
pub struct Stride {
    pub units: u64,
    pub solution: Option<Solution>,
}

impl Lister {
    pub fn new(solver: &Solver, board: &Board) -> Self {
        if board.size() <= INSTANT_UP_TO {
            let total_steps = whole_effort(board, Strategy::Textbook, 0).steps;
            if total_steps <= STEPS_IN_A_SECOND as f64 {
                let search = Box::new(Search::new(board, Strategy::Textbook));
                return Self::Textbook { search, total_steps };
            }
        }
        Self::Solver(Box::new(solver.solutions(board)))
    }

    /// Works as far as the next solution, but for a moment and `most_units` at most. `None` at the
    /// end of the search.
    #[inline]
    pub fn stride(&mut self, most_units: u64) -> Result<Option<Stride>, Stopped> {
        Ok(match self {
            Self::Textbook { search, .. } if search.is_finished() => None,
            Self::Textbook { search, .. } => {
                let most = most_units.min(STEPS_IN_A_MOMENT);
                let units =
                    search.run(Direction::Forward, most, |search| search.is_at(Goal::Solution));
                let solution = search.is_at(Goal::Solution).then(|| search.solution());
                Some(Stride { units, solution })
            }
            Self::Solver(solutions) => match solutions.advance()? {
                Advance::Found(solution) => {
                    Some(Stride { units: 1, solution: Some(solution.clone()) })
                }
                Advance::Working => Some(Stride { units: 0, solution: None }),
                Advance::Finished => None,
            },
        })
    }

    /// The queens that stand. While the solver is giving out a list, those of the `latest` solution.
    pub fn queens(&self, latest: Option<&Solution>) -> Vec<(Colour, Position)> {
        match self {
            Self::Textbook { search, .. } => search.standing(),
            Self::Solver(solutions) => match latest {
                Some(latest) if !solutions.is_between_lists() => latest.queens().collect(),
                _ => solutions.standing(),
            },
        }
    }
}
