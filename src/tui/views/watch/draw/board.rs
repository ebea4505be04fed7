//! The counts at the edge of the board, and what the signs on it mean.

use ratatui::text::Line;

use crate::search::{Moment, Slot};
use crate::tui::canvas::board::{BoardLayout, Mark, Trace};
use crate::tui::canvas::{Canvas, Legend, Sign};
use crate::tui::watched::MarkedBoard;

/// At the end of each line, how many of its squares are free for the colour in hand.
pub fn free_counts(canvas: &mut Canvas, layout: &BoardLayout, moment: &Moment) {
    if !moment.order.strategy.looks_ahead() {
        return;
    }
    let theme = canvas.theme;
    let colour = moment.colour_in_hand();
    canvas.board_margin(layout, moment.order.filled(), |line| {
        let slot = Slot { colour, line };
        let free = moment.free(slot)?.len();
        let style = match free {
            0 => theme.problem(),
            _ if moment.innermost().slot == Some(slot) => theme.accent(),
            _ => theme.strong(),
        };
        Some(Line::styled(free.to_string(), style))
    });
}

/// Only of the signs that are on the board.
pub fn legend(canvas: &Canvas, marked: &MarkedBoard, width: u16) -> Line<'static> {
    let lang = canvas.lang;
    let style = canvas.theme.strong();
    let mut legend = Legend::new(width, canvas.theme);
    if marked.tiles().any(|tile| tile.dot.is_some()) {
        legend.explain(Sign::steady_queen(), lang);
        legend.explain(Sign::passing_queens(), lang);
    }
    for (mark, meaning) in [
        (Mark::Free, lang.legend_free()),
        (Mark::Struck, lang.legend_struck()),
        (Mark::Trouble, lang.legend_attacker()),
        (Mark::Skipped, lang.legend_skipped()),
    ] {
        if marked.tiles().any(|tile| tile.mark == Some(mark)) {
            legend.sign(mark.sign(), style, meaning);
        }
    }
    let is_of_a_missed_solution = |mark: &Mark| matches!(mark, Mark::Stood(_));
    if let Some(mark) = marked.tiles().filter_map(|tile| tile.mark).find(is_of_a_missed_solution) {
        legend.sign(mark.sign(), style, lang.legend_rest_of_it());
    }
    let traces = || marked.tiles().filter(|tile| tile.shows_traces()).map(|tile| tile.traces);
    for (trace, meaning) in
        [(Trace::Refused, lang.legend_not_safe()), (Trace::Tried, lang.legend_tried())]
    {
        if traces().any(|traces| traces.all().any(|left| left == trace)) {
            legend.sign(trace.sign(), style, meaning);
        }
    }
    legend.line
}
