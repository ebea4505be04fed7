//! Running a search towards a goal, passing over runs of refusals in one move.

use super::engine::{Last, Search};
use super::step::Step;
use crate::board::Position;
use crate::solver::below;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Backward,
}

/// The kind of step to stop after. None of them is a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Any step but a refusal.
    Change,
    Solution,
    /// Fewer than this many queens stand.
    Shallower(usize),
    /// A queen is placed here.
    Landing(Position),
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
            let spare = (most - taken - 1).min(64) as usize;
            let (skipped, moved) = match direction {
                Direction::Forward => (self.skip_refusals(spare), self.forward()),
                Direction::Backward => (self.unskip_refusals(spare), self.back()),
            };
            taken += skipped as u64 + u64::from(moved);
            if !moved || (!matches!(self.last, Last::Refuse(_)) && stop(self)) {
                break;
            }
        }
        taken
    }

    /// The goal that finishes everything below the queen just placed, if the last step placed one.
    pub fn over(&self) -> Option<Goal> {
        (self.last == Last::Place).then_some(Goal::Shallower(self.depth))
    }

    /// The goal that lifts the queen above the last step's.
    pub fn out(&self) -> Goal {
        Goal::Shallower(self.depth - usize::from(self.last == Last::Place))
    }

    /// Whether there is no further step in this direction.
    pub fn is_at_end(&self, direction: Direction) -> bool {
        if direction == Direction::Forward { self.is_finished() } else { self.last == Last::Start }
    }

    #[inline]
    pub fn is_at(&self, goal: Goal) -> bool {
        match goal {
            Goal::Change => !matches!(self.last, Last::Refuse(_)),
            Goal::Solution => self.last == Last::Solution,
            Goal::Shallower(depth) => self.depth < depth,
            Goal::Landing(at) => {
                self.last == Last::Place
                    && matches!(self.step(), Step::Place(queen) if queen.at == at)
            }
        }
    }

    /// Takes up to `most` steps, as long as they are refusals.
    #[inline]
    fn skip_refusals(&mut self, most: usize) -> usize {
        let Some(next) = self.next_try() else { return 0 };
        let refusals = ((self.choice().free >> next).trailing_zeros() as usize)
            .min(self.order().size - next)
            .min(most);
        if refusals > 0 {
            self.count_tries(refusals as i64);
            self.last = Last::Refuse(next + refusals - 1);
        }
        refusals
    }

    /// Undoes up to `most` steps, as long as the one before each is a refusal too.
    #[inline]
    fn unskip_refusals(&mut self, most: usize) -> usize {
        let Last::Refuse(column) = self.last else { return 0 };
        let first_refused = 64 - (self.choice().free & below(column)).leading_zeros() as usize;
        let refusals = (column - first_refused).min(most);
        self.count_tries(-(refusals as i64));
        self.last = Last::Refuse(column - refusals);
        refusals
    }
}
