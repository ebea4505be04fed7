//! Depth-first search on the tightest line: place one of its queens, or else strike her out.
//!
//! The stack is explicit, so the search can stop after any number of nodes and go on later, also
//! after a solution.

use super::lines::{Lines, Queen, Word, by_width};
use crate::board::{Colour, Position, Solution};
use crate::solver::vector::{Vectors, widened};
use crate::solver::{Problem, Random, Solver};

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Found,
    Exhausted,
    Unfinished,
}

/// A search, whatever the width of its words.
pub trait Search: Send {
    fn run(&mut self, nodes: usize) -> Outcome;
    /// Starts again, with other random choices.
    fn restart(&mut self, seed: u64);
    fn queens(&self) -> Vec<(Colour, Position)>;
    /// The queens as a solution, after [`Outcome::Found`].
    fn solution(&self) -> Solution;
}

pub fn searcher(solver: &Solver, problem: &Problem) -> Box<dyn Search> {
    fn boxed<W: Word>(solver: &Solver, problem: &Problem) -> Box<dyn Search> {
        let lines = Lines::<W>::new(problem);
        let colours = problem.colours().len();
        let states = lines.first_state().repeat(problem.size() * colours + 1);
        Box::new(Stack {
            lines,
            colours,
            states,
            placed: Vec::new(),
            at_solution: false,
            random: Random::new(0),
            vectors: solver.tuning.vectors,
        })
    }
    by_width!(problem, boxed(solver, problem))
}

struct Stack<W> {
    lines: Lines<W>,
    colours: usize,
    /// The state at each depth, one after another.
    states: Vec<[W; 16]>,
    placed: Vec<Queen>,
    at_solution: bool,
    random: Random,
    vectors: Vectors,
}

impl<W: Word> Stack<W> {
    #[inline(always)]
    fn work(&mut self, nodes: usize) -> Outcome {
        let groups = self.lines.groups();
        if std::mem::take(&mut self.at_solution) && !self.back_up() {
            return Outcome::Exhausted;
        }
        let mut tightest = Lines::tightest(&self.states[self.placed.len() * groups..][..groups]);
        for _ in 0..nodes {
            let Some(line) = tightest.line() else {
                self.at_solution = true;
                return Outcome::Found;
            };
            let (state, deeper) = self.states[self.placed.len() * groups..].split_at_mut(groups);
            let mut squares = state.as_flattened()[line].squares();
            if squares.is_empty() {
                if !self.back_up() {
                    return Outcome::Exhausted;
                }
                tightest = Lines::tightest(&self.states[self.placed.len() * groups..][..groups]);
                continue;
            }
            if squares.len() > 2 {
                for _ in 0..self.random.below(squares.len()) {
                    squares.pop_first();
                }
            }
            let queen = self.lines.queen(line, squares.first().unwrap_or_default());
            tightest = self.lines.place(queen, state, &mut deeper[..groups]);
            self.placed.push(queen);
        }
        Outcome::Unfinished
    }

    /// Lifts queens, up to and including the last that had an alternative. False if none had.
    #[inline(always)]
    fn back_up(&mut self) -> bool {
        let groups = self.lines.groups();
        while let Some(queen) = self.placed.pop() {
            let state = &mut self.states[self.placed.len() * groups..][..groups];
            // The waiting bit, this queen, and at least one more.
            let had_choice =
                queen.lines.iter().all(|&line| state.as_flattened()[usize::from(line)].ones() > 2);
            if had_choice {
                Lines::strike(queen, state);
                return true;
            }
        }
        false
    }
}

impl<W: Word> Search for Stack<W> {
    fn run(&mut self, nodes: usize) -> Outcome {
        widened(
            self.vectors,
            #[inline(always)]
            || self.work(nodes),
        )
    }

    fn restart(&mut self, seed: u64) {
        self.states[..self.lines.groups()].copy_from_slice(&self.lines.first_state());
        self.placed.clear();
        self.at_solution = false;
        self.random = Random::new(seed);
    }

    fn queens(&self) -> Vec<(Colour, Position)> {
        self.placed.iter().map(|&queen| self.lines.square(queen)).collect()
    }

    fn solution(&self) -> Solution {
        Solution::from_queens(self.lines.size(), self.colours, self.queens())
    }
}

/// Whether there is a solution.
pub enum Verdict {
    Pending,
    Known(Option<Solution>),
}
