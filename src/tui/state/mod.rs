//! What the app knows, and how events change it. Nothing here touches the terminal.
//!
//! [`App`] is one struct; its behaviour is divided by subject among the files of this folder.

mod browser;
mod disk;
mod document;
mod edit;
mod files;
mod input;
mod overlay;
mod prompt;
mod solve;
mod survey;
mod watch;

pub use disk::{Contents, Origin};
use document::Document;
use edit::Editor;
pub use overlay::{Menu, Overlay};
pub use prompt::Prompt;
pub use solve::{Pace, Solving};
use survey::Survey;
pub use watch::{Pane, SPEEDS, Watching};

use super::action::{Action, General, View};
use super::geometry::Geometry;
use super::jobs::Jobs;
use crate::board::{Board, Mode};
use crate::search::Search;
use crate::text::Lang;

pub struct App {
    pub lang: Lang,
    /// For opened files that do not state a mode of their own.
    pub default_mode: Mode,
    pub view: View,
    pub document: Document,
    pub editor: Editor,
    pub survey: Survey,
    /// These two exist from the first visit to their view until the board changes.
    pub solving: Option<Solving>,
    pub watching: Option<Watching>,
    pub overlay: Option<Overlay>,
    /// Shown until the next action.
    pub notice: Option<Notice>,
    pub geometry: Geometry,
    /// For the event loop to carry out.
    pub requests: Vec<Request>,
    jobs: Jobs,
}

pub struct Notice {
    pub text: String,
    pub is_problem: bool,
}

#[derive(Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Suspend,
    Exit(u8),
}

/// How soon the screen should be drawn again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    No,
    /// A search has moved on, as it will again in a moment.
    NextTick,
    Now,
}

impl App {
    pub fn new(contents: Contents, lang: Lang, jobs: Jobs) -> Self {
        let document = Document::new(contents);
        Self {
            lang,
            default_mode: Mode::default(),
            view: View::Edit,
            survey: Survey::start(&jobs, document.board()),
            document,
            editor: Editor::default(),
            solving: None,
            watching: None,
            overlay: None,
            notice: None,
            geometry: Geometry::default(),
            requests: Vec::new(),
            jobs,
        }
    }

    pub fn board(&self) -> &Board {
        self.document.board()
    }

    /// Takes in what the jobs have sent.
    pub fn poll(&mut self) -> Redraw {
        let awaited = self.awaits_answer();
        let redraw = self.poll_survey().max(self.poll_solve()).max(self.poll_watch());
        if awaited && !self.awaits_answer() { Redraw::Now } else { redraw }
    }

    /// Whether a job owes an answer that the screen would show. Most come within milliseconds,
    /// and waiting that long for them saves a flicker.
    pub fn awaits_answer(&self) -> bool {
        match self.view {
            View::Edit => self.survey.is_working(),
            View::Solve => self.solving.as_ref().is_some_and(Solving::awaits_answer),
            View::Watch => self.watching.as_ref().is_some_and(Watching::awaits_answer),
        }
    }

    fn act(&mut self, action: Action) {
        self.notice = None;
        match action {
            Action::General(action) => self.act_generally(action),
            Action::Edit(action) => self.act_in_edit(action),
            Action::Solve(action) => self.act_in_solve(action),
            Action::Watch(action) => self.act_in_watch(action),
        }
    }

    fn act_generally(&mut self, action: General) {
        /// What a shell reports for a program ended by Ctrl-C.
        const INTERRUPTED: u8 = 130;
        match action {
            General::Show(view) => self.show(view),
            General::NextView => self.show(View::ALL[(self.view as usize + 1) % View::ALL.len()]),
            General::Back => {
                self.survey.puzzle = None;
                self.show(View::Edit);
            }
            General::Help => self.overlay = Some(Overlay::Menu(Menu::help(self.lang, self.view))),
            General::Save => self.save(files::Then::Stay),
            General::SaveAs => self.ask_for_name(None, files::Then::Stay),
            General::Open => self.ask(prompt::Purpose::Open),
            General::Language => self.lang = self.lang.other(),
            General::Suspend => self.requests.push(Request::Suspend),
            General::Quit => self.quit(),
            General::Interrupt => self.requests.push(Request::Exit(INTERRUPTED)),
        }
    }

    /// A search runs only while its view is in sight.
    fn show(&mut self, view: View) {
        self.view = view;
        self.editor.anchor = None;
        match view {
            View::Solve if self.solving.is_none() => {
                self.solving = Some(Solving::start(&self.jobs, self.board()))
            }
            View::Watch if self.watching.is_none() => self.watch(Search::new(self.board())),
            _ => {}
        }
        if let Some(watching) = self.watching.as_mut().filter(|_| view != View::Watch) {
            watching.pause();
        }
        self.steer_solve();
    }

    /// Changes the document, and drops every job and result of the old board.
    fn change<R>(&mut self, change: impl FnOnce(&mut Document) -> R) -> R {
        let before = self.board().clone();
        let result = change(&mut self.document);
        if *self.board() != before {
            (self.solving, self.watching, self.view) = (None, None, View::Edit);
            self.survey = Survey::start(&self.jobs, self.document.board());
            self.editor.keep_within(self.document.board().size());
            self.overlay.take_if(|overlay| overlay.is_about_the_board());
        }
        result
    }

    fn say(&mut self, text: String) {
        self.notice = Some(Notice { text, is_problem: false });
    }

    fn complain(&mut self, text: String) {
        self.notice = Some(Notice { text, is_problem: true });
    }

    fn copy(&mut self, text: String) {
        self.requests.push(Request::Copy(text));
        self.say(self.lang.copied());
    }
}
