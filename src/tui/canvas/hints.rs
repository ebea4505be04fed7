//! The bottom line: the keys that matter now, most useful first, for as long as there is room.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::Canvas;
use crate::tui::keys::{Action, Key, joined};

/// More than these are not read.
const MOST_HINTS: usize = 6;

pub struct KeyHint {
    applies: bool,
    keys: Vec<Key>,
    label: String,
}

impl KeyHint {
    pub fn new(actions: impl IntoIterator<Item = impl Action>, label: String) -> Self {
        Self { applies: true, keys: actions.into_iter().map(Action::key).collect(), label }
    }

    pub fn only_if(self, applies: bool) -> Self {
        Self { applies, ..self }
    }
}

impl Canvas<'_> {
    /// Room is kept for the `last` hint, however many others have to go.
    pub fn hints(&mut self, area: Rect, hints: &[KeyHint], last: &KeyHint) {
        let last = self.hint(last);
        let mut line = Line::default();
        for hint in hints.iter().filter(|hint| hint.applies).take(MOST_HINTS - 1) {
            let mut hint = self.hint(hint);
            hint.push_span(Span::styled("  ", self.theme.quiet()));
            if line.width() + hint.width() + last.width() <= area.width.into() {
                line.extend(hint);
            }
        }
        line.extend(last);
        self.lines(area, [line]);
    }

    pub fn hint(&self, hint: &KeyHint) -> Line<'static> {
        Line::from_iter([
            Span::styled(joined(&hint.keys, "/"), self.theme.accent()),
            Span::styled(format!(" {}", hint.label), self.theme.quiet()),
        ])
    }
}
