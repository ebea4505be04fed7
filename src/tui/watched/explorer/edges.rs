//! The lines from a node down to its children.

use ratatui::layout::{Position as Point, Rect};

use super::look::Look;
use crate::tui::canvas::Canvas;

/// Where an edge comes down, and how it looks.
#[derive(Clone, Copy)]
pub struct EdgeEnd {
    pub x: u16,
    pub look: Look,
}

/// The `ends` are in order, and lead to the screen's row `bottom`.
pub fn draw(canvas: &mut Canvas, area: Rect, parent: Point, bottom: u16, ends: &[EdgeEnd]) {
    let theme = canvas.theme;
    let Some(strongest) = ends.iter().map(|end| end.look).max() else { return };
    let left = parent.x.min(ends[0].x);
    let right = parent.x.max(ends[ends.len() - 1].x);
    let bar = parent.y.midpoint(bottom);
    for y in parent.y + 1..bar {
        canvas.put(area, parent.x, y, "│", strongest.edge(theme));
    }
    for end in ends {
        for y in bar + 1..bottom {
            canvas.put(area, end.x, y, "│", end.look.edge(theme));
        }
    }
    for x in left..=right {
        let passing =
            ends.iter().filter(|end| (end.x.min(parent.x)..=end.x.max(parent.x)).contains(&x));
        let look = passing.map(|end| end.look).max().unwrap_or(strongest);
        let goes_down = ends.iter().any(|end| end.x == x);
        let piece = match (x == parent.x, goes_down, x > left, x < right) {
            (_, _, false, false) => "│",
            (true, true, true, true) => "┼",
            (true, true, false, true) => "├",
            (true, true, true, false) => "┤",
            (true, false, true, true) => "┴",
            (true, false, false, true) => "╰",
            (true, false, true, false) => "╯",
            (false, true, true, true) => "┬",
            (false, true, false, true) => "╭",
            (false, true, true, false) => "╮",
            (false, false, ..) => "─",
        };
        canvas.put(area, x, bar, piece, look.edge(theme));
    }
}
