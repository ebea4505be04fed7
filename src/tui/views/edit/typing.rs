//! Typing rows straight onto the board, as a picture or as the judge's digits.

use super::actions::InRow;
use super::stroke::Stroke;
use crate::board::{Board, Position, Square};
use crate::tui::effect::Effect;
use crate::tui::workspace::Workspace;

#[derive(Default)]
pub struct Typing {
    /// One undo takes back all that was typed.
    pub stroke: Stroke,
    /// The last square typed was the end of its row.
    has_filled_a_row: bool,
}

impl Typing {
    pub fn act(
        &mut self,
        action: InRow,
        cursor: &mut Position,
        workspace: &mut Workspace,
    ) -> Effect {
        let document = &mut workspace.document;
        let size = document.board().size();
        let has_filled_a_row = self.has_filled_a_row;
        // At the very end the cursor has nowhere to go, and stays on a square that is done.
        let is_past_the_end = has_filled_a_row && cursor.column == size - 1;
        self.has_filled_a_row = false;
        match action {
            InRow::Type(_) if is_past_the_end => {
                self.has_filled_a_row = true;
                return Effect::Complain(workspace.lang.typed_past_the_end());
            }
            InRow::Type(square) => {
                if is_allowed(square, document.board()) {
                    self.stroke.paint([*cursor], square, document);
                }
                self.has_filled_a_row = cursor.column == size - 1;
                *cursor = next(*cursor, size);
            }
            InRow::NextRow if has_filled_a_row => self.has_filled_a_row = is_past_the_end,
            InRow::NextRow => *cursor = Position::new((cursor.row + 1).min(size - 1), 0),
            InRow::Back if is_past_the_end => {}
            InRow::Back => *cursor = previous(*cursor, size),
            InRow::Move(way) => *cursor = way.step_from(*cursor, 1, size),
        }
        Effect::None
    }
}

fn is_allowed(square: Square, board: &Board) -> bool {
    match square {
        Square::Pinned(colour) => board.mode().colours().contains(&colour),
        Square::Open | Square::Blocked => true,
    }
}

/// In reading order.
fn next(at: Position, size: usize) -> Position {
    let index = (at.row * size + at.column + 1).min(size * size - 1);
    Position::new(index / size, index % size)
}

fn previous(at: Position, size: usize) -> Position {
    let index = (at.row * size + at.column).saturating_sub(1);
    Position::new(index / size, index % size)
}
