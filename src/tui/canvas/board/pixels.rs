//! A board in half blocks, whose two halves are two pixels. Without them, a cell has one letter.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::tile::Tile;
use crate::board::{Colour, Position};
use crate::picture::Mark;
use crate::tui::canvas::Canvas;
use crate::tui::palette::*;
use crate::tui::theme::Theme;

/// What some squares are drawn as. Of two, the one that comes later here shows.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Pixel {
    Open,
    Blocked,
    Tried,
    MuchTried,
    Black,
    White,
    BothColours,
    Filtered,
    Cursor,
}

impl Pixel {
    fn of(tile: Tile) -> Self {
        match (tile.queen, tile.dot) {
            _ if tile.has_cursor => Self::Cursor,
            _ if matches!(tile.mark, Some(Mark::Wanted | Mark::WantedEmpty)) => Self::Filtered,
            (Some(Colour::Black), _) => Self::Black,
            (Some(Colour::White), _) => Self::White,
            (None, Some(dot)) if dot.share < 0.15 => Self::Tried,
            (None, Some(_)) => Self::MuchTried,
            (None, None) if tile.is_blocked => Self::Blocked,
            (None, None) => Self::Open,
        }
    }

    /// A block shows only where blocks are at least half of the squares.
    fn blend(squares: &[Self]) -> Self {
        let blocks = squares.iter().filter(|&&pixel| pixel == Self::Blocked).count();
        match squares.iter().copied().max().unwrap_or(Self::Open) {
            Self::White if squares.contains(&Self::Black) => Self::BothColours,
            Self::Blocked if 2 * blocks < squares.len() => Self::Open,
            pixel => pixel,
        }
    }

    pub fn picture(self, theme: Theme) -> Span<'static> {
        let (symbol, style) =
            if theme.has_pixels() { ("█", theme.ink(self.ink())) } else { self.letter(theme) };
        Span::styled(symbol, style)
    }

    fn ink(self) -> u8 {
        match self {
            Self::Open => DARK_WOOD,
            Self::Blocked => IRON,
            Self::Tried => SEA,
            Self::MuchTried => OCEAN,
            Self::Black => BLACK,
            Self::White => WHITE,
            Self::BothColours => PEBBLE,
            Self::Filtered => VIOLET,
            Self::Cursor => ICE,
        }
    }

    fn letter(self, theme: Theme) -> (&'static str, Style) {
        let letter = match self {
            Self::Open => "░",
            Self::Blocked => "#",
            Self::Tried => "•",
            Self::MuchTried => "●",
            Self::Black => "B",
            Self::White => "W",
            Self::BothColours => "&",
            Self::Filtered => "=",
            Self::Cursor => return ("+", theme.lit()),
        };
        let ink = match self {
            Self::Open => LIGHT_WOOD,
            Self::BothColours => CHARCOAL,
            _ => self.ink(),
        };
        (letter, theme.ink_on(ink, DARK_WOOD))
    }
}

impl Canvas<'_> {
    pub(super) fn pixels(
        &mut self,
        area: Rect,
        size: usize,
        span: usize,
        tile: &dyn Fn(Position) -> Tile,
    ) {
        let theme = self.theme;
        let mut squares = Vec::new();
        let mut pixel = |rows: Range<usize>, left: usize| {
            squares.clear();
            for row in rows.start..rows.end.min(size) {
                let columns = left..(left + span).min(size);
                squares.extend(columns.map(|column| Pixel::of(tile(Position::new(row, column)))));
            }
            Pixel::blend(&squares)
        };
        for (y, top) in (area.y..).zip((0..size).step_by(2 * span)) {
            let middle = top + span;
            for (x, left) in (area.x..).zip((0..size).step_by(span)) {
                let (symbol, style) = if !theme.has_pixels() {
                    pixel(top..middle + span, left).letter(theme)
                } else if middle < size {
                    let upper = pixel(top..middle, left).ink();
                    ("▀", theme.ink_on(upper, pixel(middle..middle + span, left).ink()))
                } else {
                    ("▀", theme.ink(pixel(top..middle, left).ink()))
                };
                self.put(area, x, y, symbol, style);
            }
        }
    }
}
