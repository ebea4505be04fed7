//! The Solve view: a running search, its pace, and the solution being looked at.

mod draw;
mod fetch;
mod lister;
mod side_list;
mod speed;
mod stream;

use std::time::{Duration, Instant};

use side_list::{Listed, Sequence, SideList};
use speed::Speed;
use stream::{Expected, LivePosition, Message, Orders, SolutionStream};

use super::action::{Solve, View};
use super::browser::{Browser, FetchNews, Reach};
use super::dialog::Purpose;
use super::effect::{Effect, Redraw};
use super::jobs::Jobs;
use crate::analysis::{Answer, Findings};
use crate::board::{Board, Ordinal, Solution, SolutionNumber};
use crate::format::solution_picture;
use crate::search::Direction;
use crate::text::{Count, Lang};

/// A solution this far ahead of the search is found by number sooner than it is reached.
const FAR_AHEAD: u128 = 20_000;
const FIRST_AT_ONCE_UP_TO: usize = 20;
/// A solution that has taken this long is not coming soon.
const PATIENCE: Duration = Duration::from_millis(500);

pub struct Solving {
    pub browser: Browser<SolutionNumber, Solution>,
    pub found: u128,
    pub is_finished: bool,
    pub is_paused: bool,
    speed: Speed,
    side_list: Option<SideList>,
    pub position: LivePosition,
    /// It stays on the board while the selected one is sought, and is returned to if there is none.
    last_shown: Option<(SolutionNumber, Solution)>,
    selected_at: Instant,
    orders: Orders,
    stream: SolutionStream,
    board: Board,
    jobs: Jobs,
}

impl Solving {
    pub fn start(jobs: &Jobs, board: &Board) -> Self {
        Self {
            browser: Browser::new(SolutionNumber::FIRST),
            found: 0,
            is_finished: false,
            is_paused: false,
            speed: Speed::USUAL,
            side_list: None,
            selected_at: Instant::now(),
            position: LivePosition::default(),
            last_shown: None,
            orders: Orders::STAND_STILL,
            stream: stream::start(jobs, board.clone()),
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

    /// The solution on the board, with its number if it has one.
    pub fn shown<'a>(
        &'a self,
        findings: &'a Findings,
    ) -> Option<(Option<SolutionNumber>, &'a Solution)> {
        let aside = self.side_list.as_ref().and_then(|list| list.browser.nearest());
        let aside = aside.map(|(_, listed)| (listed.number, &listed.solution));
        let selected = || Some((Some(self.browser.selected()), self.browser.solution()?));
        let last = || self.last_shown.as_ref().map(|(number, solution)| (Some(*number), solution));
        let any = || Some((None, findings.witness.known()?.as_ref()?));
        aside.or_else(selected).or_else(last).or_else(any)
    }

    pub fn has_no_solution(&self) -> bool {
        self.is_finished && self.found == 0
    }

    pub fn awaits_answer(&self) -> bool {
        self.side_list.as_ref().map_or(self.is_seeking(), SideList::awaits_answer)
    }

    /// Whether the selected solution has yet to be found.
    fn is_seeking(&self) -> bool {
        self.browser.solution().is_none() && !self.has_no_solution()
    }

    fn select(&mut self, number: SolutionNumber, findings: &Findings) {
        if let Some(solution) = self.browser.solution() {
            self.last_shown = Some((self.browser.selected(), solution.clone()));
        }
        self.browser.is_following = false;
        self.side_list = None;
        self.selected_at = Instant::now();
        self.browser.select(number.min(self.last(findings)));
    }

    fn step(&mut self, direction: Direction, by: u128, findings: &Findings) {
        let stepped = |from: SolutionNumber| match direction {
            Direction::Forward => from.plus(by),
            Direction::Backward => from.minus(by),
        };
        if let Some(list) = &mut self.side_list {
            list.select(stepped(list.browser.selected()));
        } else if direction == Direction::Forward && self.is_stuck() {
            self.side_list = Some(SideList::new(Sequence::AnyOrder));
        } else {
            self.select(stepped(self.browser.selected()), findings);
        }
    }

    /// Whether the selected solution of a large board is not coming soon.
    fn is_stuck(&self) -> bool {
        self.is_seeking()
            && self.board.size() > FIRST_AT_ONCE_UP_TO
            && (self.found == 0 || self.selected_at.elapsed() > PATIENCE)
    }

    fn shows_only_distinct(&self) -> bool {
        self.side_list.as_ref().is_some_and(|list| list.sequence == Sequence::Distinct)
    }

    /// Leaving the essentially different solutions stays on the one that is shown.
    fn toggle_distinct(&mut self, findings: &Findings) {
        if !self.shows_only_distinct() {
            self.side_list = Some(SideList::new(Sequence::Distinct));
            return;
        }
        let shown = self.side_list.as_ref().and_then(|list| list.browser.nearest());
        match shown.map(|(_, listed)| listed.clone()) {
            Some(Listed { number: Some(number), solution }) => {
                self.select(number, findings);
                self.browser.take_in_newest(vec![(number, solution)]);
            }
            _ => self.select(SolutionNumber::FIRST, findings),
        }
    }

    pub fn act(&mut self, action: Solve, findings: &Findings, lang: Lang) -> Effect {
        const PAGE: u128 = 100;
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
            (Solve::Faster, _) => self.speed = self.speed.faster(),
            (Solve::Slower, _) => self.speed = self.speed.slower(),
            (Solve::FlatOut, _) if self.is_finished => *self = Self::start(&self.jobs, &self.board),
            (Solve::FlatOut, _) => {
                self.speed = Speed::FlatOut;
                self.is_paused = false;
            }
            (Solve::Distinct, _) => self.toggle_distinct(findings),
            (Solve::GoTo, _) => return Effect::ask(Purpose::Solution),
            (Solve::Scroll(way), _) => return Effect::Scroll(way),
            (Solve::Watch, Some((number, solution))) => {
                return Effect::WatchFrom(number, solution);
            }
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
        let (speed, at_least) = match (is_in_sight, self.is_paused) {
            (false, _) => (None, 0),
            (true, true) => (None, if is_far || first_may_never_come { 0 } else { selected }),
            (true, false) => (Some(self.speed), selected),
        };

        let expected = match total.map(|total| total as f64).or(findings.estimate) {
            Some(total) => Expected::About(total),
            None if findings.count == Answer::Pending => Expected::NotYetKnown,
            None => Expected::BeyondCounting,
        };
        let orders = Orders { speed, at_least, expected };
        if std::mem::replace(&mut self.orders, orders) != orders {
            self.stream.command(orders);
        }
        if let Some(list) = &mut self.side_list {
            if is_in_sight {
                list.keep_up(&self.jobs, &self.board);
            } else {
                list.browser.stop_fetching();
            }
        }
        if is_in_sight {
            let last = if is_far { total.unwrap_or(u128::MAX) } else { self.found };
            if let Some(last) = SolutionNumber::last_of(last) {
                let reach = if self.browser.is_following {
                    Reach { needed: 1, ..Reach::PAGES }
                } else {
                    Reach::PAGES
                };
                self.browser.fill_up_to(last, reach, |request| {
                    let board = self.board.clone();
                    self.jobs.spawn("fetch", move |link| fetch::fetch(link, &board, request))
                });
            }
        } else {
            self.browser.stop_fetching();
        }
    }

    pub fn poll(&mut self, lang: Lang) -> (Redraw, Effect) {
        let mut redraw = if self.side_list.as_mut().is_some_and(SideList::poll) {
            Redraw::Now
        } else {
            Redraw::No
        };
        for message in self.stream.job.arrived() {
            redraw = redraw.max(Redraw::NextTick);
            match message {
                Message::Finished => self.is_finished = true,
                Message::Solutions(batch) => {
                    self.found += batch.len() as u128;

                    self.browser.take_in_newest(batch);
                }
            }
        }
        if let Some(position) = self.stream.position.take() {
            self.position = position;
            redraw = Redraw::NextTick;
        }
        match self.browser.poll() {
            FetchNews::None => {}
            FetchNews::Solutions => redraw = Redraw::NextTick,
            FetchNews::PastTheEnd(_) => {
                let missing = self.browser.selected().into();
                self.browser.select(
                    self.last_shown.as_ref().map_or(SolutionNumber::FIRST, |(number, _)| *number),
                );
                return (Redraw::Now, Effect::Complain(lang.no_such_solution(missing)));
            }
        }
        (redraw, Effect::None)
    }
}
