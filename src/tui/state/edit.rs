//! The Edit view's cursor and its changes to the board.

use super::App;
use super::overlay::{Menu, Overlay};
use super::prompt::Purpose;
use crate::analysis::{Answer, Hint, random_blocks};
use crate::board::{Board, Colour, MAX_SIZE, Mode, Position, Square, Symmetry};
use crate::format::saved_file;
use crate::search::Direction;
use crate::solver::Random;
use crate::text::Count;
use crate::tui::action::{Edit, View};
use crate::tui::geometry::moved;

#[derive(Default)]
pub struct Editor {
    pub cursor: Position,
    /// The selection's other corner.
    pub anchor: Option<Position>,
    pub shows_heat: bool,
    /// What a drag of the mouse is painting.
    pub brush: Option<Square>,
}

impl Editor {
    /// Whether the square is in the selection or, without one, under the cursor.
    pub fn covers(&self, at: Position) -> bool {
        let anchor = self.anchor.unwrap_or(self.cursor);
        let between = |a: usize, b: usize, x| (a.min(b)..=a.max(b)).contains(&x);
        between(anchor.row, self.cursor.row, at.row)
            && between(anchor.column, self.cursor.column, at.column)
    }

    pub fn keep_within(&mut self, size: usize) {
        self.cursor =
            Position::new(self.cursor.row.min(size - 1), self.cursor.column.min(size - 1));
        (self.anchor, self.brush) = (None, None);
    }
}

impl App {
    pub(super) fn act_in_edit(&mut self, action: Edit) {
        const RANDOM_PERCENT: usize = 12;
        let (lang, board) = (self.lang, self.board().clone());
        match action {
            Edit::Move(way) => self.editor.cursor = moved(self.editor.cursor, way, 1, board.size()),
            Edit::Block => self.fill(self.toggled()),
            Edit::Clear => self.fill(Square::Open),
            Edit::Pin(colour) => self.pin(colour),
            Edit::Select => self.editor.anchor = self.editor.anchor.xor(Some(self.editor.cursor)),
            Edit::Grow => {
                self.resize(board.size() + 1).unwrap_or_else(|problem| self.complain(problem))
            }
            Edit::Shrink => {
                self.resize(board.size() - 1).unwrap_or_else(|problem| self.complain(problem))
            }
            Edit::Size => self.ask(Purpose::Size),
            Edit::Mode => {
                let mode = match board.mode() {
                    Mode::TwoColours => Mode::OneColour,
                    Mode::OneColour => Mode::ByColumn,
                    Mode::ByColumn => Mode::TwoColours,
                };
                self.edit(board.with_mode(mode), lang.mode_changed(&lang.mode(mode)));
            }
            Edit::Undo => {
                self.undo_or_redo(Direction::Backward, lang.undone(), lang.nothing_to_undo())
            }
            Edit::Redo => {
                self.undo_or_redo(Direction::Forward, lang.redone(), lang.nothing_to_redo())
            }
            Edit::Presets => self.overlay = Some(Overlay::Menu(Menu::presets(lang))),
            Edit::Heat => {
                self.editor.shows_heat ^= true;
                self.start_heat_if_wanted();
            }
            Edit::Solve => self.show(View::Solve),
            Edit::Repair => self.repair(),
            Edit::Hint => self.hint(),
            Edit::Puzzle => self.start_puzzle(None),
            Edit::Invert => self.edit(board.inverted(), lang.inverted()),
            Edit::ClearAll => self.edit(board.cleared(), lang.cleared()),
            Edit::Rotate => self.edit(board.transformed(Symmetry::Clockwise), lang.rotated()),
            Edit::Mirror => self.edit(board.transformed(Symmetry::Mirror), lang.mirrored()),
            Edit::Random => self.edit(
                random_blocks(&board, RANDOM_PERCENT, &mut Random::new(Random::fresh_seed())),
                lang.randomised(),
            ),
            Edit::Page(direction) => {
                if !self.change(|document| document.turn_page(direction)) {
                    self.say(lang.no_more_boards());
                }
            }
            Edit::Copy => self.copy(saved_file([&board])),
        }
    }

    pub(super) fn edit(&mut self, board: Board, notice: String) {
        self.change(|document| document.edit(board));
        self.editor.anchor = None;
        self.say(notice);
    }

    fn undo_or_redo(&mut self, direction: Direction, done: String, impossible: String) {
        let moved = self.change(|document| document.undo_or_redo(direction));
        self.say(if moved { done } else { impossible });
    }

    fn covered(&self) -> Vec<Position> {
        self.board().squares().map(|(at, _)| at).filter(|&at| self.editor.covers(at)).collect()
    }

    /// Blocked, unless everything covered already is.
    fn toggled(&self) -> Square {
        let all_blocked =
            self.covered().into_iter().all(|at| self.board().get(at) == Some(Square::Blocked));
        if all_blocked { Square::Open } else { Square::Blocked }
    }

    fn fill(&mut self, square: Square) {
        let (lang, covered) = (self.lang, self.covered());
        let what = if let [only] = covered[..] {
            only.to_string()
        } else {
            lang.squares(Count(covered.len() as u128))
        };
        let notice =
            if square == Square::Blocked { lang.blocked(&what) } else { lang.unblocked(&what) };
        self.edit(self.board().with(covered, square), notice);
    }

    fn pin(&mut self, colour: Colour) {
        let (lang, at) = (self.lang, self.editor.cursor);
        if self.board().get(at) == Some(Square::Pinned(colour)) {
            self.edit(self.board().with([at], Square::Open), lang.unpinned(at));
        } else {
            self.edit(
                self.board().with([at], Square::Pinned(colour)),
                lang.pinned(&lang.colour(colour), at),
            );
        }
    }

    pub(super) fn resize(&mut self, size: usize) -> Result<(), String> {
        if !(1..=MAX_SIZE).contains(&size) {
            return Err(self.lang.size_range(MAX_SIZE));
        }
        self.edit(self.board().resized(size), self.lang.resized(size));
        Ok(())
    }

    /// A press of the mouse toggles a square, and picks up that change as the brush.
    pub(super) fn start_stroke(&mut self, at: Position) {
        (self.editor.cursor, self.editor.anchor) = (at, None);
        let square = self.toggled();
        self.fill(square);
        self.editor.brush = Some(square);
    }

    /// Paints from the cursor to here, since a quick drag is not reported at every square.
    pub(super) fn continue_stroke(&mut self, to: Position) {
        let (Some(brush), from) = (self.editor.brush, self.editor.cursor) else { return };
        let board = self.board().with(from.path_to(to), brush);
        self.change(|document| document.amend(board));
        (self.editor.cursor, self.editor.brush) = (to, Some(brush));
        self.notice.take_if(|_| from != to);
    }

    fn repair(&mut self) {
        let (lang, findings) = (self.lang, &self.survey.findings);
        match (&findings.witness, &findings.repair) {
            (Answer::Known(Some(_)), _) => self.say(lang.needs_no_repair()),
            (_, Answer::Known(Some(repair))) => self.edit(
                repair.applied_to(self.board()),
                lang.unblocked(&lang.listed(&repair.squares, 6)),
            ),
            (_, Answer::Known(None)) => self.complain(lang.no_repair(self.board())),
            (Answer::OutOfReach, _) | (_, Answer::OutOfReach) => self.complain(lang.too_large()),
            _ => self.say(lang.still_working()),
        }
    }

    fn hint(&mut self) {
        let (lang, board) = (self.lang, self.board());
        match self.survey.findings.hint(board) {
            Answer::Known(Hint::Queen(colour, at)) => {
                self.edit(
                    board.with([at], Square::Pinned(colour)),
                    lang.hinted(&lang.colour(colour), at),
                );
                self.editor.cursor = at;
            }
            Answer::Known(Hint::AlreadySolved) => self.say(lang.solved()),
            Answer::Known(Hint::NoSolution) => self.complain(lang.no_hint()),
            Answer::OutOfReach => self.complain(lang.too_large()),
            Answer::Pending => self.say(lang.still_working()),
        }
    }
}
