//! The current path through the search tree: a line for each level, a sign for each branch.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::board::Mode;
use crate::solver::{Line, Step, Textbook, Try};
use crate::tui::view::Canvas;
use crate::tui::view::panel::{Panel, padded, window};

const REFUSED: char = '×';
const EXPLORED: char = '●';
const TO_COME: char = '·';

impl Canvas<'_> {
    pub(super) fn tree(&mut self, area: Rect, search: &Textbook) {
        let mut path: Vec<_> = search.queens().collect();
        path.extend(search.step().tried().filter(|queen| queen.depth == search.depth()));
        let mut panel = Panel::new(area.width, self.theme);
        panel.title(self.lang.tree_title());
        panel.line([Span::styled(
            self.lang.tree_legend(REFUSED, EXPLORED, TO_COME),
            self.theme.quiet(),
        )]);
        // The deepest levels are the ones that move.
        for &queen in &path[path.len().saturating_sub(usize::from(area.height).saturating_sub(2))..]
        {
            panel.line(self.level(search, queen, area.width.into()));
        }
        self.lines(area, panel.lines);
    }

    fn level(&self, search: &Textbook, queen: Try, width: usize) -> Vec<Span<'static>> {
        const LABEL_WIDTH: usize = 15;
        let (lang, theme, board) = (self.lang, self.theme, search.board());
        let at = search.oriented(queen.at);
        let label = match board.mode() {
            Mode::TwoColours => {
                format!("{} {}", lang.line(Line::Row, at.row), lang.colour(queen.colour))
            }
            Mode::OneColour => lang.line(Line::Row, at.row),
            Mode::ByColumn => lang.line(Line::Column, at.row),
        };
        let current = match search.step() {
            Step::Refuse(last, _) if last == queen => theme.lit_as_problem(),
            step if step.tried() == Some(queen) => theme.lit(),
            _ => theme.accent(),
        };
        let cell = if board.size() > 10 { 2 } else { 1 };
        let branch = |index: usize| {
            let (sign, style) = match index.cmp(&at.column) {
                Ordering::Equal => (index.to_string(), current),
                Ordering::Greater => (TO_COME.into(), theme.quiet()),
                Ordering::Less if search.free_at(queen.depth) >> index & 1 == 1 => {
                    (EXPLORED.into(), theme.plain())
                }
                Ordering::Less => (REFUSED.into(), theme.quiet()),
            };
            [
                Span::styled(format!("{sign:>cell$}"), style),
                Span::raw(if cell == 1 { " " } else { "" }),
            ]
        };
        let shown = window(board.size(), width.saturating_sub(LABEL_WIDTH) / 2, at.column);
        std::iter::once(Span::raw(padded(&label, LABEL_WIDTH)))
            .chain(shown.flat_map(branch))
            .collect()
    }
}
