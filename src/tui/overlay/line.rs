//! A line that is being typed, edited as a shell's is.

use crossterm::event::{Event, KeyEvent};
use ratatui::layout::{Position as Point, Rect};
use ratatui::text::{Line, Span};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};
use unicode_width::UnicodeWidthStr;

use crate::format::printable;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::fit_text::tail;
use crate::tui::keys;

#[derive(Default)]
pub struct TypedLine {
    input: Input,
    /// The text is only a suggestion, which typing replaces.
    is_suggestion: bool,
}

impl TypedLine {
    pub fn suggesting(text: &str) -> Self {
        Self { input: text.into(), is_suggestion: true }
    }

    pub fn text(&self) -> &str {
        self.input.value()
    }

    /// From now on, typing adds to it.
    pub fn accept_the_suggestion(&mut self) {
        self.is_suggestion = false;
    }

    pub fn insert(&mut self, text: &str) {
        const LONGEST: usize = 4096;
        if self.is_suggestion {
            *self = Self::default();
        }
        let room = LONGEST.saturating_sub(self.text().len());
        for c in text.chars().filter(|c| !c.is_control()).take(room) {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    pub fn edit(&mut self, event: KeyEvent) {
        if let Some(c) = keys::typed(event) {
            return self.insert(c.encode_utf8(&mut [0; 4]));
        }
        self.accept_the_suggestion();
        self.input.handle_event(&Event::Key(event));
    }

    /// The text on each side of the cursor.
    pub fn around_cursor(&self) -> (&str, &str) {
        let text = self.text();
        let cursor = text.char_indices().nth(self.input.cursor());
        text.split_at(cursor.map_or(text.len(), |(start, _)| start))
    }

    /// An empty line shows the `invitation`. Returns where the terminal's cursor belongs.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, invitation: &str) -> Point {
        /// The sign before the text, and a little of what follows the cursor.
        const SPARE_CELLS: usize = 8;
        let theme = canvas.theme;
        let (before, after) = self.around_cursor();
        let before = tail(&printable(before), usize::from(area.width).saturating_sub(SPARE_CELLS));
        let sign = Span::styled("> ", theme.accent());
        let cursor = Point::new(area.x + (sign.width() + before.width()) as u16, area.y);
        let style = if self.is_suggestion { theme.lit() } else { theme.strong() };
        let rest = if self.text().is_empty() {
            Span::styled(invitation.to_owned(), theme.quiet())
        } else {
            Span::styled(printable(after), style)
        };
        canvas.lines(area, [Line::from_iter([sign, Span::styled(before, style), rest])]);
        cursor
    }
}
