//! The squares that one colour may use, as a set of columns for each row.

use crate::board::{Bitboard, Board, Colour, MAX_SIZE, Position, Square, Symmetry};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Masks {
    size: usize,
    rows: [Bitboard; MAX_SIZE],
}

/// The squares of another row that a queen attacks.
pub fn attacks_in_row(queen: Position, row: usize) -> Bitboard {
    let column = Bitboard::single(queen.column);
    let distance = queen.row.abs_diff(row);
    column | column << distance | column >> distance
}

impl Masks {
    fn empty(size: usize) -> Self {
        Self { size, rows: [Bitboard::EMPTY; MAX_SIZE] }
    }

    /// The squares that are not blocked, not the other colour's pin, and not attacked by a pin.
    pub fn of(board: &Board, colour: Colour) -> Self {
        let mut masks = Self::empty(board.size());
        for (at, square) in board.squares() {
            if square == Square::Open || square == Square::Pinned(colour) {
                masks.rows[at.row].insert(at.column);
            }
        }
        for pin in board.pins(colour) {
            masks.place(pin);
        }
        masks
    }

    pub fn size(&self) -> usize {
        self.size
    }

    pub fn rows(&self) -> &[Bitboard] {
        &self.rows[..self.size]
    }

    pub fn allows(&self, at: Position) -> bool {
        self.rows[at.row].contains(at.column)
    }

    pub fn squares_in_row(&self, row: usize) -> impl Iterator<Item = Position> + use<> {
        self.rows[row].iter().map(move |column| Position::new(row, column))
    }

    pub fn squares(&self) -> impl Iterator<Item = Position> {
        (0..self.size).flat_map(|row| self.squares_in_row(row))
    }

    /// The leftmost usable column of each row. For a decided row that is where its queen stands.
    pub fn first_columns(&self) -> impl Iterator<Item = u8> {
        self.rows().iter().map(|columns| columns.first().unwrap_or(0) as u8)
    }

    /// How many squares a row has on average, rounded up; at least one.
    pub fn breadth(&self) -> usize {
        self.squares().count().div_ceil(self.size.max(1)).max(1)
    }

    /// The rows that still have a choice of squares.
    pub fn undecided_rows(&self) -> impl DoubleEndedIterator<Item = usize> {
        (0..self.size).filter(|&row| self.rows[row].len() > 1)
    }

    pub fn keep(&mut self, row: usize, columns: Bitboard) {
        self.rows[row] &= columns;
    }

    /// Leaves only the placements that have no queen here.
    pub fn forbid(&mut self, at: Position) {
        self.rows[at.row].remove(at.column);
    }

    /// Leaves only the placements that have a queen here.
    pub fn place(&mut self, queen: Position) {
        for row in 0..self.size {
            if row == queen.row {
                self.keep(row, Bitboard::single(queen.column));
            } else {
                self.keep(row, !attacks_in_row(queen, row));
            }
        }
    }

    /// The same placements, divided by their queen in this row.
    pub fn split(&self, row: usize) -> impl Iterator<Item = Self> {
        self.squares_in_row(row).map(|queen| {
            let mut part = self.clone();
            part.place(queen);
            part
        })
    }

    /// Places the queen of every row that has one square left (unit propagation). False if a row
    /// has none.
    pub fn place_forced_queens(&mut self) -> bool {
        let mut unplaced = Bitboard::below(self.size);
        while let Some(row) = unplaced.iter().find(|&row| self.rows[row].len() <= 1) {
            let Some(column) = self.rows[row].first() else { return false };
            self.place(Position::new(row, column));
            unplaced.remove(row);
        }
        true
    }

    pub fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = Self::empty(self.size);
        for at in self.squares() {
            let to = symmetry.apply(at, self.size);
            image.rows[to.row].insert(to.column);
        }
        image
    }
}
