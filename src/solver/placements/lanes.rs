//! [`super::frontier::extend`] on a whole vector of partial placements at a time: four with NEON,
//! eight with AVX2 and sixteen with AVX-512.
//!
//! The lanes that survive a step are moved to the front of the vector. The whole vector is stored,
//! and the next store overwrites its dead end.

use fearless_simd::prelude::*;

use super::frontier::{
    BACKSLASHES, BATCH, COLUMNS, Extension, Frontier, MOST_AHEAD, PATH, QUEENS_PER_FIELD, Row,
    SLASHES, UNTRIED,
};

#[inline(always)]
pub fn extend<S: Simd, const FIELDS: usize>(
    simd: S,
    parents: &mut Frontier,
    children: &mut Frontier,
    step: &Extension,
) {
    // A form for each number of rows ahead, so that the loop over them is unrolled.
    match step.ahead.len() {
        0 => batch::<_, FIELDS, 0>(simd, parents, children, step),
        1 => batch::<_, FIELDS, 1>(simd, parents, children, step),
        2 => batch::<_, FIELDS, 2>(simd, parents, children, step),
        3 => batch::<_, FIELDS, 3>(simd, parents, children, step),
        4 => batch::<_, FIELDS, 4>(simd, parents, children, step),
        _ => batch::<_, FIELDS, MOST_AHEAD>(simd, parents, children, step),
    }
}

#[inline(always)]
fn batch<S: Simd, const FIELDS: usize, const AHEAD: usize>(
    simd: S,
    parents: &mut Frontier,
    children: &mut Frontier,
    step: &Extension,
) {
    let lanes = S::u32s::LEN;
    let splat = |value| S::u32s::splat(simd, value);
    let start = parents.len.saturating_sub(BATCH);
    let end = parents.len;
    // Lanes past the end have nothing to try and every column taken, so they leave no trace.
    parents.fields[UNTRIED][end..end + lanes].fill(0);
    parents.fields[COLUMNS][end..end + lanes].fill(u32::MAX);

    let row = WideRow::new(simd, step.row);
    let next = WideRow::new(simd, step.next);
    let mut ahead = [next; AHEAD];
    for (wide, &row) in ahead.iter_mut().zip(step.ahead) {
        *wide = WideRow::new(simd, row);
    }
    // The queen's column goes into five bits of one path field, and no bits of the others.
    let zero = splat(0);
    let path_shift = 5 * (step.depth % QUEENS_PER_FIELD) as u32;
    let mut path_bits = [zero; FIELDS];
    if let Some(bits) = path_bits.get_mut(PATH + step.depth / QUEENS_PER_FIELD) {
        *bits = splat(31 << path_shift);
    }

    let columns = splat(step.columns);
    let mut kept = start;
    let mut born = children.len;
    for index in (start..end).step_by(lanes) {
        let mut parent = [zero; FIELDS];
        for (vector, field) in parent.iter_mut().zip(&parents.fields) {
            *vector = S::u32s::from_slice(simd, &field[index..index + lanes]);
        }
        let rest = parent[UNTRIED] & (parent[UNTRIED] - 1);
        let queen = parent[UNTRIED] ^ rest;
        parent[UNTRIED] = rest;

        let mut child = parent;
        child[COLUMNS] |= queen;
        child[SLASHES] |= queen << row.slash;
        child[BACKSLASHES] |= queen << row.backslash;
        child[UNTRIED] = next.free(&child);
        // As a float, 2^column has the exponent 127 + column: the column less one, modulo 32.
        let exponent = S::f32s::float_from(queen.bitcast::<S::i32s>()).bitcast::<S::u32s>() >> 23;
        for field in PATH..FIELDS {
            child[field] |= exponent << path_shift & path_bits[field];
        }
        let mut least = child[UNTRIED];
        let mut reached = child[UNTRIED] | child[COLUMNS];
        for row in &ahead {
            let free = row.free(&child);
            least = least.min(free);
            reached |= free;
        }
        let is_dead = least.simd_eq(0) | !(columns & !reached).simd_eq(0);

        kept += append(simd, parents, kept, &parent, rest.simd_eq(0));
        born += append(simd, children, born, &child, is_dead);
    }
    parents.len = kept;
    children.len = born;
}

/// A [`Row`] in every lane.
#[derive(Clone, Copy)]
struct WideRow<S: Simd> {
    open: S::u32s,
    slash: S::u32s,
    backslash: S::u32s,
}

impl<S: Simd> WideRow<S> {
    #[inline(always)]
    fn new(simd: S, row: Row) -> Self {
        // Hidden from the optimiser, which would use the slower shift by one count for all lanes.
        Self {
            open: S::u32s::splat(simd, row.open),
            slash: std::hint::black_box(S::u32s::splat(simd, row.slash)),
            backslash: std::hint::black_box(S::u32s::splat(simd, row.backslash)),
        }
    }

    #[inline(always)]
    fn free(&self, state: &[S::u32s]) -> S::u32s {
        self.open
            & !(state[COLUMNS]
                | state[SLASHES] >> self.slash
                | state[BACKSLASHES] >> self.backslash)
    }
}

/// Stores at `at` the lanes that are not dead, and returns their number.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
fn append<S: Simd>(
    simd: S,
    to: &mut Frontier,
    at: usize,
    state: &[S::u32s],
    is_dead: S::mask32s,
) -> usize {
    for (field, vector) in to.fields.iter_mut().zip(state) {
        let place = &mut field[at..at + S::u32s::LEN];
        #[cfg(target_arch = "x86_64")]
        if let fearless_simd::Level::Avx2(avx2) = simd.level() {
            super::avx2::store_living(avx2, vector.as_slice(), is_dead.to_bitmask() as u8, place);
            continue;
        }
        vector.compress(!is_dead).store_slice(place);
    }
    S::u32s::LEN - is_dead.to_bitmask().count_ones() as usize
}
