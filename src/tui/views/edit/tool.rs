//! What the cursor is doing besides moving.

use crate::board::{Board, Position, Square};
use crate::tui::document::Document;

#[derive(Default)]
pub enum Tool {
    #[default]
    Cursor,
    /// A rectangle, from the anchor to the cursor.
    Selection { anchor: Position },
    /// Every square that the cursor passes takes the paint.
    Brush { paint: Square, stroke: Stroke, is_dragged: bool },
}

impl Tool {
    /// Whether the board is as this tool left it. A change from anywhere else puts the tool down.
    pub fn has_made(&self, board: &Board) -> bool {
        match self {
            Self::Cursor | Self::Selection { .. } => false,
            Self::Brush { stroke, .. } => stroke.result.as_ref() == Some(board),
        }
    }
}

/// A run of changes that one undo takes back.
#[derive(Default)]
pub struct Stroke {
    /// `None` until it has changed something.
    result: Option<Board>,
}

impl Stroke {
    pub fn paint(
        &mut self,
        squares: impl IntoIterator<Item = Position>,
        paint: Square,
        document: &mut Document,
    ) {
        let painted = document.board().with(squares, paint);
        if painted == *document.board() {
            return;
        }
        match self.result.replace(painted.clone()) {
            Some(_) => document.amend(painted),
            None => document.edit(painted),
        }
    }
}
