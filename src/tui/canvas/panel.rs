//! A column of titled sections.

use ratatui::style::Style;
use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::text::wrap;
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

    /// Cuts it, or pads it, so that what comes next stands still.
    pub fn fix_height(&mut self, rows: u16) {
        self.lines.resize(rows.into(), Line::default());
    }

    /// Starts a section, a blank line below the one before.
    pub fn title(&mut self, title: String) -> &mut Self {
        self.lines.extend((!self.lines.is_empty()).then(Line::default));
        self.ruled(title)
    }

    fn ruled(&mut self, title: String) -> &mut Self {
        let rule = format!(" {}", "─".repeat(self.width.saturating_sub(title.width() + 1)));
        self.line([Span::styled(title, self.theme.accent()), Span::styled(rule, self.theme.rule())])
    }

    /// A title with a remark at the end of its rule, if there is room for one.
    pub fn title_ending_in(&mut self, title: String, remark: Line<'static>) -> &mut Self {
        let Some(length) = self.width.checked_sub(title.width() + remark.width() + 2) else {
            return self.ruled(title);
        };
        let start = [
            Span::styled(title, self.theme.accent()),
            Span::styled(format!(" {} ", "─".repeat(length)), self.theme.rule()),
        ];
        self.line(start.into_iter().chain(remark))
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

    pub fn has_room_for(&self, other: &Self, height: u16) -> bool {
        self.height() + 1 + other.height() <= height
    }

    /// Adds another panel's sections if they fit whole within `height`.
    pub fn append_if_room(&mut self, other: Self, height: u16) {
        if self.has_room_for(&other, height) {
            self.lines.push(Line::default());
            self.lines.extend(other.lines);
        }
    }
}

/// Of work that is still going on, and so never 100.
pub fn percent(share: f64) -> u32 {
    (100.0 * share).clamp(0.0, 99.0) as u32
}

/// At most `room` of `count` consecutive indices, with `focus` as near their middle as it can be.
pub fn window(count: usize, room: usize, focus: usize) -> std::ops::Range<usize> {
    let start = focus.saturating_sub(room / 2).min(count.saturating_sub(room));
    start..count.min(start + room)
}
