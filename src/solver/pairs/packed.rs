//! Placements stored as tightly as the board's size allows: the lists run to tens of millions.

use crate::board::Bitboard;

pub const VECTOR_BITS: usize = 256;

/// Four words that the compiler keeps in one vector register.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Vector(pub [u64; 4]);

impl Vector {
    #[inline(always)]
    pub fn zip(self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        let [a, b, c, d] = self.0;
        let [e, f, g, h] = other.0;
        Self([combine(a, e), combine(b, f), combine(c, g), combine(d, h)])
    }
}

pub trait Packed: Copy + Send + Sync {
    const ZERO: Self;
    /// Every column is below this.
    const COLUMNS: usize;

    fn pack(columns: &[u8]) -> Self;

    /// A queen in one row, and zeros in the others.
    fn single(row: usize, column: usize) -> Self;

    /// The queens of both, which have no row in common.
    fn joined(self, other: Self) -> Self;

    fn column(&self, row: usize) -> usize;

    /// The columns of the first rows as the digits of a number in base [`Self::COLUMNS`].
    fn leading(&self, rows: usize) -> usize;

    /// Sets the entry of each square of the first rows to the bitset of the placements that use it.
    /// There are at most [`VECTOR_BITS`], and their order is not kept.
    fn mark_users(placements: &[Self], users: &mut [Vector]);

    /// Roughly what a call of [`Self::mark_users`] costs.
    fn marking_cycles(rows: f64) -> f64;
}

/// Four bits for each row, up to 16×16.
#[derive(Clone, Copy)]
pub struct Nibbles(u64);

impl Packed for Nibbles {
    const ZERO: Self = Self(0);
    const COLUMNS: usize = 16;

    fn pack(columns: &[u8]) -> Self {
        Self(columns.iter().rev().fold(0, |packed, &column| packed << 4 | u64::from(column)))
    }

    fn single(row: usize, column: usize) -> Self {
        Self((column as u64) << (4 * row))
    }

    #[inline(always)]
    fn joined(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    #[inline(always)]
    fn column(&self, row: usize) -> usize {
        (self.0 >> (4 * row)) as usize & 15
    }

    #[inline(always)]
    fn leading(&self, rows: usize) -> usize {
        self.0 as usize & ((1 << (4 * rows)) - 1)
    }

    /// Transposing the bits gives, for each row, four bitsets that spell its column in binary.
    /// Each square's bitset is the intersection of those four or their complements.
    #[inline(always)]
    fn mark_users(placements: &[Self], users: &mut [Vector]) {
        let mut words = [0; VECTOR_BITS];
        words.iter_mut().zip(placements).for_each(|(word, placement)| *word = placement.0);
        let mut planes = [Vector::default(); 64];
        planes
            .iter_mut()
            .zip(words.as_chunks().0)
            .for_each(|(plane, &words)| *plane = Vector(words));
        let wanted = 4 * users.len() / Self::COLUMNS;
        swap_blocks::<32>(&mut planes, wanted);
        swap_blocks::<16>(&mut planes, wanted);
        swap_blocks::<8>(&mut planes, wanted);
        swap_blocks::<4>(&mut planes, wanted);
        swap_blocks::<2>(&mut planes, wanted);
        swap_blocks::<1>(&mut planes, wanted);

        let present = Vector(std::array::from_fn(|lane| {
            Bitboard::below((placements.len() + 3 - lane) / 4).0
        }));
        for (row, digits) in users.as_chunks_mut::<16>().0.iter_mut().zip(planes.as_chunks::<4>().0)
        {
            let spelling = |low: Vector, high: Vector| {
                [
                    low.zip(high, |l, h| !l & !h),
                    low.zip(high, |l, h| l & !h),
                    low.zip(high, |l, h| !l & h),
                    low.zip(high, |l, h| l & h),
                ]
            };
            let mut low = spelling(digits[0], digits[1]);
            let high = spelling(digits[2], digits[3]);
            // Absent placements are zeros, which must not pass for column 0.
            low[0] = low[0].zip(present, |low, present| low & present);
            for (column, users) in row.iter_mut().enumerate() {
                *users = low[column % 4].zip(high[column / 4], |low, high| low & high);
            }
        }
    }

    fn marking_cycles(rows: f64) -> f64 {
        300.0 + 50.0 * rows
    }
}

/// One stage of transposing four 64×64 bit matrices, as far as the first `wanted` rows need it.
#[inline(always)]
fn swap_blocks<const WIDTH: usize>(rows: &mut [Vector; 64], wanted: usize) {
    let low_halves = u64::MAX / ((1 << WIDTH) + 1);
    for block in rows.chunks_exact_mut(2 * WIDTH).take(wanted.div_ceil(2 * WIDTH)) {
        let (upper, lower) = block.split_at_mut(WIDTH);
        for (upper, lower) in upper.iter_mut().zip(lower) {
            let differences =
                upper.zip(*lower, |upper, lower| (upper >> WIDTH ^ lower) & low_halves);
            *upper = upper.zip(differences, |upper, differences| upper ^ differences << WIDTH);
            *lower = lower.zip(differences, |lower, differences| lower ^ differences);
        }
    }
}

/// A byte for each row.
impl<const SIZE: usize> Packed for [u8; SIZE] {
    const ZERO: Self = [0; SIZE];
    const COLUMNS: usize = SIZE;

    fn pack(columns: &[u8]) -> Self {
        let mut packed = Self::ZERO;
        packed[..columns.len()].copy_from_slice(columns);
        packed
    }

    fn single(row: usize, column: usize) -> Self {
        let mut single = Self::ZERO;
        single[row] = column as u8;
        single
    }

    #[inline(always)]
    fn joined(mut self, other: Self) -> Self {
        self.iter_mut().zip(other).for_each(|(own, other)| *own |= other);
        self
    }

    #[inline(always)]
    fn column(&self, row: usize) -> usize {
        usize::from(self[row]) & 63
    }

    #[inline(always)]
    fn leading(&self, rows: usize) -> usize {
        self.iter().take(rows).fold(0, |number, &column| number * SIZE + usize::from(column))
    }

    #[inline(always)]
    fn mark_users(placements: &[Self], users: &mut [Vector]) {
        for (row, users) in users.chunks_exact_mut(SIZE).enumerate() {
            users.fill(Vector::default());
            for (index, placement) in placements.iter().enumerate() {
                users[placement.column(row)].0[index % 4] |= 1 << (index / 4);
            }
        }
    }

    fn marking_cycles(rows: f64) -> f64 {
        700.0 * rows
    }
}
