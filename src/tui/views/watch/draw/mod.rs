//! The Watch view.
//!
//! ```text
//!  ┌─────────┐  Code ─────────
//!  │         │  Marks ────────
//!  │  board  │
//!  │         │  Tree ─────────────────────    on a small screen, panes take turns in one column
//!  └─────────┘
//!  The step, in a sentence or two
//!  counters                       playback
//! ```

mod arrange;
mod board;
mod code;
mod free;
mod marks;

use arrange::arrange;
use ratatui::layout::{Constraint, Layout, Rect};

use super::pane::Pane;
use crate::tui::canvas::board::{BoardLayout, PANEL_WIDTH};
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, split_off_bottom};
use crate::tui::watched::WatchedSearch;

/// Says whether all the panes fit. If they do not, the `front` one comes first.
pub fn draw(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect, front: Pane) -> bool {
    let layout = BoardLayout::new(area, watched.board().size());
    board::draw(canvas, &layout, watched.board(), watched.moment());
    let all_fit = panes(watched, canvas, &layout, front);
    let [sentences, status] = split_off_bottom(layout.caption, 1);
    watched.draw_sentences(canvas, sentences);
    watched.draw_status(canvas, status);
    all_fit
}

/// The heights that a pane can use, least first.
fn heights(watched: &WatchedSearch, pane: Pane) -> Vec<u16> {
    let moment = watched.moment();
    let order = moment.order;
    let size = order.size as u16;
    let colours = order.colours.len() as u16;
    match pane {
        Pane::Code => vec![1 + moment.code.len() as u16],
        Pane::Lines if order.strategy.looks_ahead() => vec![2 + colours],
        Pane::Lines => (1..=colours).map(|colours| (marks::HEIGHT + 1) * colours - 1).collect(),
        Pane::Tree => ((size * colours + 1).min(8)..=3 * size * colours + 3).collect(),
    }
}

/// Fills the layout with panes, and says whether all fit.
fn panes(watched: &WatchedSearch, canvas: &mut Canvas, layout: &BoardLayout, front: Pane) -> bool {
    const NARROWEST_COLUMN: u16 = 24;
    const SHORTEST_TREE: u16 = 11;
    const SHORTEST_COLUMN: u16 = 12;
    let side = layout.side;
    let mut panes = Pane::ALL.to_vec();
    let mut places = Vec::new();
    let mut columns = vec![side];
    if side.width >= PANEL_WIDTH + 3 + NARROWEST_COLUMN {
        let mut band = side;
        if side.height > SHORTEST_COLUMN + SHORTEST_TREE {
            let tallest = |pane| heights(watched, pane).pop().unwrap_or(0);
            let wanted = tallest(Pane::Code) + 1 + tallest(Pane::Lines);
            band.height = wanted.clamp(SHORTEST_COLUMN, side.height - SHORTEST_TREE - 1);
            places.push((Pane::Tree, split_off_bottom(side, side.height - band.height - 1)[1]));
            panes.retain(|&pane| pane != Pane::Tree);
        }
        let widths = [Constraint::Length(PANEL_WIDTH.max(side.width / 2 + 3)), Constraint::Fill(1)];
        columns = Layout::horizontal(widths).spacing(3).split(band).to_vec();
    }
    columns.extend((layout.below.height >= 6).then_some(layout.below));

    let mut arranged = arrange(panes.iter().copied(), &columns, |pane| heights(watched, pane));
    let all_shown = arranged.len() == panes.len();
    if !all_shown {
        let before_front = panes.iter().position(|&pane| pane == front).unwrap_or(0);
        panes.rotate_left(before_front);
        let front_in_full = |pane| {
            let mut heights = heights(watched, pane);
            heights.split_off(if pane == front { heights.len() - 1 } else { 0 })
        };
        arranged = arrange(panes.iter().copied(), &columns, front_in_full);
    }
    let moment = watched.moment();
    for (pane, area) in places.into_iter().chain(arranged) {
        match pane {
            Pane::Code => code::draw(canvas, area, moment),
            Pane::Lines if moment.order.strategy.looks_ahead() => free::draw(canvas, area, moment),
            Pane::Lines => marks::draw(canvas, area, moment),
            Pane::Tree => tree_pane(watched, canvas, area),
        }
    }
    all_shown
}

fn tree_pane(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect) {
    let mut panel = Panel::new(area.width, canvas.theme);
    panel.title(canvas.lang.tree_view());
    canvas.lines(area, panel.lines);
    watched.explorer.draw(canvas, split_off_bottom(area, area.height.saturating_sub(1))[1]);
}
