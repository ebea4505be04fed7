//! Every placement of a board that has few, listed once so that a walk can pair them.
//!
//! On a sparse board the head proves the same placements again under each of the other colour's.
//! Nothing cheap tells such a board from one with too many to list, so the listing takes turns with
//! the head's proofs. If it ends, it takes over.

use crate::board::Colour;
use crate::solver::find::{Outcome, Search, searcher};
use crate::solver::{Problem, Solver};

/// More than this, and solutions are close enough together for the head.
const MOST_PLACEMENTS: usize = 200_000;
/// Somewhat more than a turn of a short proof, and much less than one of a long proof.
const NODES_IN_A_TURN: usize = 8000;

/// The column of each row.
pub type Placement = Box<[u8]>;

pub struct Catalogue {
    problem: Problem,
    /// Black's, then white's unless it has the same squares. Sorted once they are whole.
    lists: Vec<Vec<Placement>>,
    stage: Stage,
}

enum Stage {
    Waiting {
        turns: usize,
    },
    /// The search that is filling the last list.
    Listing(Box<dyn Search>),
    Whole,
    TooLong,
}

impl Catalogue {
    pub fn new(solver: &Solver, problem: Problem) -> Self {
        Self {
            problem,
            lists: Vec::new(),
            stage: Stage::Waiting { turns: solver.tuning.catalogue_after },
        }
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.stage, Stage::Whole)
    }

    pub fn take_turn(&mut self, solver: &Solver) {
        /// A run ends at each placement, so a turn is several short ones.
        const RUNS: usize = 16;
        for _ in 0..RUNS {
            match (&mut self.stage, self.lists.last_mut()) {
                (Stage::Waiting { turns: 0 }, _) => self.start_list(solver, Colour::Black),
                (Stage::Waiting { turns }, _) => return *turns -= 1,
                (Stage::Listing(search), Some(list)) => match search.run(NODES_IN_A_TURN / RUNS) {
                    Outcome::Unfinished => {}
                    Outcome::Found if list.len() < MOST_PLACEMENTS => {
                        list.push(search.solution().black().into())
                    }
                    Outcome::Found => (self.stage, self.lists) = (Stage::TooLong, Vec::new()),
                    Outcome::Exhausted => {
                        list.sort_unstable();
                        self.stage = Stage::Whole;
                        if self.lists.len() == 1
                            && self.problem.masks(Colour::White)
                                != self.problem.masks(Colour::Black)
                        {
                            self.start_list(solver, Colour::White);
                        }
                    }
                },
                _ => return,
            }
        }
    }

    fn start_list(&mut self, solver: &Solver, colour: Colour) {
        self.lists.push(Vec::new());
        self.stage = Stage::Listing(searcher(solver, &self.problem.alone(colour)));
    }

    pub fn list(&self, colour: Colour) -> &[Placement] {
        &self.lists[(colour as usize).min(self.lists.len() - 1)]
    }
}
