//! The box in which an overlay stands.

use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Clear, Widget};
use unicode_width::UnicodeWidthStr;

use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::theme::Theme;

/// The border and the padding inside it.
pub const MARGIN: Margin = Margin::new(2, 1);

/// Of a menu or a prompt.
pub const QUESTION_WIDTH: u16 = 66;

pub fn panel_for_a_question(screen: Rect, theme: Theme) -> Panel {
    Panel::new(QUESTION_WIDTH.min(screen.width) - 2 * MARGIN.horizontal, theme)
}

/// The words on a box's border.
pub struct BoxFrame<'a> {
    pub title: &'a str,
    pub corner: String,
    pub keys: Vec<KeyHint>,
}

impl BoxFrame<'_> {
    /// Draws an empty box for so many rows in the middle of the screen, and returns its inside.
    pub fn draw(self, canvas: &mut Canvas, screen: Rect, width: u16, rows: u16) -> Rect {
        let width = width.min(screen.width);
        let height = rows + 2 * MARGIN.vertical;
        let area = Rect::new(
            (screen.width - width) / 2,
            screen.height.saturating_sub(height) / 2,
            width,
            height,
        )
        .intersection(screen);
        // A cell to spare on each side: a wide character cut by the border would hide it.
        Clear.render(area.outer(Margin::new(1, 0)).intersection(screen), canvas.buffer);
        let mut keys = Line::styled("", canvas.theme.quiet().not_bold());
        for hint in self.keys.iter().map(|hint| format!(" {} ", canvas.hint(hint))) {
            if keys.width() + hint.width() + 2 <= width.into() {
                keys.push_span(hint);
            }
        }
        Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(canvas.theme.accent())
            .title(format!(" {} ", self.title))
            .title(Line::raw(self.corner).right_aligned())
            .title_bottom(keys.right_aligned())
            .render(area, canvas.buffer);
        area.inner(MARGIN)
    }
}
