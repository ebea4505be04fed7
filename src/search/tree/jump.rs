//! Going to a node or a step by leaping over the branches on the way, whose sizes are known.
//!
//! A leap over a branch that was only estimated loses the count of solutions, and makes the
//! step's number an estimate too.

use super::measured::Tree;
use super::path::Path;
use crate::board::Solution;
use crate::search::effort::Effort;
use crate::search::engine::{Last, Search};
use crate::solver::{Solver, Stopped};

/// The parts of an estimated branch need not add up to it, so a jump has to go by one or the other.
#[derive(Clone, Copy, PartialEq)]
enum Yardstick {
    /// The smaller a part, the better its estimate, so this comes nearest to a step's number.
    Parts,
    /// This is how the timeline is divided.
    Whole,
}

impl Tree {
    /// The search as it has just placed the last queen of the path.
    pub fn go_to_node(
        &self,
        search: &Search,
        path: &[u8],
        solver: &Solver,
    ) -> Result<Search, Stopped> {
        let mut search = search.restarted();
        while (search.depth < path.len() || search.position().path != path) && search.forward() {
            if search.last == Last::Place && !path.starts_with(&search.position().path) {
                // Once the place is lost there is nothing to gain by measuring.
                if search.steps().is_some() {
                    search.leap(self.work_below(&search, solver)?);
                } else {
                    search.leap_unmeasured();
                }
            }
        }
        Ok(search)
    }

    /// The search as it announces this solution.
    pub fn go_to_solution(
        &self,
        search: &Search,
        solution: &Solution,
        solver: &Solver,
    ) -> Result<Search, Stopped> {
        let path: Path = search.announcing(solution).position().path;
        let mut search = self.go_to_node(search, &path, solver)?;
        search.forward();
        Ok(search)
    }

    /// The search after this share of its steps, from 0 to 1.
    pub fn go_to_share(
        &self,
        search: &Search,
        share: f64,
        solver: &Solver,
    ) -> Result<Search, Stopped> {
        // The whole may be an estimate, so the end is sought as a step beyond any number.
        let step =
            if share < 1.0 { share * self.fork(&[], solver)?.effort.steps } else { f64::INFINITY };
        self.go_along(search, step.round(), Yardstick::Whole, solver)
    }

    /// The search after so many steps, or about there if the sizes on the way are estimates.
    pub fn go_to_step(
        &self,
        search: &Search,
        step: f64,
        solver: &Solver,
    ) -> Result<Search, Stopped> {
        self.go_along(search, step, Yardstick::Parts, solver)
    }

    fn go_along(
        &self,
        search: &Search,
        step: f64,
        yardstick: Yardstick,
        solver: &Solver,
    ) -> Result<Search, Stopped> {
        /// An estimate says nothing of branches that are a smaller share of the way than this.
        const PRECISION: f64 = 1e-6;
        let mut search = search.restarted();
        let mut left = step;
        let mut negligible = PRECISION * step;
        while left >= 1.0 && search.forward() {
            left -= 1.0;
            if search.last != Last::Place {
                continue;
            }
            let below = self.work_below(&search, solver)?;
            if below.steps < left {
                search.leap(below);
                left -= below.steps + 1.0;
            } else if search.counted_steps().is_none() && below.steps < negligible {
                break;
            } else if yardstick == Yardstick::Whole && !below.is_exact {
                let stretch =
                    self.fork(&search.position().path, solver)?.effort.steps / below.steps;
                left *= stretch;
                negligible *= stretch;
            }
        }
        Ok(search)
    }

    /// The work below the queen that was just placed.
    fn work_below(&self, search: &Search, solver: &Solver) -> Result<Effort, Stopped> {
        let mut path = search.position().path;
        let index = path.pop().unwrap_or_default();
        let fork = self.fork(&path, solver)?;
        Ok(fork.branch(index).expect("a queen that was placed should have a branch").below)
    }
}
