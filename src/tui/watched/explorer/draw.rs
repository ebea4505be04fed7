//! Draws the plan of a tree.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::edges::draw_edges;
use super::styles::{node_style, sign_style};
use crate::picture::{Look, Spot, TreeArea, TreePlan};
use crate::search::Role;
use crate::tui::canvas::{Canvas, Legend, Target};

impl From<Rect> for TreeArea {
    fn from(area: Rect) -> Self {
        Self { width: area.width.into(), height: area.height.into() }
    }
}

impl Canvas<'_> {
    pub fn tree(&mut self, area: Rect, plan: &TreePlan) {
        for (&row, line) in &plan.levels {
            self.put(area, area.x, area.y + row as u16, line, self.theme.quiet());
        }
        for spot in plan.root.all() {
            draw_edges(self, area, spot);
        }
        // A name may be wider than its place, so those that matter most go on top.
        let mut spots: Vec<_> = plan.root.all().collect();
        spots.sort_by_key(|spot| (!spot.name.is_empty(), spot.look));
        for spot in spots {
            draw_node(self, area, spot, node_style(spot, spot.row == plan.root.row, self.theme));
        }
        let before_the_root = name_area(area, &plan.root).x - plan.above.width() as u16;
        self.put(
            area,
            before_the_root,
            area.y + plan.root.row as u16,
            plan.above.trim_end(),
            self.theme.plain(),
        );
    }

    pub fn tree_legend(&self, plan: &TreePlan, width: u16) -> Line<'static> {
        let mut legend = Legend::new(width, self.theme);
        for (sign, meaning) in &plan.legend {
            legend.sign(sign.glyph(), sign_style(*sign, self.theme), meaning.clone());
        }
        legend.line
    }
}

fn name_area(area: Rect, spot: &Spot) -> Rect {
    let width = spot.name.width().max(1);
    let left = spot.column().saturating_sub(width / 2);
    Rect::new(area.x + left as u16, area.y + spot.row as u16, width as u16, 1)
}

fn draw_node(canvas: &mut Canvas, area: Rect, spot: &Spot, style: Style) {
    let theme = canvas.theme;
    let place = name_area(area, spot);
    // The name may lie on an edge, whose colour must not show through.
    let style = Style::reset().patch(style);
    if spot.is_roomy && matches!(spot.look, Look::Current | Look::Chosen) && !spot.name.is_empty() {
        canvas.put(area, place.x - 1, place.y, &format!(" {} ", spot.name), style);
    } else {
        canvas.put(area, place.x, place.y, &spot.name, style);
    }
    if let Some(sign) = spot.sign {
        let x = area.x + spot.column() as u16;
        canvas.put(
            area,
            x,
            place.y + 1,
            sign.glyph(),
            Style::reset().patch(sign_style(sign, theme)),
        );
    }
    if matches!(spot.role, Role::Start | Role::Queen(_)) {
        let with_its_sign = Rect { height: 2, ..place }.intersection(area);
        canvas.targets.add(with_its_sign, Target::Node(spot.path.clone()));
    }
}
