//! A search that takes one step at a time, in both directions.
//!
//! The queens standing and the last step determine the step before as surely as the step after:
//! before a try came the refusal or the lifting of the try to its left, and the board says
//! which. So going backwards needs no history, and memory depends on the board's size alone.

use std::sync::Arc;

use super::effort::{Effort, Figure, Prospect};
use super::node::{MOST_QUEENS, NextSlot, Node, Rules};
use super::order::{Order, Strategy};
use crate::board::{Bitboard, Board, Solution, SolutionNumber};

/// The last step, in the search's own view. Its depth follows from the queens standing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Last {
    Start,
    Place,
    Refuse(usize),
    Lift(usize),
    Dead,
    Solution,
}

/// The steps that jumps have passed over without counting them.
#[derive(Clone, Copy, PartialEq)]
enum Uncounted {
    None,
    About(f64),
    Unknown,
}

/// Up to this many steps, an estimate is within about a factor of three.
const MOST_ESTIMATED: f64 = 1e21;

impl Uncounted {
    fn about(steps: f64) -> Self {
        if steps <= MOST_ESTIMATED { Self::About(steps) } else { Self::Unknown }
    }
}

#[derive(Clone)]
pub struct Search {
    board: Arc<Board>,
    pub(super) rules: Rules,
    all_columns: Bitboard,
    pub(super) node: Node,
    /// The choice at each depth, down to the one that is being made now.
    pub(super) choices: [NextSlot; MOST_QUEENS + 1],
    /// How many queens stand.
    pub(super) depth: usize,
    pub(super) last: Last,
    /// The steps that have been counted. Going back after a jump can take it below zero.
    pub(super) counted: i64,
    uncounted: Uncounted,
    /// How many have been announced; `None` if a jump has lost the count.
    pub(super) solutions: Option<u128>,
}

impl Search {
    pub fn new(board: &Board, strategy: Strategy) -> Self {
        let rules = Rules::new(board, strategy);
        Self {
            board: Arc::new(board.clone()),
            all_columns: Bitboard::below(board.size()),
            node: rules.root,
            choices: [rules.choose(&rules.root); MOST_QUEENS + 1],
            rules,
            depth: 0,
            last: Last::Start,
            counted: 0,
            uncounted: Uncounted::None,
            solutions: Some(0),
        }
    }

    /// The same search, at its start.
    pub fn restarted(&self) -> Self {
        Self::new(&self.board, self.order().strategy)
    }

    /// The same search as it announces this solution. The steps that led there are not known.
    pub fn at_solution(&self, number: SolutionNumber, solution: &Solution) -> Self {
        Self { solutions: Some(number.get()), ..self.announcing(solution) }
    }

    pub(super) fn announcing(&self, solution: &Solution) -> Self {
        let mut search = self.restarted();
        let turned = solution.transformed(self.order().orientation);
        while !search.node.is_solution() {
            let slot = search.choice().slot.slot();
            search.put(turned.columns(slot.colour)[slot.line].into());
        }
        search.last = Last::Solution;
        search.lose_count();
        search
    }

    /// Passes over all the work below the queen just placed, and lifts her.
    pub(super) fn leap(&mut self, below: Effort) {
        self.last = Last::Lift(self.lift());
        self.counted += 1;
        if below.is_exact {
            self.counted += below.steps as i64;
            self.pass_solutions(below.solutions as u128);
            return;
        }
        self.solutions = None;
        // Where white's work hangs below black's few placements, a sample that reaches no solution
        // may have missed nearly all of it.
        let is_doubtful =
            self.order().can_finish_a_colour_early() && below.prospect() == Prospect::NoneInSample;
        self.uncounted = match self.uncounted {
            _ if is_doubtful => Uncounted::Unknown,
            Uncounted::None => Uncounted::about(below.steps),
            Uncounted::About(steps) => Uncounted::about(steps + below.steps),
            Uncounted::Unknown => Uncounted::Unknown,
        };
    }

    /// As [`Self::leap`], over work of unknown size.
    pub(super) fn leap_unmeasured(&mut self) {
        self.last = Last::Lift(self.lift());
        self.lose_count();
    }

    fn lose_count(&mut self) {
        self.uncounted = Uncounted::Unknown;
        self.solutions = None;
    }

    fn pass_solutions(&mut self, passed: u128) {
        self.solutions = self.solutions.map(|count| count.saturating_add(passed));
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn order(&self) -> Order {
        self.rules.order
    }

    /// The number of the last step, unless a jump has passed over steps without counting them.
    pub fn counted_steps(&self) -> Option<u64> {
        (self.uncounted == Uncounted::None).then_some(self.counted as u64)
    }

    /// The number of the last step, or an estimate of it. `None` if the place is unknown.
    pub fn steps(&self) -> Option<Figure> {
        let counted = self.counted as f64;
        match self.uncounted {
            Uncounted::None => Some(Figure { value: counted, is_exact: true }),
            // Far back from where it landed, little but the estimate's error is left of it.
            Uncounted::About(steps) if counted > -steps / 2.0 => {
                Some(Figure { value: steps + counted, is_exact: false })
            }
            Uncounted::About(_) | Uncounted::Unknown => None,
        }
    }

    /// How many solutions have been announced; `None` if a jump has lost the count.
    pub fn solutions(&self) -> Option<u128> {
        self.solutions
    }

    pub fn is_finished(&self) -> bool {
        self.depth == 0 && self.next_try().is_none() && !self.has_just_arrived()
    }

    #[inline]
    pub(super) fn choice(&self) -> NextSlot {
        self.choices[self.depth]
    }

    #[inline]
    fn has_just_arrived(&self) -> bool {
        matches!(self.last, Last::Start | Last::Place)
    }

    /// The columns that are tried at this node.
    #[inline]
    pub(super) fn tried_columns(&self) -> Bitboard {
        if self.order().strategy.looks_ahead() || self.node.is_solution() {
            self.choice().free
        } else {
            self.all_columns
        }
    }

    /// The column of the next step, if that is a try.
    #[inline]
    pub(super) fn next_try(&self) -> Option<usize> {
        let left = match self.last {
            Last::Start | Last::Place => self.tried_columns(),
            Last::Refuse(column) | Last::Lift(column) => {
                self.tried_columns() & Bitboard::above(column)
            }
            Last::Dead | Last::Solution => Bitboard::EMPTY,
        };
        left.first()
    }

    /// What is announced at a node where nothing is tried.
    #[inline]
    pub(super) fn verdict(&self) -> Last {
        if self.node.is_solution() { Last::Solution } else { Last::Dead }
    }

    /// Takes a step. False at the end.
    #[inline]
    pub fn forward(&mut self) -> bool {
        if let Some(column) = self.next_try() {
            self.counted += 1;
            self.last = if self.is_free(column) {
                self.put(column);
                Last::Place
            } else {
                Last::Refuse(column)
            };
            return true;
        }
        if self.has_just_arrived() {
            self.last = self.verdict();
            if self.last == Last::Solution {
                self.pass_solutions(1);
            }
        } else if self.depth > 0 {
            self.last = Last::Lift(self.lift());
        } else {
            return false;
        }
        self.counted += 1;
        true
    }

    /// Undoes a step. False at the start.
    #[inline]
    pub fn back(&mut self) -> bool {
        self.last = match self.last {
            Last::Start => return false,
            Last::Refuse(column) => self.step_before_try(column),
            Last::Place => {
                let column = self.lift();
                self.step_before_try(column)
            }
            Last::Lift(column) => {
                self.put(column);
                self.end_of_last(self.tried_columns()).unwrap_or_else(|| self.verdict())
            }
            Last::Dead => self.arrival(),
            Last::Solution => {
                self.solutions = self.solutions.map(|count| count.saturating_sub(1));
                self.arrival()
            }
        };
        self.counted -= 1;
        if self.last == Last::Start {
            self.counted = 0;
            self.uncounted = Uncounted::None;
            self.solutions = Some(0);
        }
        true
    }

    /// The step before the try of this column.
    #[inline]
    fn step_before_try(&self, column: usize) -> Last {
        self.end_of_last(self.tried_columns() & Bitboard::below(column))
            .unwrap_or_else(|| self.arrival())
    }

    /// The step that ends the last of these tries.
    #[inline]
    fn end_of_last(&self, tries: Bitboard) -> Option<Last> {
        let column = tries.last()?;
        Some(if self.is_free(column) { Last::Lift(column) } else { Last::Refuse(column) })
    }

    /// The step that led to this node.
    #[inline]
    fn arrival(&self) -> Last {
        if self.depth == 0 { Last::Start } else { Last::Place }
    }

    #[inline]
    fn is_free(&self, column: usize) -> bool {
        self.choice().free.contains(column)
    }

    #[inline(always)]
    pub(super) fn put(&mut self, column: usize) {
        self.node.put(self.choice().slot, column);
        self.depth += 1;
        self.choices[self.depth] = self.rules.choose(&self.node);
    }

    #[inline(always)]
    pub(super) fn lift(&mut self) -> usize {
        self.depth -= 1;
        self.node.lift(self.choice().slot)
    }
}
