//! Your turn: the student's cursor, and the lines that ask and answer.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::actions::InQuiz;
use crate::board::{Board, Position};
use crate::search::{Feedback, Moment, Move, Quiz};
use crate::text::Lang;
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};
use crate::tui::general::General;
use crate::tui::watched::{Command, MarkedBoard, WatchedSearch};
use crate::tui::way::Way;

pub struct YourTurn {
    cursor: Position,
}

impl YourTurn {
    pub fn begin(watched: &mut WatchedSearch) -> Self {
        watched.begin_quiz();
        Self {
            cursor: watched.scene().queens().last().map_or_else(Position::default, |&(_, at)| at),
        }
    }

    pub fn act(&mut self, action: InQuiz, watched: &mut WatchedSearch) {
        match action {
            InQuiz::Move(way) => {
                self.cursor = way.step_from(self.cursor, 1, watched.board().size())
            }
            InQuiz::Land => self.land(self.cursor, watched),
            InQuiz::GoBack => watched.command(Command::Guess(Move::GoBack)),
        }
    }

    pub fn land(&mut self, at: Position, watched: &mut WatchedSearch) {
        self.cursor = at;
        watched.command(Command::Guess(Move::Land(at)));
    }

    pub fn in_search<'a>(&self, watched: &'a WatchedSearch) -> Option<Turn<'a>> {
        let moment = watched.moment()?;
        Some(Turn { cursor: self.cursor, board: watched.board(), moment, quiz: watched.quiz() })
    }
}

/// All that is drawn of the student's turn.
#[derive(Clone, Copy)]
pub struct Turn<'a> {
    cursor: Position,
    board: &'a Board,
    moment: &'a Moment,
    quiz: Quiz,
}

impl Turn<'_> {
    pub fn marked(self) -> MarkedBoard {
        let mut marked = match self.quiz.objection() {
            Some(objection) => MarkedBoard::objecting(self.board, self.moment, objection),
            None => MarkedBoard::of(self.board, self.moment),
        };
        marked.put_cursor(self.cursor);
        marked
    }

    pub fn sentence(self, lang: Lang) -> String {
        lang.feedback(self.board, self.moment, self.quiz.feedback)
    }

    pub fn caption(self, canvas: &Canvas, width: u16) -> Panel {
        let theme = canvas.theme;
        let style = match self.quiz.feedback {
            None => theme.strong(),
            Some(Feedback::Right) => theme.good(),
            Some(Feedback::Wrong(_)) => theme.problem(),
        };
        let mut panel = Panel::new(width, theme);
        panel.text(self.sentence(canvas.lang), style);
        panel
    }

    /// The question and the score, in place of the counters.
    pub fn draw_status(self, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let quiz = self.quiz;
        let question = lang.question(self.moment);
        let title = Span::styled(format!(" {} ", lang.your_turn()), theme.lit());
        let [above, last_row] = split_off_bottom(area, 1);
        if above.is_empty() {
            canvas.lines(last_row, [Line::from_iter([title, Span::raw(format!(" {question}"))])]);
        } else {
            canvas.lines(area, [Line::raw(question), title.into()]);
        }
        if quiz.asked > 0 {
            let score = Line::styled(lang.quiz_score(quiz.right, quiz.asked), theme.strong());

            canvas.lines(last_row, [score.right_aligned()]);
        }
    }

    pub fn hints(self, lang: Lang) -> Vec<KeyHint> {
        let ways = [Way::Left, Way::Down, Way::Up, Way::Right];
        let goes_on = !self.moment.is_finished;
        vec![
            KeyHint::new([InQuiz::Land], lang.hint_land()).only_if(goes_on),
            KeyHint::new([InQuiz::GoBack], lang.hint_go_back()).only_if(goes_on),
            KeyHint::new([General::Back], lang.hint_stop_guessing()),
            KeyHint::new(ways.map(InQuiz::Move), lang.hint_choose()).only_if(goes_on),
        ]
    }
}
