//! A board that is not the subject of its screen, down to half a cell for each square.

use ratatui::layout::{Rect, Size};

use super::layout::Fit;
use super::tile::Tile;
use crate::board::Position;
use crate::tui::canvas::Canvas;
use crate::tui::palette::{DARK_WOOD, IRON, queen_ink};

impl Canvas<'_> {
    /// Draws the whole board in the area's corner, or nothing. Returns the cells that it took.
    pub fn miniature(
        &mut self,
        area: Rect,
        size: usize,
        tile: impl Fn(Position) -> Tile,
    ) -> Option<Size> {
        let fit = Fit::new(size, area.width, area.height);
        let pixels = Size::new(size as u16, size.div_ceil(2) as u16);
        // Pixels tell squares apart by colour alone.
        let can_use_pixels = self.theme.colour
            && !self.theme.ascii
            && pixels.width <= area.width
            && pixels.height <= area.height;
        let has_square_squares = fit.scale.width > 1;
        if fit.is_whole() && (has_square_squares || !can_use_pixels) {
            self.small_board(area, fit, Position::default(), tile);
            Some(Size::new(fit.width(), fit.height()))
        } else if can_use_pixels {
            self.pixels(area, size, tile);
            Some(pixels)
        } else {
            None
        }
    }

    /// A half block is one square in ink, above another in paper.
    fn pixels(&mut self, area: Rect, size: usize, tile: impl Fn(Position) -> Tile) {
        let colour = |row, column| match tile(Position::new(row, column)) {
            Tile { queen: Some(colour), .. } => queen_ink(colour),
            Tile { is_blocked: true, .. } => IRON,
            _ => DARK_WOOD,
        };
        for (y, row) in (area.y..).zip((0..size).step_by(2)) {
            for (x, column) in (area.x..).zip(0..size) {
                let style = if row + 1 < size {
                    self.theme.ink_on(colour(row, column), colour(row + 1, column))
                } else {
                    self.theme.ink(colour(row, column))
                };
                self.put(area, x, y, "▀", style);
            }
        }
    }
}
