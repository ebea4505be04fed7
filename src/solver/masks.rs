//! The squares that one colour may use, as a bit mask for each row.

use crate::board::{Board, Colour, MAX_SIZE, Position, Square, Symmetry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Masks {
    size: usize,
    rows: [u64; MAX_SIZE],
}

/// The indices of the set bits, lowest first.
pub fn bits(mut mask: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (mask != 0).then(|| mask.trailing_zeros() as usize);
        mask &= mask.wrapping_sub(1);
        lowest
    })
}

/// The bits below `count`, which may be 64.
pub fn below(count: usize) -> u64 {
    ((1u128 << count) - 1) as u64
}

/// The squares of another row that a queen attacks.
pub fn attacks_in_row(queen: Position, row: usize) -> u64 {
    let bit = 1u64 << queen.column;
    let distance = queen.row.abs_diff(row);
    bit | bit << distance | bit >> distance
}

impl Masks {
    /// The squares that are not blocked, not the other colour's pin, and not attacked by a pin.
    pub fn of(board: &Board, colour: Colour) -> Self {
        let mut masks = Self { size: board.size(), rows: [0; MAX_SIZE] };
        for (at, square) in board.squares() {
            let usable = square == Square::Open || square == Square::Pinned(colour);
            masks.rows[at.row] |= u64::from(usable) << at.column;
        }
        board.pins(colour).for_each(|pin| masks.place(pin));
        masks
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn rows(&self) -> &[u64] {
        &self.rows[..self.size]
    }

    pub fn allows(&self, at: Position) -> bool {
        self.rows[at.row] >> at.column & 1 == 1
    }

    pub fn squares(&self) -> impl Iterator<Item = Position> {
        (0..self.size)
            .flat_map(|row| bits(self.rows[row]).map(move |column| Position::new(row, column)))
    }

    /// How many squares a row has on average, rounded up; at least one.
    pub fn breadth(&self) -> usize {
        self.squares().count().div_ceil(self.size.max(1)).max(1)
    }

    /// The rows that still have a choice of squares.
    pub fn undecided_rows(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.size).filter(|&row| self.rows[row].count_ones() > 1)
    }

    pub fn keep(&mut self, row: usize, columns: u64) {
        self.rows[row] &= columns;
    }

    /// Leaves only the placements that have a queen here.
    pub fn place(&mut self, queen: Position) {
        for row in 0..self.size {
            self.keep(
                row,
                if row == queen.row { 1 << queen.column } else { !attacks_in_row(queen, row) },
            );
        }
    }

    /// The same placements, divided by their queen in this row.
    pub fn split(&self, row: usize) -> impl Iterator<Item = Self> {
        bits(self.rows[row]).map(move |column| {
            let mut part = self.clone();
            part.place(Position::new(row, column));
            part
        })
    }

    /// Places the queen of every row that has one square left. False if a row has none.
    pub fn settle(&mut self) -> bool {
        let mut unplaced = below(self.size);
        while let Some(row) = bits(unplaced).find(|&row| self.rows[row].count_ones() <= 1) {
            let Some(column) = bits(self.rows[row]).next() else { return false };
            self.place(Position::new(row, column));
            unplaced ^= 1 << row;
        }
        true
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self { size: self.size, rows: [0; MAX_SIZE] };
        for to in self.squares().map(|at| symmetry.apply(at, self.size)) {
            image.rows[to.row] |= 1 << to.column;
        }
        image
    }
}
