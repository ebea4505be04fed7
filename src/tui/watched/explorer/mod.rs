//! The picture of a search's tree: what is chosen in it, and the job that measures it.
//!
//! The job makes an [`Outline`] around the node in focus. Each frame makes a [`TreePlan`] of the
//! latest, so a picture is never half old and half new.

mod draw;
mod edges;
mod styles;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use super::scene::SearchSource;
use crate::picture::{TreeArea, TreePlan};
use crate::search::{Effort, Order, Outline, Outlined, Path, TreeOptions, TreePosition, Wanted};
use crate::text::Lang;
use crate::tui::canvas::Canvas;
use crate::tui::jobs::{Jobs, Steered};
use crate::tui::way::Way;

pub struct Explorer {
    tree: Arc<dyn Outlined>,
    /// `None` until the first has been measured.
    pub outline: Option<Outline>,
    pub options: TreeOptions,
    /// While a student guesses, the tree grows with the search, whatever the options say.
    pub keeps_the_answers: bool,
    wanted: Wanted,
    /// What the job was last asked for.
    asked: Option<Wanted>,
    order: Order,
    job: Steered<Wanted>,
}

/// What the job sends.
pub struct Measured {
    pub source: SearchSource,
    pub outline: Outline,
}

impl Explorer {
    pub fn start(
        jobs: &Jobs,
        source: SearchSource,
        tree: Arc<dyn Outlined>,
        order: Order,
        position: TreePosition,
    ) -> Self {
        let measured = tree.clone();
        let job = Steered::spawn(jobs, "tree", move |link, inbox| {
            while let Some(mut wanted) = inbox.command(None)? {
                while let Some(newer) = inbox.command(Some(Duration::ZERO))? {
                    wanted = newer;
                }
                link.show(Measured { source, outline: measured.outline(wanted, &link.solver)? })?;
            }
            Ok(())
        });
        let options = TreeOptions::default();
        let wanted = Wanted { position, chosen: None, options };
        Self {
            tree,
            outline: None,
            options,
            keeps_the_answers: false,
            wanted,
            asked: None,
            order,
            job,
        }
    }

    pub fn chosen(&self) -> Option<&Path> {
        self.wanted.chosen.as_ref()
    }

    /// The effort of the whole search, once that has been measured.
    pub fn whole(&self) -> Option<Effort> {
        self.outline.as_ref().map(|outline| outline.root.below)
    }

    pub fn share_done(&self) -> f64 {
        self.outline.as_ref().map_or(0.0, |outline| outline.share_done)
    }

    /// `None` until the first outline has been measured.
    pub fn plan(&self, area: TreeArea, lang: Lang) -> Option<TreePlan> {
        Some(TreePlan::new(self.outline.as_ref()?, self.order, area, lang))
    }

    /// Returns the plan that it has drawn.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> Option<TreePlan> {
        let plan = self.plan(area.into(), canvas.lang);
        match &plan {
            Some(plan) => canvas.tree(area, plan),
            None => canvas.text(area, &canvas.lang.measuring(), canvas.theme.quiet()),
        }
        plan
    }

    pub fn choose(&mut self, node: Option<Path>) {
        self.wanted.chosen = node;
    }

    pub fn awaits_answer(&self) -> bool {
        self.outline.as_ref().is_none_or(|outline| outline.wanted != self.wanted)
    }

    /// Asks for another outline, if the last is not of what is now wanted.
    pub fn follow(&mut self, position: TreePosition) {
        self.wanted.position = position;
        let growing = TreeOptions { hides_future: true, shows_refusals: false };
        self.wanted.options = if self.keeps_the_answers { growing } else { self.options };
        if self.asked.as_ref() != Some(&self.wanted) {
            self.asked = Some(self.wanted.clone());
            self.job.command(self.wanted.clone());
        }
    }

    /// Starts from the search's own node if none is chosen.
    pub fn move_choice(&mut self, way: Way) {
        let mut path = self.wanted.focus().to_vec();
        match way {
            Way::Up => {
                path.pop();
            }
            Way::Left | Way::Right if !path.is_empty() => {
                path = self.neighbour(&path, way).unwrap_or(path)
            }
            _ => {
                let searched =
                    self.wanted.position.path.strip_prefix(&path[..]).and_then(<[u8]>::first);
                path.extend(searched.or(self.branches(&path).first()));
            }
        }
        self.wanted.chosen = Some(path);
    }

    /// The next sibling this way or, past the last of them, the nearest cousin.
    fn neighbour(&self, path: &[u8], way: Way) -> Option<Path> {
        let (&own, above) = path.split_last()?;
        let towards = |path: &[u8]| {
            let mut branches = self.branches(path);
            if way == Way::Left {
                branches.reverse();
            }
            branches
        };
        if let Some(sibling) = towards(above).into_iter().skip_while(|&index| index != own).nth(1) {
            return Some([above, &[sibling]].concat());
        }
        let mut cousin = self.neighbour(above, way)?;
        // Where the parent's neighbour is a leaf, that is the nearest node.
        if cousin.len() == above.len() {
            cousin.extend(towards(&cousin).first());
        }
        Some(cousin)
    }

    fn branches(&self, above: &[u8]) -> Vec<u8> {
        self.tree.branches_in_sight(above, &Wanted { options: self.options, ..self.wanted.clone() })
    }
}
