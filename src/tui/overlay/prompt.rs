//! A question that is answered by typing: a path, a size or a number.

use crossterm::event::KeyEvent;
use ratatui::layout::{Position as Point, Rect};

use super::actions::InPrompt;
use super::choice::{Choice, Purpose, Question};
use super::frame::{BoxFrame, MARGIN, QUESTION_WIDTH, panel_for_a_question};
use super::line::TypedLine;
use super::typed::completion;
use crate::text::Lang;
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::keys::{Action, Key};

pub struct Prompt {
    pub purpose: Purpose,
    /// Why the question is being asked.
    pub note: Option<String>,
    /// Why the last answer was refused.
    pub problem: Option<String>,
    pub line: TypedLine,
}

impl Prompt {
    pub fn new(purpose: Purpose, note: Option<String>, suggestion: &str) -> Self {
        Self { purpose, note, problem: None, line: TypedLine::suggesting(suggestion) }
    }

    pub fn with_problem(self, problem: String) -> Self {
        Self { problem: Some(problem), ..self }
    }

    fn title(&self, lang: Lang) -> String {
        match self.purpose {
            Purpose::SaveAs(_) => lang.save_title(),
            Purpose::Name => lang.name_title(),
            Purpose::Picture => lang.picture_title(),
            Purpose::ForTheView(Question::Size) => lang.size_title(),
            Purpose::ForTheView(Question::Square) => lang.go_to_square_title(),
            Purpose::ForTheView(Question::Solution) => lang.solution_title(),
            Purpose::ForTheView(Question::Step) => lang.step_title(),
            Purpose::ForTheView(Question::Move) => lang.move_title(),
            Purpose::ForTheView(Question::Saving(..)) => lang.save_solutions_title(),
        }
    }

    /// What the empty line shows, where the title does not say enough.
    fn invitation(&self, lang: Lang) -> String {
        match self.purpose {
            Purpose::ForTheView(Question::Square) => lang.row_then_column(),
            Purpose::ForTheView(Question::Solution) => lang.ways_to_name_a_solution(),
            Purpose::Name => lang.leave_it_empty(),
            _ => String::new(),
        }
    }

    pub fn is_for_a_path(&self) -> bool {
        matches!(
            self.purpose,
            Purpose::SaveAs(_) | Purpose::Picture | Purpose::ForTheView(Question::Saving(..))
        )
    }

    pub(super) fn press(&mut self, event: KeyEvent) -> Option<Choice> {
        match InPrompt::of_key(Key::from(event).unshifted()) {
            Some(InPrompt::Confirm) => {
                return Some(Choice::Typed(self.purpose, self.line.text().into()));
            }
            Some(InPrompt::Cancel) => return Some(Choice::Nothing),
            Some(InPrompt::Complete) => self.complete(),
            None => self.line.edit(event),
        }
        self.problem = None;
        None
    }

    fn complete(&mut self) {
        self.line.accept_the_suggestion();
        if self.is_for_a_path() {
            let (before, _) = self.line.around_cursor();
            self.line.insert(&completion(before).unwrap_or_default());
        }
    }

    /// Returns where the terminal's cursor belongs.
    pub(super) fn draw(&self, canvas: &mut Canvas, screen: Rect) -> Point {
        let mut panel = panel_for_a_question(screen, canvas.theme);
        let lang = canvas.lang;
        let theme = canvas.theme;
        let room = usize::from(screen.height - 2 * MARGIN.vertical);
        if let Some(note) = &self.note {
            panel.text(note.clone(), theme.plain()).lines.truncate(room / 2);
            panel.line([]);
        }
        let row = panel.height();
        panel.line([]);
        if let Some(problem) = &self.problem {
            panel.line([]).text(problem.clone(), theme.problem()).lines.truncate(room);
        }
        let hint = |action: InPrompt, label| KeyHint::new([action], label);
        let mut keys = vec![hint(InPrompt::Confirm, lang.hint_confirm())];
        if self.is_for_a_path() {
            keys.push(hint(InPrompt::Complete, lang.hint_complete()));
        }
        keys.push(hint(InPrompt::Cancel, lang.hint_cancel()));
        let title = self.title(lang);
        let frame = BoxFrame { title: &title, corner: String::new(), keys };
        let inside = frame.draw(canvas, screen, QUESTION_WIDTH, panel.height());
        canvas.lines(inside, panel.lines);
        self.line.draw(
            canvas,
            Rect { y: inside.y + row, height: 1, ..inside },
            &self.invitation(lang),
        )
    }
}
