//! What the cursor is doing besides moving.

use super::stroke::Stroke;
use super::typing::Typing;
use crate::board::{Board, Position, Square};

#[derive(Default)]
pub enum Tool {
    #[default]
    Cursor,
    /// A rectangle, from the anchor to the cursor.
    Selection {
        anchor: Position,
    },
    /// Every square that the cursor passes takes the paint.
    Brush {
        paint: Square,
        stroke: Stroke,
        is_dragged: bool,
    },
    Typing(Typing),
}

impl Tool {
    /// Whether the board is as this tool left it. A change from anywhere else puts the tool down.
    pub fn has_made(&self, board: &Board) -> bool {
        match self {
            Self::Cursor | Self::Selection { .. } => false,
            Self::Brush { stroke, .. } | Self::Typing(Typing { stroke, .. }) => {
                stroke.has_made(board)
            }
        }
    }
}
