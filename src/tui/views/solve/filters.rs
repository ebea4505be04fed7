//! Which solutions Solve keeps: those with a given queen, or with none, on each of some squares.
//!
//! To want a queen on a square is to pin her there, and to want none is to block it. So the
//! solutions that pass are those of a narrowed copy of the board, in the same order, and the solver
//! counts and lists them as fast as any others.

use crate::board::{Board, Colour, Position, Solution, SolutionNumber, Square};

#[derive(Clone, Copy, PartialEq)]
pub struct Filter {
    pub at: Position,
    /// `None` wants the square empty.
    pub queen: Option<Colour>,
}

#[derive(Clone)]
pub struct Filters {
    /// As it is edited.
    pub board: Board,
    /// Oldest first. Each is on a different square, which the board leaves open.
    filters: Vec<Filter>,
}

impl Filters {
    pub fn none(board: Board) -> Self {
        Self { board, filters: Vec::new() }
    }

    pub fn all(&self) -> &[Filter] {
        &self.filters
    }

    pub fn is_empty(&self) -> bool {
        self.filters.is_empty()
    }

    pub fn on(&self, at: Position) -> Option<Filter> {
        self.filters.iter().copied().find(|filter| filter.at == at)
    }

    /// It takes the place of any other on its square. `None` if the board has settled that square.
    pub fn with(&self, filter: Filter) -> Option<Self> {
        let mut narrower = self.without(filter.at);
        narrower.filters.push(filter);
        (self.board.get(filter.at) == Some(Square::Open)).then_some(narrower)
    }

    pub fn without(&self, at: Position) -> Self {
        let mut wider = self.clone();
        wider.filters.retain(|filter| filter.at != at);
        wider
    }

    pub fn narrowed_board(&self) -> Board {
        self.board.map(|at, square| match self.on(at) {
            Some(filter) => filter.queen.map_or(Square::Blocked, Square::Pinned),
            None => square,
        })
    }

    pub fn pass(&self, solution: &Solution) -> bool {
        self.filters.iter().all(|filter| solution.queen_at(filter.at) == filter.queen)
    }
}

/// Where the selection was under some filters, for when the later ones have come off again.
pub struct Bookmark {
    pub filters: Vec<Filter>,
    pub selected: SolutionNumber,
}
