//! A search tree, with nodes and edges.

use super::shapes::{Picture, text};
use crate::board::Colour;
use crate::search::{Ending, Folded, NodeStatus, Prospect, Role, Sight};
use crate::text::{Lang, short};

const LEVEL: f64 = 64.0;
const RADIUS: f64 = 17.0;

impl Picture {
    pub fn of_tree(root: &Folded, caption: String, lang: Lang) -> Self {
        let mut picture =
            Self { width: 0.0, height: 0.0, shapes: String::new(), caption, largest_caption: 15.0 };
        let mut nodes = String::new();
        picture.add(root, RADIUS + 2.0, &mut nodes, lang);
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
    fn add(&mut self, node: &Folded, y: f64, nodes: &mut String, lang: Lang) -> f64 {
        let children: Vec<_> =
            node.children.iter().filter(|child| child.sight != Sight::Hidden).collect();
        let ends: Vec<_> =
            children.iter().map(|child| self.add(child, y + LEVEL, nodes, lang)).collect();
        let x = match ends[..] {
            [] => {
                let width = match known_ending(node) {
                    _ if node.is_refused() => 18.0,
                    Some(Ending::Triangle) => 84.0,
                    _ => 44.0,
                };
                self.width += width;
                self.width - width / 2.0
            }
            [first, ..] => (first + ends[ends.len() - 1]) / 2.0,
        };
        for (end, child) in ends.iter().zip(&children) {
            let stroke = if child.shows_solutions() { "#000\" stroke-width=\"3" } else { "#888" };
            self.shapes +=
                &format!("<path d=\"M{x} {y}L{end} {}\" stroke=\"{stroke}\"/>\n", y + LEVEL);
        }

        self.add_node(node, x, y, nodes, lang);
        x
    }

    fn add_node(&mut self, node: &Folded, x: f64, y: f64, nodes: &mut String, lang: Lang) {
        if node.is_refused() {
            *nodes += &format!("<path d=\"M{x} {y}m-5 2l10 10m0-10l-10 10\" stroke=\"#000\"/>\n");
            self.height = self.height.max(y + RADIUS);
            return;
        }
        if node.status == NodeStatus::Current && node.role != Role::Start {
            *nodes += &format!(
                "<circle cx=\"{x}\" cy=\"{y}\" r=\"{}\" fill=\"#fff\" stroke=\"#000\"/>\n",
                RADIUS + 4.0
            );
        }
        let (paper, ink) = match node.placement().map(|queen| queen.slot.colour) {
            Some(Colour::Black) => ("#000", " fill=\"#fff\""),
            Some(Colour::White) => ("#fff", ""),
            None => ("#ddd", ""),
        };
        *nodes += &format!(
            "<circle cx=\"{x}\" cy=\"{y}\" r=\"{RADIUS}\" fill=\"{paper}\" stroke=\"#000\"/>\n"
        );
        let label = label(node, lang);
        *nodes += &text((x, y + 4.0), if label.len() > 3 { 11.0 } else { 13.0 }, ink, &label);

        let mut bottom = y + RADIUS;
        let stroke = |path: &str, width| {
            format!(
                "<path d=\"M{x} {}{path}\" fill=\"none\" stroke=\"#000\" stroke-width=\"{width}\"/>\n",
                y + RADIUS
            )
        };
        match known_ending(node) {
            None => {}
            Some(Ending::Solution) => *nodes += &stroke("m-9 15l6 7 12-15", 3.5),
            Some(Ending::DeadEnd) => *nodes += &stroke("m-5 8l10 10m0-10l-10 10", 1.5),
            Some(Ending::Triangle) => {
                *nodes += &stroke("l-18 26h36z", 1.0);
                for line in about_the_folded(node, lang) {
                    bottom += 13.0;
                    *nodes += &text((x, bottom + 28.0), 10.0, "", &line);
                }
            }
        }
        self.height = self.height.max(bottom + 32.0);
    }
}

fn known_ending(node: &Folded) -> Option<Ending> {
    node.ending().filter(|_| node.sight == Sight::Whole)
}

fn label(node: &Folded, lang: Lang) -> String {
    match node.role {
        Role::Start => lang.tree_root(),
        Role::Queen(queen) | Role::Refused(queen) => {
            format!("{},{}{}", queen.at.row, queen.at.column, node.sign_of_blame())
        }
        Role::Others(count) => format!("+{count}"),
    }
}

/// The short lines under a triangle.
fn about_the_folded(Folded { below, .. }: &Folded, lang: Lang) -> Vec<String> {
    let mut lines = vec![lang.folded_steps(&short(below.figure(|of| of.steps)))];
    if below.prospect() != Prospect::NoneInSample {
        lines.push(lang.folded_solutions(&short(below.figure(|of| of.solutions))));
    }
    lines
}
