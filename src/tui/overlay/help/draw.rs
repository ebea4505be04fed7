//! The help, in as many columns as fit. The others are off to the side.
//!
//! ```text
//! ╭ Help: Edit ──────────────────────── 14 more → ╮
//! │ > the filter                                  │
//! │ Squares ────────────   The whole board ────── │
//! │  Space  Block …         + -  Larger …         │
//! ╰───────────────────────────────────────────────╯
//! ```

use ratatui::layout::{Constraint, Layout, Position as Point, Rect};
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::{Help, Row};
use crate::search::Direction::{Backward, Forward};
use crate::text::{Count, Lang, padded};
use crate::tui::canvas::{Canvas, KeyHint, indented};
use crate::tui::overlay::actions::{InList, Movement};
use crate::tui::overlay::frame::{BoxFrame, MARGIN};

/// With its share of the border and the gaps.
const COLUMN_WIDTH: u16 = 40;
const TALLEST_COLUMN: u16 = 24;
const KEYS_WIDTH: usize = 11;

impl Help {
    /// Returns where the terminal's cursor belongs.
    pub fn draw(&mut self, canvas: &mut Canvas, screen: Rect) -> Point {
        let lang = canvas.lang;
        let room = (screen.height - 2 * MARGIN.vertical - 1).min(TALLEST_COLUMN);
        self.column_height = room.into();

        // The box is sized for every item, so that it stands still while the filter is typed.
        let every_item: Vec<usize> = (0..self.items.len()).collect();
        let unfiltered = self.columns(&every_item, self.column_height);
        let height = unfiltered.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let in_sight = unfiltered.len().min((screen.width / COLUMN_WIDTH).into());

        let columns = self.columns(self.list.shown(), self.column_height);
        let selected = self.list.selected().map(Row::Item);
        let focus =
            columns.iter().position(|column| selected.is_some_and(|row| column.contains(&row)));
        let first = (focus.unwrap_or(0) + 1).saturating_sub(in_sight);
        let (before, rest) = columns.split_at(first);
        let (visible, after) = rest.split_at(in_sight.min(rest.len()));

        let corner = out_of_sight(lang, before, after);
        let frame = BoxFrame { title: &self.title, corner, keys: hints(lang) };
        let inside = frame.draw(canvas, screen, in_sight as u16 * COLUMN_WIDTH + 1, 1 + height);
        let [line, body] =
            Layout::vertical([Constraint::Length(1), Constraint::Fill(1)]).areas(inside);
        let areas = Layout::horizontal(vec![Constraint::Fill(1); in_sight]).spacing(2).split(body);
        for (area, column) in areas.iter().zip(visible) {
            for (place, &row) in area.rows().zip(column) {
                self.draw_row(canvas, place, row);
            }
        }
        if selected.is_none() {
            canvas.text(body, &lang.nothing_matches(), canvas.theme.quiet());
        }
        self.line.draw(canvas, line, &lang.type_to_find_an_action())
    }

    fn draw_row(&self, canvas: &mut Canvas, area: Rect, row: Row) {
        let theme = canvas.theme;
        match row {
            Row::Heading(heading) => {
                let length = usize::from(area.width).saturating_sub(heading.width() + 1);
                let rule = Span::styled(format!(" {}", "─".repeat(length)), theme.rule());
                let heading = Span::styled(heading.to_owned(), theme.strong());
                canvas.lines(area, [Line::from_iter([heading, rule])]);
            }
            Row::Item(index) => {
                let item = &self.items[index];
                let keys = padded(&format!(" {} ", item.key_names), KEYS_WIDTH);
                let parts = [Span::styled(keys, theme.accent()), Span::raw(item.label.clone())];
                self.list.draw_item(canvas, area, index, Line::from_iter(parts));
                // Afterwards, so that it keeps its colours in the selected row.
                let picture = item.sign.map(|sign| Line::from(sign.picture(theme)));
                canvas.lines(indented(area), picture);
            }
        }
    }
}

fn out_of_sight(lang: Lang, before: &[Vec<Row>], after: &[Vec<Row>]) -> String {
    let items = |columns: &[Vec<Row>]| {
        let items = columns.iter().flatten().filter(|row| matches!(row, Row::Item(_)));
        Count(items.count() as u128)
    };
    let mut corner = String::new();
    if !before.is_empty() {
        corner += &format!(" ← {} ", lang.so_many_more(items(before)));
    }
    if !after.is_empty() {
        corner += &format!(" {} → ", lang.so_many_more(items(after)));
    }
    corner
}

fn hints(lang: Lang) -> Vec<KeyHint> {
    let steps = [Backward, Forward].map(|direction| InList::Move(Movement::Step(direction)));
    vec![
        KeyHint::new(steps, lang.hint_choose()),
        KeyHint::new([InList::Choose], lang.hint_run()),
        KeyHint::new([InList::Close], lang.hint_close()),
    ]
}
