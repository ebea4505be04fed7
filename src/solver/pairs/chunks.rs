//! Lists placements on all threads, and hands them over in chunks of bounded length.
//!
//! This is what keeps a count within its memory budget: a list that does not fit is never held
//! whole, and is listed again for each chunk that it must be paired with.

use std::sync::Mutex;

use super::packed::Packed;
use crate::board::Symmetry;
use crate::solver::control::lock;
use crate::solver::placements::{Images, Plan, Worker};
use crate::solver::{Solver, Stopped};

pub struct Chunk<P> {
    pub placements: Vec<P>,
    /// What each placement stands for in the plan.
    pub images: Vec<Images>,
    /// Every symmetry that `images` may hold.
    pub symmetries: Vec<Symmetry>,
    /// The share of the plan's tasks that ended while this chunk filled.
    pub share: f64,
    /// Whether this is the only chunk.
    pub is_whole: bool,
}

impl<P> Chunk<P> {
    /// How many placements the chunk stands for.
    pub fn weight(&self) -> u64 {
        self.images.iter().map(|images| u64::from(images.weight())).sum()
    }
}

type Take<'a, P> = &'a mut (dyn FnMut(&Chunk<P>) -> Result<(), Stopped> + Send);

/// Calls `take` with each chunk of at most `most` placements. Listing waits while it runs, and
/// itself counts for `share` of the solver's progress.
pub fn each<P: Packed>(
    solver: &Solver,
    plan: &Plan,
    most: usize,
    share: f64,
    take: Take<P>,
) -> Result<(), Stopped> {
    const HANDFUL: usize = 1024;
    let chunk = Chunk {
        placements: Vec::new(),
        images: Vec::new(),
        symmetries: plan.symmetries.clone(),
        share: 0.0,
        is_whole: true,
    };
    let shared = Mutex::new((chunk, take));
    let hand_over = |found: &mut Vec<P>, images: Images, share: f64| {
        let (chunk, take) = &mut *lock(&shared);
        if chunk.placements.len() + found.len() > most && !chunk.placements.is_empty() {
            chunk.is_whole = false;
            take(chunk)?;
            chunk.placements.clear();
            chunk.images.clear();
            chunk.share = 0.0;
        }
        chunk.placements.append(found);
        chunk.images.resize(chunk.placements.len(), images);
        chunk.share += share;
        Ok(())
    };

    solver.share_out(&plan.tasks, |(worker, found): &mut (Worker, Vec<P>), task| {
        worker.list(solver, &task.masks, &mut |placement| {
            found.push(P::pack(placement));
            if found.len() < HANDFUL.min(most) {
                Ok(())
            } else {
                hand_over(found, task.images, 0.0)
            }
        })?;
        solver.advance(share * plan.share());
        hand_over(found, task.images, plan.share())
    })?;
    let (chunk, take) = &mut *lock(&shared);
    if chunk.placements.is_empty() { Ok(()) } else { take(chunk) }
}
