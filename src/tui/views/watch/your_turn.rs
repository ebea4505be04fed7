//! Your turn: the student's cursor, and the lines that ask and answer.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::actions::InQuiz;
use crate::board::{Axis, Board, Position};
use crate::picture::MarkedBoard;
use crate::search::{Feedback, Moment, Move, Quiz};
use crate::text::Lang;
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint, split_off_bottom};
use crate::tui::general::General;
use crate::tui::watched::{Command, WatchedSearch};
use crate::tui::way::Way;

#[derive(Default)]
pub struct YourTurn {
    /// How far along its line the cursor is.
    index: usize,
    /// The cursor is in the first line that is unfilled, unless it has been taken out of that.
    elsewhere: Option<OtherLine>,
}

#[derive(Clone, Copy)]
struct OtherLine {
    line: usize,
    /// How many moves had been made. The next one brings the cursor back.
    made: u32,
}

impl YourTurn {
    pub fn begin(watched: &mut WatchedSearch) -> Self {
        watched.begin_quiz();
        Self::default()
    }

    pub fn act(&mut self, action: InQuiz, watched: &mut WatchedSearch) {
        let is_over = watched.quiz().is_some_and(Quiz::is_over);
        match action {
            InQuiz::Land if is_over => *self = Self::begin(watched),
            InQuiz::Land => self.land(watched),
            InQuiz::GoBack => watched.command(Command::Guess(Move::GoBack)),
            InQuiz::Move(way) => {
                let to = way.step_from(self.cursor(watched), 1, watched.board().size());
                self.move_to(to, watched);
            }
        }
    }

    /// It is a guess, if the cursor can go there.
    pub fn click(&mut self, at: Position, watched: &mut WatchedSearch) {
        self.move_to(at, watched);
        if self.cursor(watched) == at {
            self.land(watched);
        }
    }

    /// Only where the search chooses its lines is the line part of the guess.
    fn move_to(&mut self, at: Position, watched: &WatchedSearch) {
        let order = watched.scene().order();
        let line = order.line_of(at);
        if order.strategy.chooses_its_lines() && line != order.line_of(self.cursor(watched)) {
            self.elsewhere = watched.quiz().map(|quiz| OtherLine { line, made: quiz.made });
        }
        self.index = order.index_of(at);
    }

    /// The search knows which line it is filling, where the screen may be a move behind.
    fn land(&self, watched: &mut WatchedSearch) {
        let guess = if watched.scene().order().strategy.chooses_its_lines() {
            Move::LandAt(self.cursor(watched))
        } else {
            Move::Land(self.index)
        };
        watched.command(Command::Guess(guess));
    }

    fn other_line(&self, watched: &WatchedSearch) -> Option<usize> {
        let other = self.elsewhere?;
        (other.made == watched.quiz()?.made).then_some(other.line)
    }

    fn cursor(&self, watched: &WatchedSearch) -> Position {
        let order = watched.scene().order();
        let in_turn = watched.moment().and_then(Moment::in_turn).map(|slot| slot.line);
        let line = self.other_line(watched).or(in_turn).unwrap_or(order.size - 1);
        order.square(line, self.index)
    }

    pub fn in_search<'a>(&self, watched: &'a WatchedSearch) -> Option<Turn<'a>> {
        Some(Turn {
            cursor: self.cursor(watched),
            board: watched.board(),
            moment: watched.moment()?,
            quiz: watched.quiz()?,
        })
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
        if !self.quiz.is_over() && self.moment.in_turn().is_some() {
            marked.put_cursor(self.cursor);
        }
        marked
    }

    pub fn sentence(self, lang: Lang) -> String {
        lang.feedback(self.board, self.moment, self.quiz)
    }

    pub fn caption(self, canvas: &Canvas, width: u16) -> Panel {
        let theme = canvas.theme;
        let style = match self.quiz.feedback {
            None => theme.plain(),
            Some(Feedback::Right) => theme.good(),
            Some(Feedback::Wrong(_)) => theme.problem(),
        };
        let mut panel = Panel::new(width, theme);
        panel.text(self.sentence(canvas.lang), style);
        panel
    }

    pub fn question(self, canvas: &Canvas) -> Line<'static> {
        let theme = canvas.theme;
        let style = if self.quiz.is_over() { theme.lit_as_good() } else { theme.strong() };
        Line::from(Span::styled(canvas.lang.question(self.moment, self.quiz), style))
    }

    /// In place of the counters: how far the round is, the board's legend, and the score.
    pub fn draw_status(
        self,
        canvas: &mut Canvas,
        area: Rect,
        legend: impl Fn(&Canvas, u16) -> Line<'static>,
    ) {
        let lang = canvas.lang;
        let theme = canvas.theme;
        let Quiz { length, made, right, .. } = self.quiz;
        let score = Line::styled(lang.quiz_score(right), theme.strong());
        let mut line = Line::from_iter([
            Span::styled(format!(" {} ", lang.your_turn()), theme.lit()),
            Span::raw(format!(" {}   ", lang.quiz_progress(length.min(made + 1), length))),
        ]);
        let room = area.width.saturating_sub((line.width() + score.width() + 2) as u16);
        line.extend(legend(canvas, room));
        let [_, last_row] = split_off_bottom(area, 1);
        canvas.lines(last_row, [line]);
        canvas.lines(last_row, [score.right_aligned()]);
    }

    pub fn hints(self, lang: Lang) -> Vec<KeyHint> {
        let stop = KeyHint::new([General::Back], lang.hint_stop_guessing());
        if self.quiz.is_over() {
            return vec![KeyHint::new([InQuiz::Land], lang.hint_another_round()), stop];
        }
        let order = self.moment.order;
        let ways = match order.filled() {
            _ if order.strategy.chooses_its_lines() => {
                vec![Way::Left, Way::Down, Way::Up, Way::Right]
            }
            Axis::Row => vec![Way::Left, Way::Right],
            _ => vec![Way::Up, Way::Down],
        };
        vec![
            KeyHint::new([InQuiz::Land], lang.hint_land()),
            KeyHint::new([InQuiz::GoBack], lang.hint_go_back()),
            KeyHint::new(ways.into_iter().map(InQuiz::Move), lang.hint_choose()),
            stop,
        ]
    }
}
