//! Draws the state. Nothing here changes it, and nothing here waits.
//!
//! ```text
//!  1 Edit  2 Solve  3 Watch          file  size  mode     top line
//!  ┌─────────────┐  Title ─────────
//!  │    board    │  side panels                           the view
//!  └─────────────┘
//!  notice
//!  Space block  b/w pin  …  ? help                        hints
//! ```

mod ascii;
mod board;
mod chrome;
mod edit;
mod hints;
mod overlay;
mod panel;
mod solve;
mod watch;

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::style::Style;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::action::View;
use super::geometry::Geometry;
use super::state::App;
use super::theme::Theme;
use crate::text::Lang;

const SMALLEST: (u16, u16) = (56, 16);

/// What every part of the view draws with.
struct Canvas<'a> {
    buffer: &'a mut Buffer,
    app: &'a App,
    lang: Lang,
    theme: Theme,
    geometry: Geometry,
}

/// Returns where things were put.
pub fn draw(frame: &mut Frame, app: &App, theme: Theme) -> Geometry {
    let screen = frame.area();
    let geometry = Geometry { scroll: app.geometry.scroll, ..Geometry::default() };
    let mut canvas = Canvas { buffer: frame.buffer_mut(), app, lang: app.lang, theme, geometry };
    let mut cursor = None;
    if screen.width < SMALLEST.0 || screen.height < SMALLEST.1 {
        canvas.text(screen, &app.lang.too_small(SMALLEST.0, SMALLEST.1), theme.strong());
    } else {
        let rows = [Constraint::Length(1), Constraint::Fill(1), Constraint::Length(1)];
        let [top, body, bottom] = Layout::vertical(rows).areas(indented(screen));
        // Row numbers are their own margin.
        let body = Rect { y: body.y + 1, height: body.height - 1, ..screen };
        canvas.top_line(top);
        match (app.view, &app.solving, &app.watching) {
            (View::Solve, Some(solving), _) => canvas.solve(body, solving),
            (View::Watch, _, Some(watching)) => canvas.watch(body, watching),
            _ => canvas.edit(body),
        }
        canvas.hints(bottom);
        cursor = canvas.overlay(screen);
    }
    let geometry = canvas.geometry;
    if theme.ascii {
        ascii::transliterate(frame.buffer_mut(), app.lang);
    }
    if let Some(cursor) = cursor {
        frame.set_cursor_position(cursor);
    }
    geometry
}

impl Canvas<'_> {
    /// As many of the lines as fit.
    fn lines(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'static>>) {
        for (row, line) in area.rows().zip(lines) {
            line.render(row, self.buffer);
        }
    }

    fn text(&mut self, area: Rect, text: &str, style: Style) {
        self.lines(
            area,
            panel::wrap(text, area.width.into()).into_iter().map(|line| Line::styled(line, style)),
        );
    }
}

fn indented(area: Rect) -> Rect {
    Rect { x: area.x + 1, width: area.width.saturating_sub(1), ..area }
}

/// The area without its last `rows` rows, and those rows.
fn split_off_bottom(area: Rect, rows: u16) -> [Rect; 2] {
    Layout::vertical([Constraint::Fill(1), Constraint::Length(rows)]).areas(area)
}
