//! Moving the cursor, and changing the squares under it.

use super::EditView;
use super::actions::Edit;
use super::tool::{Stroke, Tool};
use crate::board::{Board, Colour, Position, Square};
use crate::tui::effect::Effect;
use crate::tui::keys::Action;
use crate::tui::workspace::Workspace;

impl EditView {
    /// A brush paints the straight line between, so one jump draws a whole wall.
    pub(super) fn move_to(&mut self, to: Position, workspace: &mut Workspace) -> Effect {
        if let Tool::Brush { paint, stroke, .. } = &mut self.tool {
            stroke.paint(self.cursor.path_to(to), *paint, &mut workspace.document);
        }
        self.cursor = to;
        Effect::None
    }

    /// Toggles the cursor's square, and takes that change as the paint.
    pub(super) fn take_up_the_brush(&mut self, is_dragged: bool, workspace: &mut Workspace) {
        self.tool = Tool::Cursor;
        let paint = self.toggled(workspace.board());
        let mut stroke = Stroke::default();
        stroke.paint([self.cursor], paint, &mut workspace.document);
        self.tool = Tool::Brush { paint, stroke, is_dragged };
    }

    /// Whether the square is in the selection or, without one, under the cursor.
    pub(super) fn covers(&self, at: Position) -> bool {
        let Tool::Selection { anchor } = self.tool else { return at == self.cursor };
        let between = |a: usize, b: usize, x| (a.min(b)..=a.max(b)).contains(&x);
        between(anchor.row, self.cursor.row, at.row)
            && between(anchor.column, self.cursor.column, at.column)
    }

    /// Blocked, unless everything covered already is.
    pub(super) fn toggled(&self, board: &Board) -> Square {
        let mut covered = board.squares().filter(|&(at, _)| self.covers(at));
        if covered.all(|(_, square)| square == Square::Blocked) {
            Square::Open
        } else {
            Square::Blocked
        }
    }

    pub(super) fn fill(&self, square: Square, workspace: &mut Workspace) -> Effect {
        let lang = workspace.lang;
        let board = workspace.board();
        let covered: Vec<_> =
            board.squares().map(|(at, _)| at).filter(|&at| self.covers(at)).collect();
        let what = lang.which_squares(&covered);
        let notice =
            if square == Square::Blocked { lang.blocked(&what) } else { lang.unblocked(&what) };
        workspace.edit(board.with(covered, square), notice)
    }

    pub(super) fn pin(&self, colour: Colour, workspace: &mut Workspace) -> Effect {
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
}
