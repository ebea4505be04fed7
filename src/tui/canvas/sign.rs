//! A sign as a legend or the help shows it: its picture, and what it means.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::board::{BUSY_COLUMN, BUSY_ROW, Pixel, Tile};
use crate::board::{Colour, Mode, Square};
use crate::picture::Mark;
use crate::search::Sighting;
use crate::text::Lang;
use crate::tui::keys::Words;
use crate::tui::theme::Theme;

#[derive(Clone, Copy)]
pub struct Sign {
    picture: Picture,
    pub meaning: Words,
}

#[derive(Clone, Copy)]
enum Picture {
    Square(Tile),
    Pixel(Pixel),
    Text(&'static str, fn(Theme) -> Style),
}

impl Sign {
    pub fn square(tile: Tile, meaning: Words) -> Self {
        Self { picture: Picture::Square(tile), meaning }
    }

    pub fn text(text: &'static str, style: fn(Theme) -> Style, meaning: Words) -> Self {
        Self { picture: Picture::Text(text, style), meaning }
    }

    /// On an empty square.
    pub fn mark(mark: Mark, meaning: Words) -> Self {
        Self::square(Tile::default().marked_if(true, mark), meaning)
    }

    pub fn marked_queen(mark: Mark, meaning: Words) -> Self {
        let queen = Tile::default().with_queen(Some(Colour::Black));
        Self::square(queen.marked_if(true, mark), meaning)
    }

    pub fn pixel(pixel: Pixel, meaning: Words) -> Self {
        Self { picture: Picture::Pixel(pixel), meaning }
    }

    pub fn block() -> Self {
        Self::square(Tile::of(Some(Square::Blocked)), Lang::sign_blocked)
    }

    /// Among queens that a search has placed.
    pub fn pin() -> Self {
        Self::square(Tile::of(Some(Square::Pinned(Colour::Black))), Lang::sign_pinned)
    }

    pub fn large_dot() -> Self {
        Self::dot(1.0, Lang::sign_large_dot)
    }

    pub fn small_dot() -> Self {
        Self::dot(0.0, Lang::sign_small_dot)
    }

    fn dot(share: f64, meaning: Words) -> Self {
        let sighting = Sighting::Passing { colour: Colour::Black, share };
        Self::square(Tile::default().exposed(Some(sighting)), meaning)
    }

    pub fn busy_lines(mode: Mode) -> Self {
        match mode {
            Mode::ByColumn => Self::text(BUSY_COLUMN, Theme::accent, Lang::sign_busy_columns),
            Mode::OneColour | Mode::TwoColours => {
                Self::text(BUSY_ROW, Theme::accent, Lang::sign_busy_rows)
            }
        }
    }

    /// A square is painted by the code that paints the board, so the two cannot differ.
    pub fn picture(self, theme: Theme) -> Vec<Span<'static>> {
        match self.picture {
            Picture::Text(text, style) => vec![Span::styled(text, style(theme))],
            Picture::Pixel(pixel) => vec![pixel.picture(theme)],
            Picture::Square(tile) => {
                let area = Rect::new(0, 0, 3, 1);
                let mut buffer = Buffer::empty(area);
                tile.paint(&mut buffer, area, false, theme);
                let cells = buffer.content.iter();
                cells.map(|cell| Span::styled(cell.symbol().to_owned(), cell.style())).collect()
            }
        }
    }
}
