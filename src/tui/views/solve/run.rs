//! One search of one board, and the browser on its solutions.
//!
//! The two do not wait for each other. The [`stream`] plays the search and sends every solution, of
//! which the browser keeps those near the selection. Whatever else the browser needs it has [`fetch`]ed.

use std::time::Instant;

use super::browser::{Browser, Fetched};
use super::density::Density;
use super::fetch;
use super::filters::Filters;
use super::side_list::SideList;
use super::stream::{self, Command, LiveFrame, SolutionStream, Streamed};
use crate::board::{Board, Solution, SolutionNumber};
use crate::search::{Exposure, Ruler, Step};
use crate::solver::Symmetries;
use crate::survey::{Answer, Findings};
use crate::text::Lang;
use crate::tui::effect::Effect;
use crate::tui::jobs::{Job, Jobs, Letter};
use crate::tui::store::export::Listed;

pub struct Run {
    pub(super) filters: Filters,
    /// As the filters narrow it.
    pub(super) board: Board,
    pub(super) outlook: Outlook,
    pub(super) ruler: Ruler,
    /// Known where only the swapping of colours makes solutions alike, and no filter parts them.
    class_size: Option<u128>,

    /// `None` until the view is first entered on this board.
    stream: Option<SolutionStream>,
    pub(super) is_paused: bool,
    /// What the stream was last told. It does not play while the view is out of sight.
    pub is_playing: bool,
    /// What the stream has reported.
    pub found: u128,
    pub density: Density,
    pub frame: Option<LiveFrame>,
    /// Of the whole search, once that has ended.
    pub(super) final_exposure: Option<Exposure>,

    pub browser: Browser<Solution>,
    pub(super) selected_at: Instant,
    /// It stays on the board while the selected one is sought, and is returned to if there is none.
    pub(super) last_shown: Option<(SolutionNumber, Solution)>,
    /// While there is one, it is what the keys step through.
    pub(super) side_list: Option<SideList>,
    /// Works out the number of the solution at a place that the search has not reached.
    pub(super) locating: Option<Job>,
}

/// What that job sends.
pub struct Located(pub SolutionNumber);

/// What a survey knows of the solutions before the search has found them.
#[derive(Default)]
pub struct Outlook {
    pub count: Answer<u128>,
    pub estimate: Option<f64>,
    pub witness: Option<Solution>,
    pub classes: Option<u128>,
}

impl Outlook {
    /// `class_size` is how many solutions every class has, where all are alike.
    fn of(findings: &Findings, class_size: Option<u128>) -> Self {
        let even_classes = findings.count.known().zip(class_size).map(|(count, size)| count / size);
        Self {
            count: findings.count.clone(),
            estimate: findings.estimate,
            witness: findings.witness.known().cloned().flatten(),
            classes: findings.classes.or(even_classes),
        }
    }
}

impl Run {
    pub fn new(filters: Filters) -> Self {
        let board = filters.narrowed_board();
        let has_even_classes = filters.is_empty() && !Symmetries::of(&board).move_squares();
        Self {
            ruler: Ruler::of(&board),
            class_size: has_even_classes.then(|| if board.colours_swap() { 2 } else { 1 }),
            board,
            filters,
            outlook: Outlook::default(),
            stream: None,
            is_paused: false,
            is_playing: false,
            found: 0,
            density: Density::empty(),
            frame: None,
            final_exposure: None,
            browser: Browser::new(SolutionNumber::FIRST),
            selected_at: Instant::now(),
            last_shown: None,
            side_list: None,
            locating: None,
        }
    }

    pub(super) fn is_finished(&self) -> bool {
        self.final_exposure.is_some()
    }

    /// The step that the live board shows, unless it is an exposure of many.
    pub(super) fn still_step(&self) -> Option<Step> {
        self.frame.as_ref().filter(|_| !self.is_finished())?.step
    }

    /// How far the search has got, on the ruler.
    pub(super) fn place_of_the_search(&self) -> f64 {
        if self.is_finished() { 1.0 } else { self.frame.as_ref().map_or(0.0, |frame| frame.place) }
    }

    /// After every event while it is in sight. The `findings` are of its board.
    pub fn steer(&mut self, jobs: &Jobs, findings: &Findings) {
        let is_new = self.stream.is_none();
        if is_new {
            self.stream = Some(stream::start(jobs, self.board.clone()));
        }
        let expected = self.rough_total();
        self.outlook = Outlook::of(findings, self.class_size);
        if let Some(total) = self.rough_total().filter(|&total| is_new || Some(total) != expected) {
            self.command(Command::Expect(total));
        }
        self.play_if(!self.is_paused);

        if self.browser.selected() > self.last() {
            self.browser.select(self.last());
        }
        if let Some(list) = &mut self.side_list {
            self.browser.stop_fetching();
            list.fill(jobs, &self.filters);
        } else if !self.has_no_solution() {
            self.browser.fill_up_to(self.last(), |request| {
                let board = self.board.clone();
                jobs.spawn("fetch", move |link| fetch::fetch(link, &board, request))
            });
        }
    }

    /// Takes the search back to its start, and keeps the selection.
    pub(super) fn search_again(&mut self) {
        self.stream = None;
        self.is_paused = false;
        self.is_playing = false;
        self.found = 0;
        self.density = Density::empty();
        self.frame = None;
        self.final_exposure = None;
    }

    pub fn stand_still(&mut self) {
        self.play_if(false);
        self.locating = None;
        self.browser.stop_fetching();
        if let Some(list) = &mut self.side_list {
            list.browser.stop_fetching();
        }
    }

    pub fn awaits_answer(&self) -> bool {
        let is_fetching = self.is_seeking() && self.browser.is_fetching();
        self.locating.is_some()
            || self.side_list.as_ref().map_or(is_fetching, SideList::awaits_answer)
    }

    /// Takes the letter if it is from one of its jobs.
    pub fn receive(&mut self, letter: &mut Letter, lang: Lang) -> Effect {
        if let Some(frame) = letter.take::<LiveFrame>() {
            self.frame = Some(frame);
        } else if let Some(streamed) = letter.take() {
            match streamed {
                Streamed::Finished(exposure) => self.final_exposure = Some(exposure),
                Streamed::Solutions(batch, gains) => {
                    self.found += batch.len() as u128;
                    self.density.add(&gains);
                    self.browser.take_in(batch);
                }
            }
        } else if let Some(Located(number)) = letter.take() {
            self.select(number);
        } else if let Some(fetched) = letter.take::<Fetched<Listed>>()
            && let Some(list) = &mut self.side_list
        {
            list.take_in(fetched);
        } else if let Some(fetched) = letter.take::<Fetched<Solution>>()
            && let Some(missing) = self.browser.take_in_fetched(fetched)
            && missing != SolutionNumber::FIRST
        {
            let back =
                self.last_shown.as_ref().map_or(SolutionNumber::FIRST, |&(number, _)| number);
            self.browser.select(back);
            return Effect::Complain(lang.no_such_solution(missing.into()));
        }
        Effect::None
    }

    pub(super) fn command(&self, command: Command) {
        if let Some(stream) = &self.stream {
            stream.command(command);
        }
    }

    fn play_if(&mut self, is_wanted: bool) {
        if is_wanted != self.is_playing {
            self.is_playing = is_wanted;
            self.command(if is_wanted { Command::Play } else { Command::Pause });
        }
    }
}
