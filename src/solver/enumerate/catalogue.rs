//! Every placement of a board that has few, listed once so that a walk can pair them.
//!
//! On a sparse board the head proves the same placements again under each of the other colour's.
//! Nothing cheap tells such a board from one with too many to list, so the listing takes turns with
//! the head's proofs. If it ends, it takes over.

use std::sync::Arc;

use crate::board::{ByColour, Colour};
use crate::solver::find::{Searcher, Verdict, searcher};
use crate::solver::{Problem, Solver};

/// More than this, and solutions are close enough together for the head.
const MOST_PLACEMENTS: usize = 200_000;

/// A run ends at each placement, so a turn is several short ones. Together they take somewhat more
/// than a turn of a short proof, and much less than one of a long proof.
const RUNS_IN_A_TURN: usize = 16;
const NODES_IN_A_RUN: usize = 500;

/// The column of each row.
pub type Placement = Arc<[u8]>;

pub struct Catalogue {
    problem: Problem,
    /// Each is sorted once it is whole.
    lists: ByColour<Vec<Placement>>,
    state: CatalogueState,
}

enum CatalogueState {
    /// Most boards never need a catalogue, so the head has some turns to itself first.
    Waiting {
        turns_left: usize,
    },
    Listing {
        colour: Colour,
        searcher: Box<dyn Searcher>,
    },
    Whole,
    TooLong,
}

impl Catalogue {
    pub fn new(solver: &Solver, problem: Problem) -> Self {
        let state = CatalogueState::Waiting { turns_left: solver.tuning.catalogue_after };
        Self { problem, lists: ByColour::default(), state }
    }

    pub fn is_whole(&self) -> bool {
        matches!(self.state, CatalogueState::Whole)
    }

    pub fn take_turn(&mut self, solver: &Solver) {
        match &mut self.state {
            CatalogueState::Waiting { turns_left: 0 } => self.start_list(solver, Colour::Black),
            CatalogueState::Waiting { turns_left } => *turns_left -= 1,
            CatalogueState::Listing { .. } => {
                for _ in 0..RUNS_IN_A_TURN {
                    self.list_more(solver);
                }
            }
            CatalogueState::Whole | CatalogueState::TooLong => {}
        }
    }

    fn start_list(&mut self, solver: &Solver, colour: Colour) {
        let searcher = searcher(solver, &self.problem.alone(colour));
        self.state = CatalogueState::Listing { colour, searcher };
    }

    fn list_more(&mut self, solver: &Solver) {
        let CatalogueState::Listing { colour, searcher } = &mut self.state else { return };
        let colour = *colour;
        match searcher.take_turn(NODES_IN_A_RUN) {
            Verdict::Pending => {}
            Verdict::Known(Some(placement)) => self.add(colour, placement.black().into()),
            Verdict::Known(None) => self.finish_list(solver, colour),
        }
    }

    fn add(&mut self, colour: Colour, placement: Placement) {
        if self.lists[colour].len() < MOST_PLACEMENTS {
            self.lists[colour].push(placement);
        } else {
            self.state = CatalogueState::TooLong;
            self.lists = ByColour::default();
        }
    }

    fn finish_list(&mut self, solver: &Solver, colour: Colour) {
        self.lists[colour].sort_unstable();
        self.state = CatalogueState::Whole;
        if colour == Colour::White {
            return;
        }
        // White needs a listing of its own only if its squares differ.
        if self.problem.masks(Colour::White) == self.problem.masks(Colour::Black) {
            self.lists.white = self.lists.black.clone();
        } else {
            self.start_list(solver, Colour::White);
        }
    }

    pub fn list(&self, colour: Colour) -> &[Placement] {
        &self.lists[colour]
    }
}
