//! A board that is whole in whatever room it has, with several squares to a cell if need be.

use ratatui::layout::{Rect, Size};

use super::layout::{Fit, LABELS};
use super::tile::Tile;
use crate::board::Position;
use crate::tui::canvas::Canvas;
use crate::tui::theme::Theme;

#[derive(Clone, Copy)]
pub enum Zoom {
    Squares(Fit),
    /// A cell is two pixels, one above the other. Each covers `span` by `span` squares.
    Pixels {
        size: usize,
        span: usize,
    },
}

impl Zoom {
    /// The closest that fits. The room is at least a cell.
    pub fn fitting(size: usize, room: Size, theme: Theme) -> Self {
        let fit = Fit::new(size, room.width, room.height);
        // A square of one cell is twice as tall as it is wide, but its signs need no colour.
        if fit.is_whole() && (fit.scale.width > 1 || !theme.has_pixels()) {
            return Self::Squares(fit);
        }
        let pixels = room.width.min(2 * room.height).max(1);
        Self::Pixels { size, span: size.div_ceil(pixels.into()) }
    }

    pub fn cells(self) -> Size {
        match self {
            Self::Squares(fit) => Size::new(fit.width(), fit.height()),
            Self::Pixels { size, span } => {
                Size::new(size.div_ceil(span) as u16, size.div_ceil(2 * span) as u16)
            }
        }
    }

    /// How many squares of a column are drawn as one.
    pub fn rows_as_one(self, theme: Theme) -> usize {
        match self {
            Self::Squares(_) => 1,
            Self::Pixels { span, .. } if theme.has_pixels() => span,
            Self::Pixels { span, .. } => 2 * span,
        }
    }

    /// The cells of a square, for a board that is drawn in this area.
    pub fn cells_of(self, at: Position, area: Rect) -> Rect {
        let row = at.row as u16;
        let column = at.column as u16;
        match self {
            Self::Squares(Fit { scale, .. }) => Rect::new(
                area.x + column * scale.width,
                area.y + row * scale.height,
                scale.width,
                scale.height,
            ),
            Self::Pixels { span, .. } => {
                let span = span as u16;
                Rect::new(area.x + column / span, area.y + row / (2 * span), 1, 1)
            }
        }
    }
}

impl Canvas<'_> {
    /// From the area's corner.
    pub fn whole_board(&mut self, area: Rect, zoom: Zoom, tile: &dyn Fn(Position) -> Tile) {
        match zoom {
            Zoom::Squares(fit) => self.small_board(area, fit, Position::default(), tile),
            Zoom::Pixels { size, span } => self.pixels(area, size, span, tile),
        }
    }

    /// For a board that is not the subject of its screen. It draws every square by itself, or
    /// nothing. Returns the cells that it took.
    pub fn miniature(
        &mut self,
        area: Rect,
        size: usize,
        tile: impl Fn(Position) -> Tile,
    ) -> Option<Size> {
        let zoom = Zoom::fitting(size, area.as_size(), self.theme);
        if area.is_empty() || zoom.rows_as_one(self.theme) > 1 {
            return None;
        }
        self.whole_board(area, zoom, &tile);
        Some(zoom.cells())
    }

    /// The numbers to the left of a whole board and above it. Those of the `focus` are lit.
    pub fn number_the_board(&mut self, area: Rect, zoom: Zoom, focus: Option<Position>) {
        const CELLS_APART: Size = Size::new(8, 4);
        let (size, span) = match zoom {
            Zoom::Squares(fit) => return self.labels(area, fit, Position::default(), focus),
            Zoom::Pixels { size, span } => (size, span),
        };
        let screen = self.buffer.area;
        let style = self.theme.quiet();
        for row in (0..size).step_by(2 * span * usize::from(CELLS_APART.height)) {
            let cell = zoom.cells_of(Position::new(row, 0), area);
            self.put(screen, area.x - LABELS.width, cell.y, &format!("{row:>2}"), style);
        }
        for column in (0..size).step_by(span * usize::from(CELLS_APART.width)) {
            let cell = zoom.cells_of(Position::new(0, column), area);
            self.put(screen, cell.x, area.y - 1, &column.to_string(), style);
        }
    }

    /// Lets the mouse point at the squares of a whole board, if it can tell them apart.
    pub fn offer_to_the_mouse(&mut self, area: Rect, zoom: Zoom) {
        if let Zoom::Squares(Fit { scale, size, .. }) = zoom {
            self.viewport.show(area, Size::new(scale.width, scale.height), size, None);
        }
    }
}
