//! The Watch view.
//!
//! ```text
//!  ┌─────────┐  Code ──────────
//!  │         │
//!  │  board  │  Calls ─────────
//!  │         │
//!  └─────────┘  Tree ──────────    where there is room
//!  One sentence about the moment
//!  the legend
//!  counters            playback
//! ```
//!
//! A checked program has its verdict and its [`moves`] in place of the code and the calls.

mod board;
mod calls;
mod code;
mod moves;

use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::your_turn::Turn;
use crate::search::{CodeLine, Moment, Order};
use crate::tui::canvas::board::BoardLayout;
use crate::tui::canvas::panel::Panel;
use crate::tui::canvas::{Canvas, split_off_bottom};
use crate::tui::keys::Action;
use crate::tui::views::playing::InPlayback;
use crate::tui::watched::{Activity, Scene, WatchedSearch};

const LEAST_FOR_A_TREE: u16 = 13;

pub fn draw(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect, turn: Option<Turn>) {
    let layout = BoardLayout::new(area, watched.board().size());
    let marked = turn.map_or_else(|| watched.marked(), Turn::marked);
    canvas.main_board(&layout, Some(marked.focus), |at| marked.tile(at));
    let is_a_blur = watched.report.exposure.is_some();
    let room_for_a_tree = match watched.scene() {
        Scene::Search(moment) => {
            if is_a_blur {
                board::flag_the_busy_lines(canvas, &layout, watched, &marked);
            } else {
                board::free_counts(canvas, &layout, moment);
            }
            code_and_calls(moment, is_a_blur, canvas, area, &layout)
        }
        Scene::Program(replay) => moves::draw(replay, canvas, layout.side, LEAST_FOR_A_TREE),
    };
    if let Some(room) = room_for_a_tree {
        tree_panel(watched, canvas, room);
    }

    // Beside a tall board the caption is narrow, but has more rows.
    let [words, status] = split_off_bottom(layout.caption, layout.caption.height / 3);
    let legend =
        |canvas: &Canvas, width| board::legend(canvas, &marked, watched.board().mode(), width);
    if let Some(turn) = turn {
        canvas.caption(words, turn.caption(canvas, words.width), turn.question(canvas));
        return turn.draw_status(canvas, status, legend);
    }
    let is_lost = |moment: &Moment| moment.steps.is_none() && !moment.is_finished;
    let aside = if watched.moment().is_some_and(is_lost) {
        Line::styled(canvas.lang.place_is_lost(), canvas.theme.quiet())
    } else if watched.report.has_skipped_ahead {
        let start = InPlayback::Restart.key_name();
        Line::styled(canvas.lang.skipped_ahead(&start), canvas.theme.accent())
    } else {
        legend(canvas, words.width)
    };
    canvas.caption(words, caption(watched, canvas, words.width), aside);
    watched.draw_status(canvas, status);
}

/// Nobody could read a sentence about each frame of a blur.
fn caption(watched: &WatchedSearch, canvas: &Canvas, width: u16) -> Panel {
    let is_playing = matches!(watched.activity(), Activity::Playing(_));
    if watched.report.exposure.is_none() || !is_playing {
        return watched.caption(canvas, width);
    }
    let mut panel = Panel::new(width, canvas.theme);
    let slower = InPlayback::Slower.key_name();
    panel.text(canvas.lang.too_fast_for_steps(&slower), canvas.theme.strong());
    panel
}

/// Code and Calls have the rows that they need, as far as there are any. Returns the rest, if a tree
/// fits there.
fn code_and_calls(
    moment: &Moment,
    is_a_blur: bool,
    canvas: &mut Canvas,
    area: Rect,
    layout: &BoardLayout,
) -> Option<Rect> {
    const LEAST_FOR_CALLS: u16 = 4;
    const ENOUGH_FOR_CALLS: u16 = 6;
    const PLENTY_FOR_CALLS: u16 = 14;
    let listing = moment.order.listing();
    let code_rows = 1 + listing.len() as u16;
    let call_rows = 2 + moment.order.full_depth() as u16;

    let mut side = widened(layout, area, moment.order, &listing);
    let needed = code_rows + 1 + call_rows;
    if side.height < needed {
        side.height = layout.caption.y - side.y;
    }
    if side.height < needed {
        side = Rect { y: area.y, height: layout.caption.y - area.y, ..side };
    }
    let gap = u16::from(side.height > code_rows + call_rows.min(ENOUGH_FOR_CALLS));
    let code_rows = code_rows.min(side.height.saturating_sub(LEAST_FOR_CALLS));
    // A stack is seldom at its deepest, so a long one gives up its last few rows to the tree.
    let beside_a_tree = side.height.saturating_sub(code_rows + LEAST_FOR_A_TREE + 2 * gap);
    let call_rows =
        if beside_a_tree >= PLENTY_FOR_CALLS { call_rows.min(beside_a_tree) } else { call_rows };
    let heights = [Constraint::Length(code_rows), Constraint::Max(call_rows), Constraint::Fill(1)];
    let [code, mut calls, tree] = Layout::vertical(heights).spacing(gap).areas(side);
    let tree = (tree.height >= LEAST_FOR_A_TREE).then_some(tree);
    if tree.is_none() {
        calls.height = side.bottom() - calls.y;
    }
    code::draw(canvas, code, &listing, (!is_a_blur).then_some(moment));
    calls::draw(canvas, calls, moment);
    tree
}

/// The side, with what it can take of the gap beside the board and, for the code, of the margin.
fn widened(layout: &BoardLayout, area: Rect, order: Order, listing: &[CodeLine]) -> Rect {
    const ENOUGH: u16 = 38;
    let side = layout.side;
    // A search that looks ahead has its counts in the gap.
    let gap = if order.strategy.looks_ahead() { 3 } else { 2 };
    let x = side.right().saturating_sub(ENOUGH).max(layout.squares().right() + gap).min(side.x);
    let right = side.right().max(x + code::width(listing)).min(area.right());
    Rect { x, width: right - x, ..side }
}

fn tree_panel(watched: &WatchedSearch, canvas: &mut Canvas, area: Rect) {
    let mut panel = Panel::new(area.width, canvas.theme);
    panel.title(canvas.lang.tree_view());
    canvas.lines(area, panel.lines);
    let [_, below_the_title] = split_off_bottom(area, area.height - 1);
    let [tree, last_row] = split_off_bottom(below_the_title, 1);
    if let Some(plan) = watched.explorer.draw(canvas, tree) {
        canvas.lines(last_row, [canvas.tree_legend(&plan, last_row.width)]);
    }
}
