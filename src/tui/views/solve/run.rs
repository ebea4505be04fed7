//! One search of one board, and the browser on its solutions.
//!
//! The [`stream`] sends every solution in order, and the browser keeps those near the selection.
//! What the stream has passed, or will not reach for long, is found by a [`fetch`] instead.

use std::time::{Duration, Instant};

use super::browser::{Browser, Fetched, PAST_A_PAGE};
use super::fetch;
use super::filters::Filters;
use super::side_list::{Listed, SideList};
use super::stream::{self, Expected, Gear, LivePosition, Orders, SolutionStream, Streamed};
use crate::board::{Board, Solution, SolutionNumber};
use crate::survey::{Answer, Findings};
use crate::text::Lang;
use crate::tui::effect::Effect;
use crate::tui::jobs::{Jobs, Letter};

/// A solution this far ahead of the search is found by number sooner than it is reached.
const FAR_AHEAD: u128 = 20_000;

pub struct Run {
    pub(super) filters: Filters,
    /// As the filters narrow it.
    pub(super) board: Board,
    pub(super) outlook: Outlook,
    /// `None` until the view is first entered on this board.
    stream: Option<SolutionStream>,
    /// What the stream was last told.
    orders: Orders,
    pub(super) is_paused: bool,
    pub(super) gear: Gear,
    /// What the stream has reported.
    pub found: u128,
    pub position: LivePosition,
    pub(super) is_finished: bool,

    pub browser: Browser<Solution>,
    pub(super) selected_at: Instant,
    pub(super) has_stepped_back: bool,
    /// It stays on the board while the selected one is sought, and is returned to if there is none.
    pub(super) last_shown: Option<(SolutionNumber, Solution)>,
    /// While there is one, it is what the keys step through.
    pub(super) side_list: Option<SideList>,
}

/// What a survey knows of the solutions before the search has found them.
#[derive(Default)]
pub struct Outlook {
    pub count: Answer<u128>,
    pub estimate: Option<f64>,
    pub witness: Option<Solution>,
    pub classes: Option<u128>,
}

impl Outlook {
    fn of(findings: &Findings) -> Self {
        Self {
            count: findings.count.clone(),
            estimate: findings.estimate,
            witness: findings.witness.known().cloned().flatten(),
            classes: findings.classes,
        }
    }
}

impl Run {
    pub fn new(filters: Filters) -> Self {
        Self {
            board: filters.narrowed_board(),
            filters,
            outlook: Outlook::default(),
            stream: None,
            orders: Orders::STAND_STILL,
            is_paused: false,
            gear: Gear::USUAL,
            found: 0,
            position: LivePosition::default(),
            is_finished: false,
            browser: Browser::new(SolutionNumber::FIRST),
            selected_at: Instant::now(),
            has_stepped_back: false,
            last_shown: None,
            side_list: None,
        }
    }

    /// After every event while it is in sight. The `findings` are of its board.
    pub fn steer(&mut self, jobs: &Jobs, findings: &Findings) {
        self.outlook = Outlook::of(findings);
        if self.stream.is_none() {
            self.stream = Some(stream::start(jobs, self.board.clone()));
            self.selected_at = Instant::now();
        }
        if self.browser.selected() > self.last() {
            self.browser.select(self.last());
        }
        self.order(self.orders_in_sight());
        self.fill_browser(jobs);
        if let Some(list) = &mut self.side_list {
            list.fill(jobs, &self.filters);
        }
    }

    pub fn stand_still(&mut self) {
        self.order(Orders::STAND_STILL);
        self.browser.stop_fetching();
        if let Some(list) = &mut self.side_list {
            list.browser.stop_fetching();
        }
    }

    pub fn awaits_answer(&self) -> bool {
        self.side_list.as_ref().map_or(self.is_seeking(), SideList::awaits_answer)
    }

    /// Takes the letter if it is from the stream or a fetch.
    pub fn receive(&mut self, letter: &mut Letter, lang: Lang) -> Effect {
        if let Some(position) = letter.take::<LivePosition>() {
            self.position = position;
        } else if let Some(streamed) = letter.take() {
            match streamed {
                Streamed::Finished => self.is_finished = true,
                Streamed::Solutions(batch) => {
                    self.found += batch.len() as u128;
                    self.browser.take_in_newest(batch);
                }
            }
        } else if let Some(fetched) = letter.take::<Fetched<Listed>>()
            && let Some(list) = &mut self.side_list
        {
            list.take_in(fetched);
        } else if let Some(fetched) = letter.take::<Fetched<Solution>>()
            && let Some(missing) = self.browser.take_in_fetched(fetched)
        {
            let back =
                self.last_shown.as_ref().map_or(SolutionNumber::FIRST, |&(number, _)| number);
            self.browser.select(back);
            return Effect::Complain(lang.no_such_solution(missing.into()));
        }
        Effect::None
    }

    fn is_far_ahead(&self) -> bool {
        self.browser.selected().get() > self.found + FAR_AHEAD
    }

    fn orders_in_sight(&self) -> Orders {
        let expected = match self.rough_total() {
            Some(total) => Expected::About(total),
            None if self.outlook.count == Answer::Pending => Expected::NotYetKnown,
            None => Expected::BeyondCounting,
        };
        Orders {
            is_paused: self.is_paused,
            gear: self.gear,
            at_least: if self.pulls() { self.browser.selected().get() } else { 0 },
            expected,
            is_followed: self.browser.is_following,
        }
    }

    /// Whether the selection pulls the search along, which it does even when that is paused.
    fn pulls(&self) -> bool {
        /// On a large board the next solution may never come, and nobody waits longer than this.
        const LONGEST_PULL: Duration = Duration::from_secs(10);
        let has_given_up = self.side_list.is_some()
            || self.selected_at.elapsed() > LONGEST_PULL
            || (self.is_paused && self.found == 0);
        !(self.is_far_ahead() || (self.is_large() && has_given_up))
    }

    fn order(&mut self, orders: Orders) {
        if let Some(stream) = &self.stream
            && orders != self.orders
        {
            self.orders = orders;
            stream.command(orders);
        }
    }

    /// A selection that is a little ahead of the search is left for the stream to bring.
    fn fill_browser(&mut self, jobs: &Jobs) {
        let last = if self.is_far_ahead() {
            Some(self.last())
        } else {
            SolutionNumber::last_of(self.found)
        };
        let Some(last) = last else { return };
        let needed = if self.browser.is_following { 1 } else { PAST_A_PAGE };
        self.browser.fill_up_to(last, needed, |request| {
            let board = self.board.clone();
            jobs.spawn("fetch", move |link| fetch::fetch(link, &board, request))
        });
    }
}
