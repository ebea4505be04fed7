//! The current path through the search tree: a line for each level, a sign for each branch.

use std::cmp::Ordering;

use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::search::{Level, Moment, Step};
use crate::text::padded;
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::{Panel, window};

const REFUSED: char = '×';
const EXPLORED: char = '●';
const TO_COME: char = '·';

pub fn draw(canvas: &mut Canvas, area: Rect, moment: &Moment) {
    let mut panel = Panel::new(area.width, canvas.theme);
    panel.title(canvas.lang.tree_title());
    panel.line([Span::styled(
        canvas.lang.tree_legend(REFUSED, EXPLORED, TO_COME),
        canvas.theme.quiet(),
    )]);
    // The deepest levels are the ones that move.
    let hidden = moment.path.len().saturating_sub(usize::from(area.height).saturating_sub(2));
    for (depth, &level) in moment.path.iter().enumerate().skip(hidden) {
        panel.line(branches(canvas, moment, depth, level, area.width.into()));
    }
    canvas.lines(area, panel.lines);
}

fn branches(
    canvas: &Canvas,
    moment: &Moment,
    depth: usize,
    level: Level,
    width: usize,
) -> Vec<Span<'static>> {
    const LABEL_WIDTH: usize = 15;
    let (lang, theme, order) = (canvas.lang, canvas.theme, moment.order);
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
            Ordering::Less if level.branches >> index & 1 == 1 => (EXPLORED.into(), theme.plain()),
            Ordering::Less => (REFUSED.into(), theme.quiet()),
        };
        [Span::styled(format!("{sign:>cell$}"), style), Span::raw(if cell == 1 { " " } else { "" })]
    };
    let shown = window(order.size, width.saturating_sub(LABEL_WIDTH) / 2, level.index);
    std::iter::once(Span::raw(padded(&label, LABEL_WIDTH))).chain(shown.flat_map(branch)).collect()
}
