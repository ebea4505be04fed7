//! A set of up to 64 small numbers in one word: the squares of a row, or some rows or columns.

use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, Not, Shl, Shr};

/// Bit i is set if index i is in the set. The operators are those of sets: `&` intersects, `|`
/// unites and `!` complements. Iterating gives the indices, lowest first.
///
/// The searches call these in their innermost loops, so every method is always inlined.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitboard(pub u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const FULL: Self = Self(u64::MAX);

    /// Empty if `index` is 64 or more, and so off any board.
    #[inline(always)]
    pub fn single(index: usize) -> Self {
        Self(1_u64.unbounded_shl(index as u32))
    }

    /// The indices `0..end`, where `end` may be 64.
    #[inline(always)]
    pub fn below(end: usize) -> Self {
        Self(!u64::MAX.unbounded_shl(end as u32))
    }

    /// The indices from `index + 1` up.
    #[inline(always)]
    pub fn above(index: usize) -> Self {
        Self(!1 << index)
    }

    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub fn contains(self, index: usize) -> bool {
        self.0 >> index & 1 == 1
    }

    #[inline(always)]
    pub fn first(self) -> Option<usize> {
        if self.is_empty() { None } else { Some(self.0.trailing_zeros() as usize) }
    }

    /// The first that is `start` or more.
    #[inline(always)]
    pub fn first_from(self, start: usize) -> Option<usize> {
        (self & !Self::below(start)).first()
    }

    #[inline(always)]
    pub fn last(self) -> Option<usize> {
        self.0.checked_ilog2().map(|index| index as usize)
    }

    #[inline(always)]
    pub fn insert(&mut self, index: usize) {
        self.0 |= 1 << index;
    }

    #[inline(always)]
    pub fn remove(&mut self, index: usize) {
        self.0 &= !(1 << index);
    }

    #[inline(always)]
    pub fn toggle(&mut self, index: usize) {
        self.0 ^= 1 << index;
    }

    /// Removes the lowest index, and returns it.
    #[inline(always)]
    pub fn pop_first(&mut self) -> Option<usize> {
        let first = self.first();
        self.0 &= self.0.wrapping_sub(1);
        first
    }

    #[inline(always)]
    pub fn iter(self) -> Indices {
        Indices(self)
    }
}

/// The indices in a [`Bitboard`], lowest first.
pub struct Indices(Bitboard);

impl Iterator for Indices {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        self.0.pop_first()
    }
}

impl IntoIterator for Bitboard {
    type Item = usize;
    type IntoIter = Indices;

    #[inline(always)]
    fn into_iter(self) -> Indices {
        self.iter()
    }
}

impl FromIterator<usize> for Bitboard {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::EMPTY;
        for index in indices {
            set.insert(index);
        }
        set
    }
}

impl Not for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl Shl<usize> for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn shl(self, places: usize) -> Self {
        Self(self.0 << places)
    }
}

impl Shr<usize> for Bitboard {
    type Output = Self;

    #[inline(always)]
    fn shr(self, places: usize) -> Self {
        Self(self.0 >> places)
    }
}

impl BitAndAssign for Bitboard {
    #[inline(always)]
    fn bitand_assign(&mut self, other: Self) {
        self.0 &= other.0;
    }
}

impl BitOrAssign for Bitboard {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_reach_both_ends_of_the_word() {
        for index in 0..64 {
            assert!(Bitboard::below(index).iter().eq(0..index));
            assert!(Bitboard::above(index).iter().eq(index + 1..64));
            assert_eq!(Bitboard::below(index).last(), index.checked_sub(1));
        }
        assert_eq!(Bitboard::below(64), Bitboard::FULL);
        assert_eq!(Bitboard::single(64), Bitboard::EMPTY);
    }
}
