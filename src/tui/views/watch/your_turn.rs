//! Your turn: the student's cursor, and the lines that ask and answer.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::actions::InQuiz;
use crate::board::Position;
use crate::search::{Feedback, Move};
use crate::text::Lang;
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};
use crate::tui::general::General;
use crate::tui::watched::{MarkedBoard, WatchedSearch};
use crate::tui::way::Way;

pub struct YourTurn {
    cursor: Position,
}

impl YourTurn {
    pub fn begin(watched: &mut WatchedSearch) -> Self {
        watched.begin_quiz();
        Self {
            cursor: watched.moment().queens.last().map_or_else(Position::default, |queen| queen.at),
        }
    }

    pub fn act(&mut self, action: InQuiz, watched: &mut WatchedSearch) {
        match action {
            InQuiz::Move(way) => {
                self.cursor = way.step_from(self.cursor, 1, watched.board().size())
            }
            InQuiz::Land => self.land(self.cursor, watched),
            InQuiz::GoBack => watched.guess(Move::GoBack),
        }
    }

    pub fn land(&mut self, at: Position, watched: &mut WatchedSearch) {
        self.cursor = at;
        watched.guess(Move::Land(at));
    }

    pub fn board(&self, watched: &WatchedSearch) -> MarkedBoard {
        let mut marked = match watched.quiz().objection() {
            Some(objection) => MarkedBoard::objecting(watched.board(), watched.moment(), objection),
            None => MarkedBoard::of(watched.board(), watched.moment()),
        };
        marked.put_cursor(self.cursor);
        marked
    }

    pub fn sentence(watched: &WatchedSearch, lang: Lang) -> String {
        lang.feedback(watched.board(), watched.moment(), watched.quiz().feedback)
    }

    pub fn caption(watched: &WatchedSearch, canvas: &Canvas, width: u16) -> Panel {
        let theme = canvas.theme;
        let style = match watched.quiz().feedback {
            None => theme.strong(),
            Some(Feedback::Right) => theme.good(),
            Some(Feedback::Wrong(_)) => theme.problem(),
        };
        let mut panel = Panel::new(width, theme);
        panel.text(Self::sentence(watched, canvas.lang), style);
        panel
    }

    /// The question and the score, in place of the counters.
    pub fn draw_status(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let quiz = watched.quiz();
        let question = lang.question(watched.moment());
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

    pub fn hints(watched: &WatchedSearch, lang: Lang) -> Vec<KeyHint> {
        let ways = [Way::Left, Way::Down, Way::Up, Way::Right];
        let goes_on = !watched.moment().is_finished;
        vec![
            KeyHint::new([InQuiz::Land], lang.hint_land()).only_if(goes_on),
            KeyHint::new([InQuiz::GoBack], lang.hint_go_back()).only_if(goes_on),
            KeyHint::new([General::Back], lang.hint_stop_guessing()),
            KeyHint::new(ways.map(InQuiz::Move), lang.hint_choose()).only_if(goes_on),
        ]
    }
}
