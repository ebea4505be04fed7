//! Partners by brute force, hundreds of pairs to an instruction.
//!
//! For a block of rival placements, each square gets a bitset of those that use it. The union of
//! the bitsets of a placement's own squares is the set of rivals that it clashes with.

use super::packed::{Packed, VECTOR_BITS, Vector};
use crate::solver::vector::widened;
use crate::solver::{Solver, Stopped};

pub fn cycles<P: Packed>(rows: usize, ours: f64, theirs: f64) -> f64 {
    let (rows, vectors) = (rows as f64, (theirs / VECTOR_BITS as f64).ceil());
    let blocks = (vectors / 8.0).ceil();
    P::marking_cycles(rows) * vectors
        + ours * (vectors * (0.7 * rows + 2.5) + blocks * (2.0 * rows + 4.0))
}

/// Takes from each count the members of `theirs` that clash with that one of `ours`.
pub fn subtract_clashes<P: Packed>(
    solver: &Solver,
    rows: usize,
    ours: &[P],
    theirs: &[P],
    counts: &mut [u32],
) -> Result<(), Stopped> {
    // The widest block whose bitsets still fit in the fastest cache.
    let widest = if rows <= 7 { 8 } else { 4 };
    let mut users = Vec::new();
    for block in theirs.chunks(widest * VECTOR_BITS) {
        solver.check()?;
        let run = match block.len().div_ceil(VECTOR_BITS) {
            1 => subtract_block::<P, 1>,
            2 => subtract_block::<P, 2>,
            3 => subtract_block::<P, 3>,
            4 => subtract_block::<P, 4>,
            5 => subtract_block::<P, 5>,
            6 => subtract_block::<P, 6>,
            7 => subtract_block::<P, 7>,
            _ => subtract_block::<P, 8>,
        };
        run(solver, rows, ours, block, counts, &mut users);
    }
    Ok(())
}

fn subtract_block<P: Packed, const VECTORS: usize>(
    solver: &Solver,
    rows: usize,
    ours: &[P],
    block: &[P],
    counts: &mut [u32],
    users: &mut Vec<Vector>,
) {
    users.resize(rows * P::COLUMNS * VECTORS, Vector::default());
    let (users, _) = users.as_chunks_mut::<VECTORS>();
    widened(
        solver.tuning.vectors,
        #[inline(always)]
        || {
            for (index, placements) in (0..VECTORS).zip(block.chunks(VECTOR_BITS)) {
                P::mark_users(placements, users, index);
            }
            for (count, placement) in counts.iter_mut().zip(ours) {
                let mut clashes = [Vector::default(); VECTORS];
                for (row, column) in users.chunks_exact(P::COLUMNS).zip(placement.columns()) {
                    for (clashes, &users) in clashes.iter_mut().zip(&row[column]) {
                        *clashes = clashes.zip(users, |clashes, users| clashes | users);
                    }
                }
                let mut ones = Vector::default();
                for clashes in clashes {
                    ones =
                        ones.zip(clashes, |ones, clashes| ones + u64::from(clashes.count_ones()));
                }
                *count -= ones.0.iter().sum::<u64>() as u32;
            }
        },
    );
}
