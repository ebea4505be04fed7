//! Solve's search: every solution in order, over the channel, at a pace.
//!
//! Where the textbook search can get through the board in time, it is the one that runs, and the
//! pace is in its steps. Elsewhere the solver lists the solutions, and the pace is in those. Either
//! way the position that is shown is where that search really stands.

use std::time::{Duration, Instant};

use crate::board::{Board, Colour, Position, Solution, SolutionNumber};
use crate::search::{Direction, Search, Strategy, whole_effort};
use crate::solver::{Advance, INSTANT_UP_TO, Solutions, Solver, Stopped};
use crate::tui::jobs::{Batch, Controls, Jobs, Link, Steered, TICK};

pub type Stream = Steered<Orders, Message, LivePosition>;

#[derive(Clone, Copy, PartialEq)]
pub struct Orders {
    /// As a multiple of the usual pace: zero to pause, infinite for flat out.
    pub speed: f64,
    /// Find this many at once, whatever the speed.
    pub at_least: u128,
    /// How many solutions there are thought to be; infinite if they are beyond counting.
    pub expected: f64,
}

pub enum Message {
    Solutions(Batch),
    Finished,
}

#[derive(Default)]
pub struct LivePosition {
    pub queens: Vec<(Colour, Position)>,
    pub going: Option<Going>,
    pub time_left: Option<Duration>,
}

/// How fast, for each second.
#[derive(Clone, Copy)]
pub enum Going {
    SlowedToSteps(f64),
    SlowedToSolutions(f64),
    /// In solutions, as measured.
    FlatOut(f64),
}

/// How long a search lasts at the usual pace.
const SHOW_SECONDS: f64 = 20.0;
/// More solutions a second than the solver can give.
const TOP_RATE: f64 = 3e7;
const BATCH: usize = 1024;
/// The longest that the search works without looking at its orders.
const BRIEF: Duration = Duration::from_millis(4);

pub fn start(jobs: &Jobs, board: Board, orders: Orders) -> Stream {
    Steered::spawn(jobs, "solve", move |link, controls| {
        Streamer { engine: Engine::new(&link.solver, &board), found: 0, allowance: 0.0 }
            .run(link, controls, orders)
    })
}

enum Engine {
    Textbook { search: Box<Search>, steps: f64 },
    Solver { solutions: Box<Solutions>, latest: Option<Solution> },
}

impl Engine {
    fn new(solver: &Solver, board: &Board) -> Self {
        /// About a second flat out.
        const MOST_STEPS: f64 = 2e8;
        let steps = (board.size() <= INSTANT_UP_TO)
            .then(|| whole_effort(board, Strategy::Textbook, 0).steps);
        match steps.filter(|&steps| steps <= MOST_STEPS) {
            Some(steps) => {
                Self::Textbook { search: Box::new(Search::new(board, Strategy::Textbook)), steps }
            }
            None => Self::Solver { solutions: Box::new(solver.solutions(board)), latest: None },
        }
    }

    /// Its steps or solutions for each second at the usual pace, which is never a crawl.
    fn usual_rate(&self, expected: f64) -> f64 {
        match self {
            Self::Textbook { steps, .. } => (steps / SHOW_SECONDS).max(3.0),
            Self::Solver { .. } => (expected / SHOW_SECONDS).clamp(20.0, TOP_RATE),
        }
    }

    fn queens(&self) -> Vec<(Colour, Position)> {
        match self {
            Self::Textbook { search, .. } => search.moment().standing(),
            Self::Solver { solutions, latest: Some(latest) } if !solutions.is_between_lists() => {
                latest.queens().collect()
            }
            Self::Solver { solutions, .. } => solutions.standing(),
        }
    }
}

struct Streamer {
    engine: Engine,
    found: u128,
    /// The steps or solutions that the pace allows now.
    allowance: f64,
}

impl Streamer {
    fn run(
        mut self,
        link: &Link<Message>,
        controls: &Controls<Orders, LivePosition>,
        mut orders: Orders,
    ) -> Result<(), Stopped> {
        let mut clock = Instant::now();
        let mut shown = Instant::now();
        let mut busy_since = (clock, 0);
        loop {
            let (batch, is_finished) = self.work_briefly(orders.at_least)?;
            if !batch.is_empty() {
                link.send(Message::Solutions(batch))?;
            }
            if is_finished {
                return link.send(Message::Finished);
            }
            let rate = if orders.speed == 0.0 {
                0.0
            } else {
                orders.speed * self.engine.usual_rate(orders.expected)
            };
            let is_idle = (self.allowance < 1.0 || rate == 0.0) && self.found >= orders.at_least;
            if is_idle || shown.elapsed() >= TICK {
                let busy = busy_since.0.elapsed();
                let measured = (!is_idle && busy > 4 * TICK)
                    .then(|| (self.found - busy_since.1) as f64 / busy.as_secs_f64());
                link.show(&controls.position, self.position(rate, measured, orders.expected));
                shown = Instant::now();
            }

            let wait = if is_idle { (rate > 0.0).then_some(TICK) } else { Some(Duration::ZERO) };
            let new_orders = controls.command(wait)?;
            let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed().as_secs_f64();
            if is_idle {
                busy_since = (clock, self.found);
            }
            // The cap keeps a search that fell behind from racing to catch up.
            let rate = rate.min(1e12);
            self.allowance = (self.allowance + rate * elapsed).min(1.0 + rate * 0.2);
            orders = new_orders.unwrap_or(orders);
            if orders.speed == 0.0 {
                self.allowance = 0.0;
            }
        }
    }

    /// Does what the pace allows, for a few milliseconds at most. Says whether that was the end.
    fn work_briefly(&mut self, at_least: u128) -> Result<(Batch, bool), Stopped> {
        const SLICE: f64 = 100_000.0;
        let start = Instant::now();
        let mut batch = Batch::new();
        while batch.len() < BATCH && (self.allowance >= 1.0 || self.found < at_least) {
            let (solution, spent) = match &mut self.engine {
                Engine::Textbook { search, .. } if search.is_finished() => {
                    return Ok((batch, true));
                }
                Engine::Textbook { search, .. } => {
                    let most =
                        if self.found < at_least { SLICE } else { self.allowance.min(SLICE) };
                    let steps = search.run(Direction::Forward, most as u64, |search| {
                        search.announced().is_some()
                    });
                    (search.announced().map(|_| search.solution()), steps as f64)
                }
                Engine::Solver { solutions, .. } => match solutions.advance()? {
                    Advance::Found(solution) => (Some(solution.clone()), 1.0),
                    Advance::Working => (None, 0.0),
                    Advance::Finished => return Ok((batch, true)),
                },
            };
            self.allowance = (self.allowance - spent).max(0.0);
            // Reading the clock for each of the solver's solutions would halve their rate.
            let may_be_late = solution.is_none() || spent > 1.0;
            if let Some(solution) = solution {
                batch.push((SolutionNumber::after(self.found), solution));
                self.found += 1;
            }
            if may_be_late && start.elapsed() > BRIEF {
                break;
            }
        }
        if let (Engine::Solver { latest, .. }, Some((_, solution))) =
            (&mut self.engine, batch.last())
        {
            *latest = Some(solution.clone());
        }
        Ok((batch, false))
    }

    fn position(&self, rate: f64, measured: Option<f64>, expected: f64) -> LivePosition {
        let solutions_left = expected - self.found as f64;
        let (going, seconds) = match (measured, &self.engine) {
            (Some(measured), _) => (Going::FlatOut(measured), solutions_left / measured),
            (None, Engine::Textbook { search, steps }) => {
                let taken = search.tally().map_or(0.0, |tally| tally.steps as f64);
                (Going::SlowedToSteps(rate), (steps - taken) / rate)
            }
            (None, Engine::Solver { .. }) => {
                (Going::SlowedToSolutions(rate), solutions_left / rate)
            }
        };
        let going = Some(going).filter(|_| measured.is_some() || rate.is_normal());
        let time_left = going.and_then(|_| Duration::try_from_secs_f64(seconds).ok());
        LivePosition { queens: self.engine.queens(), going, time_left }
    }
}
