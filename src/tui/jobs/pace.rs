//! Holding a search to a pace that people can follow.
//!
//! The search asks how much work is due, does it, and says what it spent. The unit of work is its
//! own affair: a step or a solution.

use std::time::{Duration, Instant};

use super::TICK;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pace {
    Paused,
    /// Units of work; more than zero.
    PerSecond(f64),
    FlatOut,
}

pub struct Pacer {
    pace: Pace,
    /// The work that the clock has allowed and that is not yet done, as of `last_look`.
    owed: f64,
    last_look: Instant,
}

impl Pacer {
    pub fn paused() -> Self {
        Self { pace: Pace::Paused, owed: 0.0, last_look: Instant::now() }
    }

    pub fn pace(&self) -> Pace {
        self.pace
    }

    pub fn set_pace(&mut self, pace: Pace) {
        self.look_at_the_clock();
        self.pace = pace;
    }

    /// Makes one unit due at once, so that play is seen to start.
    pub fn skip_the_wait(&mut self) {
        self.owed = 1.0;
    }

    /// The work to do now, up to `most`.
    pub fn due(&mut self, most: u64) -> u64 {
        self.look_at_the_clock();
        match self.pace {
            Pace::Paused => 0,
            Pace::PerSecond(_) => most.min(self.owed as u64),
            Pace::FlatOut => most,
        }
    }

    /// Work beyond what was due is not held against later work.
    pub fn spend(&mut self, units: u64) {
        self.owed = (self.owed - units as f64).max(0.0);
    }

    /// How long to rest before asking again; `None` is until the pace changes. A rest lasts at least
    /// a tick, so a quick pace is kept in batches.
    pub fn rest(&self) -> Option<Duration> {
        match self.pace {
            Pace::Paused => None,
            Pace::PerSecond(rate) if self.owed < 1.0 => {
                Some(Duration::from_secs_f64((1.0 - self.owed) / rate).max(TICK))
            }
            Pace::PerSecond(_) | Pace::FlatOut => Some(Duration::ZERO),
        }
    }

    fn look_at_the_clock(&mut self) {
        let now = Instant::now();
        self.let_pass(now - self.last_look);
        self.last_look = now;
    }

    fn let_pass(&mut self, time: Duration) {
        /// A search that fell behind, or was suspended, must not race to catch up.
        const MOST_SECONDS_BEHIND: f64 = 0.2;
        self.owed = match self.pace {
            Pace::PerSecond(rate) => {
                (self.owed + rate * time.as_secs_f64()).min(1.0 + rate * MOST_SECONDS_BEHIND)
            }
            Pace::Paused | Pace::FlatOut => 0.0,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(pace: Pace) -> Pacer {
        Pacer { pace, ..Pacer::paused() }
    }

    #[test]
    fn work_falls_due_at_the_rate_but_never_far_in_arrears() {
        let mut pacer = at(Pace::PerSecond(100.0));
        pacer.let_pass(Duration::from_millis(125));
        assert_eq!((pacer.owed, pacer.rest()), (12.5, Some(Duration::ZERO)));
        pacer.spend(12);
        assert_eq!((pacer.owed, pacer.rest()), (0.5, Some(TICK)));
        pacer.let_pass(Duration::from_secs(3600));
        assert_eq!((pacer.due(5), pacer.due(1000)), (5, 21));
    }

    #[test]
    fn a_slow_pace_rests_until_the_next_unit() {
        let mut pacer = at(Pace::PerSecond(2.0));
        pacer.let_pass(Duration::from_millis(125));
        assert_eq!(pacer.rest(), Some(Duration::from_millis(375)));
        pacer.skip_the_wait();
        assert_eq!(pacer.due(9), 1);
    }

    #[test]
    fn paused_is_nothing_and_flat_out_is_everything() {
        assert_eq!((at(Pace::Paused).due(9), at(Pace::Paused).rest()), (0, None));
        assert_eq!((at(Pace::FlatOut).due(9), at(Pace::FlatOut).rest()), (9, Some(Duration::ZERO)));
    }
}
