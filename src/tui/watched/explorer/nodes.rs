//! A whole tree with nodes and edges, as textbooks draw it.
//!
//! ```text
//!            start
//!          ╭───┴───╮
//! row 0    0       1
//!        ╭─┴─╮     │
//! row 1  2   3     3
//!        ×   ×     ✓
//! ```

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::TreeOptions;
use super::look::{DEAD_END, Look, REFUSED, SOLUTION};
use crate::search::{NodeStatus, Order, Outline, Path, Shape, Slot, Strategy};
use crate::text::Lang;
use crate::tui::canvas::{Canvas, Target};

/// A tree laid out as tightly as it can be, in cells from its left edge.
pub struct Layout {
    nodes: Vec<DrawnNode>,
    /// The label of each level below the root.
    levels: Vec<String>,
    width: f64,
}

struct DrawnNode {
    path: Path,
    level: u16,
    middle: f64,
    label: String,
    kind: NodeKind,
    /// Indices of the layout's nodes.
    children: Vec<usize>,
}

#[derive(Clone, Copy, PartialEq)]
enum NodeKind {
    Inner { has_solutions: bool },
    Solution,
    DeadEnd,
    Refused,
}

struct Builder {
    layout: Layout,
    lang: Lang,
    order: Order,
    shows_refusals: bool,
}

impl Builder {
    /// Lays a node and all below it out to the right of what is there, and returns its index.
    fn add(&mut self, shape: &Shape, path: Path, level: u16, label: String) -> usize {
        let start = self.layout.width;
        let mut children = Vec::new();
        for index in 0..self.order.size as u8 {
            let Some(slot) = shape.slot else { break };
            let path = [&path[..], &[index]].concat();
            match shape.branches.iter().find(|(own, _)| *own == index) {
                Some((_, below)) => {
                    children.push(self.add(below, path, level + 1, self.label(slot, index)))
                }
                None if self.shows_refusals => {
                    self.layout.width += 1.0;
                    let middle = self.layout.width - 0.5;
                    let label = REFUSED.into();
                    children.push(self.push(DrawnNode {
                        path,
                        level: level + 1,
                        middle,
                        label,
                        kind: NodeKind::Refused,
                        children: Vec::new(),
                    }));
                }
                None => continue,
            }
            self.name_level(level.into(), slot);
        }
        let kind = match (shape.slot, shape.branches.is_empty()) {
            (None, _) => NodeKind::Solution,
            (_, true) => NodeKind::DeadEnd,
            _ => NodeKind::Inner { has_solutions: shape.solutions > 0 },
        };
        // The root has a line to itself, so its label needs no room of its own.
        let least = if level == 0 { 0.0 } else { label.width() as f64 + 1.0 };
        let is_all_refused = kind == NodeKind::DeadEnd && self.shows_refusals;
        self.layout.width =
            (self.layout.width + f64::from(u8::from(is_all_refused))).max(start + least);
        let middle_of = |index: &usize| self.layout.nodes[*index].middle;
        let ends = children.first().map(middle_of).zip(children.last().map(middle_of));
        let middle = ends.map_or(start + least / 2.0, |(first, last)| (first + last) / 2.0);
        self.push(DrawnNode { path, level, middle, label, kind, children })
    }

    fn push(&mut self, node: DrawnNode) -> usize {
        self.layout.nodes.push(node);
        self.layout.nodes.len() - 1
    }

    /// Where nodes of one level fill different slots, each has to name its whole square.
    fn has_mixed_levels(&self) -> bool {
        self.order.strategy == Strategy::Fewest
    }

    fn label(&self, slot: Slot, index: u8) -> String {
        let at = self.order.square(slot.line, index.into());
        match (self.has_mixed_levels(), self.order.colours.len()) {
            (false, _) => index.to_string(),
            (true, 1) => format!("{},{}", at.row, at.column),
            (true, _) => format!("{}{},{}", self.lang.initial(slot.colour), at.row, at.column),
        }
    }

    fn name_level(&mut self, level: usize, slot: Slot) {
        let label = if self.has_mixed_levels() {
            String::new()
        } else {
            self.lang.slot_label(self.order, slot)
        };
        let levels = &mut self.layout.levels;
        levels.resize(levels.len().max(level + 1), String::new());
        levels[level] = label;
    }
}

impl Layout {
    /// `None` if the tree below the outline's root does not fit.
    pub fn fitting(
        area: Rect,
        outline: &Outline,
        order: Order,
        shows_refusals: bool,
        lang: Lang,
    ) -> Option<Self> {
        let layout = Self { nodes: Vec::new(), levels: Vec::new(), width: 0.0 };
        let mut builder = Builder { layout, lang, order, shows_refusals };
        let root = outline.wanted.root();
        let label = root.split_last().map_or(lang.tree_root(), |(&index, above)| {
            let at = order.square(outline.forks[above.len()].slot.line, index.into());
            lang.queen_on(&lang.colour(outline.forks[above.len()].slot.colour), at)
        });
        builder.add(outline.shape.as_ref()?, root.to_vec(), 0, label);
        let layout = builder.layout;
        let fits = layout.width <= f64::from(area.width.saturating_sub(layout.margin()))
            && 2 * layout.levels.len() + 2 <= area.height.into();
        fits.then_some(layout)
    }

    fn margin(&self) -> u16 {
        self.levels
            .iter()
            .map(|label| label.width() as u16)
            .max()
            .map_or(0, |widest| widest + widest.min(1))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        outline: &Outline,
        order: Order,
        options: TreeOptions,
    ) {
        const MOST_STRETCH: f64 = 7.0;
        const MOST_ROWS_TO_A_LEVEL: u16 = 8;
        let theme = canvas.theme;
        let wanted = &outline.wanted;
        let room = f64::from(area.width - self.margin());
        let stretch = (room / self.width.max(1.0)).min(MOST_STRETCH);
        // Leaves that are close together look uneven unless they are whole cells apart.
        let stretch = if stretch < 3.0 { stretch.floor() } else { stretch };
        let left = f64::from(area.x + self.margin()) + (room - stretch * self.width) / 2.0;
        let rows =
            ((area.height - 2) / (self.levels.len() as u16).max(1)).min(MOST_ROWS_TO_A_LEVEL);
        let x = |node: &DrawnNode| (left + stretch * node.middle - 0.01) as u16;
        let y = |level: u16| area.y + level * rows;
        let is_shown = |node: &&DrawnNode| {
            !options.hides_future || wanted.position.status_of(&node.path) != NodeStatus::ToCome
        };
        let look = |node: &DrawnNode| {
            let has_solutions =
                matches!(node.kind, NodeKind::Solution | NodeKind::Inner { has_solutions: true });
            match Look::of(wanted, &node.path, has_solutions) {
                Look::Barren if node.kind == NodeKind::Refused => Look::ToCome,
                look => look,
            }
        };

        for (level, label) in (1..).zip(&self.levels) {
            canvas.put(area, area.x, y(level), label, theme.quiet());
        }
        for node in self.nodes.iter().filter(is_shown) {
            let children = node.children.iter().map(|&index| &self.nodes[index]).filter(is_shown);
            let ends: Vec<_> = children.map(|child| (x(child), look(child))).collect();
            edges(canvas, area, (x(node), y(node.level)), rows, &ends);

            if node.kind == NodeKind::Refused {
                let is_past = wanted.position.status_of(&node.path) == NodeStatus::Done;
                let style = if is_past { theme.problem() } else { Look::ToCome.edge(theme) };
                canvas.put(area, x(node), y(node.level), REFUSED, style);
                continue;
            }
            let padding = if stretch >= 2.0 || node.level == 0 { " " } else { "" };
            let label = format!("{padding}{}{padding}", node.label);
            let start = x(node).saturating_sub(label.width() as u16 / 2).max(area.x);
            canvas.put(area, start, y(node.level), &label, look(node).node(theme));
            canvas.targets.add(
                Rect::new(start, y(node.level), label.width() as u16, 1),
                Target::Node(node.path.clone()),
            );

            let (sign, style) = match node.kind {
                NodeKind::Solution => (SOLUTION, theme.good()),
                NodeKind::DeadEnd if node.children.is_empty() => (DEAD_END, theme.problem()),
                _ => continue,
            };
            if wanted.position.has_explored(&node.path, order.size) {
                canvas.put(area, x(node), y(node.level) + 1, sign, style);
            } else if !options.hides_future {
                canvas.put(area, x(node), y(node.level) + 1, sign, Look::ToCome.edge(theme));
            }
        }
    }
}

/// From a node down to the columns of its children, `rows` below.
fn edges(canvas: &mut Canvas, area: Rect, (x, y): (u16, u16), rows: u16, children: &[(u16, Look)]) {
    let theme = canvas.theme;
    let Some(strongest) = children.iter().map(|&(_, look)| look).max() else { return };
    let left = x.min(children[0].0);
    let right = x.max(children[children.len() - 1].0);
    let bar = y + rows - 1;
    for stem in y + 1..bar {
        canvas.put(area, x, stem, "│", strongest.edge(theme));
    }
    for column in left..=right {
        let passing =
            children.iter().filter(|&&(end, _)| (end.min(x)..=end.max(x)).contains(&column));
        let look = passing.map(|&(_, look)| look).max().unwrap_or(strongest);
        let goes_down = children.iter().any(|&(end, _)| end == column);
        let piece = match (column == x, goes_down, column > left, column < right) {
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
        canvas.put(area, column, bar, piece, look.edge(theme));
    }
}
