//! How a node looks, and the edges between nodes.

use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;

use crate::search::{Folded, NodeStatus, Role};
use crate::tui::canvas::Canvas;
use crate::tui::palette::*;
use crate::tui::theme::Theme;

/// In the order of drawing, so that an edge that matters more is on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Barren,
    Fruitful,
    /// Its queen stands now.
    Current,
    /// On the way to the chosen node.
    AboveTheChosen,
    Chosen,
}

impl Look {
    pub fn of(node: &Folded, path: &[u8], chosen: Option<&[u8]>) -> Self {
        let is_a_node = !matches!(node.role, Role::Others(_));
        match chosen {
            Some(chosen) if is_a_node && chosen == path => Self::Chosen,
            _ if node.status == NodeStatus::Current => Self::Current,
            Some(chosen) if is_a_node && chosen.starts_with(path) => Self::AboveTheChosen,
            _ if node.shows_solutions() => Self::Fruitful,
            _ => Self::Barren,
        }
    }

    /// Without colour, the search's path is reversed and the chosen node underlined as well.
    pub fn node(self, theme: Theme) -> Style {
        match self {
            Self::Barren => theme.plain(),
            Self::Fruitful => theme.good(),
            Self::Current => theme.lit(),
            Self::AboveTheChosen => self.edge(theme),
            Self::Chosen => theme.block(BLACK, GOLD).bold().underlined(),
        }
    }

    pub fn edge(self, theme: Theme) -> Style {
        match self {
            Self::Barren => theme.rule(),
            Self::Fruitful => theme.ink(PINE),
            Self::Current => theme.accent(),
            Self::AboveTheChosen | Self::Chosen => theme.ink(AMBER).bold(),
        }
    }
}

/// Where an edge comes down, and how it looks.
#[derive(Clone, Copy)]
pub struct EdgeEnd {
    pub x: u16,
    pub look: Look,
}

/// The lines from a node down to its children. The `ends` are in order, and lead to the screen's row `bottom`.
pub fn draw_edges(canvas: &mut Canvas, area: Rect, parent: Point, bottom: u16, ends: &[EdgeEnd]) {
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
