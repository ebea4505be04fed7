//! What the last frame put where, for the mouse.

use ratatui::layout::{Position as Point, Rect};

use crate::tui::action::View;

#[derive(Clone, Copy, PartialEq)]
pub enum Target {
    Tab(View),
    MenuItem(usize),
}

#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    /// Whatever was drawn there last, and so is on top.
    pub fn at(&self, point: Point) -> Option<Target> {
        self.0.iter().rfind(|(area, _)| area.contains(point)).map(|&(_, target)| target)
    }
}
