//! The upper rows, in the textbook order, entering only branches that hold a solution.
//!
//! The solution that proves a branch is kept as a *witness*: it also proves every later branch
//! along its own path.

use crate::board::{Bitboard, Colour, Position, Solution};
use crate::solver::find::{Finder, Verdict};
use crate::solver::{Problem, Solver};

pub enum Move<'a> {
    /// Every upper row has its queens, or this branch is handed over.
    Reached(&'a Problem),
    /// A turn went into a proof.
    Proving,
    Working,
    Exhausted,
}

pub struct Head {
    size: usize,
    rows: usize,
    /// The root, then a node for each queen standing.
    path: Vec<Node>,
    witness: Option<Solution>,
}

struct Node {
    problem: Problem,
    queen: Option<(Colour, Position)>,
    stage: Stage,
}

enum Stage {
    New,
    Proving(Box<Finder>),
    Branching { untried: Bitboard },
}

impl Head {
    pub fn new(problem: Problem, rows: usize) -> Self {
        Self {
            size: problem.size(),
            rows,
            path: vec![Node { problem, queen: None, stage: Stage::New }],
            witness: None,
        }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn standing(&self) -> Vec<(Colour, Position)> {
        match self.path.last().map(|node| &node.stage) {
            Some(Stage::Proving(finder)) => finder.queens(),
            _ => self.path.iter().filter_map(|node| node.queen).collect(),
        }
    }

    fn is_witnessed(&self) -> bool {
        let queens = || self.path.iter().filter_map(|node| node.queen);
        self.witness.as_ref().is_some_and(|witness| {
            queens().all(|(colour, at)| witness.queen_at(at) == Some(colour))
        })
    }

    /// If it `hands_over`, it enters no branch itself.
    pub fn advance(&mut self, solver: &Solver, hands_over: bool) -> Move<'_> {
        let Some(depth) = self.path.len().checked_sub(1) else { return Move::Exhausted };
        let witnessed = self.is_witnessed();
        let node = &mut self.path[depth];
        let (colour, row) = node.problem.level(depth);
        let branching =
            |problem: &Problem| Stage::Branching { untried: problem.masks(colour).rows()[row] };
        match &mut node.stage {
            Stage::New | Stage::Proving(_) if hands_over || row == self.rows => {
                node.stage = Stage::Branching { untried: Bitboard::EMPTY };
                return Move::Reached(&self.path[depth].problem);
            }
            Stage::New if witnessed => node.stage = branching(&node.problem),
            Stage::New => node.stage = Stage::Proving(Box::new(Finder::new(solver, &node.problem))),
            Stage::Proving(finder) => {
                match finder.advance() {
                    Verdict::Pending => {}
                    Verdict::Known(None) => drop(self.path.pop()),
                    Verdict::Known(witness) => {
                        (node.stage, self.witness) = (branching(&node.problem), witness)
                    }
                }
                return Move::Proving;
            }
            Stage::Branching { untried } => match untried.pop_first() {
                None => drop(self.path.pop()),
                Some(column) => {
                    let at = Position::new(row, column);
                    let problem = node.problem.with_queen(colour, at);
                    self.path.push(Node { problem, queen: Some((colour, at)), stage: Stage::New });
                }
            },
        }
        Move::Working
    }
}
