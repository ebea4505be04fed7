//! Solve's job: every solution in order, over the channel, at a pace.

use std::time::{Duration, Instant};

use super::fetch::Batch;
use super::lister::Lister;
use crate::board::{Board, Colour, Position, Solution, SolutionNumber};
use crate::solver::Stopped;
use crate::tui::jobs::pace::{Pacer, Player, Speed, play};
use crate::tui::jobs::{Jobs, Link, Steered, TICK};

pub type SolutionStream = Steered<Orders>;

#[derive(Clone, Copy, PartialEq)]
pub struct Orders {
    pub is_paused: bool,
    pub gear: Gear,
    /// Find this many at once, whatever the speed.
    pub at_least: u128,
    pub expected: Expected,
    /// Whether someone is looking at each newest solution, and so wants to see the end.
    pub is_followed: bool,
}

impl Orders {
    pub const STAND_STILL: Self = Self {
        is_paused: true,
        gear: Gear::USUAL,
        at_least: 0,
        expected: Expected::NotYetKnown,
        is_followed: false,
    };
}

/// Each is three times as fast as the one below. Fixed rates would not do, because the usual speed
/// is anything from a few steps a second to millions.
#[derive(Clone, Copy, PartialEq)]
pub struct Gear(i32);

impl Gear {
    const LOWEST: Self = Self(-15);
    pub const USUAL: Self = Self(0);
    pub const FLAT_OUT: Self = Self(6);

    pub fn up(self) -> Self {
        if self == Self::FLAT_OUT { self } else { Self(self.0 + 1) }
    }

    pub fn down(self) -> Self {
        if self == Self::LOWEST { self } else { Self(self.0 - 1) }
    }

    fn times_usual(self) -> f64 {
        3_f64.powi(self.0)
    }

    fn speed(self, usual_rate: f64) -> Speed {
        if self == Self::FLAT_OUT {
            return Speed::FlatOut;
        }
        Speed::PerSecond(usual_rate * self.times_usual())
    }
}

/// How many solutions there are thought to be.
#[derive(Clone, Copy, PartialEq)]
pub enum Expected {
    NotYetKnown,
    About(f64),
    BeyondCounting,
}

pub enum Streamed {
    Solutions(Batch),
    Finished,
}

#[derive(Default)]
pub struct LivePosition {
    pub queens: Vec<(Colour, Position)>,
    /// `None` while it is paused, or too early to tell.
    pub rate: Option<Rate>,
    pub time_left: Option<Duration>,
}

/// How much the search does in a second.
#[derive(Clone, Copy)]
pub enum Rate {
    SlowedToSteps(f64),
    SlowedToSolutions(f64),
    /// In solutions, as measured.
    FlatOut(f64),
}

/// The search stands still until it has its first orders.
pub fn start(jobs: &Jobs, board: Board) -> SolutionStream {
    Steered::spawn(jobs, "solve", move |link, inbox| {
        let streamer = Streamer {
            link,
            lister: Lister::new(&link.solver, &board),
            orders: Orders::STAND_STILL,
            pacer: Pacer::paused(),
            found: 0,
            latest: None,
            is_busy: false,
            busy_since: Instant::now(),
            found_before_busy: 0,
        };
        play(streamer, link, inbox)
    })
}

struct Streamer<'a> {
    link: &'a Link,
    lister: Lister,
    orders: Orders,
    pacer: Pacer,
    found: u128,
    latest: Option<Solution>,
    /// Whether it goes on without a rest.
    is_busy: bool,
    /// When the search last rested, and what it had found by then.
    busy_since: Instant,
    found_before_busy: u128,
}

/// What a few milliseconds of work came to.
struct Harvest {
    solutions: Batch,
    is_finished: bool,
}

impl Player for Streamer<'_> {
    type Command = Orders;
    type Report = LivePosition;

    fn obey(&mut self, orders: Orders) -> Result<(), Stopped> {
        self.orders = orders;
        self.pacer.set_speed((!self.orders.is_paused).then(|| self.speed()));
        Ok(())
    }

    fn work(&mut self) -> Result<Option<Duration>, Stopped> {
        let started = Instant::now();
        if !self.is_busy {
            self.busy_since = started;
            self.found_before_busy = self.found;
        }
        let Harvest { solutions, is_finished } = self.work_briefly()?;
        let rest = self.rest_after(started.elapsed());
        self.is_busy = rest == Some(Duration::ZERO);
        if let Some((_, latest)) = solutions.last() {
            self.latest = Some(latest.clone());
            self.link.send(Streamed::Solutions(solutions))?;
        }
        if is_finished {
            self.link.send(Streamed::Finished)?;
            // The thread ends here, and frees the solver's lists.
            return Err(Stopped);
        }
        Ok(rest)
    }

    fn report(&mut self) -> LivePosition {
        let rate = self.rate();
        let time_left = rate.and_then(|rate| self.time_left(rate));
        LivePosition { queens: self.lister.queens(self.latest.as_ref()), rate, time_left }
    }
}

impl Streamer<'_> {
    fn speed(&self) -> Speed {
        self.orders.gear.speed(self.usual_rate())
    }

    /// The units of work in a second at the usual speed, which is never a crawl. A search that could
    /// not end soon without keeping a core busy goes at a pace to watch, unless it is followed.
    fn usual_rate(&self) -> f64 {
        const SECONDS_FOR_THE_WHOLE: f64 = 20.0;
        const FEWEST_STEPS: f64 = 3.0;
        const WATCHABLE: f64 = 20.0;
        const EFFORTLESS: f64 = 50_000.0;
        /// More than the solver can give.
        const MOST: f64 = 3e7;
        if let Lister::Textbook { total_steps, .. } = self.lister {
            return (total_steps / SECONDS_FOR_THE_WHOLE).max(FEWEST_STEPS);
        }
        let to_end_soon = match self.orders.expected {
            Expected::NotYetKnown => WATCHABLE,
            Expected::About(total) => (total / SECONDS_FOR_THE_WHOLE).clamp(WATCHABLE, MOST),
            Expected::BeyondCounting => MOST,
        };
        if to_end_soon <= EFFORTLESS || self.orders.is_followed { to_end_soon } else { WATCHABLE }
    }

    /// `None` is until the next orders. Where solutions are far apart the pace alone would never
    /// let the search rest, so it also rests in proportion to its work.
    fn rest_after(&self, worked: Duration) -> Option<Duration> {
        /// Of a core.
        const USUAL_SHARE: f64 = 1.0 / 16.0;
        if self.is_pulled() {
            return Some(Duration::ZERO);
        }
        let share = if self.orders.is_followed {
            1.0
        } else {
            (self.orders.gear.times_usual() * USUAL_SHARE).clamp(USUAL_SHARE, 1.0)
        };
        Some(self.pacer.rest()?.max(worked.mul_f64(1.0 / share - 1.0)))
    }

    /// Whether someone is waiting for a solution that has not been found.
    fn is_pulled(&self) -> bool {
        self.found < self.orders.at_least
    }

    fn work_briefly(&mut self) -> Result<Harvest, Stopped> {
        const LONGEST_BATCH: usize = 1024;
        /// The longest that the search works without looking at its orders.
        const BRIEF: Duration = Duration::from_millis(4);
        let start = Instant::now();
        let due = self.pacer.due(u64::MAX);
        let mut spent = 0;
        let mut solutions = Batch::new();
        while solutions.len() < LONGEST_BATCH && (spent < due || self.is_pulled()) {
            let most_units = if self.is_pulled() { u64::MAX } else { due - spent };
            let Some(stride) = self.lister.stride(most_units)? else {
                return Ok(Harvest { solutions, is_finished: true });
            };
            spent += stride.units;
            // Reading the clock for each of the solver's solutions would halve their rate.
            let may_be_late = stride.solution.is_none() || stride.units > 1;
            if let Some(solution) = stride.solution {
                solutions.push((SolutionNumber::after(self.found), solution));
                self.found += 1;
            }
            if may_be_late && start.elapsed() > BRIEF {
                break;
            }
        }
        self.pacer.spend(spent);
        Ok(Harvest { solutions, is_finished: false })
    }

    /// A search that has not rested for some ticks is flat out, whatever its pace.
    fn rate(&self) -> Option<Rate> {
        let busy_for = self.busy_since.elapsed();
        if self.is_busy && busy_for > 4 * TICK {
            let found = self.found - self.found_before_busy;
            return Some(Rate::FlatOut(found as f64 / busy_for.as_secs_f64()));
        }
        let Speed::PerSecond(rate) = self.pacer.speed()? else { return None };
        Some(match self.lister {
            Lister::Textbook { .. } => Rate::SlowedToSteps(rate),
            Lister::Solver(_) => Rate::SlowedToSolutions(rate),
        })
    }

    fn time_left(&self, rate: Rate) -> Option<Duration> {
        let seconds = match rate {
            Rate::SlowedToSteps(rate) => {
                let Lister::Textbook { search, total_steps } = &self.lister else { return None };
                (total_steps - search.counted_steps()? as f64) / rate
            }
            Rate::SlowedToSolutions(rate) | Rate::FlatOut(rate) => {
                let Expected::About(total) = self.orders.expected else { return None };
                (total - self.found as f64) / rate
            }
        };
        Duration::try_from_secs_f64(seconds).ok()
    }
}
