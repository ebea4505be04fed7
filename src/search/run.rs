//! Running a search towards a goal, passing over runs of refusals in one move.

use super::engine::{Last, Search};
use crate::board::{Bitboard, MAX_SIZE};

/// About how many of the textbook's steps a run takes in a millisecond, and in a second.
pub const STEPS_IN_A_MOMENT: u64 = 100_000;
pub const STEPS_IN_A_SECOND: u64 = 200_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// The kind of step to stop after. None of them is a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Solution,
    /// Fewer than this many queens stand.
    Shallower(usize),
}

impl Search {
    /// Takes at most `most` steps, and returns how many. Stops early at either end of the search,
    /// and after any step other than a refusal for which `stop` holds.
    #[inline]
    pub fn run(
        &mut self,
        direction: Direction,
        most: u64,
        mut stop: impl FnMut(&Self) -> bool,
    ) -> u64 {
        let mut taken = 0;
        while taken < most {
            // A stride is at most a row of refusals and the step that ends them.
            let has_room_to_stride = most - taken > MAX_SIZE as u64 + 1;
            let steps = match direction {
                Direction::Forward if has_room_to_stride => self.stride_forward(),
                Direction::Backward if has_room_to_stride => self.stride_back(),
                Direction::Forward => self.forward().into(),
                Direction::Backward => self.back().into(),
            };
            taken += steps;
            if steps == 0 || (!matches!(self.last, Last::Refuse(_)) && stop(self)) {
                break;
            }
        }
        taken
    }

    /// The search with only the last few queens of its next solution still to place. `None` if that
    /// solution is near enough to wait for, or cannot be found in a fraction of a second.
    pub fn shortly_before_a_far_solution(&self) -> Option<Self> {
        const NEAR: u64 = 1000;
        let most = STEPS_IN_A_SECOND / 20 / self.order().cost_of_a_queen();
        let mut search = self.clone();
        let steps = search.run(Direction::Forward, most, |search| search.is_at(Goal::Solution));
        (steps > NEAR && search.is_at(Goal::Solution)).then(|| search.a_few_queens_earlier())
    }

    /// From a solution, back to where its last few queens were still to be placed.
    pub fn a_few_queens_earlier(&self) -> Self {
        const QUEENS: usize = 4;
        let goal = Goal::Shallower(self.depth.saturating_sub(QUEENS) + 1);
        let mut search = self.clone();
        search.run(Direction::Backward, STEPS_IN_A_MOMENT, |search| search.is_at(goal));
        search
    }

    /// Whether there is no further step in this direction.
    pub(super) fn is_at_end(&self, direction: Direction) -> bool {
        if direction == Direction::Forward { self.is_finished() } else { self.last == Last::Start }
    }

    #[inline]
    pub fn is_at(&self, goal: Goal) -> bool {
        match goal {
            Goal::Solution => self.last == Last::Solution,
            Goal::Shallower(depth) => self.depth < depth,
        }
    }

    /// Takes any refusals, and the placing or lifting that ends them. Returns how many steps.
    #[inline]
    fn stride_forward(&mut self) -> u64 {
        let from = match self.last {
            Last::Place if !self.tried_columns().is_empty() => 0,
            Last::Refuse(column) | Last::Lift(column) if self.depth > 0 => column + 1,
            _ => return self.forward().into(),
        };
        if let Some(column) = self.choice().free.first_from(from) {
            self.put(column);
            self.last = Last::Place;
            self.count(Direction::Forward, self.refusals(from, column) + 1)
        } else {
            let refusals = self.refusals(from, self.order().size);
            self.last = Last::Lift(self.lift());
            self.count(Direction::Forward, refusals + 1)
        }
    }

    /// Undoes a placing or a lifting, and any refusals before it. Returns how many steps.
    #[inline]
    fn stride_back(&mut self) -> u64 {
        let end = match self.last {
            Last::Place if self.depth > 1 => self.lift(),
            Last::Lift(column) => {
                self.put(column);
                self.order().size
            }
            _ => return self.back().into(),
        };
        let behind = self.choice().free & Bitboard::below(end);
        let from = behind.last().map_or(0, |column| column + 1);
        if self.tried_columns().is_empty() {
            self.last = self.verdict();
            return self.count(Direction::Backward, 1);
        }
        self.last = behind.last().map_or(Last::Place, Last::Lift);
        self.count(Direction::Backward, self.refusals(from, end) + 1)
    }

    /// Counts steps that have been taken or undone, and returns them.
    #[inline]
    fn count(&mut self, direction: Direction, steps: u64) -> u64 {
        match direction {
            Direction::Forward => self.counted += steps as i64,
            Direction::Backward => self.counted -= steps as i64,
        }
        steps
    }

    /// The steps that it takes to pass over these columns, none of which is free.
    #[inline]
    fn refusals(&self, from: usize, end: usize) -> u64 {
        if self.order().strategy.looks_ahead() { 0 } else { (end - from) as u64 }
    }
}
