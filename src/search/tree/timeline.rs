//! How much of its tree a search has behind it.

use super::measured::Tree;
use super::path::TreePosition;
use crate::solver::{Solver, Stopped};

impl Tree {
    /// Each fork divides the share of the branch above it, so estimates never make it go back.
    pub(super) fn share_done(
        &self,
        position: &TreePosition,
        solver: &Solver,
    ) -> Result<f64, Stopped> {
        const NEGLIGIBLE: f64 = 1e-9;
        let mut done = 0.0;
        let mut share = 1.0;
        for depth in 0..=position.path.len() {
            let fork = self.fork(&position.path[..depth], solver)?;
            let reached = position.reached_at(depth);
            let behind = fork.branches.iter().filter(|branch| usize::from(branch.index) < reached);
            let refusals = if self.rules.order.strategy.looks_ahead() {
                0
            } else {
                reached - behind.clone().count()
            };
            let steps: f64 = behind.map(|branch| branch.below.with_its_queen().steps).sum();
            let step = share / fork.effort.steps;
            done += step * (steps + refusals as f64).min(fork.effort.steps);
            let Some(branch) = position.path.get(depth).and_then(|&index| fork.branch(index))
            else {
                break;
            };
            done += step;
            share = step * branch.below.steps;
            if share < NEGLIGIBLE * done {
                break;
            }
        }
        Ok(if position.is_finished { 1.0 } else { done })
    }
}
