//! One square.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::trace::Traces;
use super::{Mark, Scale, crown};
use crate::board::{Axis, ByColour, Colour, Square};
use crate::tui::palette::*;
use crate::tui::theme::Theme;

#[derive(Clone, Copy, Default)]
pub struct Tile {
    pub is_blocked: bool,
    pub queen: Option<Colour>,
    /// Tells a pin from the queens that the search placed.
    pub is_pinned: bool,
    pub mark: Option<Mark>,
    pub traces: Traces,
    /// Whether a black pin attacks it, and whether a white one does.
    pub is_attacked: ByColour<bool>,
    pub has_cursor: bool,
}

impl Tile {
    /// A square of the board, with its pin if it has one.
    pub fn of(square: Option<Square>) -> Self {
        let queen = if let Some(Square::Pinned(colour)) = square { Some(colour) } else { None };
        Self {
            is_blocked: square == Some(Square::Blocked),
            queen,
            is_pinned: queen.is_some(),
            ..Self::default()
        }
    }

    pub fn with_queen(self, queen: Option<Colour>) -> Self {
        Self { queen: queen.or(self.queen), ..self }
    }

    /// Marks that are added later give way to earlier ones.
    pub fn marked_if(self, applies: bool, mark: Mark) -> Self {
        Self { mark: self.mark.or(applies.then_some(mark)), ..self }
    }

    /// A queen covers them, and so does a mark that has a picture of its own.
    pub fn shows_traces(self) -> bool {
        let is_clear =
            self.queen.is_none() && matches!(self.mark, None | Some(Mark::Dead | Mark::InTurn));
        is_clear && self.traces.all().next().is_some()
    }

    pub fn paint(self, buffer: &mut Buffer, area: Rect, is_dark: bool, theme: Theme) {
        let mut brush = Brush { buffer, area, ground: self.ground(is_dark, theme), theme };
        brush.fill(match (self.is_blocked, theme.colour) {
            (true, true) if !theme.ascii => '╱',
            (true, _) => '#',
            (false, false) if is_dark => '░',
            (false, _) => ' ',
        });
        match (self.queen, self.mark) {
            (Some(colour), mark) => {
                brush.queen(colour, if colour == Colour::Black { BLACK } else { WHITE });
                if self.is_pinned && (area.width > 2 || mark.is_none()) {
                    brush.corner(if area.width > 2 { 0 } else { 1 }, '•');
                }
                if let Some(mark) = mark {
                    brush.corner(area.width - 1, mark.sign());
                }
            }
            _ if self.shows_traces() => brush.traces(self.traces, self.is_blocked),
            (None, Some(mark)) => brush.mark(mark, self.is_blocked),
            (None, None) if self.is_blocked => {}
            (None, None) => brush.shade(self.is_attacked),
        }
        if self.has_cursor {
            brush.cursor(self.queen.is_none() && self.mark.is_none() && !self.is_blocked);
        }
    }

    fn ground(self, is_dark: bool, theme: Theme) -> Style {
        // A queen that an attack passes through is not to blame, and gets only the sign.
        let is_bystander = self.queen.is_some() && matches!(self.mark, Some(Mark::Attack(_)));
        let marked =
            if is_bystander { None } else { self.mark.and_then(|mark| mark.colours(is_dark)) };
        // Trouble stays red under the cursor, whose corners still show where it is.
        let is_trouble =
            matches!(self.mark, Some(Mark::Trouble | Mark::Attack(_) | Mark::Refused | Mark::Dead));
        let (ink, paper) = match (self.has_cursor && !is_trouble, self.is_blocked, marked) {
            (true, true, _) => (ICE, DEEP_TEAL),
            (true, false, _) if self.queen.is_some() => (ICE, OCEAN),
            (true, false, _) => (BLACK, TEAL),
            (_, true, Some(_)) if matches!(self.mark, Some(Mark::Selected | Mark::InTurn)) => {
                (PALE_CYAN, DEEP_TEAL)
            }
            (_, true, Some(_)) if self.mark != Some(Mark::Mend) => (PINK, DARK_MAROON),
            (.., Some(colours)) => colours,
            (_, true, None) => (DARK_GREY, CHARCOAL),
            (_, false, None) => (
                if self.mark == Some(Mark::Free) { MINT } else { ASH },
                if is_dark { DARK_WOOD } else { LIGHT_WOOD },
            ),
        };
        if self.has_cursor && !theme.colour {
            Style::new().reversed()
        } else {
            theme.ink_on(ink, paper)
        }
    }
}

struct Brush<'a> {
    buffer: &'a mut Buffer,
    area: Rect,
    ground: Style,
    theme: Theme,
}

impl Brush<'_> {
    fn put(&mut self, x: u16, y: u16, symbol: char, style: Style) {
        if x < self.area.width
            && let Some(cell) = self.buffer.cell_mut((self.area.x + x, self.area.y + y))
        {
            cell.reset();
            cell.set_char(symbol).set_style(style);
        }
    }

    fn cells(&self) -> impl Iterator<Item = (u16, u16)> + use<> {
        let Rect { width, height, .. } = self.area;
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn fill(&mut self, symbol: char) {
        self.cells().for_each(|(x, y)| self.put(x, y, symbol, self.ground));
    }

    fn row(&mut self, y: u16, text: &str, style: Style) {
        let start = self.area.width.saturating_sub(text.chars().count() as u16) / 2;
        (start..).zip(text.chars()).for_each(|(x, symbol)| self.put(x, y, symbol, style));
    }

    fn centre(&mut self, text: &str, style: Style) {
        self.row((self.area.height - 1) / 2, text, style);
    }

    /// In the bottom row, whose ends a crown leaves free. A square of one cell has no room.
    fn corner(&mut self, x: u16, sign: char) {
        if self.area.width > 1 {
            self.put(x, self.area.height - 1, sign, self.ground.bold());
        }
    }

    fn queen(&mut self, colour: Colour, ink: u8) {
        let Rect { width, height, .. } = self.area;
        let theme = self.theme;
        let letter = if colour == Colour::Black { "B" } else { "W" };
        let style = self.ground.patch(theme.ink(ink));
        // Without colour a solid crown is white on one terminal and black on another.
        match (theme.ascii || !theme.colour, height) {
            (true, 1) => self.centre(letter, style.bold()),
            (true, _) => {
                self.row((height - 2) / 2, "\\|/", style.bold());
                self.row(height / 2, &format!("({letter})"), style.bold());
            }
            (false, 1) => self.centre("♛", style.bold()),
            (false, _) => self.cells().for_each(|(x, y)| {
                self.put(x, y, crown::cell(colour, Scale { width, height }, x, y), style)
            }),
        }
    }

    fn mark(&mut self, mark: Mark, is_blocked: bool) {
        let Rect { width, height, .. } = self.area;
        let style = self.ground.bold();
        let along = |y: u16| (2 * y + 1) * width / (2 * height);
        match mark {
            Mark::Used { percent, .. } if height > 1 => {
                self.centre(&format!("{percent}%"), self.ground)
            }
            Mark::Free if height > 3 && !self.theme.ascii => {
                let dot: &[_] =
                    if height % 2 == 0 { &["▗▄▖", "▝▀▘"] } else { &["▐█▌"] };
                ((height - 1) / 2..).zip(dot).for_each(|(y, part)| self.row(y, part, self.ground));
            }
            // Her ghost, on its way up.
            Mark::Lifted(colour) => {
                if width > 1 {
                    self.queen(colour, if colour == Colour::Black { IRON } else { ASH });
                }
                let edges = if width > 2 { vec![0, width - 1] } else { vec![width - 1] };
                for (x, y) in
                    edges.into_iter().flat_map(|x| (height / 2..height).map(move |y| (x, y)))
                {
                    self.put(x, y, mark.sign(), style);
                }
            }
            // A refused block keeps its hatching.
            Mark::Refused if is_blocked && width > 2 => {
                self.centre("×", style.patch(self.theme.lit_as_problem()))
            }
            Mark::Attack(Axis::Row) => self.centre(&"─".repeat(width.into()), style),
            Mark::Attack(Axis::Column) => (0..height).for_each(|y| self.row(y, "│", style)),
            Mark::Attack(Axis::Backslash) => {
                (0..height).for_each(|y| self.put(along(y), y, '╲', style))
            }
            Mark::Attack(Axis::Slash) => {
                (0..height).for_each(|y| self.put(width - 1 - along(y), y, '╱', style))
            }
            Mark::Refused if height > 1 => {
                self.fill(' ');
                for y in 0..height {
                    self.put(along(y), y, '╲', style);
                    self.put(
                        width - 1 - along(y),
                        y,
                        if 2 * y + 1 == height { '╳' } else { '╱' },
                        style,
                    );
                }
            }
            Mark::Trouble | Mark::Mend if height > 1 => {
                self.centre(&format!(" {} ", mark.sign()), style)
            }
            _ => self.centre(&mark.sign().to_string(), style),
        }
    }

    fn traces(&mut self, traces: Traces, is_blocked: bool) {
        let Rect { width, height, .. } = self.area;
        // Where a queen is no larger than a trace, she must still stand out. Black would not show on a block.
        let (dark, pale) = match (is_blocked, height) {
            (true, _) => (GREY, WHITE),
            (false, 1) => (CHARCOAL, ASH),
            (false, _) => (BLACK, WHITE),
        };
        if let Some(trace) = traces.only {
            self.stamp(trace.picture(if is_blocked { 1 } else { height }), 0..width, dark);
        }
        let own_height = if height > 2 && !is_blocked { 2 } else { 1 };
        if let Some(trace) = traces.by_colour.black {
            self.stamp(trace.picture(own_height), 0..width.div_ceil(2), dark);
        }
        if let Some(trace) = traces.by_colour.white {
            self.stamp(trace.picture(own_height), width / 2..width, pale);
        }
    }

    /// In the middle of these columns.
    fn stamp(&mut self, picture: &[&str], columns: Range<u16>, ink: u8) {
        let style = self.ground.patch(self.theme.ink(ink));
        let top = (self.area.height - picture.len() as u16) / 2;
        for (y, row) in (top..).zip(picture) {
            let left = columns.start + columns.len().saturating_sub(row.chars().count()) as u16 / 2;
            for (x, symbol) in (left..).zip(row.chars()) {
                self.put(x, y, symbol, style);
            }
        }
    }

    /// In the attackers' colour, or half in each if both attack. Without colour, their letters.
    fn shade(&mut self, is_attacked: ByColour<bool>) {
        let width = self.area.width;
        let is_attacked_by_both = is_attacked.black && is_attacked.white;
        for colour in [Colour::Black, Colour::White] {
            if !is_attacked[colour] {
                continue;
            }
            let (own_half, ink, letter) = match colour {
                Colour::Black => (0..width.div_ceil(2), BLACK, 'b'),
                Colour::White => (width / 2..width, WHITE, 'w'),
            };
            let style = self.ground.patch(self.theme.ink(ink));
            if !self.theme.colour || self.theme.ascii {
                let middle = (own_half.start + own_half.end - 1).div_ceil(2);
                self.put(middle, (self.area.height - 1) / 2, letter, style);
                continue;
            }
            for (x, y) in self.cells() {
                if !is_attacked_by_both || own_half.contains(&x) {
                    self.put(x, y, '░', style);
                }
            }
        }
    }

    fn cursor(&mut self, is_empty: bool) {
        let right = self.area.width - 1;
        let bottom = self.area.height - 1;
        let style = self.ground.bold();
        let marks: &[_] = match (right, bottom) {
            (0, _) if is_empty => &[(0, 0, '+')],
            (0, _) => &[],
            (1, _) if !is_empty => &[(1, 0, ']')],
            (_, 0) => &[(0, 0, '['), (right, 0, ']')],
            (4, _) if !is_empty => &[(0, bottom, '┗'), (right, bottom, '┛')],
            _ => &[(0, 0, '┏'), (right, 0, '┓'), (0, bottom, '┗'), (right, bottom, '┛')],
        };
        marks.iter().for_each(|&(x, y, symbol)| self.put(x, y, symbol, style));
    }
}
