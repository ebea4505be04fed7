//! The Solve view: a running search, its pace, and the solution being looked at.
//!
//! The [`stream`] sends every solution in order, and the browser keeps those near the selection.
//! What the stream has passed, or will not reach for long, is found by a [`fetch`] instead.

mod actions;
mod draw;
mod fetch;
mod lister;
mod selection;
mod side_list;
mod speed;
mod stream;

use std::time::{Duration, Instant};

pub use actions::{Solve, TAB};
use ratatui::layout::Rect;
use side_list::{Listed, SideList};
use speed::Speed;
use stream::{Expected, LivePosition, Message, Orders, SolutionStream};

use super::watch;
use crate::analysis::{Answer, Findings};
use crate::board::{Board, Solution, SolutionNumber};
use crate::format::solution_picture;
use crate::text::Drawing;
use crate::tui::browser::{Browser, FetchNews, PAST_A_PAGE};
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::effect::{Effect, Redraw, Update};
use crate::tui::jobs::Jobs;
use crate::tui::keys::{Action, Key, Shortcut, Tab};
use crate::tui::overlay::{self, Question};
use crate::tui::view::{Gesture, Pointer, View};
use crate::tui::workspace::Workspace;

/// A solution this far ahead of the search is found by number sooner than it is reached.
const FAR_AHEAD: u128 = 20_000;

pub struct SolveView {
    board: Board,
    /// `None` until the view is first entered on this board.
    stream: Option<SolutionStream>,
    /// What the stream was last told.
    orders: Orders,
    speed: Speed,
    is_paused: bool,
    /// What the stream has reported.
    pub found: u128,
    pub position: LivePosition,
    is_finished: bool,

    pub browser: Browser<Solution>,
    selected_at: Instant,
    /// It stays on the board while the selected one is sought, and is returned to if there is none.
    last_shown: Option<(SolutionNumber, Solution)>,
    /// While there is one, it is what the keys step through.
    side_list: Option<SideList>,
}

impl View for SolveView {
    fn tab(&self) -> Tab {
        TAB
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        Solve::shortcuts()
    }

    fn act(&mut self, key: Key, workspace: &mut Workspace) -> Option<Effect> {
        const PAGE: u128 = 100;
        let findings = workspace.findings();
        match Solve::of_key(key)? {
            Solve::Step(direction) => self.step(direction, 1, findings),
            Solve::Page(direction) => self.step(direction, PAGE, findings),
            Solve::First => self.select(SolutionNumber::FIRST, findings),
            Solve::Follow => self.follow(findings),
            Solve::Distinct => self.toggle_distinct(findings),
            Solve::Pause => self.is_paused = !self.is_paused,
            Solve::Faster => self.speed = self.speed.faster(),
            Solve::Slower => self.speed = self.speed.slower(),
            Solve::FlatOutOrAgain if self.is_finished => {
                *self = Self::new(workspace);
                self.enter(workspace);
            }
            Solve::FlatOutOrAgain => {
                self.speed = Speed::FlatOut;
                self.is_paused = false;
            }
            Solve::GoTo => return Some(Effect::ask(Question::Solution)),
            Solve::Scroll(way) => return Some(Effect::Scroll(way)),
            Solve::Watch if self.has_no_solution() => return Some(Effect::Show(watch::TAB)),
            Solve::Watch => return Some(self.with_shown(workspace, watch_from)),
            Solve::Unique => return Some(self.with_shown(workspace, make_the_only_one)),
            Solve::Copy => return Some(self.with_shown(workspace, copy)),
        }
        Some(Effect::None)
    }

    fn point(&mut self, pointer: Pointer, workspace: &mut Workspace) -> Effect {
        if let Gesture::Wheel(direction) = pointer.gesture {
            self.step(direction, 1, workspace.findings());
        }
        Effect::None
    }

    fn answer(
        &mut self,
        _question: Question,
        text: &str,
        workspace: &mut Workspace,
    ) -> Result<Effect, String> {
        let number = overlay::number(text).ok_or(workspace.lang.not_a_number())?;
        self.go_to(number, workspace.findings(), workspace.lang)?;
        Ok(Effect::None)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, workspace: &Workspace) {
        self.draw_all(canvas, area, workspace.findings());
    }

    fn hints(&self, canvas: &Canvas, _workspace: &Workspace) -> Vec<KeyHint> {
        self.key_hints(canvas.viewport.is_cropped(), canvas.lang)
    }

    fn picture(&self, workspace: &Workspace) -> Drawing {
        match self.shown(workspace.findings()) {
            Some(shown) => Drawing::Queens(shown.solution.queens().collect()),
            None => Drawing::Board,
        }
    }

    fn awaits_answer(&self, _workspace: &Workspace) -> bool {
        self.side_list.as_ref().map_or(self.is_seeking(), SideList::awaits_answer)
    }

    fn board_changed(&mut self, workspace: &Workspace) {
        *self = Self::new(workspace);
    }

    fn enter(&mut self, workspace: &mut Workspace) {
        self.selected_at = Instant::now();
        if self.stream.is_none() {
            self.stream = Some(stream::start(&workspace.jobs, self.board.clone()));
        }
    }

    /// A search runs only while its view is in sight.
    fn leave(&mut self) {
        self.order(Orders::STAND_STILL);
        self.browser.stop_fetching();
        if let Some(list) = &mut self.side_list {
            list.browser.stop_fetching();
        }
    }

    fn poll(&mut self, workspace: &Workspace) -> Update {
        let stream_has_news = self.poll_stream();
        let side_list_has_news = self.side_list.as_mut().is_some_and(SideList::poll);
        let fetched = self.browser.poll();
        if let FetchNews::PastTheEnd(missing) = fetched {
            let back =
                self.last_shown.as_ref().map_or(SolutionNumber::FIRST, |&(number, _)| number);
            self.browser.select(back);
            return Effect::Complain(workspace.lang.no_such_solution(missing.into())).into();
        }
        if side_list_has_news {
            Redraw::Now.into()
        } else if stream_has_news || fetched == FetchNews::Solutions {
            Redraw::NextTick.into()
        } else {
            Redraw::No.into()
        }
    }

    fn keep_up(&mut self, workspace: &mut Workspace) {
        let findings = workspace.findings();
        if self.browser.selected() > self.last(findings) {
            self.browser.select(self.last(findings));
        }
        self.order(self.orders_in_sight(findings));
        self.fill_browser(&workspace.jobs, findings);
        if let Some(list) = &mut self.side_list {
            list.keep_up(&workspace.jobs, &self.board);
        }
    }
}

impl SolveView {
    pub fn new(workspace: &Workspace) -> Self {
        Self {
            board: workspace.board().clone(),
            stream: None,
            orders: Orders::STAND_STILL,
            speed: Speed::USUAL,
            is_paused: false,
            found: 0,
            position: LivePosition::default(),
            is_finished: false,
            browser: Browser::new(SolutionNumber::FIRST),
            selected_at: Instant::now(),
            last_shown: None,
            side_list: None,
        }
    }

    fn with_shown(
        &self,
        workspace: &mut Workspace,
        action: fn(Listed, &mut Workspace) -> Effect,
    ) -> Effect {
        match self.shown(workspace.findings()) {
            Some(shown) => action(shown, workspace),
            None => Effect::Complain(workspace.lang.no_solution_shown()),
        }
    }

    fn is_far_ahead(&self) -> bool {
        self.browser.selected().get() > self.found + FAR_AHEAD
    }

    fn orders_in_sight(&self, findings: &Findings) -> Orders {
        let expected = match self.rough_total(findings) {
            Some(total) => Expected::About(total),
            None if findings.count == Answer::Pending => Expected::NotYetKnown,
            None => Expected::BeyondCounting,
        };
        Orders {
            speed: (!self.is_paused).then_some(self.speed),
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
    fn fill_browser(&mut self, jobs: &Jobs, findings: &Findings) {
        let last = if self.is_far_ahead() {
            Some(self.last(findings))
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

    /// Says whether there was news.
    fn poll_stream(&mut self) -> bool {
        let Some(stream) = &self.stream else { return false };
        let mut has_news = false;
        for message in stream.job.arrived() {
            has_news = true;
            match message {
                Message::Finished => self.is_finished = true,
                Message::Solutions(batch) => {
                    self.found += batch.len() as u128;
                    self.browser.take_in_newest(batch);
                }
            }
        }
        if let Some(position) = stream.latest.take() {
            has_news = true;
            self.position = position;
        }
        has_news
    }
}

fn watch_from(shown: Listed, workspace: &mut Workspace) -> Effect {
    workspace.watch().go_to_solution(shown.number, shown.solution);
    Effect::Show(watch::TAB)
}

fn make_the_only_one(shown: Listed, workspace: &mut Workspace) -> Effect {
    workspace.start_puzzle(Some(shown.solution))
}

fn copy(shown: Listed, workspace: &mut Workspace) -> Effect {
    Effect::Copy(solution_picture(workspace.board(), &shown.solution))
}
