//! A tree's plan, stretched over a slide.

use unicode_width::UnicodeWidthStr;

use super::{Look, Spot, TreeArea, TreePlan, TreeSign};
use crate::picture::shapes::{FROM_THE_LEFT, FROM_THE_RIGHT, Picture, text};
use crate::picture::slide::{FOOT, SMALLEST_TYPE, TYPE, WIDTH, legend_line};

const LEGEND_HEIGHT: f64 = 30.0;

impl TreeArea {
    /// The most that a slide holds in type that can be read from the back of a room.
    pub const SLIDE: Self = Self { width: 110, height: 22 };

    pub fn within_a_slide(self) -> Self {
        Self {
            width: self.width.min(Self::SLIDE.width),
            height: self.height.min(Self::SLIDE.height),
        }
    }
}

/// The size of one of the plan's cells.
#[derive(Clone, Copy)]
struct Scale {
    across: f64,
    down: f64,
}

impl Scale {
    fn x(self, spot: &Spot) -> f64 {
        self.across * spot.x
    }

    /// The middle of a row.
    fn y(self, row: usize) -> f64 {
        self.down * (row as f64 + 0.5)
    }
}

impl Picture {
    pub fn of_tree(plan: &TreePlan, caption: String, sentence: &str) -> Self {
        let scale = Scale {
            across: WIDTH / plan.area.width as f64,
            down: (FOOT - LEGEND_HEIGHT) / plan.area.height as f64,
        };
        let quiet = format!("{FROM_THE_LEFT} fill=\"#555\"");
        let mut shapes = String::new();
        for (&row, line) in &plan.levels {
            shapes += &text((0.0, scale.y(row) + 6.0), SMALLEST_TYPE, &quiet, line);
        }
        let before_the_root =
            scale.x(&plan.root) - 0.3 * TYPE * (plan.root.name.width() + 1) as f64;
        shapes += &text(
            (before_the_root, scale.y(plan.root.row) + 8.0),
            TYPE,
            FROM_THE_RIGHT,
            &plan.above,
        );
        // Edges come first, so that nodes cover their ends.
        shapes.extend(plan.root.all().map(|spot| edges(spot, scale)));
        shapes.extend(plan.root.all().map(|spot| node(spot, scale)));

        let entries =
            plan.legend.iter().map(|(sign, meaning)| format!("{} {meaning}", sign.glyph()));
        shapes += &legend_line(entries);
        Self::slide(caption, shapes, sentence)
    }
}

fn edges(parent: &Spot, scale: Scale) -> String {
    let edge = |child: &Spot| {
        let pen = match parent.edge_to(child) {
            Look::Pruned => "stroke=\"#000\" stroke-width=\"1.5\" stroke-dasharray=\"2 4\"",
            Look::Plain => "stroke=\"#888\" stroke-width=\"1.5\"",
            _ => "stroke=\"#000\" stroke-width=\"3\"",
        };
        format!(
            "<path d=\"M{:.1} {:.1}V{:.1}H{:.1}V{:.1}\" fill=\"none\" {pen}/>\n",
            scale.x(parent),
            scale.y(parent.row),
            scale.y(parent.bar),
            scale.x(child),
            // A sibling without a number is a tick on the line.
            scale.y(child.row) + 6.0,
        )
    };
    let mut children: Vec<_> = parent.children.iter().collect();
    children.sort_by_key(|child| child.look);
    children.into_iter().map(edge).collect()
}

/// Its name, in white on black if its queen stands and in a frame if it is chosen, and then its sign.
fn node(spot: &Spot, scale: Scale) -> String {
    let x = scale.x(spot);
    let y = scale.y(spot.row);
    let (paper, ink) = match spot.look {
        Look::Current => ("fill=\"#000\"", " fill=\"#fff\""),
        Look::Chosen => ("fill=\"#fff\" stroke=\"#000\" stroke-width=\"3\"", ""),
        _ => ("fill=\"#fff\"", ""),
    };
    let mut shapes = String::new();
    if !spot.name.is_empty() {
        let width = 0.6 * TYPE * spot.name.width() as f64 + if spot.is_roomy { 12.0 } else { 4.0 };
        shapes += &format!(
            "<rect x=\"{:.1}\" y=\"{:.1}\" width=\"{width:.1}\" height=\"{TYPE}\" rx=\"5\" {paper}/>\n",
            x - width / 2.0,
            y - TYPE / 2.0
        );
        shapes += &text((x, y + 0.36 * TYPE), TYPE, ink, &spot.name);
    }
    shapes.extend(
        spot.sign.map(TreeSign::glyph).map(|sign| text((x, y + 1.3 * TYPE), TYPE, "", sign)),
    );
    shapes
}
