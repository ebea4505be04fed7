//! A search as it is shown, one picture at a time.
//!
//! Between some steps the code does something that leaves the board as it is: it calls itself,
//! starts a loop or returns. Each of those is a [`Beat`] of its own, but has no number.

use super::engine::{Last, Search};
use super::run::{Direction, Goal};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Beat {
    /// The step itself.
    Step,
    /// The function calls itself, below the queen just placed.
    Call,
    /// The new call starts on its line.
    Loop,
    /// The innermost call has nothing more to do.
    Return,
}

/// What gets a picture of its own, besides the steps that change the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detail {
    pub calls: bool,
    pub refusals: bool,
}

#[derive(Clone)]
pub struct Playhead {
    pub(super) search: Search,
    pub(super) beat: Beat,
}

impl Playhead {
    /// At the search's last step or, if no more follow, at its end.
    pub fn at(search: Search) -> Self {
        let mut playhead = Self { search, beat: Beat::Step };
        playhead.settle();
        playhead
    }

    /// So many steps further on, and then at this beat if that step has one.
    pub fn at_beat(mut search: Search, steps: u64, beat: Beat) -> Self {
        search.run(Direction::Forward, steps, |_| false);
        let mut playhead = Self::at(search);
        if playhead.beats().contains(&beat) {
            playhead.beat = beat;
        }
        playhead
    }

    pub fn search(&self) -> &Search {
        &self.search
    }

    /// The last beat of a search is the return of its first call.
    pub fn is_at_end(&self, direction: Direction) -> bool {
        let end = if direction == Direction::Forward { Beat::Return } else { Beat::Step };
        self.beat == end && self.search.is_at_end(direction)
    }

    pub fn announces_a_solution(&self) -> bool {
        self.beat == Beat::Step && self.search.last == Last::Solution
    }

    /// Goes to the next picture, if there is one.
    pub fn advance(&mut self, direction: Direction, detail: Detail) {
        while !self.is_at_end(direction) {
            match direction {
                Direction::Forward => self.next_beat(),
                Direction::Backward => self.previous_beat(),
            }
            if self.is_shown(detail) {
                break;
            }
        }
    }

    /// At the end of the search its solutions are the board's, even if a jump has lost their count.
    pub fn count_up_to(&mut self, total: u128) {
        if self.search.is_finished() {
            self.search.solutions = Some(total);
        }
    }

    /// Takes steps as [`Search::run`] does, without stopping at any beat between them.
    #[inline]
    pub fn run(&mut self, direction: Direction, most: u64, stop: impl FnMut(&Search) -> bool) {
        if most > 0 {
            self.search.run(direction, most, stop);
            self.settle();
        }
    }

    /// The goal that finishes everything below the queen just placed, unless that has been entered.
    pub fn over(&self) -> Option<Goal> {
        let is_at_the_call = self.search.last == Last::Place && self.beat != Beat::Loop;
        is_at_the_call.then_some(Goal::Shallower(self.search.depth))
    }

    /// The goal that finishes the running call, and lifts the queen above it.
    pub fn out(&self) -> Goal {
        Goal::Shallower(self.search.depth - usize::from(self.is_yet_to_call()))
    }

    /// Whether a queen has been placed, and the call below her has not been made.
    pub(super) fn is_yet_to_call(&self) -> bool {
        self.search.last == Last::Place && self.beat == Beat::Step
    }

    fn settle(&mut self) {
        self.beat = if self.search.is_finished() { Beat::Return } else { Beat::Step };
    }

    fn is_shown(&self, detail: Detail) -> bool {
        match self.beat {
            Beat::Step => detail.refusals || !matches!(self.search.last, Last::Refuse(_)),
            Beat::Call | Beat::Loop | Beat::Return => detail.calls,
        }
    }

    /// The beats of the search's last step, in order.
    fn beats(&self) -> &'static [Beat] {
        let has_a_try = self.search.next_try().is_some();
        match self.search.last {
            Last::Start if has_a_try => &[Beat::Step, Beat::Loop],
            Last::Start => &[Beat::Step],
            Last::Place if has_a_try => &[Beat::Step, Beat::Call, Beat::Loop],
            Last::Place => &[Beat::Step, Beat::Call],
            _ if has_a_try => &[Beat::Step],
            _ => &[Beat::Step, Beat::Return],
        }
    }

    fn next_beat(&mut self) {
        let later = self.beats().iter().skip_while(|&&beat| beat != self.beat).nth(1);
        if later.is_none() {
            self.search.forward();
        }
        self.beat = later.copied().unwrap_or(Beat::Step);
    }

    fn previous_beat(&mut self) {
        let earlier = self.beats().iter().take_while(|&&beat| beat != self.beat).last();
        if earlier.is_none() {
            self.search.back();
        }
        self.beat = earlier.or(self.beats().last()).copied().unwrap_or(Beat::Step);
    }
}
