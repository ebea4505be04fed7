//! Giving a lesson: setting the app to each point.

use super::App;
use crate::format::Preset;
use crate::search::Direction::{self, Forward};
use crate::tui::canvas::KeyHint;
use crate::tui::effect::Effect;
use crate::tui::general::General;
use crate::tui::keys::Action;
use crate::tui::lesson::{InLesson, Lesson, Stage};
use crate::tui::store::document::Origin;
use crate::tui::view::Tabbed;
use crate::tui::views::watch::{self, Watch};
use crate::tui::views::{compare, tree};
use crate::tui::watched::{Jump, SearchSource};

impl App {
    /// For a preset that is open. False if that is no lesson.
    pub fn begin_lesson(&mut self, preset: Preset) -> bool {
        self.lesson = Lesson::of(preset);
        self.show_the_point();
        self.lesson.is_some()
    }

    pub(super) fn turn_the_lesson(&mut self, direction: Direction) -> Effect {
        if self.lesson.as_mut().is_some_and(|lesson| lesson.turn(direction)) {
            self.show_the_point();
        }
        Effect::None
    }

    fn show_the_point(&mut self) {
        let Some(lesson) = self.lesson.take() else { return };
        let point = lesson.point().clone();
        let is_its_own = matches!(self.workspace.document.origin(), Origin::Preset(open) if *open == lesson.preset);
        if !is_its_own || point.board != *self.workspace.board() {
            let opened = self.files().open_a_lessons_board(lesson.preset, point.board);
            self.apply(opened);
        }

        // The board may be the one that was open, and then nothing else starts afresh.
        self.workspace.forget_searches();
        for Tabbed { view, .. } in &mut self.views {
            view.board_changed(&self.workspace);
        }
        self.workspace.choose_search(SearchSource::Search(point.strategy));
        let watched = self.workspace.watch();
        watched.go_to(Jump::Beat { step: point.step, beat: point.beat });
        watched.explorer.choose(point.node);
        self.show(match point.stage {
            Stage::Watch | Stage::YourTurn => watch::TAB,
            Stage::Tree => tree::TAB,
            Stage::Compare => compare::TAB,
        });
        if point.stage == Stage::YourTurn {
            self.views[self.in_sight].view.act(Watch::YourTurn.key(), &mut self.workspace);
        }
        self.lesson = Some(lesson);
        self.catch_up();
    }

    /// The hints of the view, with the way on in the lesson.
    pub(super) fn with_lesson_hints(&self, mut hints: Vec<KeyHint>) -> Vec<KeyHint> {
        let Some(lesson) = &self.lesson else { return hints };
        let lang = self.lang();
        let next = |label| KeyHint::new([InLesson::Turn(Forward)], label);
        if self.tab() == self.home() {
            hints.insert(0, KeyHint::new([General::Back], lang.hint_end_lesson()));
        }
        if lesson.has_wandered {
            hints.insert(0, next(lang.hint_resume_lesson()));
        } else if lesson.number() < lesson.length() {
            hints.insert(0, next(lang.hint_next_point()));
        } else {
            hints.push(KeyHint::new([General::Presets], lang.hint_other_lessons()));
        }
        hints
    }
}
