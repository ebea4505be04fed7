//! Partners by brute force, hundreds of pairs to an instruction.
//!
//! For a block of rival placements, each square gets a bitset of those that use it. The union of
//! the bitsets of a placement's own squares is the set of rivals that it clashes with.

use std::marker::PhantomData;

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::packed::{Packed, VECTOR_BITS, Vector};
use super::part::Part;
use super::scratch::Tables;
use crate::solver::Stopped;
use crate::solver::vector::{widened, with_vectors};

/// The most vectors in a block. Their unions must stay in registers.
const WIDEST: usize = 8;

/// The form of a kernel that is compiled for this many vectors.
macro_rules! for_width {
    ($kernel:ident, $width:expr) => {
        match $width {
            1 => $kernel::<P, 1>,
            2 => $kernel::<P, 2>,
            3 => $kernel::<P, 3>,
            4 => $kernel::<P, 4>,
            5 => $kernel::<P, 5>,
            6 => $kernel::<P, 6>,
            7 => $kernel::<P, 7>,
            _ => $kernel::<P, WIDEST>,
        }
    };
}

pub fn cycles<P: Packed>(rows: usize, ours: f64, theirs: f64, by_halves: bool) -> f64 {
    let rows = rows as f64;
    let vectors = theirs / VECTOR_BITS as f64 + 0.5;
    let visited = if by_halves { vectors / 2.0 + 0.5 } else { vectors };
    let blocks = visited / 6.0 + 0.6;
    P::marking_cycles(rows) * vectors
        + ours * (visited * (0.4 * rows + 2.0) + blocks * (rows + 2.0))
}

/// Takes from each count the members of theirs that clash with that one of ours.
pub fn subtract_clashes<P: Packed>(
    part: Part<P>,
    rows: usize,
    counts: &mut [u32],
    tables: &mut Tables,
) -> Result<(), Stopped> {
    each_block(part, rows, tables, |block, _| {
        for_width!(subtract_block, block.width())(part, block, counts)
    })
}

/// The number of pairs that clash.
pub fn clashes<P: Packed>(part: Part<P>, rows: usize, tables: &mut Tables) -> Result<u64, Stopped> {
    let count = |ours, block: Block<P>| {
        for_width!(count_block, block.width())(Part { ours, ..part }, block)
    };
    let mut total = 0;
    each_block(part, rows, tables, |block, start| {
        if !part.is_one_list() {
            let (first, rest) = count(part.ours, block);
            total += first + rest;
            return;
        }
        // A pair from two different vectors is met from the earlier one only, and counts twice.
        let (earlier, within) = part.ours.split_at(start);
        let (first, rest) = count(earlier, block);
        total += 2 * (first + rest);
        for (index, ours) in within.chunks(VECTOR_BITS).take(block.width()).enumerate() {
            let (own, later) = count(ours, block.starting_at(index));
            total += own + 2 * later;
        }
    })?;
    Ok(total)
}

/// The bitsets of some rivals: a table for each vector of them, with an entry for each square.
#[derive(Clone, Copy)]
struct Block<'a, P> {
    tables: &'a [Vector],
    rows: usize,
    packing: PhantomData<P>,
}

impl<P: Packed> Block<'_, P> {
    /// From one table to the next. It is fixed so that one index serves all the tables, and padded
    /// so that they do not compete for the same lines of the cache.
    const STRIDE: usize = P::COLUMNS * P::COLUMNS + 18;

    fn width(self) -> usize {
        self.tables.len() / Self::STRIDE
    }

    fn starting_at(self, vector: usize) -> Self {
        Self { tables: &self.tables[vector * Self::STRIDE..], ..self }
    }

    /// The bitsets of the rivals that a placement clashes with.
    #[inline(always)]
    fn unions<S: Simd, const WIDTH: usize>(self, simd: S, placement: &P) -> [u64x4<S>; WIDTH] {
        let tables = &self.tables[..WIDTH * Self::STRIDE];
        let mut unions = [u64x4::splat(simd, 0); WIDTH];
        macro_rules! add_rows {
            ($($row:expr),*) => {$(
                let square = $row * P::COLUMNS + placement.column($row);
                for (vector, union) in unions.iter_mut().enumerate() {
                    *union |= u64x4::simd_from(simd, tables[vector * Self::STRIDE + square].0);
                }
                if $row + 1 == self.rows {
                    return unions;
                }
            )*};
        }
        // The compiler does not unroll a loop over these, and the count is then a tenth slower.
        add_rows!(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15);
        for row in 16..P::COLUMNS {
            add_rows!(row);
        }
        unions
    }
}

/// Gives `take` each block of theirs, and how many of theirs come before it.
fn each_block<P: Packed>(
    part: Part<P>,
    rows: usize,
    tables: &mut Tables,
    mut take: impl FnMut(Block<P>, usize),
) -> Result<(), Stopped> {
    /// A block's bitsets should fit in the fastest cache.
    const MOST_BYTES: usize = 28 << 10;
    let squares = rows * P::COLUMNS;
    let stride = Block::<P>::STRIDE;
    let widest = (MOST_BYTES / (squares * size_of::<Vector>())).clamp(4, WIDEST);
    let vectors = part.theirs.len().div_ceil(VECTOR_BITS).max(1);
    let width = vectors.div_ceil(vectors.div_ceil(widest));
    tables.resize(tables.len().max(width * stride), Vector::default());
    for (index, rivals) in part.theirs.chunks(width * VECTOR_BITS).enumerate() {
        part.solver.check()?;
        let tables = &mut tables[..rivals.len().div_ceil(VECTOR_BITS) * stride];
        widened(
            part.solver.tuning.vectors,
            #[inline(always)]
            || {
                for (rivals, table) in rivals.chunks(VECTOR_BITS).zip(tables.chunks_mut(stride)) {
                    P::mark_users(rivals, &mut table[..squares]);
                }
            },
        );
        take(Block { tables, rows, packing: PhantomData }, index * width * VECTOR_BITS);
    }
    Ok(())
}

fn subtract_block<P: Packed, const WIDTH: usize>(
    part: Part<P>,
    block: Block<P>,
    counts: &mut [u32],
) {
    with_vectors!(part.solver.tuning.vectors, simd => {
        for (count, placement) in counts.iter_mut().zip(part.ours) {
            *count -= ones(simd, &block.unions::<_, WIDTH>(simd, placement)).reduce_sum() as u32;
        }
    });
}

/// The clashes with the block's first vector, and those with the rest.
fn count_block<P: Packed, const WIDTH: usize>(part: Part<P>, block: Block<P>) -> (u64, u64) {
    with_vectors!(part.solver.tuning.vectors, simd => {
        let [mut first, mut rest] = [u64x4::splat(simd, 0); 2];
        for placement in part.ours {
            let unions = block.unions::<_, WIDTH>(simd, placement);
            first += ones(simd, &unions[..1]);
            rest += ones(simd, &unions[1..]);
        }
        (first.reduce_sum(), rest.reduce_sum())
    })
}

/// The number of ones in each word, summed over the vectors.
#[inline(always)]
fn ones<S: Simd>(simd: S, vectors: &[u64x4<S>]) -> u64x4<S> {
    let mut ones = u64x4::splat(simd, 0);
    for vector in vectors {
        ones += vector.count_ones();
    }
    ones
}
