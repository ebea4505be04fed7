//! Where the parts of the Tree view go.

use ratatui::layout::{Constraint, Layout, Rect};

use crate::tui::canvas::board::Fit;
use crate::tui::canvas::{indented, split_off_bottom, without_top};

pub struct TreeLayout {
    pub tree: Rect,
    pub board: Rect,
    pub fit: Fit,
    /// Below the board.
    pub facts: Rect,
    /// For a sentence and the legend.
    pub words: Rect,
    pub timeline: Rect,
    pub status: Rect,
}

impl TreeLayout {
    pub fn new(area: Rect, size: usize) -> Self {
        const FACTS_ROWS: u16 = 7;
        const NARROWEST_SIDE: u16 = 16;
        let gap = Constraint::Length(u16::from(area.height >= 24));
        let line = Constraint::Length(1);
        let heights = [gap, Constraint::Fill(1), gap, Constraint::Length(2), line, line];
        let [_, main, _, words, timeline, status] = Layout::vertical(heights).areas(indented(area));

        let room = (main.width * 2 / 7).max(NARROWEST_SIDE);
        let fit = Fit::new(size, room, main.height.saturating_sub(FACTS_ROWS).max(4));
        let widths = [Constraint::Fill(1), Constraint::Length(fit.width().max(NARROWEST_SIDE))];
        let [tree, side] = Layout::horizontal(widths).spacing(2).areas(main);
        // The tree needs every row, but the board would touch the title.
        let [_, board] = split_off_bottom(side, side.height - u16::from(side.y == area.y));
        let facts = without_top(board, fit.height() + 1);
        Self { tree, board, fit, facts, words, timeline, status }
    }
}
