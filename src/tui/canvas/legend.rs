//! One line that says what the signs in a picture mean.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::tui::theme::Theme;

pub struct Legend {
    pub line: Line<'static>,
    width: usize,
    theme: Theme,
}

impl Legend {
    pub fn new(width: u16, theme: Theme) -> Self {
        Self { line: Line::default(), width: width.into(), theme }
    }

    /// Left out if there is no room for it.
    pub fn sign(&mut self, sign: impl ToString, style: Style, meaning: String) {
        self.add(Span::styled(sign.to_string() + " ", style), meaning);
    }

    /// Left out if there is no room for it.
    pub fn remark(&mut self, remark: String) {
        self.add(Span::default(), remark);
    }

    fn add(&mut self, sign: Span<'static>, words: String) {
        let gap = Span::raw(if self.line.width() == 0 { "" } else { "   " });
        if self.line.width() + gap.width() + sign.width() + words.width() <= self.width {
            self.line.extend([gap, sign, Span::styled(words, self.theme.quiet())]);
        }
    }
}
