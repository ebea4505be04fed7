//! The job that plays the [`LiveSearch`]. It sends every solution in order over the bounded channel,
//! and shows a [`LiveFrame`] about fifteen times a second.

use std::time::{Duration, Instant};

use super::density::{self, Gain};
use super::fetch::Batch;
use super::live::LiveSearch;
use crate::board::Board;
use crate::search::{Exposure, Ruler, Step, Strategy, whole_effort};
use crate::solver::{INSTANT_UP_TO, Stopped};
use crate::tui::jobs::pace::{Pacer, Player, RATES, Speed, play};
use crate::tui::jobs::{Jobs, Link, Steered};

/// The highest rate below flat out. To take so many steps would keep a core busy, so it skims.
pub const SKIMMING: f64 = RATES[RATES.len() - 1];

const LONGEST_BATCH: usize = 1024;

pub type SolutionStream = Steered<Command>;

pub enum Command {
    Play,
    Pause,
    ChangeSpeed(fn(Speed) -> Speed),
    /// There are about this many solutions.
    Expect(f64),
}

pub enum Streamed {
    Solutions(Batch, Vec<Gain>),
    /// With the exposure of the whole search.
    Finished(Exposure),
}

pub struct LiveFrame {
    pub exposure: Exposure,
    /// If the frame is a still picture, the step that it shows.
    pub step: Option<Step>,
    /// On the [`Ruler`].
    pub place: f64,
    pub speed: Speed,
}

/// The search stands still until it is told to play.
pub fn start(jobs: &Jobs, board: Board) -> SolutionStream {
    Steered::spawn(jobs, "solve", move |link, inbox| {
        let total_steps = total_steps(&board);
        let streamer = Streamer {
            link,
            live: LiveSearch::new(&board),
            ruler: Ruler::of(&board),
            speed: usual_speed(&board, total_steps),
            pacer: Pacer::paused(),
            total_steps,
            expected: 1.0,
        };
        play(streamer, link, inbox)
    })
}

/// An estimate. A large board is taken to have more than can be stepped through.
fn total_steps(board: &Board) -> f64 {
    if board.size() > INSTANT_UP_TO {
        return f64::INFINITY;
    }
    whole_effort(board, Strategy::Textbook, 0).steps
}

/// The slowest at which the search ends in about a minute, if there is one.
fn usual_speed(board: &Board, total_steps: f64) -> Speed {
    /// Above this size the solver seldom has a solution to leap to, and would only fill its lists.
    const SKIMS_UP_TO: usize = 36;
    const MOST_SECONDS: f64 = 75.0;
    const SLOWEST: f64 = 5.0;
    let is_quick_enough = |&rate: &f64| rate >= SLOWEST && total_steps / rate <= MOST_SECONDS;
    let speed = Speed::PerSecond(RATES.into_iter().find(is_quick_enough).unwrap_or(SKIMMING));
    if board.size() > SKIMS_UP_TO { speed.slower() } else { speed }
}

struct Streamer<'a> {
    link: &'a Link,
    live: LiveSearch,
    ruler: Ruler,
    speed: Speed,
    pacer: Pacer,
    total_steps: f64,
    /// Roughly how many solutions there are.
    expected: f64,
}

impl Player for Streamer<'_> {
    type Command = Command;
    type Report = LiveFrame;

    fn obey(&mut self, command: Command) -> Result<(), Stopped> {
        let mut is_playing = self.pacer.speed().is_some();
        match command {
            Command::Play => is_playing = true,
            Command::Pause => is_playing = false,
            Command::ChangeSpeed(change) => self.speed = change(self.speed),
            Command::Expect(total) => self.expected = total,
        }
        self.pacer.set_speed(is_playing.then_some(self.speed));
        // A still picture must not show a solution that has not been counted.
        if !self.pacer.shows_a_blur() {
            self.live.harvest_where_it_stands();
        }
        Ok(())
    }

    fn work(&mut self) -> Result<Option<Duration>, Stopped> {
        /// Where solutions are far apart, the pace alone would never let the solver rest.
        const REST_PER_WORK: u32 = 30;
        let started = Instant::now();
        self.do_what_is_due(started)?;
        self.send_the_harvest()?;
        if self.live.is_finished {
            self.link.send(Streamed::Finished(self.live.whole_exposure.clone()))?;
            // The thread ends here, and frees the solver's lists.
            return Err(Stopped);
        }
        if self.speed.rate() != SKIMMING || self.pacer.is_holding() {
            return Ok(self.pacer.rest());
        }
        Ok(self.pacer.rest().map(|rest| rest.max(started.elapsed() * REST_PER_WORK)))
    }

    fn report(&mut self) -> LiveFrame {
        let exposure = self.live.end_the_exposure();
        let is_still = !self.pacer.shows_a_blur();
        LiveFrame {
            exposure: if is_still { self.live.still_picture() } else { exposure },
            step: is_still.then(|| self.live.search.step()),
            place: self.ruler.place_of_search(&self.live.search),
            speed: self.speed,
        }
    }
}

impl Streamer<'_> {
    /// What cannot be done in a few milliseconds is not done later either.
    fn do_what_is_due(&mut self, started: Instant) -> Result<(), Stopped> {
        const BRIEF: Duration = Duration::from_millis(3);
        let due = self.pacer.due(u64::MAX);
        self.pacer.spend(due);
        let wants_a_solution = self.pacer.wants_a_solution();
        let mut done = 0;
        while done < due && !self.live.is_finished {
            let stride = self.speed.stride().min(due - done);
            let harvested = self.live.harvest.len();
            done += self.advance(stride, wants_a_solution)?;
            if wants_a_solution && self.live.harvest.len() > harvested {
                self.pacer.hold();
                return Ok(());
            }
            if self.live.harvest.len() >= LONGEST_BATCH {
                self.send_the_harvest()?;
            }
            if started.elapsed() > BRIEF {
                break;
            }
        }
        if due > 0 && done == 0 && !self.live.is_finished {
            self.live.step_meanwhile();
        }
        Ok(())
    }

    /// Returns the steps that it took, or that its leap stands for.
    fn advance(&mut self, steps: u64, stops_at_a_solution: bool) -> Result<u64, Stopped> {
        if self.speed.rate() < SKIMMING {
            return Ok(self.live.step(steps, stops_at_a_solution));
        }
        let steps_apart = self.steps_between_solutions();
        let most = if stops_at_a_solution { 1 } else { LONGEST_BATCH as u64 };
        let solutions = steps.div_ceil(steps_apart).min(most);
        Ok(self.live.skim(&self.link.solver, solutions)? * steps_apart)
    }

    /// What a solution counts for in skimming. A long search is made to end in half a minute. One
    /// that cannot without keeping a core busy goes at a pace to watch.
    fn steps_between_solutions(&self) -> u64 {
        const SECONDS_FOR_THE_WHOLE: f64 = 30.0;
        /// Solutions in a second.
        const SLOWEST: f64 = 20.0;
        const WATCHABLE: f64 = 3_000.0;
        const EFFORTLESS: f64 = 150_000.0;
        let seconds = (self.total_steps / SKIMMING).min(SECONDS_FOR_THE_WHOLE);
        let to_end_in_time = (self.expected / seconds).max(SLOWEST);
        let rate = if to_end_in_time <= EFFORTLESS { to_end_in_time } else { WATCHABLE };
        (SKIMMING / rate) as u64
    }

    fn send_the_harvest(&mut self) -> Result<(), Stopped> {
        if self.live.harvest.is_empty() {
            return Ok(());
        }
        let batch = std::mem::take(&mut self.live.harvest);
        let gains = density::gains(&self.ruler, &batch);
        self.link.send(Streamed::Solutions(batch, gains))
    }
}
