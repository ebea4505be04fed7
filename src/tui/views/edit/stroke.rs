//! A run of changes that one undo takes back.

use crate::board::{Board, Position, Square};
use crate::tui::store::document::Document;

#[derive(Default)]
pub struct Stroke {
    /// `None` until it has changed something.
    result: Option<Board>,
}

impl Stroke {
    pub fn has_made(&self, board: &Board) -> bool {
        self.result.as_ref() == Some(board)
    }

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
