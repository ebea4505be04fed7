//! A point's number and words, across the screen below the tabs.

use ratatui::layout::Rect;
use ratatui::text::Span;

use super::Lesson;
use crate::text::{Lang, wrap};
use crate::tui::canvas::Canvas;

/// For the point's number and a gap.
const NUMBER_WIDTH: u16 = 10;

pub struct Band {
    number: String,
    lines: Vec<String>,
    has_wandered: bool,
}

impl Band {
    pub fn of(lesson: &Lesson, lang: Lang, screen_width: u16) -> Self {
        const LONGEST_LINE: u16 = 72;
        let width = (screen_width - NUMBER_WIDTH - 1).min(LONGEST_LINE);
        let mut lines = wrap(lesson.point().words(lang), width.into());
        // So that the view below stands still from point to point.
        lines.resize(lines.len().max(2), String::new());
        let number = lang.point_number(lesson.number(), lesson.length());
        Self { number, lines, has_wandered: lesson.has_wandered }
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let style = if self.has_wandered { theme.lesson_left() } else { theme.lesson() };
        for (row, line) in area.rows().zip(&self.lines) {
            canvas.lines(row, [Span::styled(" ".repeat(row.width.into()), style).into()]);
            canvas.put(row, row.x + NUMBER_WIDTH, row.y, line, style);
        }
        canvas.put(area, area.x + 2, area.y, &self.number, style.patch(theme.lesson_number()));
        if self.has_wandered {
            canvas.put(
                area,
                area.x + 2,
                area.y + 1,
                &canvas.lang.is_paused(),
                style.patch(theme.lesson_number()),
            );
        }
    }
}
