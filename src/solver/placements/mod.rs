//! Counts and lists the placements of one colour.
//!
//! [`tasks`] cuts the work into independent parts and drops those that symmetry repeats. A
//! [`Worker`] then runs a part: small and medium boards by the vector [`sweep`], and large ones,
//! which can only be counted when most squares are blocked, by the search of `find`.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod frontier;
mod lanes;
mod sweep;
mod tasks;
#[cfg(test)]
mod tests;

use sweep::{Sweep, Visit};
pub use tasks::{Images, Plan};

use super::find::searcher;
use super::masks::Masks;
use super::{Problem, Solver, Stopped};

/// One thread's buffers, kept from task to task.
#[derive(Default)]
pub struct Worker {
    sweep: Sweep,
}

impl Worker {
    pub fn count(&mut self, solver: &Solver, masks: &Masks) -> Result<u64, Stopped> {
        self.run(solver, masks, &mut None)
    }

    /// Visits every placement, in no particular order.
    pub fn list(&mut self, solver: &Solver, masks: &Masks, visit: Visit) -> Result<(), Stopped> {
        self.run(solver, masks, &mut Some(visit)).map(drop)
    }

    fn run(
        &mut self,
        solver: &Solver,
        masks: &Masks,
        visit: &mut Option<Visit>,
    ) -> Result<u64, Stopped> {
        if masks.size() <= solver.tuning.sweep_up_to {
            return self.sweep.run(solver, masks.clone(), visit);
        }
        let mut search = searcher(solver, &Problem::one_colour(masks));
        let mut found = 0;
        while search.reach_next_solution(solver)? {
            found += 1;
            if let Some(visit) = visit {
                visit(search.solution().black())?;
            }
        }
        Ok(found)
    }
}
