//! Playing a search at a pace that people can follow. Solve and Watch both do it in this way.
//!
//! A [`Player`] asks its [`Pacer`] how many steps are due, takes them, and says what it spent.
//!
//! At a slow speed each step is a frame. At a higher one the search is a blur, and each frame is a
//! long exposure. At either, play holds on a solution for long enough to see it.

use std::time::{Duration, Instant};

use super::{Inbox, Link, TICK};
use crate::solver::Stopped;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speed {
    /// Units of work; more than zero.
    PerSecond(f64),
    FlatOut,
}

/// What the keys for faster and slower go through, below flat out.
pub const RATES: [f64; 11] = [1.0, 2.0, 5.0, 20.0, 200.0, 2e3, 1e4, 5e4, 2e5, 2e6, 2e7];

/// How long the exposure of a blurred search lasts.
pub const FRAME: Duration = Duration::from_millis(66);

impl Speed {
    pub fn faster(self) -> Self {
        let next = RATES.into_iter().find(|&rate| rate > self.rate());
        next.map_or(Self::FlatOut, Self::PerSecond)
    }

    pub fn slower(self) -> Self {
        let next = RATES.into_iter().rfind(|&rate| rate < self.rate());
        next.map_or(self, Self::PerSecond)
    }

    /// Whether its single steps cannot be seen.
    pub fn is_a_blur(self) -> bool {
        self.rate() > 20.0
    }

    /// The work between two samples of an exposure.
    pub fn stride(self) -> u64 {
        const SAMPLES: f64 = 100.0;
        ((self.rate() * FRAME.as_secs_f64() / SAMPLES) as u64).max(1)
    }

    pub fn rate(self) -> f64 {
        match self {
            Self::PerSecond(rate) => rate,
            Self::FlatOut => f64::INFINITY,
        }
    }
}

/// A search on a job's thread, which works at a pace and takes commands in between.
pub trait Player {
    type Command;
    type Report: Send + 'static;

    fn obey(&mut self, command: Self::Command) -> Result<(), Stopped>;

    /// Does what is due, for a few milliseconds at most. Returns how long to rest then, as
    /// [`Pacer::rest`] does.
    fn work(&mut self) -> Result<Option<Duration>, Stopped>;

    /// Ends a frame.
    fn report(&mut self) -> Self::Report;
}

/// Reports after each command, before each rest, and once a frame while there is no rest.
pub fn play<P: Player>(
    mut player: P,
    link: &Link,
    inbox: &Inbox<P::Command>,
) -> Result<(), Stopped> {
    let mut rest = None;
    let mut shown_at = Instant::now();
    loop {
        let command = inbox.command(rest)?;
        let has_command = command.is_some();
        if let Some(command) = command {
            player.obey(command)?;
        }
        rest = player.work()?;
        if has_command || rest != Some(Duration::ZERO) || shown_at.elapsed() >= FRAME {
            link.show(player.report())?;
            shown_at = Instant::now();
        }
    }
}

pub struct Pacer {
    /// `None` while it is paused.
    speed: Option<Speed>,
    /// The work that the clock has allowed and that is not yet done, as of `last_look`.
    owed: f64,
    last_look: Instant,
    /// What is left of a hold on a solution, as of `last_look`.
    hold: Duration,
    since_a_hold: Duration,
}

impl Pacer {
    pub fn paused() -> Self {
        Self {
            speed: None,
            owed: 0.0,
            last_look: Instant::now(),
            hold: Duration::ZERO,
            since_a_hold: Duration::ZERO,
        }
    }

    pub fn speed(&self) -> Option<Speed> {
        self.speed
    }

    /// A new speed ends a hold.
    pub fn set_speed(&mut self, speed: Option<Speed>) {
        self.look_at_the_clock();
        if speed != self.speed {
            self.hold = Duration::ZERO;
        }
        self.speed = speed;
    }

    /// How long it would hold on a solution that came now. Where they come thick and fast, it holds
    /// on only one now and then, so that the search is still seen to run.
    fn next_hold(&self) -> Option<Duration> {
        const BETWEEN_FAST_HOLDS: Duration = Duration::from_millis(2500);
        match self.speed? {
            Speed::PerSecond(..=200.0) => Some(Duration::from_secs(1)),
            Speed::PerSecond(_) if self.since_a_hold >= BETWEEN_FAST_HOLDS => {
                Some(Duration::from_millis(700))
            }
            Speed::PerSecond(_) | Speed::FlatOut => None,
        }
    }

    /// Whether the player should stop at its next solution, and call [`Self::hold`].
    pub fn wants_a_solution(&self) -> bool {
        self.next_hold().is_some()
    }

    pub fn hold(&mut self) {
        self.hold = self.next_hold().unwrap_or_default();
        self.since_a_hold = Duration::ZERO;
        self.owed = 0.0;
    }

    pub fn is_holding(&self) -> bool {
        !self.hold.is_zero()
    }

    /// Whether the search is moving too fast for a frame to show one step.
    pub fn shows_a_blur(&self) -> bool {
        self.speed().is_some_and(Speed::is_a_blur) && !self.is_holding()
    }

    /// Makes one step due at once, so that play is seen to start.
    pub fn skip_the_wait(&mut self) {
        self.owed = 1.0;
    }

    /// The work to do now, up to `most`.
    pub fn due(&mut self, most: u64) -> u64 {
        self.look_at_the_clock();
        match self.speed {
            None => 0,
            Some(Speed::PerSecond(_)) => most.min(self.owed as u64),
            Some(Speed::FlatOut) => most,
        }
    }

    /// Work beyond what was due is not held against later work.
    pub fn spend(&mut self, units: u64) {
        self.owed = (self.owed - units as f64).max(0.0);
    }

    /// How long to rest before asking again; `None` is until the speed changes. A quick pace is kept
    /// in batches, a frame's worth at a time.
    pub fn rest(&self) -> Option<Duration> {
        let speed = self.speed?;
        let shortest = if speed.is_a_blur() { FRAME } else { TICK };
        Some(match speed {
            // The frame after a hold is a whole one too.
            _ if self.is_holding() => self.hold + shortest,
            Speed::PerSecond(rate) if self.owed < 1.0 => {
                Duration::from_secs_f64((1.0 - self.owed) / rate).max(shortest)
            }
            _ => Duration::ZERO,
        })
    }

    fn look_at_the_clock(&mut self) {
        let now = Instant::now();
        self.let_pass(now - self.last_look);
        self.last_look = now;
    }

    fn let_pass(&mut self, time: Duration) {
        /// A search that fell behind, or was suspended, must not race to catch up.
        const MOST_SECONDS_BEHIND: f64 = 0.2;
        let playing = time.saturating_sub(self.hold);
        self.hold = self.hold.saturating_sub(time);
        self.since_a_hold += playing;
        self.owed = match self.speed {
            Some(Speed::PerSecond(rate)) => {
                (self.owed + rate * playing.as_secs_f64()).min(1.0 + rate * MOST_SECONDS_BEHIND)
            }
            None | Some(Speed::FlatOut) => 0.0,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn at(speed: Option<Speed>) -> Pacer {
        Pacer { speed, ..Pacer::paused() }
    }

    #[test]
    fn work_falls_due_at_the_rate_but_never_far_in_arrears() {
        let mut pacer = at(Some(Speed::PerSecond(100.0)));
        pacer.let_pass(Duration::from_millis(125));
        assert_eq!((pacer.owed, pacer.rest()), (12.5, Some(Duration::ZERO)));
        pacer.spend(12);
        assert_eq!((pacer.owed, pacer.rest()), (0.5, Some(FRAME)));
        pacer.let_pass(Duration::from_secs(3600));
        assert_eq!((pacer.due(5), pacer.due(1000)), (5, 21));
    }

    #[test]
    fn a_slow_pace_rests_until_the_next_unit() {
        let mut pacer = at(Some(Speed::PerSecond(2.0)));
        pacer.let_pass(Duration::from_millis(125));
        assert_eq!(pacer.rest(), Some(Duration::from_millis(375)));
        pacer.skip_the_wait();
        assert_eq!(pacer.due(9), 1);
    }

    #[test]
    fn slow_play_holds_on_every_solution_and_fast_play_now_and_then() {
        let mut slow = at(Some(Speed::PerSecond(20.0)));
        slow.hold();
        slow.let_pass(Duration::from_millis(750));
        assert_eq!((slow.owed, slow.rest()), (0.0, Some(Duration::from_millis(250) + TICK)));
        slow.let_pass(Duration::from_millis(375));
        assert!(slow.owed == 2.5 && !slow.is_holding() && slow.wants_a_solution());

        let mut fast = at(Some(Speed::PerSecond(2e5)));
        assert!(!fast.wants_a_solution());
        fast.let_pass(Duration::from_secs(3));
        fast.hold();
        assert!(fast.is_holding() && !fast.wants_a_solution());
    }

    #[test]
    fn any_rate_leads_onto_the_same_speeds() {
        let between = Speed::PerSecond(62.0);
        assert_eq!([between.slower(), between.faster()], [20.0, 200.0].map(Speed::PerSecond));
        assert_eq!(Speed::FlatOut.slower().faster().faster(), Speed::FlatOut);
        assert_eq!(Speed::PerSecond(2.0).slower().slower(), Speed::PerSecond(1.0));
    }

    #[test]
    fn paused_is_nothing_and_flat_out_is_everything() {
        assert_eq!((at(None).due(9), at(None).rest()), (0, None));
        assert_eq!(
            (at(Some(Speed::FlatOut)).due(9), at(Some(Speed::FlatOut)).rest()),
            (9, Some(Duration::ZERO))
        );
    }
}
