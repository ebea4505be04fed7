//! Where Watch's panels go. From 100×30 up there is always a tree below the code.
//!
//! ```text
//! small           middling         large
//! board  code     board  code      board  code
//! board  calls    board  tree      board  calls
//!                 calls  tree      board  tree
//! ```

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::code;
use crate::search::{CodeLine, Order};
use crate::tui::canvas::board::BoardLayout;
use crate::tui::canvas::without_top;

pub const ENOUGH_FOR_A_TREE: u16 = 13;
const LEAST_FOR_A_TREE: u16 = 9;
const LEAST_FOR_CALLS: u16 = 4;
const ENOUGH_FOR_CALLS: u16 = 6;
const PLENTY_FOR_CALLS: u16 = 14;
/// What a screen of 100×30 leaves to the view in a lesson.
const MIDDLING: Size = Size::new(100, 26);

pub struct WatchLayout {
    pub board: BoardLayout,
    pub panels: Panels,
}

pub struct Panels {
    pub code: Rect,
    pub calls: Rect,
    pub tree: Option<Rect>,
}

/// The rows that the two panels would like, with their titles.
#[derive(Clone, Copy)]
struct Needs {
    code: u16,
    calls: u16,
}

impl WatchLayout {
    pub fn new(area: Rect, order: Order, listing: &[CodeLine]) -> Self {
        let needs = Needs { code: 1 + listing.len() as u16, calls: 2 + order.full_depth() as u16 };
        let board = BoardLayout::new(area, order.size);
        let side = widened(&board, area, order, listing);
        let side = heightened(side, area, &board, needs);
        if let Some(panels) = large(side, needs) {
            return Self { board, panels };
        }
        if area.width < MIDDLING.width || area.height < MIDDLING.height {
            return Self { board, panels: small(side, needs) };
        }
        middling(area, &board, needs).unwrap_or_else(|| {
            let side = Rect { y: area.y, height: board.caption.y - area.y, ..side };
            Self { board, panels: crowded(side, needs) }
        })
    }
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

/// With the blank rows below and above it, if the code and the calls need them.
fn heightened(mut side: Rect, area: Rect, board: &BoardLayout, needs: Needs) -> Rect {
    let needed = needs.code + 1 + needs.calls;
    if side.height < needed {
        side.height = board.caption.y - side.y;
    }
    if side.height < needed {
        side = Rect { y: area.y, height: board.caption.y - area.y, ..side };
    }
    side
}

/// A stack is seldom at its deepest, so a long one gives up its last few rows to the tree.
fn large(side: Rect, needs: Needs) -> Option<Panels> {
    let for_calls = side.height.checked_sub(needs.code + ENOUGH_FOR_A_TREE + 2)?;
    if for_calls < needs.calls.min(PLENTY_FOR_CALLS) {
        return None;
    }
    let calls = needs.calls.min(for_calls);
    let heights = [Constraint::Length(needs.code), Constraint::Length(calls), Constraint::Fill(1)];
    let [code, calls, tree] = Layout::vertical(heights).spacing(1).areas(side);
    Some(Panels { code, calls, tree: Some(tree) })
}

fn small(side: Rect, needs: Needs) -> Panels {
    let gap = u16::from(side.height > needs.code + needs.calls.min(ENOUGH_FOR_CALLS));
    let code = Rect { height: needs.code.min(side.height.saturating_sub(LEAST_FOR_CALLS)), ..side };
    Panels { code, calls: without_top(side, code.height + gap), tree: None }
}

/// The board makes room for the calls below it. `None` if it would lose its crowns or some squares.
fn middling(area: Rect, usual: &BoardLayout, needs: Needs) -> Option<WatchLayout> {
    let above_the_calls = Rect { height: area.height - ENOUGH_FOR_CALLS, ..area };
    let mut board = BoardLayout::new(above_the_calls, usual.fit.size);
    let is_as_good = board.fit.is_whole() && board.fit.has_crowns() == usual.fit.has_crowns();
    let has_its_caption_at_the_side = board.caption.x == board.side.x;
    if !is_as_good || has_its_caption_at_the_side {
        return None;
    }
    board.caption.y += ENOUGH_FOR_CALLS;
    let down_to_the_caption = |column: Rect| Rect { height: board.caption.y - column.y, ..column };
    let left = down_to_the_caption(Rect {
        x: board.board.x + 1,
        width: board.board.width - 1,
        ..board.board
    });
    let gap = u16::from(left.height > board.board.height + ENOUGH_FOR_CALLS);
    let side = down_to_the_caption(board.side);
    let code = Rect { height: needs.code, ..side };
    let below_the_code = without_top(side, needs.code);
    let tree = without_top(below_the_code, u16::from(below_the_code.height > ENOUGH_FOR_A_TREE));
    let panels =
        Panels { code, calls: without_top(left, board.board.height + gap), tree: Some(tree) };
    Some(WatchLayout { board, panels })
}

/// Beside a board that needs all its rows, the code and the calls scroll.
fn crowded(side: Rect, needs: Needs) -> Panels {
    let code = needs.code.min(side.height - LEAST_FOR_CALLS - LEAST_FOR_A_TREE);
    let calls = LEAST_FOR_CALLS.max(side.height.saturating_sub(code + ENOUGH_FOR_A_TREE));
    let heights = [Constraint::Length(code), Constraint::Length(calls), Constraint::Fill(1)];
    let [code, calls, tree] = Layout::vertical(heights).areas(side);
    Panels { code, calls, tree: Some(tree) }
}
