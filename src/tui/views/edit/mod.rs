//! The Edit view: a cursor, the changes that it makes, and what is known about the board.

mod actions;
mod answers;
mod boards;
mod draw;
mod heat;
mod panels;

pub use actions::{Edit, TAB};
use ratatui::layout::Rect;

use super::solve;
use crate::analysis::random_blocks;
use crate::board::{Board, Colour, MAX_SIZE, Mode, Position, Square, Symmetry};
use crate::format::saved_file;
use crate::search::Direction;
use crate::text::{Count, Drawing, Lang};
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::effect::Effect;
use crate::tui::keys::{Action, Key, Shortcut, Tab};
use crate::tui::overlay;
use crate::tui::view::{Gesture, Pointer, View};
use crate::tui::way::Way;
use crate::tui::workspace::Workspace;

#[derive(Default)]
pub struct EditView {
    cursor: Position,
    /// The selection's other corner.
    anchor: Option<Position>,
    shows_heat: bool,
    /// What a drag of the mouse is painting.
    brush: Option<Square>,
}

impl View for EditView {
    fn tab(&self) -> Tab {
        TAB
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        Edit::shortcuts()
    }

    fn act(&mut self, key: Key, workspace: &mut Workspace) -> Option<Effect> {
        Some(self.edit(Edit::of_key(key)?, workspace))
    }

    fn point(&mut self, pointer: Pointer, workspace: &mut Workspace) -> Effect {
        match (pointer.gesture, pointer.square) {
            (Gesture::Press, Some(at)) => return self.start_stroke(at, workspace),
            (Gesture::Drag, Some(at)) => return self.continue_stroke(at, workspace),
            (Gesture::Press | Gesture::Drag, None) => {}

            (Gesture::Wheel(Direction::Backward), _) => self.move_cursor(Way::Up, workspace),
            (Gesture::Wheel(Direction::Forward), _) => self.move_cursor(Way::Down, workspace),
        }
        Effect::None
    }

    fn release(&mut self) {
        self.brush = None;
    }

    fn answer(&mut self, text: &str, workspace: &mut Workspace) -> Result<Effect, String> {
        let size = overlay::number(text).ok_or_else(|| workspace.lang.size_range(MAX_SIZE))?;
        resize(size, workspace)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, workspace: &Workspace) {
        self.draw_all(canvas, area, &workspace.survey);
    }

    fn hints(&self, canvas: &Canvas, workspace: &Workspace) -> Vec<KeyHint> {
        self.key_hints(workspace, canvas.lang)
    }

    fn picture(&self, workspace: &Workspace) -> Drawing {
        match workspace.survey.heat() {
            Some(heat) if self.shows_heat => Drawing::Heat(heat.clone()),
            _ => Drawing::Board,
        }
    }

    fn awaits_answer(&self, workspace: &Workspace) -> bool {
        workspace.survey.is_working()
    }

    fn board_changed(&mut self, workspace: &Workspace) {
        let last = workspace.board().size() - 1;
        self.cursor = Position::new(self.cursor.row.min(last), self.cursor.column.min(last));
    }

    /// Every change of the board leads here too, so each ends the selection.
    fn enter(&mut self, _workspace: &mut Workspace) {
        self.anchor = None;
    }

    fn keep_up(&mut self, workspace: &mut Workspace) {
        if self.shows_heat {
            workspace.survey.want_heat(&workspace.jobs);
        }
    }
}

impl EditView {
    fn edit(&mut self, action: Edit, workspace: &mut Workspace) -> Effect {
        const RANDOM_PERCENT: f64 = 12.0;
        let lang = workspace.lang;
        let board = workspace.board().clone();
        match action {
            Edit::Move(way) => {
                self.move_cursor(way, workspace);
                Effect::None
            }
            Edit::Select => {
                self.anchor = if self.anchor.is_some() { None } else { Some(self.cursor) };
                Effect::None
            }
            Edit::Heat => {
                self.shows_heat = !self.shows_heat;
                Effect::None
            }
            Edit::Page(direction) => boards::turn_page(direction, workspace),
            Edit::AddBoard => boards::add(board.cleared(), workspace),
            Edit::DuplicateBoard => boards::add(board, workspace),
            Edit::DeleteBoard => boards::delete(workspace),
            Edit::Block => self.fill(self.toggled(&board), workspace),
            Edit::Clear => self.fill(Square::Open, workspace),
            Edit::Pin(colour) => self.pin(colour, workspace),
            Edit::Grow => resize(board.size() + 1, workspace).unwrap_or_else(Effect::Complain),
            Edit::Shrink => resize(board.size() - 1, workspace).unwrap_or_else(Effect::Complain),
            Edit::Size => Effect::ask(Lang::size_title),
            Edit::Mode => next_mode(workspace),
            Edit::Undo => boards::undo(workspace),
            Edit::Redo => boards::redo(workspace),
            Edit::Solve => Effect::Show(solve::TAB),
            Edit::Repair => answers::repair(workspace),
            Edit::Check => answers::check(workspace),
            Edit::Hint => answers::hint(workspace, &mut self.cursor),
            Edit::Puzzle => workspace.start_puzzle(None),
            Edit::Invert => workspace.replace(board.inverted(), lang.inverted()),
            Edit::ClearAll => workspace.replace(board.cleared(), lang.cleared()),
            Edit::Rotate => {
                workspace.replace(board.transformed(Symmetry::Clockwise), lang.rotated())
            }
            Edit::Mirror => workspace.replace(board.transformed(Symmetry::Mirror), lang.mirrored()),
            Edit::Random => {
                let blocked = random_blocks(&board, RANDOM_PERCENT, &mut workspace.random);
                workspace.replace(blocked, lang.randomised())
            }
            Edit::Copy => Effect::Copy(saved_file([&board])),
        }
    }

    fn move_cursor(&mut self, way: Way, workspace: &Workspace) {
        self.cursor = way.step_from(self.cursor, 1, workspace.board().size());
    }

    /// Whether the square is in the selection or, without one, under the cursor.
    fn covers(&self, at: Position) -> bool {
        let anchor = self.anchor.unwrap_or(self.cursor);
        let between = |a: usize, b: usize, x| (a.min(b)..=a.max(b)).contains(&x);
        between(anchor.row, self.cursor.row, at.row)
            && between(anchor.column, self.cursor.column, at.column)
    }

    /// Blocked, unless everything covered already is.
    fn toggled(&self, board: &Board) -> Square {
        let mut covered = board.squares().filter(|&(at, _)| self.covers(at));
        if covered.all(|(_, square)| square == Square::Blocked) {
            Square::Open
        } else {
            Square::Blocked
        }
    }

    fn fill(&self, square: Square, workspace: &mut Workspace) -> Effect {
        let lang = workspace.lang;
        let board = workspace.board();
        let covered: Vec<_> =
            board.squares().map(|(at, _)| at).filter(|&at| self.covers(at)).collect();
        let what = match covered[..] {
            [only] => only.to_string(),
            _ => lang.squares(Count(covered.len() as u128)),
        };
        let notice =
            if square == Square::Blocked { lang.blocked(&what) } else { lang.unblocked(&what) };
        workspace.edit(board.with(covered, square), notice)
    }

    fn pin(&self, colour: Colour, workspace: &mut Workspace) -> Effect {
        let lang = workspace.lang;
        let board = workspace.board();
        let at = self.cursor;
        let pin = Square::Pinned(colour);
        if board.get(at) == Some(Square::Blocked) {
            Effect::Complain(lang.pin_on_a_block(at, &Edit::Block.key_name()))
        } else if board.get(at) == Some(pin) {
            workspace.edit(board.with([at], Square::Open), lang.unpinned(at))
        } else if !board.mode().colours().contains(&colour) {
            let pin_key = Edit::Pin(Colour::Black).key_name();
            Effect::Complain(lang.no_white_queens(&pin_key, &Edit::Mode.key_name()))
        } else {
            let notice = lang.pinned(&lang.queen_in(board.mode(), colour), at);
            workspace.edit(board.with([at], pin), notice)
        }
    }

    /// A press of the mouse toggles a square, and picks up that change as the brush.
    fn start_stroke(&mut self, at: Position, workspace: &mut Workspace) -> Effect {
        self.cursor = at;
        self.anchor = None;
        let square = self.toggled(workspace.board());
        self.brush = Some(square);
        self.fill(square, workspace)
    }

    /// Paints from the cursor to here, since a quick drag is not reported at every square.
    fn continue_stroke(&mut self, to: Position, workspace: &mut Workspace) -> Effect {
        let Some(brush) = self.brush else { return Effect::None };
        if to == self.cursor {
            return Effect::None;
        }
        let painted = workspace.board().with(self.cursor.path_to(to), brush);
        workspace.document.amend(painted);
        self.cursor = to;
        // The notice names the stroke's first square only.
        Effect::ClearNotice
    }
}

fn resize(size: usize, workspace: &mut Workspace) -> Result<Effect, String> {
    let lang = workspace.lang;
    if !(1..=MAX_SIZE).contains(&size) {
        return Err(lang.size_range(MAX_SIZE));
    }
    workspace.document.resize(size);
    Ok(Effect::Edited(lang.resized(size)))
}

fn next_mode(workspace: &mut Workspace) -> Effect {
    let lang = workspace.lang;
    let mode = match workspace.board().mode() {
        Mode::TwoColours => Mode::OneColour,
        Mode::OneColour => Mode::ByColumn,
        Mode::ByColumn => Mode::TwoColours,
    };
    workspace.edit(workspace.board().clone().with_mode(mode), lang.mode_changed(&lang.mode(mode)))
}
