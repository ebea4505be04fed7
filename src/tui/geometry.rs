//! Where the last frame put things: written by the view, read by the mouse and by scrolling.

use ratatui::layout::{Position as Point, Rect};

use super::action::{View, Way};
use crate::board::Position;

#[derive(Default)]
pub struct Geometry {
    pub tabs: Vec<(Rect, View)>,
    /// With the index of each menu item.
    pub items: Vec<(Rect, usize)>,
    pub board: Option<Viewport>,
    /// The main board's top left square. Drawing brings it back within the board.
    pub scroll: Position,
}

/// The visible part of a board.
#[derive(Clone, Copy)]
pub struct Viewport {
    pub area: Rect,
    pub first: Position,
    pub square_width: u16,
    pub square_height: u16,
}

impl Geometry {
    pub fn square_at(&self, point: Point) -> Option<Position> {
        let view = self.board.filter(|view| view.area.contains(point))?;
        let (down, across) = (
            (point.y - view.area.y) / view.square_height,
            (point.x - view.area.x) / view.square_width,
        );
        Some(Position::new(
            view.first.row + usize::from(down),
            view.first.column + usize::from(across),
        ))
    }
}

pub fn hit<T: Copy>(targets: &[(Rect, T)], point: Point) -> Option<T> {
    targets.iter().find(|(area, _)| area.contains(point)).map(|&(_, target)| target)
}

/// So many squares this way, stopping at the edge of the board.
pub fn moved(
    Position { row, column }: Position,
    way: Way,
    squares: usize,
    size: usize,
) -> Position {
    let (row, column) = match way {
        Way::Up => (row.saturating_sub(squares), column),
        Way::Down => (row + squares, column),
        Way::Left => (row, column.saturating_sub(squares)),
        Way::Right => (row, column + squares),
    };
    Position::new(row.min(size - 1), column.min(size - 1))
}
