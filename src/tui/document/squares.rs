//! A board, with the squares that shrinking it has cut off.

use std::sync::Arc;

use crate::board::Board;

#[derive(Clone, PartialEq)]
pub struct Squares {
    /// Shared, so that a list of 100,000 boards is quick to copy.
    pub board: Arc<Board>,
    /// The larger board that it was cut from, for growing to bring back. It is never saved.
    uncut: Option<Arc<Board>>,
}

impl Squares {
    pub fn new(board: Board) -> Self {
        Self { board: Arc::new(board), uncut: None }
    }

    /// The same board with some squares changed, so what was cut off still belongs to it.
    pub fn edited(&self, board: Board) -> Self {
        Self { board: Arc::new(board), uncut: self.uncut.clone() }
    }

    pub fn resized(&self, size: usize) -> Self {
        let whole = match &self.uncut {
            Some(uncut) => uncut.map(|at, old| self.board.get(at).unwrap_or(old)),
            None => Board::clone(&self.board),
        };
        let board = Arc::new(whole.resized(size).with_mode(self.board.mode()));
        Self { board, uncut: (size < whole.size()).then(|| Arc::new(whole)) }
    }
}
