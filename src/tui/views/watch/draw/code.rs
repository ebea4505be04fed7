//! The search's Python. The running line is lit, and the line at which the other calls wait is
//! tinted.

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::search::{CodeLine, Light, Moment, Statement};
use crate::text::padded;
use crate::tui::canvas::panel::{Panel, window};
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::views::watch::actions::Watch;

pub fn width(listing: &[CodeLine]) -> u16 {
    listing.iter().map(|line| line.text.len() as u16).max().unwrap_or(0)
}

/// A search that is a blur has no one `moment`, and so no line is lit.
pub fn draw(canvas: &mut Canvas, area: Rect, listing: &[CodeLine], moment: Option<&Moment>) {
    let theme = canvas.theme;
    let running = moment.map(Moment::statement);
    // On the smallest screens the ends of the lines matter more than the depth of their indent.
    let indent = if width(listing) <= area.width { "    " } else { " " };
    let focus = listing.iter().position(|line| Some(line.statement) == running).unwrap_or(0);

    let mut panel = Panel::new(area.width, theme);
    let hint = canvas.hint(&KeyHint::new([Watch::Copy], canvas.lang.hint_copy_program()));
    panel.title_ending_in(canvas.lang.code_title(), hint);
    for line in &listing[window(listing.len(), area.height.saturating_sub(1).into(), focus)] {
        let text = line.text.replace("    ", indent);
        let in_a_blur =
            if line.statement == Statement::Recurse { Light::Waiting } else { Light::Off };
        let row = |style| vec![Span::styled(padded(&text, area.width.into()), style)];
        panel.line(match moment.map_or(in_a_blur, |moment| moment.light_on(line.statement)) {
            Light::Off => row(theme.plain()),
            Light::Running => row(theme.lit()),
            Light::Refusing => row(theme.lit_as_problem()),
            Light::Waiting => waiting(text, area.width, canvas),
        });
    }
    canvas.lines(area, panel.lines);
}

/// The recursive call, with the reason for its tint if there is room.
fn waiting(text: String, width: u16, canvas: &Canvas) -> Vec<Span<'static>> {
    let code = Span::styled(text, canvas.theme.accent());
    let remark = Span::styled(format!("  ← {}", canvas.lang.callers_wait()), canvas.theme.quiet());
    if code.width() + remark.width() <= width.into() { vec![code, remark] } else { vec![code] }
}
