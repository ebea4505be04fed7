//! What every view draws with: text, panels, boards and key hints. It knows no view.

pub mod ascii;
pub mod board;
pub mod fit_text;
mod hints;
mod legend;
pub mod panel;
mod sign;
mod targets;
mod viewport;

use std::time::Instant;

pub use hints::KeyHint;
pub use legend::Legend;
use panel::Panel;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
pub use sign::Sign;
pub use targets::{Target, Targets};
pub use viewport::Viewport;

use super::theme::Theme;
use crate::text::{Lang, wrap};

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub lang: Lang,
    pub theme: Theme,
    pub viewport: &'a mut Viewport,
    pub targets: &'a mut Targets,
    /// The app's message, for the view to find a place for.
    pub notice: Option<Line<'static>>,
    /// When the picture will be out of date although nothing has happened.
    pub expires: Option<Instant>,
}

impl Canvas<'_> {
    /// As many of the lines as fit.
    pub fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (row, line) in area.rows().zip(lines) {
            line.render(row, self.buffer);
        }
    }

    /// Returns the room that is left below it.
    pub fn panel(&mut self, area: Rect, panel: Panel) -> Rect {
        let rest = without_top(area, panel.height());
        self.lines(area, panel.lines);
        rest
    }

    /// The notice or, if there is none, `otherwise`.
    pub fn notice(&mut self, area: Rect, otherwise: Option<Line<'static>>) {
        let Some(line) = self.notice.clone().or(otherwise) else { return };
        let parts = wrap(&line.to_string(), area.width.into());
        self.lines(area, parts.into_iter().map(|part| Line::styled(part, line.style)));
    }

    /// A caption, and below it the notice or else, if there is room, the `aside`.
    pub fn caption(&mut self, area: Rect, caption: Panel, aside: Line<'static>) {
        let mut lines = caption.lines;
        if self.notice.is_some() {
            lines.truncate(usize::from(area.height).saturating_sub(1).max(1));
        }
        let [_, rest] = split_off_bottom(area, area.height.saturating_sub(lines.len() as u16));
        self.lines(area, lines);
        if self.notice.is_some() || aside.width() > rest.width.into() {
            self.notice(rest, Some(aside));
        } else {
            self.lines(rest, [aside]);
        }
    }

    /// A whole search from left to right, with a knob after the `share` of it that is done.
    pub fn timeline(&mut self, area: Rect, share: f64) {
        let length = usize::from(area.width.saturating_sub(1));
        let done = ((share * length as f64).round() as usize).min(length);
        let parts = [
            Span::styled("━".repeat(done) + "●", self.theme.accent()),
            Span::styled("─".repeat(length - done), self.theme.rule()),
        ];
        self.lines(area, [Line::from_iter(parts)]);
        self.targets.add(area, Target::Timeline);
    }

    /// One line at a point, as far as it is within `bounds`.
    pub fn put(&mut self, bounds: Rect, x: u16, y: u16, text: &str, style: Style) {
        if bounds.contains((x, y).into()) {
            self.buffer.set_stringn(x, y, text, (bounds.right() - x).into(), style);
        }
    }

    pub fn text(&mut self, area: Rect, text: &str, style: Style) {
        self.lines(
            area,
            wrap(text, area.width.into()).into_iter().map(|line| Line::styled(line, style)),
        );
    }
}

/// With a clear cell at each side.
pub fn indented(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(2), ..area }
}

/// The area without its last `rows` rows, and those rows.
pub fn split_off_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area)
}

pub fn without_top(area: Rect, rows: u16) -> Rect {
    let rows = rows.min(area.height);
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
