//! The textbook search, one step at a time, in both directions.
//!
//! The queens standing and the last step determine the step before as surely as the step after:
//! before a try of column c came the refusal or the lifting of column c - 1, and the board says
//! which. So going backwards needs no history, and memory depends on the board's size alone.

mod explain;
mod run;
#[cfg(test)]
mod tests;
mod trace;

pub use explain::{Line, Reason, Step, Try};
pub use run::{Direction, Goal};

use super::Problem;
use super::masks::below;
use super::problem::orientation;
use crate::board::{Board, MAX_SIZE, Solution};

const MOST_QUEENS: usize = 2 * MAX_SIZE;

/// The last step, in the search's own orientation. Its depth follows from the queens standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Last {
    Start,
    Place,
    Refuse(usize),
    Lift(usize),
    Solution,
}

/// What the search has done since its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub steps: u64,
    pub tries: u64,
    pub backtracks: u64,
}

/// The lines that one colour's standing queens hold.
#[derive(Clone, Copy, Default)]
struct Marks {
    columns: u64,
    slashes: u128,
    backslashes: u128,
}

#[derive(Clone)]
pub struct Textbook {
    board: Board,
    problem: Problem,
    /// 1 with two colours and 0 with one: a depth shifted right by this is a row.
    colour_bits: usize,
    /// The column of the queen at each depth.
    columns: [u8; MOST_QUEENS],
    /// The squares that the queen at each depth may take, given those above her.
    free: [u64; MOST_QUEENS + 1],
    depth: usize,
    marks: [Marks; 2],
    last: Last,
    /// Wraps below zero after a jump, until the start is reached.
    tally: Tally,
    tally_is_known: bool,
    solutions: u128,
}

impl Textbook {
    pub fn new(board: &Board) -> Self {
        let problem = Problem::ordered(board);
        let mut search = Self {
            board: board.clone(),
            colour_bits: problem.colours().len() - 1,
            problem,
            columns: [0; MOST_QUEENS],
            free: [0; MOST_QUEENS + 1],
            depth: 0,
            marks: Default::default(),
            last: Last::Start,
            tally: Tally::default(),
            tally_is_known: true,
            solutions: 0,
        };
        search.work_out_free();
        search
    }

    /// The search as it announces this solution. The steps that led there are not known.
    pub fn at_solution(board: &Board, number: u128, solution: &Solution) -> Self {
        let mut search = Self::new(board);
        for (_, at) in solution.transformed(orientation(board.mode())).queens() {
            search.put(at.column);
        }
        Self { last: Last::Solution, tally_is_known: false, solutions: number, ..search }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn tally(&self) -> Option<Tally> {
        self.tally_is_known.then_some(self.tally)
    }

    /// How many solutions have been announced.
    pub fn solutions(&self) -> u128 {
        self.solutions
    }

    /// How many queens stand.
    pub fn depth(&self) -> usize {
        self.depth
    }

    /// How many queens a solution has.
    pub fn full_depth(&self) -> usize {
        self.board.size() << self.colour_bits
    }

    pub fn is_finished(&self) -> bool {
        self.depth == 0
            && self.next_column().is_none()
            && (self.full_depth() > 0 || self.last == Last::Solution)
    }

    /// The column of the next step, if that is a try.
    #[inline]
    fn next_column(&self) -> Option<usize> {
        match self.last {
            Last::Start | Last::Place => (self.depth < self.full_depth()).then_some(0),
            Last::Refuse(column) | Last::Lift(column) => {
                Some(column + 1).filter(|&next| next < self.board.size())
            }
            Last::Solution => None,
        }
    }

    /// Takes a step. False at the end.
    #[inline]
    pub fn forward(&mut self) -> bool {
        if let Some(column) = self.next_column() {
            self.count_tries(1);
            self.last = if self.is_free(column) {
                self.put(column);
                Last::Place
            } else {
                Last::Refuse(column)
            };
            return true;
        }
        if matches!(self.last, Last::Start | Last::Place) {
            self.solutions += 1;
            self.last = Last::Solution;
        } else if self.depth > 0 {
            self.tally.backtracks = self.tally.backtracks.wrapping_add(1);
            self.last = Last::Lift(self.take());
        } else {
            return false;
        }
        self.tally.steps = self.tally.steps.wrapping_add(1);
        true
    }

    /// Undoes a step. False at the start.
    #[inline]
    pub fn back(&mut self) -> bool {
        match self.last {
            Last::Start => return false,
            Last::Refuse(column) => self.undo_tries(column, 1),
            Last::Place => {
                let column = self.take();
                self.undo_tries(column, 1);
            }
            Last::Lift(column) => {
                self.put(column);
                self.tally.steps = self.tally.steps.wrapping_sub(1);
                self.tally.backtracks = self.tally.backtracks.wrapping_sub(1);
                self.last = if self.depth == self.full_depth() {
                    Last::Solution
                } else {
                    self.step_before(self.board.size())
                };
            }
            Last::Solution => {
                self.solutions -= 1;
                self.tally.steps = self.tally.steps.wrapping_sub(1);
                self.last = self.step_before(0);
            }
        }
        true
    }

    /// Goes back to just before the try of `column`, which is `tries` tries ago.
    #[inline]
    fn undo_tries(&mut self, column: usize, tries: usize) {
        self.count_tries(-(tries as i64));
        self.last = self.step_before(column);
        if self.last == Last::Start {
            (self.tally, self.tally_is_known) = (Tally::default(), true);
        }
    }

    #[inline]
    fn step_before(&self, column: usize) -> Last {
        match column.checked_sub(1) {
            None if self.depth == 0 => Last::Start,
            None => Last::Place,
            Some(left) if self.is_free(left) => Last::Lift(left),
            Some(left) => Last::Refuse(left),
        }
    }

    #[inline]
    fn count_tries(&mut self, tries: i64) {
        self.tally.steps = self.tally.steps.wrapping_add_signed(tries);
        self.tally.tries = self.tally.tries.wrapping_add_signed(tries);
    }

    #[inline]
    fn is_free(&self, column: usize) -> bool {
        self.free[self.depth] >> column & 1 == 1
    }

    #[inline]
    fn put(&mut self, column: usize) {
        self.columns[self.depth] = column as u8;
        self.toggle_marks(column);
        self.depth += 1;
        self.work_out_free();
    }

    #[inline]
    fn take(&mut self) -> usize {
        self.depth -= 1;
        let column = self.columns[self.depth].into();
        self.toggle_marks(column);
        column
    }

    #[inline]
    fn toggle_marks(&mut self, column: usize) {
        let row = self.depth >> self.colour_bits;
        let marks = &mut self.marks[self.depth & self.colour_bits & 1];
        marks.columns ^= 1 << column;
        marks.slashes ^= 1 << (row + column);
        marks.backslashes ^= 1 << (MAX_SIZE - 1 - row + column);
    }

    #[inline]
    fn work_out_free(&mut self) {
        let (row, second) = (self.depth >> self.colour_bits, self.depth & self.colour_bits & 1);
        let Some(usable) = self.problem.masks(self.problem.colours()[second]).rows().get(row)
        else {
            return;
        };
        let marks = &self.marks[second];
        let attacked = marks.columns
            | (marks.slashes >> row) as u64
            | (marks.backslashes >> (MAX_SIZE - 1 - row)) as u64;
        let taken = if second == 1 { 1 << self.columns[self.depth - 1] } else { 0 };
        self.free[self.depth] = usable & !attacked & !taken;
    }

    /// Roughly how much of the search is done, taking a level's branches to be of equal size.
    pub fn share_done(&self) -> f64 {
        if self.is_finished() {
            return 1.0;
        }
        let passed = match self.last {
            Last::Refuse(column) | Last::Lift(column) => Some(column + 1),
            _ => None,
        };
        let columns =
            self.columns[..self.depth].iter().map(|&column| usize::from(column)).chain(passed);
        let (mut done, mut branch) = (0.0, 1.0);
        for (column, free) in columns.zip(self.free) {
            branch /= f64::from(free.count_ones().max(1));
            done += branch * f64::from((free & below(column)).count_ones());
        }
        done
    }
}
