//! The lines from a node down to its children.

use ratatui::layout::Rect;

use super::styles::edge_style;
use crate::picture::{Look, Spot};
use crate::tui::canvas::Canvas;

pub fn draw_edges(canvas: &mut Canvas, area: Rect, parent: &Spot) {
    let theme = canvas.theme;
    let children = &parent.children;
    let Some(strongest) = children.iter().map(|child| parent.edge_to(child)).max() else { return };
    let mut put = |column: usize, row: usize, piece: &str, look| {
        let piece = match (look, piece) {
            (Look::Pruned, "│") => "┆",
            (Look::Pruned, "─") => "┄",
            _ => piece,
        };
        canvas.put(
            area,
            area.x + column as u16,
            area.y + row as u16,
            piece,
            edge_style(look, theme),
        );
    };
    let trunk = parent.column();
    for row in parent.row + 1..parent.bar {
        put(trunk, row, "│", strongest);
    }
    for child in children {
        for row in parent.bar + 1..child.row {
            put(child.column(), row, "│", child.look);
        }
    }
    let left = trunk.min(children[0].column());
    let right = trunk.max(children[children.len() - 1].column());
    for column in left..=right {
        let passes = |child: &&Spot| {
            (child.column().min(trunk)..=child.column().max(trunk)).contains(&column)
        };
        let look = children
            .iter()
            .filter(passes)
            .map(|child| parent.edge_to(child))
            .max()
            .unwrap_or(strongest);
        let goes_down = children.iter().any(|child| child.column() == column);
        let piece = match (column == trunk, goes_down, column > left, column < right) {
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
        put(column, parent.bar, piece, look);
    }
}
