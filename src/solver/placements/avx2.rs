//! [`super::frontier::extend`] on eight partial placements at a time.
//!
//! AVX2 cannot store only the lanes that survive, so a table gives, for each set of survivors, the
//! permutation that moves them to the front. The whole vector is stored, and the next store
//! overwrites its dead end.

use std::arch::x86_64::*;

use super::frontier::{
    BACKSLASHES, BATCH, COLUMNS, Frontier, PATH, QUEENS_PER_FIELD, Row, SLASHES, Step, UNTRIED,
};
use crate::solver::vector::Vectors;

const LANES: usize = 8;

#[repr(align(32))]
struct Packings([[u32; LANES]; 256]);

/// Indexed by the set of dead lanes.
static PACKINGS: Packings = {
    let mut table = [[0; LANES]; 256];
    let mut dead = 0;
    while dead < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < LANES {
            if dead >> lane & 1 == 0 {
                table[dead][kept] = lane as u32;
                kept += 1;
            }
            lane += 1;
        }
        dead += 1;
    }
    Packings(table)
};

pub fn extend<const FIELDS: usize>(
    _: Vectors,
    parents: &mut Frontier,
    children: &mut Frontier,
    step: &Step,
) {
    let room = parents.fields[0].len() - LANES;
    assert!(parents.len <= room && children.len + BATCH <= room);
    // SAFETY: `Vectors` proves the features, and the assertion is the bound that `batch` asks for.
    unsafe { batch::<FIELDS>(parents, children, step) }
}

/// # Safety
/// A vector must fit after the parents, and a batch and a vector after the children.
#[target_feature(enable = "avx2,popcnt")]
unsafe fn batch<const FIELDS: usize>(parents: &mut Frontier, children: &mut Frontier, step: &Step) {
    let (start, end) = (parents.len.saturating_sub(BATCH), parents.len);
    // Lanes past the end have nothing to try and every column taken, so they leave no trace.
    parents.fields[UNTRIED][end..end + LANES].fill(0);
    parents.fields[COLUMNS][end..end + LANES].fill(u32::MAX);

    let (row, next, ahead) =
        (spread(step.row), spread(step.next), step.ahead.map(|row| spread(row)));
    // A shift by 32 gives zero, which leaves the other path fields as they are.
    let path_shifts: [__m256i; FIELDS] = std::array::from_fn(|field| {
        let here = field == PATH + step.depth / QUEENS_PER_FIELD;
        _mm256_set1_epi32(if here { 5 * (step.depth % QUEENS_PER_FIELD) as i32 } else { 32 })
    });

    let (mut kept, mut born) = (start, children.len);
    for index in (start..end).step_by(LANES) {
        // SAFETY: `index` is below the parents' length, after which a vector fits.
        let mut parent: [__m256i; FIELDS] = std::array::from_fn(|field| unsafe {
            _mm256_loadu_si256(parents.fields[field].as_ptr().add(index).cast())
        });
        let rest = _mm256_and_si256(
            parent[UNTRIED],
            _mm256_add_epi32(parent[UNTRIED], _mm256_set1_epi32(-1)),
        );
        let queen = _mm256_xor_si256(parent[UNTRIED], rest);
        parent[UNTRIED] = rest;

        let mut child = parent;
        child[COLUMNS] = _mm256_or_si256(child[COLUMNS], queen);
        child[SLASHES] = _mm256_or_si256(child[SLASHES], _mm256_sllv_epi32(queen, row.slash));
        child[BACKSLASHES] =
            _mm256_or_si256(child[BACKSLASHES], _mm256_sllv_epi32(queen, row.backslash));
        child[UNTRIED] = free(&next, &child);
        // As a float, 2^column has the exponent 127 + column: the column less one, modulo 32.
        let exponent = _mm256_srli_epi32::<23>(_mm256_castps_si256(_mm256_cvtepi32_ps(queen)));
        let column = _mm256_and_si256(exponent, _mm256_set1_epi32(31));
        for field in PATH..FIELDS {
            child[field] =
                _mm256_or_si256(child[field], _mm256_sllv_epi32(column, path_shifts[field]));
        }
        let alive = ahead
            .iter()
            .fold(child[UNTRIED], |least, row| _mm256_min_epu32(least, free(row, &child)));

        // SAFETY: `kept` never passes `index`, and `born` grows by at most a batch.
        unsafe {
            kept += append(parents, kept, &parent, rest);
            born += append(children, born, &child, alive);
        }
    }
    (parents.len, children.len) = (kept, born);
}

struct WideRow {
    open: __m256i,
    slash: __m256i,
    backslash: __m256i,
}

#[target_feature(enable = "avx2")]
fn spread(row: Row) -> WideRow {
    // Hidden from the optimiser, which would use the slower shift by one count for all lanes.
    let wide = |value: u32| std::hint::black_box(_mm256_set1_epi32(value as i32));
    WideRow { open: wide(row.open), slash: wide(row.slash), backslash: wide(row.backslash) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn free(row: &WideRow, state: &[__m256i]) -> __m256i {
    let diagonals = _mm256_or_si256(
        _mm256_srlv_epi32(state[SLASHES], row.slash),
        _mm256_srlv_epi32(state[BACKSLASHES], row.backslash),
    );
    _mm256_andnot_si256(_mm256_or_si256(state[COLUMNS], diagonals), row.open)
}

/// Stores at `at` the lanes where `alive` is not zero, and returns their number.
///
/// # Safety
/// A vector must fit at `at`.
#[inline]
#[target_feature(enable = "avx2,popcnt")]
unsafe fn append(to: &mut Frontier, at: usize, state: &[__m256i], alive: __m256i) -> usize {
    let dead =
        _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_cmpeq_epi32(alive, _mm256_setzero_si256())))
            as usize
            & 255;
    // SAFETY: a table entry is one aligned vector, and the caller vouches for `at`.
    unsafe {
        let packing = _mm256_load_si256(PACKINGS.0[dead].as_ptr().cast());
        for (field, &lanes) in to.fields.iter_mut().zip(state) {
            _mm256_storeu_si256(
                field.as_mut_ptr().add(at).cast(),
                _mm256_permutevar8x32_epi32(lanes, packing),
            );
        }
    }
    LANES - dead.count_ones() as usize
}
