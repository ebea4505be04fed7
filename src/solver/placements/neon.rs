//! [`super::frontier::extend`] on four partial placements at a time, for ARM.
//!
//! As in the AVX2 form, a table gives the shuffle that moves the surviving lanes to the front.

use std::arch::aarch64::*;

use super::frontier::{
    BACKSLASHES, BATCH, COLUMNS, Frontier, PATH, QUEENS_PER_FIELD, Row, SLASHES, Step, UNTRIED,
};
use crate::solver::vector::Vectors;

const LANES: usize = 4;
const BYTES: usize = 4 * LANES;

/// For each set of live lanes: the bytes to take, and how many lanes that is.
static PACKINGS: [([u8; BYTES], u8); 1 << LANES] = {
    let mut table = [([0; BYTES], 0); 1 << LANES];
    let mut alive = 0;
    while alive < table.len() {
        let (mut byte, mut kept) = (0, 0);
        while byte < BYTES {
            if alive >> (byte / 4) & 1 == 1 {
                table[alive].0[kept] = byte as u8;
                kept += 1;
            }
            byte += 1;
        }
        table[alive].1 = alive.count_ones() as u8;
        alive += 1;
    }
    table
};

pub fn extend<const FIELDS: usize>(
    _: Vectors,
    parents: &mut Frontier,
    children: &mut Frontier,
    step: &Step,
) {
    let room = parents.fields[0].len() - LANES;
    assert!(parents.len <= room && children.len + BATCH <= room);
    // SAFETY: `Vectors` proves the feature, and the assertion is the bound that `batch` asks for.
    unsafe { batch::<FIELDS>(parents, children, step) }
}

/// # Safety
/// A vector must fit after the parents, and a batch and a vector after the children.
#[target_feature(enable = "neon")]
unsafe fn batch<const FIELDS: usize>(parents: &mut Frontier, children: &mut Frontier, step: &Step) {
    let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
    // Lanes past the end have nothing to try and every column taken, so they leave no trace.
    parents.fields[UNTRIED][end..end + LANES].fill(0);
    parents.fields[COLUMNS][end..end + LANES].fill(u32::MAX);

    let (mut kept, mut born) = (start, children.len);
    for index in (start..end).step_by(LANES) {
        // SAFETY: `index` is below the parents' length, after which a vector fits.
        let mut parent: [uint32x4_t; FIELDS] = std::array::from_fn(|field| unsafe {
            vld1q_u32(parents.fields[field].as_ptr().add(index))
        });
        let rest = vandq_u32(parent[UNTRIED], vsubq_u32(parent[UNTRIED], vdupq_n_u32(1)));
        let queen = veorq_u32(parent[UNTRIED], rest);
        parent[UNTRIED] = rest;

        let mut child = parent;
        child[COLUMNS] = vorrq_u32(child[COLUMNS], queen);
        child[SLASHES] = vorrq_u32(child[SLASHES], left(queen, step.row.slash));
        child[BACKSLASHES] = vorrq_u32(child[BACKSLASHES], left(queen, step.row.backslash));
        child[UNTRIED] = free(step.next, &child);
        // A path holds the column less one, modulo 32.
        let column = vandq_u32(vsubq_u32(vdupq_n_u32(30), vclzq_u32(queen)), vdupq_n_u32(31));
        for (field, path) in child.iter_mut().enumerate().skip(PATH) {
            // A shift by 32 gives zero, which leaves the other path fields as they are.
            let here = field == PATH + step.depth / QUEENS_PER_FIELD;
            let shift = if here { 5 * (step.depth % QUEENS_PER_FIELD) as u32 } else { 32 };
            *path = vorrq_u32(*path, left(column, shift));
        }
        let alive = step
            .ahead
            .iter()
            .fold(child[UNTRIED], |least, &row| vminq_u32(least, free(row, &child)));

        // SAFETY: `kept` never passes `index`, and `born` grows by at most a batch.
        unsafe {
            kept += append(parents, kept, &parent, rest);
            born += append(children, born, &child, alive);
        }
    }
    (parents.len, children.len) = (kept, born);
}

#[inline]
#[target_feature(enable = "neon")]
fn left(lanes: uint32x4_t, by: u32) -> uint32x4_t {
    vshlq_u32(lanes, vdupq_n_s32(by as i32))
}

#[inline]
#[target_feature(enable = "neon")]
fn free(row: Row, state: &[uint32x4_t]) -> uint32x4_t {
    let right = |lanes, by: u32| left(lanes, by.wrapping_neg());
    let diagonals =
        vorrq_u32(right(state[SLASHES], row.slash), right(state[BACKSLASHES], row.backslash));
    vbicq_u32(vdupq_n_u32(row.open), vorrq_u32(state[COLUMNS], diagonals))
}

/// Stores at `at` the lanes where `alive` is not zero, and returns their number.
///
/// # Safety
/// A vector must fit at `at`.
#[inline]
#[target_feature(enable = "neon")]
unsafe fn append(to: &mut Frontier, at: usize, state: &[uint32x4_t], alive: uint32x4_t) -> usize {
    // SAFETY: each load is of a whole array of one vector's size, and the caller vouches for `at`.
    unsafe {
        let lanes =
            vaddvq_u32(vandq_u32(vtstq_u32(alive, alive), vld1q_u32([1, 2, 4, 8].as_ptr())));
        let (bytes, count) = &PACKINGS[lanes as usize % PACKINGS.len()];
        let packing = vld1q_u8(bytes.as_ptr());
        for (field, &lanes) in to.fields.iter_mut().zip(state) {
            let packed = vqtbl1q_u8(vreinterpretq_u8_u32(lanes), packing);
            vst1q_u32(field.as_mut_ptr().add(at), vreinterpretq_u32_u8(packed));
        }
        usize::from(*count)
    }
}
