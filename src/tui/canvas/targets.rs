//! What the last frame put where, for the mouse.

use ratatui::layout::{Position as Point, Rect};

use crate::search::{Path, Strategy};
use crate::tui::keys::Tab;

#[derive(Clone, PartialEq)]
pub enum Target {
    Tab(Tab),
    /// Of a list.
    Item(usize),
    Node(Path),
    /// Of a program's own moves.
    Frame(usize),
    Search(Strategy),
    /// A column of Solve's timeline, by the first slice that it covers.
    Slice(usize),
    Timeline,
}

#[derive(Default)]
pub struct Targets(Vec<(Rect, Target)>);

impl Targets {
    pub fn add(&mut self, area: Rect, target: Target) {
        self.0.push((area, target));
    }

    /// Whatever was drawn there last, and so is on top.
    pub fn at(&self, point: Point) -> Option<Target> {
        self.0.iter().rfind(|(area, _)| area.contains(point)).map(|(_, target)| target.clone())
    }

    /// How far along a target a column of the screen is, from 0 to 1.
    pub fn share_along(&self, target: &Target, column: u16) -> Option<f64> {
        let (area, _) = self.0.iter().find(|(_, drawn)| drawn == target)?;
        Some((f64::from(column.saturating_sub(area.x)) / f64::from(area.width.max(2) - 1)).min(1.0))
    }
}
