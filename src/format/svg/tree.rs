//! A search tree, with nodes and edges.

use super::picture::{Picture, text};
use crate::board::Colour;

/// A node of a tree, which is all that this needs to know of one.
pub trait Diagram: Sized {
    fn look(&self) -> NodeLook;
    fn children(&self) -> Vec<Self>;
}

pub struct NodeLook {
    pub label: String,
    /// `None` where the node is not one queen.
    pub colour: Option<Colour>,
    pub sign: Sign,
    pub leads_to_a_solution: bool,
    /// Whether the queen is on the board now.
    pub stands: bool,
}

/// What is drawn under a node.
pub enum Sign {
    None,
    Solution,
    DeadEnd,
    /// A cross in place of the node itself.
    Refused,
    /// A triangle in place of all that is below, with a few short lines about it.
    Folded(Vec<String>),
}

const LEVEL: f64 = 64.0;
const RADIUS: f64 = 17.0;

impl Picture {
    pub fn of_tree(root: &impl Diagram, caption: String) -> Self {
        let mut picture = Self { width: 0.0, height: 0.0, shapes: String::new(), caption };
        let mut nodes = String::new();
        picture.add(root, RADIUS + 2.0, &mut nodes);
        // Edges come first, so that nodes cover their ends.
        picture.shapes += &nodes;
        let narrowest = 360.0;
        if picture.width < narrowest {
            picture.shapes = format!(
                "<g transform=\"translate({})\">\n{}</g>\n",
                (narrowest - picture.width) / 2.0,
                picture.shapes
            );
            picture.width = narrowest;
        }
        picture
    }

    /// Draws a node and all below it to the right of what is there, and returns its x.
    fn add(&mut self, tree: &impl Diagram, y: f64, nodes: &mut String) -> f64 {
        let node = tree.look();
        let children = tree.children();
        let ends: Vec<_> = children.iter().map(|child| self.add(child, y + LEVEL, nodes)).collect();
        let x = match ends[..] {
            [] => {
                let width = match node.sign {
                    Sign::Folded(_) => 84.0,
                    Sign::Refused => 18.0,
                    _ => 44.0,
                };
                self.width += width;
                self.width - width / 2.0
            }
            [first, ..] => (first + ends[ends.len() - 1]) / 2.0,
        };
        for (end, child) in ends.iter().zip(&children) {
            let stroke =
                if child.look().leads_to_a_solution { "#000\" stroke-width=\"3" } else { "#888" };
            self.shapes +=
                &format!("<path d=\"M{x} {y}L{end} {}\" stroke=\"{stroke}\"/>\n", y + LEVEL);
        }

        self.add_node(&node, x, y, nodes);
        x
    }

    fn add_node(&mut self, node: &NodeLook, x: f64, y: f64, nodes: &mut String) {
        if let Sign::Refused = node.sign {
            *nodes += &format!("<path d=\"M{x} {y}m-5 2l10 10m0-10l-10 10\" stroke=\"#000\"/>\n");
            self.height = self.height.max(y + RADIUS);
            return;
        }
        if node.stands {
            *nodes += &format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\" fill=\"#fff\" stroke=\"#000\"/>\n",
                RADIUS + 4.0
            );
        }
        let (paper, ink) = match node.colour {
            Some(Colour::Black) => ("#000", " fill=\"#fff\""),
            Some(Colour::White) => ("#fff", ""),
            None => ("#ddd", ""),
        };
        *nodes += &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{RADIUS}\" fill=\"{paper}\" stroke=\"#000\"/>\n"
        );
        *nodes +=
            &text((x, y + 4.0), if node.label.len() > 3 { 11.0 } else { 13.0 }, ink, &node.label);

        let mut bottom = y + RADIUS;
        let stroke = |path: &str, width| {
            format!(
                "<path d=\"M{x} {}{path}\" fill=\"none\" stroke=\"#000\" stroke-width=\"{width}\"/>\n",
                y + RADIUS
            )
        };
        match &node.sign {
            Sign::None | Sign::Refused => {}
            Sign::Solution => *nodes += &stroke("m-9 15l6 7 12-15", 3.5),
            Sign::DeadEnd => *nodes += &stroke("m-5 8l10 10m0-10l-10 10", 1.5),
            Sign::Folded(lines) => {
                *nodes += &stroke("l-18 26h36z", 1.0);
                for line in lines {
                    bottom += 13.0;
                    *nodes += &text((x, bottom + 28.0), 10.0, "", line);
                }
            }
        }
        self.height = self.height.max(bottom + 32.0);
    }
}
