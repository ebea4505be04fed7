//! The app: the document, the views, and whatever is in front of them.
//!
//! It does little itself. It gives each action to its view, and carries out the [`Effect`] that
//! comes back. Nothing here touches the terminal.

mod draw;
mod input;
mod picture;

use super::action::{Action, General, View};
use super::canvas::{Targets, Viewport};
use super::dialog::{Dialog, Menu, Purpose, Then};
use super::document::{Contents, Document};
use super::draft::{Draft, Keeper};
use super::edit::Editor;
use super::effect::{Effect, Redraw};
use super::files::{Files, notice_of};
use super::jobs::{Job, Jobs};
use super::keys;
use super::solve::Solving;
use super::watch::Watching;
use crate::board::Board;
use crate::format::Reading;
use crate::search::Strategy;
use crate::text::Lang;

pub struct App {
    pub lang: Lang,
    pub reading: Reading,
    /// The search that Watch and Tree start with.
    pub strategy: Strategy,
    pub document: Document,
    pub editor: Editor,
    /// These two exist from the first visit to their view until the board changes.
    pub solving: Option<Solving>,
    pub watching: Option<Watching>,
    pub dialog: Option<Dialog>,
    /// For the event loop to carry out.
    pub requests: Vec<Request>,
    pub keeper: Option<Keeper>,
    /// What an earlier run left unsaved, until it is opened.
    offered: Option<Draft>,
    view: View,
    /// Shown until the next action.
    notice: Option<Notice>,
    /// A picture that is being saved, and what to say of it then.
    picture: Option<Job<Effect>>,
    viewport: Viewport,
    targets: Targets,
    is_dragging_timeline: bool,
    jobs: Jobs,
}

enum Notice {
    Remark(String),
    Problem(String),
}

#[derive(Debug, PartialEq)]
pub enum Request {
    Copy(String),
    Suspend,
    Exit(u8),
}

impl App {
    /// `seed` decides everything that is random.
    pub fn new(contents: Contents, lang: Lang, jobs: Jobs, seed: u64) -> Self {
        let notice = contents.doubt.map(|doubt| Notice::Remark(notice_of(doubt, lang)));
        let document = Document::new(contents);
        Self {
            lang,
            reading: Reading::default(),
            strategy: Strategy::default(),
            editor: Editor::new(document.board(), jobs.clone(), seed),
            document,
            solving: None,
            watching: None,
            dialog: None,
            requests: Vec::new(),
            keeper: None,
            offered: None,
            view: View::Edit,
            notice,
            picture: None,
            viewport: Viewport::default(),
            targets: Targets::default(),
            is_dragging_timeline: false,
            jobs,
        }
    }

    pub fn board(&self) -> &Board {
        self.document.board()
    }

    pub fn offer(&mut self, draft: Draft) {
        self.offered = Some(draft);
        let mut text = self.lang.draft_found(&keys::key(General::Recover.into()));
        if let Some(Notice::Remark(earlier)) = &self.notice {
            text += &self.lang.also(earlier);
        }
        self.notice = Some(Notice::Remark(text));
    }

    fn recover(&mut self) -> Effect {
        let Some(draft) = self.offered.take() else {
            return Effect::Say(self.lang.no_draft_found());
        };
        let effect = self.files().recover(&draft.path);
        if let (Ok(_), Some(keeper)) = (&effect, &mut self.keeper) {
            keeper.replace(draft, &self.document);
        }
        effect.unwrap_or_else(Effect::Complain)
    }

    /// Takes in what the jobs have sent.
    pub fn poll(&mut self) -> Redraw {
        let awaited = self.awaits_answer();
        let lang = self.lang;
        let mut redraw = self.watching.as_mut().map_or(Redraw::No, Watching::poll);
        let solve = self.solving.as_mut().map(|solving| solving.poll(lang));
        let saved = Job::result(&mut self.picture).map(|effect| (Redraw::Now, effect));
        let edit = self.editor.poll(&mut self.document, lang);
        for (wanted, effect) in solve.into_iter().chain(saved).chain([edit]) {
            redraw = redraw.max(wanted);
            self.apply(effect);
        }
        if awaited && !self.awaits_answer() { Redraw::Now } else { redraw }
    }

    /// Whether a job owes an answer that the screen would show. Most come within milliseconds,
    /// and waiting that long for them saves a flicker.
    pub fn awaits_answer(&self) -> bool {
        match self.view {
            View::Edit => self.editor.survey.is_working(),
            View::Solve => self.solving.as_ref().is_some_and(Solving::awaits_answer),
            View::Watch | View::Tree => self.watching.as_ref().is_some_and(Watching::awaits_answer),
        }
    }

    fn files(&mut self) -> Files<'_> {
        Files { document: &mut self.document, lang: self.lang, reading: self.reading }
    }

    fn act(&mut self, action: Action) -> Effect {
        self.notice = None;
        let lang = self.lang;
        match (action, &mut self.solving, &mut self.watching) {
            (Action::General(action), ..) => self.act_generally(action),
            (Action::Edit(action), ..) => self.editor.act(action, &mut self.document, lang),
            (Action::Solve(action), Some(solving), _) => {
                solving.act(action, &self.editor.survey.findings, lang)
            }
            (Action::Play(action), _, Some(watching)) => watching.play(action, lang),
            (Action::Tree(action), _, Some(watching)) => {
                watching.act_in_tree(action);
                Effect::None
            }
            (Action::Watch(action), _, Some(watching)) => watching.act(action, lang),
            (Action::Menu(action), _, Some(watching)) => watching.act_in_comparison(action),
            (Action::Aim(action), _, Some(watching)) => watching.act_on_aim(action, lang),
            _ => Effect::None,
        }
    }

    fn act_generally(&mut self, action: General) -> Effect {
        /// What a shell reports for a program ended by Ctrl-C.
        const INTERRUPTED: u8 = 130;
        match action {
            General::Show(view) => return Effect::Show(view),
            General::NextView => {
                return Effect::Show(View::ALL[(self.view as usize + 1) % View::ALL.len()]);
            }
            General::Back => {
                let explorer = self.watching.as_mut().map(|watching| &mut watching.explorer);
                if let Some(explorer) = explorer
                    .filter(|explorer| self.view.shows_a_search() && explorer.chosen().is_some())
                {
                    explorer.choose(None);
                    return Effect::None;
                }
                self.editor.survey.puzzle = None;
                return Effect::Show(View::Edit);
            }
            General::Help => return Menu::help(self.lang, self.view).into(),
            General::Save => return self.files().save(Then::Stay),
            General::SaveAs => return self.files().ask_for_name(None, Then::Stay),
            General::Picture => return self.ask_for_picture(),
            General::Open => return Effect::ask(Purpose::Open),
            General::Recover => return self.recover(),
            General::Quit => return self.files().quit(),
            General::Language => self.lang = self.lang.other(),
            General::Suspend => self.requests.push(Request::Suspend),
            General::Interrupt => self.requests.push(Request::Exit(INTERRUPTED)),
        }
        Effect::None
    }

    /// Every event ends here, so this is where the views catch up with what it changed.
    pub fn apply(&mut self, effect: Effect) {
        match effect {
            Effect::None => {}
            Effect::Say(text) => self.notice = Some(Notice::Remark(text)),
            Effect::Complain(text) => self.notice = Some(Notice::Problem(text)),
            Effect::Edited(text) => {
                self.notice = Some(Notice::Remark(text));
                self.show(View::Edit);
            }
            Effect::Open(dialog) => self.dialog = Some(dialog),
            Effect::Show(view) => self.show(view),
            Effect::Copy(text) => {
                self.requests.push(Request::Copy(text));
                self.notice = Some(Notice::Remark(self.lang.copied()));
            }
            Effect::Scroll(way) => self.viewport.scroll(way, self.document.board().size()),
            Effect::WatchFrom(number, solution) => {
                self.show(View::Watch);
                if let Some(watching) = &mut self.watching {
                    watching.go_to_solution(number, solution);
                }
            }
            Effect::Search(strategy) => {
                if std::mem::replace(&mut self.strategy, strategy) != strategy {
                    self.watch();
                }
            }
            Effect::MakePuzzle(solution) => {
                let effect = self.editor.start_puzzle(Some(solution), self.lang);
                self.apply(effect);
            }
            Effect::Quit => self.requests.push(Request::Exit(0)),
        }

        if let Some(keeper) = &mut self.keeper {
            keeper.keep_up(&self.document);
        }
        if self.document.board() != self.editor.board() {
            self.solving = None;
            self.watching = None;
            self.view = View::Edit;
            self.editor.start_on(self.document.board());
            self.dialog.take_if(|dialog| dialog.is_about_the_board());
        }
        if let Some(solving) = &mut self.solving {
            solving.keep_up(self.view == View::Solve, &self.editor.survey.findings);
        }
        if let Some(watching) = &mut self.watching {
            watching.keep_up(self.view.shows_a_search());
        }
    }

    fn show(&mut self, view: View) {
        self.view = view;
        self.editor.deselect();
        match view {
            View::Solve if self.solving.is_none() => {
                self.solving = Some(Solving::start(&self.jobs, self.board()))
            }
            View::Watch | View::Tree if self.watching.is_none() => self.watch(),
            _ => {}
        }
    }

    fn watch(&mut self) {
        self.watching =
            Some(Watching::start(&self.jobs, self.board(), self.strategy, self.watching.as_ref()));
    }
}
