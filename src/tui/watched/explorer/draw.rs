//! Draws the folded tree.

use ratatui::layout::{Position as Point, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::fold::{Fold, Room};
use super::label::{DEAD_END, Labeller, SOLUTION, WITH_NONE, WITH_SOLUTIONS};
use super::layout::{Spot, lay_out};
use super::legend::legend;
use super::look::{EdgeEnd, Look, draw_edges};
use crate::board::Colour;
use crate::search::{Ending, Folded, MOST_LEVELS, Order, Outline, Role, Sight, Slot, Strategy};
use crate::text::Lang;
use crate::tui::canvas::{Canvas, Target};

/// How an area is shared between the levels' labels and the nodes.
#[derive(Clone, Copy)]
struct Grid {
    area: Rect,
    nodes: Rect,
    room: Room,
    /// From the first node down to the last level.
    rows: u16,
}

impl Grid {
    fn new(area: Rect, Labeller { lang, order }: Labeller) -> Self {
        const MOST_ROWS_TO_A_LEVEL: u16 = 8;
        let widest = lang.slot_label(order, Slot { colour: Colour::Black, line: order.size - 1 });
        let mixed = if order.strategy == Strategy::Fewest { lang.mixed_level().width() } else { 0 };
        let margin = widest.width().max(mixed) as u16 + 1;

        // The first node takes a row, and so does the sign below the last.
        let rows = area.height.saturating_sub(2).max(2);
        let levels = usize::from(rows / 2).min(MOST_LEVELS).min(order.full_depth());
        let gap = u16::from(rows > 3 * levels as u16);
        let rows = (rows - gap).min(MOST_ROWS_TO_A_LEVEL * levels as u16);
        let area = Rect { y: area.y + gap, height: area.height - gap, ..area };
        let nodes = Rect { x: area.x + margin, width: area.width.saturating_sub(margin), ..area };
        Self { area, nodes, room: Room { width: nodes.width.into(), levels }, rows }
    }

    fn y(self, level: usize) -> u16 {
        self.area.y + level as u16 * self.rows / self.room.levels as u16
    }

    fn point(self, spot: &Spot) -> Point {
        Point::new(self.nodes.x + spot.x, self.y(spot.level))
    }
}

/// An outline, ready to be drawn in any area.
#[derive(Clone, Copy)]
pub struct TreePicture<'a> {
    pub outline: &'a Outline,
    pub order: Order,
}

impl TreePicture<'_> {
    /// The tree as it is drawn in this area.
    pub fn folded(self, area: Rect, lang: Lang) -> Folded {
        let labeller = Labeller { lang, order: self.order };
        Fold::of(self.outline, Grid::new(area, labeller).room, labeller).root
    }

    /// Returns the picture's legend, for a line of `legend_width`.
    pub fn draw(self, canvas: &mut Canvas, area: Rect, legend_width: u16) -> Line<'static> {
        let outline = self.outline;
        let labeller = Labeller { lang: canvas.lang, order: self.order };
        let grid = Grid::new(area, labeller);
        let fold = Fold::of(outline, grid.room, labeller);
        let mut spots = lay_out(&fold, &outline.spine[..fold.depth], grid.room.width, labeller);
        let chosen = outline.wanted.chosen.as_deref();
        let look = |spot: &Spot| Look::of(spot.node, &spot.path, chosen);
        if fold.depth > 0 {
            draw_above(canvas, grid, outline, &mut spots[0]);
        }

        let mut ends = vec![Vec::new(); spots.len()];
        let seen = || spots.iter().enumerate().filter(|(_, spot)| spot.node.sight != Sight::Hidden);
        for (_, spot) in seen() {
            if let Some(parent) = spot.parent {
                ends[parent].push(EdgeEnd { x: grid.point(spot).x, look: look(spot) });
            }
        }
        for (place, spot) in seen() {
            draw_edges(canvas, area, grid.point(spot), grid.y(spot.level + 1), &ends[place]);
            draw_node(canvas, grid, spot, look(spot));
            let level_in_the_whole = spot.level.saturating_sub(fold.sibling_rows);
            if level_in_the_whole > 0 {
                draw_ending(canvas, grid, spot);
            }
            if spot.level > 0
                && let Some(placement) = spot.node.placement()
            {
                let label = if labeller.is_mixed(level_in_the_whole) {
                    canvas.lang.mixed_level()
                } else {
                    canvas.lang.slot_label(self.order, placement.slot)
                };
                canvas.put(area, area.x, grid.point(spot).y, &label, canvas.theme.quiet());
            }
        }
        legend(canvas, &spots, self.order, legend_width)
    }
}

/// The path down to the first node, which is moved to the end of it.
fn draw_above(canvas: &mut Canvas, grid: Grid, outline: &Outline, first: &mut Spot) {
    let theme = canvas.theme;
    let above = &outline.spine[..first.path.len() - 1];
    let steps = path_within(above, grid.room.width * 2 / 3);
    let name_width = first.label.name.width();
    let width = steps.width() as u16;
    let before_its_middle = name_width as u16 / 2;
    first.x = first.x.max(width + before_its_middle);
    let x = grid.point(first).x - before_its_middle - width;
    canvas.put(grid.area, grid.area.x, grid.area.y, &canvas.lang.above(), theme.quiet());
    canvas.put(grid.area, x, grid.area.y, &steps, theme.plain());
}

/// As much of the end of a path as fits in `width` cells, cut between two numbers.
fn path_within(path: &[u8], width: usize) -> String {
    const CUT: &str = "… › ";
    let steps: Vec<_> = path.iter().map(|index| format!("{index} › ")).collect();
    let mut needed: usize = steps.iter().map(|step| step.width()).sum();
    if needed <= width {
        return steps.concat();
    }
    for (place, step) in steps.iter().enumerate() {
        needed -= step.width();
        if CUT.width() + needed <= width {
            return CUT.to_owned() + &steps[place + 1..].concat();
        }
    }
    String::new()
}

fn draw_node(canvas: &mut Canvas, grid: Grid, spot: &Spot, look: Look) {
    let theme = canvas.theme;
    let Point { x, y } = grid.point(spot);
    let name = &spot.label.name;
    let summary = if spot.node.sight == Sight::Whole { spot.label.summary.as_str() } else { "" };
    let start = x.saturating_sub(name.width() as u16 / 2).max(grid.area.x);
    // Lit, the first node would run into the view's tab above it.
    let is_plain_root = spot.level == 0 && look == Look::Current;
    let style = match look {
        _ if spot.node.is_refused() => theme.problem(),
        _ if spot.node.blame.is_some() => theme.lit_as_problem(),
        _ if is_plain_root => theme.accent(),
        _ => look.node(theme),
    };
    if spot.is_roomy && !is_plain_root && matches!(look, Look::Current | Look::Chosen) {
        canvas.put(grid.area, start - 1, y, &format!(" {name}{summary} "), style);
    } else {
        canvas.put(grid.area, start, y, &format!("{name}{summary}"), style);
    }
    if summary == DEAD_END && look == Look::Barren {
        canvas.put(grid.area, start + name.width() as u16, y, DEAD_END, theme.problem());
    }
    if matches!(spot.node.role, Role::Start | Role::Queen(_)) {
        let width = (name.width() + summary.width()) as u16;
        canvas.targets.add(Rect::new(start, y, width, 1), Target::Node(spot.path.clone()));
    }
}

/// The sign below a leaf of the part that is whole, or below a node where the picture is cut off.
fn draw_ending(canvas: &mut Canvas, grid: Grid, spot: &Spot) {
    let theme = canvas.theme;
    let (sign, style) = match spot.node.ending() {
        _ if spot.node.sight != Sight::Whole => return,
        None => return,
        Some(Ending::Solution) => (SOLUTION, theme.good()),
        Some(Ending::DeadEnd) => (DEAD_END, theme.problem()),
        Some(Ending::Triangle) if spot.node.shows_solutions() => (WITH_SOLUTIONS, theme.good()),
        Some(Ending::Triangle) => (WITH_NONE, theme.plain()),
    };
    let Point { x, y } = grid.point(spot);
    canvas.put(grid.area, x, y + 1, sign, style);
}
