//! Which part of the main board is in sight. It follows the square in focus.

use ratatui::layout::{Position as Point, Rect, Size};

use crate::board::Position;

#[derive(Default)]
pub struct Viewport {
    /// The top left square.
    first: Position,
    /// As last drawn.
    shown: Option<Shown>,
}

#[derive(Clone, Copy)]
struct Shown {
    area: Rect,
    square: Size,
}

impl Shown {
    fn rows(self) -> usize {
        (self.area.height / self.square.height).into()
    }

    fn columns(self) -> usize {
        (self.area.width / self.square.width).into()
    }
}

impl Viewport {
    /// Scrolls no further than it takes to keep `focus` in sight, with a square to spare, and
    /// returns the top left square.
    pub(super) fn show(
        &mut self,
        area: Rect,
        square: Size,
        board_size: usize,
        focus: Option<Position>,
    ) -> Position {
        let shown = *self.shown.insert(Shown { area, square });
        let follow = |first: usize, focus: Option<usize>, shown: usize| {
            let near = |focus: usize| {
                first.min(focus.saturating_sub(1)).max((focus + 2).saturating_sub(shown))
            };
            focus.map_or(first, near).min(board_size - shown)
        };
        self.first = Position::new(
            follow(self.first.row, focus.map(|at| at.row), shown.rows()),
            follow(self.first.column, focus.map(|at| at.column), shown.columns()),
        );
        self.first
    }

    pub(super) fn first(&self) -> Position {
        self.first
    }

    /// Before each frame, which may have no board.
    pub fn hide(&mut self) {
        self.shown = None;
    }

    /// `None` if the square is out of sight.
    pub fn cells_of(&self, at: Position) -> Option<Rect> {
        let Shown { area, square } = self.shown?;
        let down = at.row.checked_sub(self.first.row)? as u16;
        let across = at.column.checked_sub(self.first.column)? as u16;
        let corner = Point::new(area.x + across * square.width, area.y + down * square.height);
        area.contains(corner).then(|| Rect::from((corner, square)))
    }

    pub fn square_at(&self, point: Point) -> Option<Position> {
        let Shown { area, square } = self.shown.filter(|shown| shown.area.contains(point))?;
        let down = usize::from((point.y - area.y) / square.height);
        let across = usize::from((point.x - area.x) / square.width);
        Some(Position::new(self.first.row + down, self.first.column + across))
    }
}
