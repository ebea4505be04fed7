//! The Solve view: a running search, its pace, and the solution being looked at.

mod draw;
mod stream;

use stream::{LivePosition, Message, Orders, Stream};

use super::action::{Solve, View};
use super::browser::{Browser, News};
use super::dialog::Purpose;
use super::effect::{Effect, Redraw};
use super::jobs::Jobs;
use super::jobs::fetch::Source;
use crate::analysis::{Answer, Findings};
use crate::board::{Board, Solution, SolutionNumber};
use crate::format::solution_picture;
use crate::search::Direction;
use crate::text::{Count, Lang};

/// How long a search lasts at the default pace.
const SHOW_SECONDS: f64 = 20.0;
/// About the most solutions a second that the search can give.
const TOP_RATE: f64 = 8e6;
/// A solution this far ahead of the search is found by number sooner than it is reached.
const FAR_AHEAD: u128 = 20_000;
const FIRST_AT_ONCE_UP_TO: usize = 20;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Default,
    /// Solutions a second.
    Chosen(f64),
    FlatOut,
}

pub struct Solving {
    pub browser: Browser,
    pub found: u128,
    pub is_finished: bool,
    pub is_paused: bool,
    pub pace: Pace,
    pub position: LivePosition,
    /// Where to return if the selected number turns out not to exist.
    last_shown: SolutionNumber,
    orders: Orders,
    stream: Stream,
    board: Board,
    jobs: Jobs,
}

impl Solving {
    pub fn start(jobs: &Jobs, board: &Board) -> Self {
        let orders = Orders { rate: 0.0, at_least: 1 };
        Self {
            browser: Browser::new(false),
            found: 0,
            is_finished: false,
            is_paused: false,
            pace: Pace::Default,
            position: LivePosition::default(),
            last_shown: SolutionNumber::FIRST,
            orders,
            stream: stream::start(jobs, board.clone(), orders),
            board: board.clone(),
            jobs: jobs.clone(),
        }
    }

    pub fn total(&self, findings: &Findings) -> Option<u128> {
        if self.is_finished { Some(self.found) } else { findings.count.known().copied() }
    }

    /// The highest number that may be selected.
    fn last(&self, findings: &Findings) -> SolutionNumber {
        let last_of = |total| SolutionNumber::last_of(total).unwrap_or(SolutionNumber::FIRST);
        self.total(findings).map_or(SolutionNumber::MAX, last_of)
    }

    /// The solutions a second that the pace asks for; infinite for flat out.
    pub fn rate(&self, findings: &Findings) -> f64 {
        let rate = match (self.pace, &findings.count, findings.estimate) {
            (Pace::Chosen(rate), ..) => rate,
            // The first solution comes at once, so it is the others that fill the time.
            (Pace::Default, &Answer::Known(total), _) => (total.max(2) - 1) as f64 / SHOW_SECONDS,
            (Pace::Default, Answer::Pending, estimate) => {
                estimate.map_or(1.0, |total| total.max(1.0) / SHOW_SECONDS)
            }
            (Pace::Default | Pace::FlatOut, ..) => f64::INFINITY,
        };
        if rate > TOP_RATE { f64::INFINITY } else { rate }
    }

    /// The selected solution with its number or, until the search has found one, any without.
    pub fn shown<'a>(
        &'a self,
        findings: &'a Findings,
    ) -> Option<(Option<SolutionNumber>, &'a Solution)> {
        let selected = self.browser.selected();
        let unnumbered = || {
            Some((
                None,
                findings
                    .witness
                    .known()?
                    .as_ref()
                    .filter(|_| self.found == 0 && selected == SolutionNumber::FIRST)?,
            ))
        };
        self.browser.solution().map(|solution| (Some(selected), solution)).or_else(unnumbered)
    }

    pub fn has_no_solution(&self) -> bool {
        self.is_finished && self.found == 0
    }

    pub fn awaits_answer(&self) -> bool {
        self.browser.solution().is_none() && !self.has_no_solution()
    }

    fn select(&mut self, number: SolutionNumber, findings: &Findings) {
        if self.browser.solution().is_some() {
            self.last_shown = self.browser.selected();
        }
        self.browser.is_following = false;
        self.browser.select(number.min(self.last(findings)));
    }

    fn step(&mut self, direction: Direction, by: u128, findings: &Findings) {
        let from = self.browser.selected();
        self.select(
            if direction == Direction::Forward { from.plus(by) } else { from.minus(by) },
            findings,
        );
    }

    fn change_pace(&mut self, factor: f64, findings: &Findings) {
        let now = self
            .rate(findings)
            .min(self.position.flat_out_rate.filter(|_| factor < 1.0).unwrap_or(TOP_RATE));
        let rate = (now * factor).max(0.02);
        self.pace = if rate > TOP_RATE { Pace::FlatOut } else { Pace::Chosen(rate) };
    }

    pub fn act(&mut self, action: Solve, findings: &Findings, lang: Lang) -> Effect {
        const PAGE: u128 = 100;
        const PACE_FACTOR: f64 = 3.0;
        let shown = self.shown(findings).map(|(number, solution)| (number, solution.clone()));
        match (action, shown) {
            (Solve::Step(direction), _) => self.step(direction, 1, findings),
            (Solve::Page(direction), _) => self.step(direction, PAGE, findings),
            (Solve::First, _) => self.select(SolutionNumber::FIRST, findings),
            (Solve::Follow, _) => {
                self.select(SolutionNumber::after(self.found).minus(1), findings);
                self.browser.is_following = true;
            }
            (Solve::Pause, _) => self.is_paused ^= true,
            (Solve::Faster, _) => self.change_pace(PACE_FACTOR, findings),
            (Solve::Slower, _) => self.change_pace(1.0 / PACE_FACTOR, findings),
            (Solve::FlatOut, _) if self.is_finished => *self = Self::start(&self.jobs, &self.board),
            (Solve::FlatOut, _) => (self.pace, self.is_paused) = (Pace::FlatOut, false),
            (Solve::GoTo, _) => return Effect::ask(Purpose::Solution),
            (Solve::Scroll(way), _) => return Effect::Scroll(way),
            (Solve::Watch, Some((Some(number), solution))) => {
                return Effect::WatchFrom(number, solution);
            }
            (Solve::Watch, Some((None, _))) => return Effect::Complain(lang.needs_a_number()),
            (Solve::Watch, None) if self.has_no_solution() => return Effect::Show(View::Watch),
            (Solve::Unique, Some((_, solution))) => return Effect::MakePuzzle(solution),
            (Solve::Copy, Some((_, solution))) => {
                return Effect::Copy(solution_picture(&self.board, &solution));
            }
            (Solve::Watch | Solve::Unique | Solve::Copy, None) => {
                return Effect::Complain(lang.no_solution_shown());
            }
        }
        Effect::None
    }

    pub fn go_to(&mut self, number: u128, findings: &Findings, lang: Lang) -> Result<(), String> {
        let number = SolutionNumber::last_of(number).ok_or_else(|| lang.numbered_from_one())?;
        match self.total(findings) {
            Some(total) if number.get() > total => return Err(lang.only_so_many(Count(total))),
            _ => self.select(number, findings),
        }
        Ok(())
    }

    /// Brings the search's orders and the browser's window into line with the state. A search
    /// runs only while its view is in sight.
    pub fn keep_up(&mut self, is_in_sight: bool, findings: &Findings) {
        let total = self.total(findings);
        if self.browser.selected() > self.last(findings) {
            self.browser.select(self.last(findings));
        }
        let selected = self.browser.selected().get();
        let is_far = selected > self.found + FAR_AHEAD;
        // A pause must stop the hunt for a large board's first solution, which may never end.
        let first_may_never_come = self.found == 0 && self.board.size() > FIRST_AT_ONCE_UP_TO;
        let orders = match (is_in_sight, self.is_paused) {
            (false, _) => Orders { rate: 0.0, at_least: 0 },
            (true, true) => Orders {
                rate: 0.0,
                at_least: if is_far || first_may_never_come { 0 } else { selected },
            },
            (true, false) => Orders { rate: self.rate(findings), at_least: selected },
        };
        if std::mem::replace(&mut self.orders, orders) != orders {
            self.stream.command(orders);
        }
        if is_in_sight {
            let last = if is_far { total.unwrap_or(u128::MAX) } else { self.found };
            self.browser.fill_up_to(last, &self.jobs, Source::Solver(&self.board));
        } else {
            self.browser.stop_fetching();
        }
    }

    pub fn poll(&mut self, lang: Lang) -> (Redraw, Effect) {
        let mut redraw = Redraw::No;
        for message in self.stream.job.arrived() {
            redraw = Redraw::NextTick;
            match message {
                Message::Finished => self.is_finished = true,
                Message::Solutions(batch) => {
                    self.found += batch.len() as u128;

                    self.browser.take_in_newest(batch);
                }
            }
        }
        if let Some(position) = self.stream.position.take() {
            (self.position, redraw) = (position, Redraw::NextTick);
        }
        match self.browser.poll() {
            News::None => {}
            News::Solutions => redraw = Redraw::NextTick,
            News::NoSuchSolution => {
                let missing = self.browser.selected().into();
                self.browser.select(self.last_shown);
                return (Redraw::Now, Effect::Complain(lang.no_such_solution(missing)));
            }
        }
        (redraw, Effect::None)
    }
}
