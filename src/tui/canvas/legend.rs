//! One line that says what the signs in a picture mean.

use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::sign::Sign;
use crate::text::Lang;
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
        self.add(vec![Span::styled(sign.to_string() + " ", style)], meaning);
    }

    /// Left out if there is no room for it.
    pub fn explain(&mut self, sign: Sign, lang: Lang) {
        let mut picture = sign.picture(self.theme);
        picture.push(Span::raw(" "));
        self.add(picture, (sign.meaning)(lang));
    }

    /// Left out if there is no room for it.
    pub fn remark(&mut self, remark: String) {
        self.add(Vec::new(), remark);
    }

    fn add(&mut self, picture: Vec<Span<'static>>, words: String) {
        let mut entry = Line::raw(if self.line.width() == 0 { "" } else { "   " });
        entry.extend(picture);
        entry.push_span(Span::styled(words, self.theme.quiet()));
        if self.line.width() + entry.width() <= self.width {
            self.line.extend(entry);
        }
    }
}
