//! The call stack: a line for each call that has not returned, with the running one last.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;
use unicode_width::UnicodeWidthStr;

use crate::search::{Beat, Moment};
use crate::text::{Count, padded};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::Panel;
use crate::tui::theme::Theme;

/// What the details of a waiting call need.
const DETAILS: usize = 16;
const DETAILS_WITH_A_SLOT: usize = 30;

pub fn draw(canvas: &mut Canvas, area: Rect, moment: &Moment) {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let width = usize::from(area.width);
    let mut room = usize::from(area.height.saturating_sub(1));
    let mut panel = Panel::new(area.width, theme);
    let depth = Span::styled(lang.calls_deep(moment.calls.len()), theme.strong());
    panel.title_ending_in(lang.calls_title(), depth.into());

    if moment.calls.len() > room {
        room = room.saturating_sub(1);
        let left_out = Count((moment.calls.len() - room) as u128);
        panel.line([Span::styled(format!("… {}", lang.calls_left_out(left_out)), theme.quiet())]);
    }
    // Each call is indented below its caller, as far as that leaves room for the details.
    let deepest = moment.order.full_depth();
    let name_width = lang.call_name(deepest).len() + 2;
    let details_width =
        if moment.order.names().argument_is_the_line() { DETAILS } else { DETAILS_WITH_A_SLOT };
    let stairs = deepest.min(usize::from(area.height.saturating_sub(2)));
    let indent = usize::from(name_width + stairs + details_width <= width);
    let name_width = name_width + indent * stairs;

    let first = moment.calls.len().saturating_sub(room);
    for depth in first..moment.calls.len() {
        let label = " ".repeat(indent * (depth - first)) + &lang.call_name(depth);
        let is_running = depth == moment.depth();
        let mut details = lang.call_details(moment, depth);
        while details.len() > 1 && name_width + details.join(&lang.listed_with()).width() > width {
            details.pop();
        }
        panel.line([
            Span::styled(
                padded(&label, name_width),
                if is_running { theme.strong() } else { theme.plain() },
            ),
            Span::styled(
                details.join(&lang.listed_with()),
                if is_running { running_style(moment, theme) } else { theme.quiet() },
            ),
        ]);
    }
    canvas.lines(area, panel.lines);
}

fn running_style(moment: &Moment, theme: Theme) -> Style {
    let has_found = moment.innermost().found.is_some_and(|found| found > 0);
    match moment.beat {
        _ if moment.dead_end().is_some() => theme.problem(),
        Beat::Return if has_found => theme.good(),
        _ => theme.strong(),
    }
}
