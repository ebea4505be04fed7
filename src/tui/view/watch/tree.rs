//! The current path through the search tree: a line for each level, a sign for each branch.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::search::{Level, Moment, Step};
use crate::tui::view::Canvas;
use crate::tui::view::panel::{Panel, padded, window};

const REFUSED: char = '×';
const EXPLORED: char = '●';
const TO_COME: char = '·';

impl Canvas<'_> {
    pub(super) fn tree(&mut self, area: Rect, moment: &Moment) {
        let mut panel = Panel::new(area.width, self.theme);
        panel.title(self.lang.tree_title());
        panel.line([Span::styled(
            self.lang.tree_legend(REFUSED, EXPLORED, TO_COME),
            self.theme.quiet(),
        )]);
        // The deepest levels are the ones that move.
        let hidden = moment.path.len().saturating_sub(usize::from(area.height).saturating_sub(2));
        for (depth, &level) in moment.path.iter().enumerate().skip(hidden) {
            panel.line(self.level(moment, depth, level, area.width.into()));
        }
        self.lines(area, panel.lines);
    }

    fn level(
        &self,
        moment: &Moment,
        depth: usize,
        level: Level,
        width: usize,
    ) -> Vec<Span<'static>> {
        const LABEL_WIDTH: usize = 15;
        let (lang, theme, order) = (self.lang, self.theme, moment.order);
        let mut label = lang.line(order.filled(), level.slot.line);
        if order.colours.len() > 1 {
            label += &format!(" {}", lang.colour(level.slot.colour));
        }
        let current = match moment.step {
            Step::Refuse(last, _) if last.depth == depth => theme.lit_as_problem(),
            step if step.tried().is_some_and(|last| last.depth == depth) => theme.lit(),
            _ => theme.accent(),
        };
        let cell = if order.size > 10 { 2 } else { 1 };
        let branch = |index: usize| {
            let (sign, style) = match index.cmp(&level.index) {
                Ordering::Equal => (index.to_string(), current),
                Ordering::Greater => (TO_COME.into(), theme.quiet()),
                Ordering::Less if level.branches >> index & 1 == 1 => {
                    (EXPLORED.into(), theme.plain())
                }
                Ordering::Less => (REFUSED.into(), theme.quiet()),
            };
            [
                Span::styled(format!("{sign:>cell$}"), style),
                Span::raw(if cell == 1 { " " } else { "" }),
            ]
        };
        let shown = window(order.size, width.saturating_sub(LABEL_WIDTH) / 2, level.index);
        std::iter::once(Span::raw(padded(&label, LABEL_WIDTH)))
            .chain(shown.flat_map(branch))
            .collect()
    }
}
