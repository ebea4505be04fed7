//! A column of titled sections, and the wrapping of text for it.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::tui::theme::Theme;

pub struct Panel {
    pub lines: Vec<Line<'static>>,
    width: usize,
    theme: Theme,
}

impl Panel {
    pub fn new(width: u16, theme: Theme) -> Self {
        Self { lines: Vec::new(), width: width.into(), theme }
    }

    pub fn height(&self) -> u16 {
        self.lines.len() as u16
    }

    /// Starts a section, a blank line below the one before.
    pub fn title(&mut self, title: String) -> &mut Self {
        self.lines.extend((!self.lines.is_empty()).then(Line::default));
        self.title_with(title, String::new())
    }

    /// A title with a remark at the end of its rule.
    pub fn title_with(&mut self, title: String, remark: String) -> &mut Self {
        let remark = if remark.is_empty() { remark } else { format!(" {remark}") };
        let rule = format!(
            " {}",
            "─".repeat(self.width.saturating_sub(title.width() + remark.width() + 1))
        );
        self.line([
            Span::styled(title, self.theme.accent()),
            Span::styled(rule, self.theme.rule()),
            Span::styled(remark, self.theme.strong()),
        ])
    }

    pub fn text(&mut self, text: String, style: Style) -> &mut Self {
        self.lines
            .extend(wrap(&text, self.width).into_iter().map(|line| Line::styled(line, style)));
        self
    }

    pub fn line(&mut self, spans: impl IntoIterator<Item = Span<'static>>) -> &mut Self {
        self.lines.push(spans.into_iter().collect());
        self
    }

    pub fn bar(&mut self, share: f64) -> &mut Self {
        let length = self.width.saturating_sub(5);
        let done = ((share * length as f64) as usize).min(length);
        let rest = if self.theme.colour { "─" } else { "·" };
        let percent = format!("{:>4}%", percent(share));
        self.line([
            Span::styled("━".repeat(done), self.theme.accent()),
            Span::styled(rest.repeat(length - done), self.theme.rule()),
            Span::raw(percent),
        ])
    }

    /// Adds another panel's sections if they fit whole within `height`.
    pub fn append_if_room(&mut self, other: Self, height: u16) {
        if self.height() + 1 + other.height() <= height {
            self.lines.push(Line::default());
            self.lines.extend(other.lines);
        }
    }
}

/// Rounded down, so that 100 means finished.
pub fn percent(share: f64) -> u32 {
    (100.0 * share.clamp(0.0, 1.0)) as u32
}

/// Breaks at spaces and between Chinese characters, but never inside `(3, 5)` or before a stop.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines = Vec::new();
    for paragraph in text.lines() {
        let mut line = String::new();
        let mut last_break = 0;
        let mut previous = [' '; 2];
        for c in paragraph.chars() {
            let is_wide = |c: char| c.width() == Some(2);
            let in_pair = previous[0].is_ascii_digit() && previous[1] == ',';
            let in_brackets = line.rfind('(') > line.rfind(')');
            let may_break = (c == ' ' && !(in_pair && in_brackets))
                || ((is_wide(c) || is_wide(previous[1])) && !"，。：；、！？）".contains(c));
            if may_break {
                last_break = line.len();
            }
            line.push(c);
            if line.width() > width && c != ' ' && line.len() > c.len_utf8() {
                let rest = line.split_off(if last_break > 0 {
                    last_break
                } else {
                    line.len() - c.len_utf8()
                });
                lines.push(std::mem::replace(&mut line, rest.trim_start().to_owned()));
                last_break = 0;
            }
            previous = [previous[1], c];
        }
        lines.push(line);
    }
    lines
}

/// The end of the text, as much as fits in `width` cells.
pub fn tail(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |&(_, c): &(usize, char)| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    let start =
        text.char_indices().rev().take_while(fits).last().map_or(text.len(), |(start, _)| start);
    format!("…{}", &text[start..])
}

/// At most `room` of `count` consecutive indices, with `focus` as near their middle as it can be.
pub fn window(count: usize, room: usize, focus: usize) -> std::ops::Range<usize> {
    let start = focus.saturating_sub(room / 2).min(count.saturating_sub(room));
    start..count.min(start + room)
}
