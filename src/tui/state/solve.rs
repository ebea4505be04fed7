//! The Solve view: a running search, its pace, and the solution being looked at.

use super::browser::{Browser, News};
use super::prompt::Purpose;
use super::{App, Redraw};
use crate::analysis::{Answer, Findings};
use crate::board::{Board, Solution};
use crate::format::solution_picture;
use crate::search::{Direction, Search};
use crate::text::Count;
use crate::tui::action::{Solve, View};
use crate::tui::geometry::moved;
use crate::tui::jobs::Jobs;
use crate::tui::jobs::stream::{self, LivePosition, Message, Orders, Stream};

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
    last_shown: u128,
    orders: Orders,
    stream: Stream,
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
            last_shown: 1,
            orders,
            stream: stream::start(jobs, board.clone(), orders),
        }
    }

    pub fn total(&self, findings: &Findings) -> Option<u128> {
        if self.is_finished { Some(self.found) } else { findings.count.known().copied() }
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
    pub fn shown<'a>(&'a self, findings: &'a Findings) -> Option<(Option<u128>, &'a Solution)> {
        let selected = self.browser.selected();
        let unnumbered = || {
            Some((
                None,
                findings.witness.known()?.as_ref().filter(|_| self.found == 0 && selected == 1)?,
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

    fn select(&mut self, number: u128, findings: &Findings) {
        if self.browser.solution().is_some() {
            self.last_shown = self.browser.selected();
        }
        self.browser.is_following = false;
        self.browser.select(number.min(self.total(findings).unwrap_or(u128::MAX)));
    }

    fn step(&mut self, direction: Direction, by: u128, findings: &Findings) {
        let from = self.browser.selected();
        self.select(
            if direction == Direction::Forward { from + by } else { from.saturating_sub(by) },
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
}

impl App {
    pub(super) fn act_in_solve(&mut self, action: Solve) {
        const PAGE: u128 = 100;
        const PACE_FACTOR: f64 = 3.0;
        let (board, findings) = (self.document.board(), &self.survey.findings);
        let Some(solving) = &mut self.solving else { return };
        let shown = solving.shown(findings).map(|(number, solution)| (number, solution.clone()));
        match (action, shown) {
            (Solve::Step(direction), _) => solving.step(direction, 1, findings),
            (Solve::Page(direction), _) => solving.step(direction, PAGE, findings),
            (Solve::First, _) => solving.select(1, findings),
            (Solve::Follow, _) => {
                solving.select(solving.found, findings);
                solving.browser.is_following = true;
            }
            (Solve::GoTo, _) => self.ask(Purpose::Solution),
            (Solve::Pause, _) => solving.is_paused ^= true,
            (Solve::Faster, _) => solving.change_pace(PACE_FACTOR, findings),
            (Solve::Slower, _) => solving.change_pace(1.0 / PACE_FACTOR, findings),
            (Solve::FlatOut, _) if solving.is_finished => {
                *solving = Solving::start(&self.jobs, board)
            }
            (Solve::FlatOut, _) => (solving.pace, solving.is_paused) = (Pace::FlatOut, false),
            (Solve::Scroll(way), _) => {
                self.geometry.scroll = moved(self.geometry.scroll, way, 4, board.size())
            }
            (Solve::Watch, Some((Some(number), solution))) => {
                self.watch(Search::new(board).at_solution(number, &solution));
                self.show(View::Watch);
            }
            (Solve::Watch, Some((None, _))) => self.complain(self.lang.needs_a_number()),
            (Solve::Watch, None) if solving.has_no_solution() => self.show(View::Watch),
            (Solve::Unique, Some((_, solution))) => self.start_puzzle(Some(solution)),
            (Solve::Copy, Some((_, solution))) => self.copy(solution_picture(board, &solution)),
            (Solve::Watch | Solve::Unique | Solve::Copy, None) => {
                self.complain(self.lang.no_solution_shown())
            }
        }
        self.steer_solve();
    }

    pub(super) fn go_to_solution(&mut self, number: u128) -> Result<(), String> {
        let Some(solving) = &mut self.solving else { return Ok(()) };
        match solving.total(&self.survey.findings) {
            _ if number == 0 => return Err(self.lang.numbered_from_one()),
            Some(total) if number > total => return Err(self.lang.only_so_many(Count(total))),
            _ => solving.select(number, &self.survey.findings),
        }
        self.steer_solve();
        Ok(())
    }

    /// Brings the search's orders and the browser's window into line with the state.
    pub(super) fn steer_solve(&mut self) {
        let (Some(solving), findings) = (&mut self.solving, &self.survey.findings) else { return };
        let total = solving.total(findings);
        if let Some(total) = total.filter(|&total| solving.browser.selected() > total) {
            solving.browser.select(total);
        }
        let selected = solving.browser.selected();
        let is_far = selected > solving.found + FAR_AHEAD;
        // A pause must stop the hunt for a large board's first solution, which may never end.
        let first_may_never_come =
            solving.found == 0 && self.document.board().size() > FIRST_AT_ONCE_UP_TO;
        let orders = match self.view {
            View::Solve if solving.is_paused => Orders {
                rate: 0.0,
                at_least: if is_far || first_may_never_come { 0 } else { selected },
            },
            View::Solve => Orders { rate: solving.rate(findings), at_least: selected },
            View::Edit | View::Watch => Orders { rate: 0.0, at_least: 0 },
        };
        if std::mem::replace(&mut solving.orders, orders) != orders {
            solving.stream.command(orders);
        }
        if self.view == View::Solve {
            let last = if is_far { total.unwrap_or(u128::MAX) } else { solving.found };
            solving.browser.fill_up_to(last, &self.jobs, self.document.board());
        } else {
            solving.browser.stop_fetching();
        }
    }

    pub(super) fn poll_solve(&mut self) -> Redraw {
        let Some(solving) = &mut self.solving else { return Redraw::No };
        let mut redraw = Redraw::No;
        for message in solving.stream.job.arrived() {
            redraw = Redraw::NextTick;
            match message {
                Message::Finished => solving.is_finished = true,
                Message::Solutions(batch) => {
                    solving.found += batch.len() as u128;
                    if solving.browser.is_following {
                        solving.browser.select(solving.found);
                    }
                    solving.browser.take_in(batch);
                }
            }
        }
        if let Some(position) = solving.stream.position.take() {
            (solving.position, redraw) = (position, Redraw::NextTick);
        }
        match solving.browser.poll() {
            News::None => {}
            News::Solutions => redraw = Redraw::NextTick,
            News::NoSuchSolution => {
                let missing = Count(solving.browser.selected());
                solving.browser.select(solving.last_shown);
                self.complain(self.lang.no_such_solution(missing));
                redraw = Redraw::Now;
            }
        }
        self.steer_solve();
        redraw
    }
}
