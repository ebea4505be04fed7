//! Solve's search: every solution in order, over the channel, at a pace.
//!
//! The pace is an allowance of solutions that grows with time. The search stays one solution ahead
//! of it, and in between shows the way there: up to the queens that the two solutions share, and
//! down again, which is the path of a search without dead ends.

use std::time::{Duration, Instant};

use crate::board::{Board, Colour, Position, Solution, SolutionNumber};
use crate::search::{Order, Strategy};
use crate::solver::{Advance, Solutions, Stopped};
use crate::tui::jobs::{Batch, Controls, Jobs, Link, Steered, TICK};

pub type Stream = Steered<Orders, Message, LivePosition>;

#[derive(Clone, Copy, PartialEq)]
pub struct Orders {
    /// Solutions a second: zero to pause, infinite for flat out.
    pub rate: f64,
    /// Find this many at once, whatever the rate.
    pub at_least: u128,
}

pub enum Message {
    Solutions(Batch),
    Finished,
}

#[derive(Default)]
pub struct LivePosition {
    pub queens: Vec<(Colour, Position)>,
    /// The measured solutions a second, if the search is running as fast as it can.
    pub flat_out_rate: Option<f64>,
}

const BATCH: usize = 1024;

pub fn start(jobs: &Jobs, board: Board, orders: Orders) -> Stream {
    Steered::spawn(jobs, "solve", move |link, controls| {
        let solutions = link.solver.solutions(&board);
        Streamer {
            solutions,
            order: Order::new(&board, Strategy::Textbook),
            found: 0,
            allowance: 1.0,
            latest: None,
            next: None,
        }
        .run(link, controls, orders)
    })
}

struct Streamer {
    solutions: Solutions,
    order: Order,
    found: u128,
    /// How many more solutions may be sent.
    allowance: f64,
    latest: Option<Solution>,
    /// Found, and held back for the pace.
    next: Option<Solution>,
}

#[derive(PartialEq)]
enum Halt {
    Busy,
    Ahead,
    Finished,
}

impl Streamer {
    fn run(
        mut self,
        link: &Link<Message>,
        controls: &Controls<Orders, LivePosition>,
        mut orders: Orders,
    ) -> Result<(), Stopped> {
        let (mut clock, mut shown) = (Instant::now(), Instant::now());
        let mut busy_since = (clock, 0);
        loop {
            let halt = self.work_briefly(link, orders.at_least)?;
            if halt == Halt::Finished {
                return link.send(Message::Finished);
            }
            let paused = orders.rate == 0.0 && self.found >= orders.at_least;
            let is_idle = paused || halt == Halt::Ahead;
            if is_idle || shown.elapsed() >= TICK {
                let busy = busy_since.0.elapsed();
                let flat_out_rate = (!is_idle && busy > 4 * TICK)
                    .then(|| (self.found - busy_since.1) as f64 / busy.as_secs_f64());
                link.show(
                    &controls.position,
                    LivePosition { queens: self.queens(), flat_out_rate },
                );
                shown = Instant::now();
            }

            let new_orders = controls.command((!paused).then_some(if is_idle {
                TICK
            } else {
                Duration::ZERO
            }))?;
            let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed().as_secs_f64();
            if is_idle {
                busy_since = (clock, self.found);
            }
            // The cap keeps a search that fell behind from racing to catch up.
            self.allowance = (self.allowance + orders.rate.min(1e12) * elapsed)
                .min(1.0 + orders.rate.min(1e12) * 0.2);
            orders = new_orders.unwrap_or(orders);
        }
    }

    /// Works for a few milliseconds at most, and sends what the pace allows.
    fn work_briefly(&mut self, link: &Link<Message>, at_least: u128) -> Result<Halt, Stopped> {
        const BRIEF: Duration = Duration::from_millis(4);
        let (start, mut batch) = (Instant::now(), Batch::new());
        let halt = loop {
            let solution = match self.next.take() {
                Some(solution) => solution,
                None => match self.solutions.advance()? {
                    Advance::Found(solution) => solution.clone(),
                    Advance::Working if start.elapsed() < BRIEF => continue,
                    Advance::Working => break Halt::Busy,
                    Advance::Finished => break Halt::Finished,
                },
            };
            if self.allowance < 1.0 && self.found >= at_least {
                self.next = Some(solution);
                break Halt::Ahead;
            }
            self.allowance = (self.allowance - 1.0).max(0.0);
            batch.push((SolutionNumber::after(self.found), solution));
            self.found += 1;
            if batch.len() == BATCH {
                break Halt::Busy;
            }
        };
        if let Some((_, solution)) = batch.last() {
            self.latest = Some(solution.clone());
            link.send(Message::Solutions(batch))?;
        }
        Ok(halt)
    }

    fn queens(&self) -> Vec<(Colour, Position)> {
        let in_order = |solution: &Solution| {
            let mut queens: Vec<_> = solution.queens().collect();
            queens.sort_by_key(|&(_, at)| self.order.line_of(at));
            queens
        };
        let (Some(from), Some(to)) = (&self.latest, &self.next) else {
            return match &self.latest {
                Some(latest) if !self.solutions.is_between_lists() => in_order(latest),
                _ => self.solutions.standing(),
            };
        };
        let (from, to) = (in_order(from), in_order(to));
        let lifts = from.len() - from.iter().zip(&to).take_while(|(from, to)| from == to).count();
        let moves = (self.allowance.min(1.0) * (2 * lifts) as f64) as usize;
        match moves.checked_sub(lifts) {
            None => from[..from.len() - moves].to_vec(),
            Some(placed) => to[..to.len() - lifts + placed].to_vec(),
        }
    }
}
