//! A problem as *lines* that each need one queen: every row and every column, for each colour.
//!
//! A line is one word, with a bit for each square that it started with, not for each square of the
//! board. On a heavily blocked board 16 bits are enough, and a vector holds 16 lines. Placing a
//! queen is then one AND with a table of what she leaves, and the same pass finds the line with
//! the fewest squares, which is the one to branch on. It is an exact cover problem, and that is
//! the rule of Knuth's Algorithm X.

use std::ops::{BitAnd, BitOr, Not};

use fearless_simd::prelude::*;
use fearless_simd::u16x16;

use crate::board::{Bitboard, Colour, Position, Symmetry};
use crate::solver::Problem;
use crate::solver::masks::{Masks, attacks_in_row};

const GROUP: usize = 16;

/// A line's word. Its top bit says that the line still needs a queen; a served line is zero.
pub trait Word:
    Copy + Send + 'static + BitAnd<Output = Self> + BitOr<Output = Self> + Not<Output = Self>
{
    const ZERO: Self;
    const WAITING: Self;
    fn from_squares(squares: Bitboard) -> Self;
    fn squares(self) -> Bitboard;
    fn ones(self) -> u16;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            const ZERO: Self = 0;
            const WAITING: Self = 1 << (<$word>::BITS - 1);
            #[inline(always)]
            fn from_squares(squares: Bitboard) -> Self {
                squares.0 as Self
            }
            #[inline(always)]
            fn squares(self) -> Bitboard {
                Bitboard((self & !Self::WAITING) as u64)
            }
            #[inline(always)]
            fn ones(self) -> u16 {
                self.count_ones() as u16
            }
        }
    )*};
}
words!(u16, u32, u64, u128);

/// Calls a function that is generic over [`Word`] with the narrowest that fits the problem.
macro_rules! by_width {
    ($problem:expr, $function:ident($($argument:expr),*)) => {
        match $crate::solver::find::Lines::<u16>::longest($problem) {
            ..16 => $function::<u16>($($argument),*),
            16..32 => $function::<u32>($($argument),*),
            32..64 => $function::<u64>($($argument),*),
            _ => $function::<u128>($($argument),*),
        }
    };
}
pub(crate) use by_width;

/// Every line's word, in groups that the compiler turns into vectors.
pub type State<W> = [[W; GROUP]];

/// The line with the fewest squares left, and that number.
#[derive(Clone, Copy)]
pub struct Tightest(u16);

impl Tightest {
    /// `None` when every line has its queen.
    #[inline(always)]
    pub fn line(self) -> Option<usize> {
        (self.0 < 0xff00).then_some(usize::from(self.0 & 0xff))
    }
}

/// A queen, as a bit in her row's line and a bit in her column's.
#[derive(Clone, Copy, Default)]
pub struct Queen {
    pub lines: [u8; 2],
    pub bits: [u8; 2],
}

pub struct Lines<W> {
    size: usize,
    /// Each line's squares at the start: black's rows, black's columns, then the same for white.
    start: Vec<Bitboard>,
    /// The queen for each bit of each line, [`Self::stride`] to a line.
    queens: Vec<Queen>,
    stride: usize,
    /// What each queen leaves. Most are never placed, so they are worked out on first use.
    leaves: Vec<[W; GROUP]>,
    leaves_at: Vec<u32>,
}

const NOT_YET: u32 = u32::MAX;

fn starting_squares(problem: &Problem) -> Vec<Bitboard> {
    let both_ways =
        |masks: &Masks| [masks.rows(), masks.transformed(Symmetry::Transpose).rows()].concat();
    problem.colours().iter().flat_map(|&colour| both_ways(problem.masks(colour))).collect()
}

fn longest(lines: &[Bitboard]) -> usize {
    lines.iter().map(|line| line.len()).max().unwrap_or(0)
}

impl<W: Word> Lines<W> {
    pub fn longest(problem: &Problem) -> usize {
        longest(&starting_squares(problem))
    }

    pub fn new(problem: &Problem) -> Self {
        let size = problem.size();
        let start = starting_squares(problem);
        let stride = longest(&start);
        let queens = vec![Queen::default(); start.len() * stride];
        let leaves_at = vec![NOT_YET; start.len() * stride];
        let mut lines = Self { size, start, queens, stride, leaves: Vec::new(), leaves_at };
        for &colour in problem.colours() {
            for at in problem.masks(colour).squares() {
                let queen = lines.queen_on(colour, at);
                for side in 0..2 {
                    lines.queens
                        [usize::from(queen.lines[side]) * stride + usize::from(queen.bits[side])] =
                        queen;
                }
            }
        }
        lines
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// The length of a [`State`].
    #[inline(always)]
    pub fn groups(&self) -> usize {
        self.start.len().div_ceil(GROUP)
    }

    pub fn first_state(&self) -> Vec<[W; GROUP]> {
        let mut state = vec![[W::ZERO; GROUP]; self.groups()];
        for (word, squares) in state.as_flattened_mut().iter_mut().zip(&self.start) {
            *word = W::WAITING | W::from_squares(Bitboard::below(squares.len()));
        }
        state
    }

    fn first_line(&self, colour: Colour) -> usize {
        2 * self.size * colour as usize
    }

    pub fn queen_on(&self, colour: Colour, at: Position) -> Queen {
        let row = self.first_line(colour) + at.row;
        let column = self.first_line(colour) + self.size + at.column;
        let rank =
            |line: usize, index: usize| (self.start[line] & Bitboard::below(index)).len() as u8;
        Queen {
            lines: [row as u8, column as u8],
            bits: [rank(row, at.column), rank(column, at.row)],
        }
    }

    #[inline(always)]
    pub fn queen(&self, line: usize, bit: usize) -> Queen {
        self.queens[line * self.stride + bit]
    }

    pub fn square(&self, queen: Queen) -> (Colour, Position) {
        let [row, column] = queen.lines.map(usize::from);
        let colour = if row < self.size { Colour::Black } else { Colour::White };
        (colour, Position::new(row % self.size, column % self.size))
    }

    /// Writes to `child` the state with this queen placed.
    #[inline(always)]
    pub fn place<S: Simd>(
        &mut self,
        simd: S,
        queen: Queen,
        parent: &State<W>,
        child: &mut State<W>,
    ) -> Tightest {
        let index = usize::from(queen.lines[0]) * self.stride + usize::from(queen.bits[0]);
        if self.leaves_at[index] == NOT_YET {
            self.leaves_at[index] = self.leaves.len() as u32;
            self.work_out_leaves(queen);
        }
        let leaves = &self.leaves[self.leaves_at[index] as usize..];
        for ((child, parent), leaves) in child.iter_mut().zip(parent).zip(leaves) {
            *child = std::array::from_fn(|lane| parent[lane] & leaves[lane]);
        }
        Self::tightest(simd, child)
    }

    /// Rules out one queen.
    #[inline(always)]
    pub fn strike(queen: Queen, state: &mut State<W>) {
        for (line, bit) in queen.lines.into_iter().zip(queen.bits) {
            let word = &mut state.as_flattened_mut()[usize::from(line)];
            *word = *word & !W::from_squares(Bitboard(1 << bit));
        }
    }

    #[inline(always)]
    pub fn tightest<S: Simd>(simd: S, state: &State<W>) -> Tightest {
        // The count of squares in the high byte, which wraps to 255 for a served line, and the
        // line in the low byte: the least of these names the line.
        let mut least = u16x16::splat(simd, u16::MAX);
        let mut lines = u16x16::simd_from(simd, std::array::from_fn(|lane| lane as u16));
        for group in state {
            let ones = u16x16::simd_from(simd, std::array::from_fn(|lane| group[lane].ones()));
            least = least.min((ones - 1) << 8 | lines);
            lines += GROUP as u16;
        }
        Tightest(least.reduce_min())
    }

    #[cold]
    fn work_out_leaves(&mut self, queen: Queen) {
        let (colour, at) = self.square(queen);
        let mut leaves = vec![[!W::ZERO; GROUP]; self.groups()];
        for row in 0..self.size {
            let attacked = if row == at.row { Bitboard::FULL } else { attacks_in_row(at, row) };
            for column in self.start[self.first_line(colour) + row] & attacked {
                Self::strike(self.queen_on(colour, Position::new(row, column)), &mut leaves);
            }
        }
        let rivals_row = self.start.get(self.first_line(colour.other()) + at.row);
        if rivals_row.is_some_and(|squares| squares.contains(at.column)) {
            Self::strike(self.queen_on(colour.other(), at), &mut leaves);
        }
        for line in queen.lines {
            leaves.as_flattened_mut()[usize::from(line)] = W::ZERO;
        }
        self.leaves.extend(leaves);
    }
}
