//! The four ways to move over a board or a tree.

use crate::board::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
    Left,
    Right,
}

impl Way {
    /// So many squares this way, stopping at the edge of the board.
    pub fn step_from(self, at: Position, squares: usize, size: usize) -> Position {
        let to = match self {
            Self::Up => Position::new(at.row.saturating_sub(squares), at.column),
            Self::Down => Position::new(at.row + squares, at.column),
            Self::Left => Position::new(at.row, at.column.saturating_sub(squares)),
            Self::Right => Position::new(at.row, at.column + squares),
        };
        Position::new(to.row.min(size - 1), to.column.min(size - 1))
    }
}
