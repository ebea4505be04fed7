//! The squares on which a queen of each colour could still stand.

use crate::board::{Axis, Bitboard, Board, ByColour, Colour, MAX_SIZE, Position, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Queen {
    pub colour: Colour,
    pub at: Position,
}

/// A row or a column, which needs one queen of this colour.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub colour: Colour,
    pub axis: Axis,
    pub index: usize,
}

impl Line {
    pub fn contains(self, at: Position) -> bool {
        self.index == if self.axis == Axis::Row { at.row } else { at.column }
    }
}

/// A queen's own square stays free for her colour.
#[derive(Clone)]
pub struct Free {
    size: usize,
    colours: &'static [Colour],
    rows: ByColour<[Bitboard; MAX_SIZE]>,
    rows_with_a_queen: ByColour<Bitboard>,
}

impl Free {
    pub fn of(board: &Board) -> Self {
        let mut free = Self {
            size: board.size(),
            colours: board.mode().colours(),
            rows: ByColour::from_fn(|_| [Bitboard::EMPTY; MAX_SIZE]),
            rows_with_a_queen: ByColour::default(),
        };
        for &colour in free.colours {
            for at in board.all(Square::Open).chain(board.pins(colour)) {
                free.rows[colour][at.row].insert(at.column);
            }
            for at in board.pins(colour) {
                free.place(Queen { colour, at });
            }
        }
        free
    }

    pub fn contains(&self, Queen { colour, at }: Queen) -> bool {
        self.rows[colour][at.row].contains(at.column)
    }

    pub fn strike(&mut self, Queen { colour, at }: Queen) {
        self.rows[colour][at.row].remove(at.column);
    }

    /// Strikes out what she attacks for her colour, and her own square for the other.
    pub fn place(&mut self, Queen { colour, at }: Queen) {
        for row in 0..self.size {
            self.rows[colour][row] &= !attacked_in(row, at);
        }
        self.strike(Queen { colour: colour.other(), at });
        self.rows_with_a_queen[colour].insert(at.row);
    }

    pub fn is_full(&self) -> bool {
        self.colours.iter().all(|&colour| self.rows_with_a_queen[colour].len() == self.size)
    }

    /// Every queen that could still be added.
    pub fn candidates(&self) -> Vec<Queen> {
        let rows = self.lines().filter(|line| line.axis == Axis::Row);
        let queens = rows
            .flat_map(|row| self.squares_in(row).map(move |at| Queen { colour: row.colour, at }));
        queens
            .filter(|queen| !self.rows_with_a_queen[queen.colour].contains(queen.at.row))
            .collect()
    }

    /// Black's rows, black's columns, and then white's.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.colours.iter().flat_map(move |&colour| {
            [Axis::Row, Axis::Column]
                .into_iter()
                .flat_map(move |axis| (0..self.size).map(move |index| Line { colour, axis, index }))
        })
    }

    pub fn squares_in(&self, line: Line) -> impl Iterator<Item = Position> {
        let square = move |along| match line.axis {
            Axis::Row => Position::new(line.index, along),
            _ => Position::new(along, line.index),
        };
        (0..self.size)
            .map(square)
            .filter(move |&at| self.contains(Queen { colour: line.colour, at }))
    }

    /// A line with no free square.
    pub fn empty_line(&self) -> Option<Line> {
        self.colours.iter().find_map(|&colour| {
            let rows = &self.rows[colour][..self.size];
            let columns = rows.iter().fold(Bitboard::EMPTY, |columns, &row| columns | row);
            match rows.iter().position(|row| row.is_empty()) {
                Some(index) => Some(Line { colour, axis: Axis::Row, index }),
                None => (!columns & Bitboard::below(self.size)).first().map(|index| Line {
                    colour,
                    axis: Axis::Column,
                    index,
                }),
            }
        })
    }

    /// A line with one free square, on which no queen stands yet.
    pub fn line_with_one_square(&self) -> Option<Line> {
        self.colours.iter().find_map(|&colour| {
            let mut once = Bitboard::EMPTY;
            let mut twice = Bitboard::EMPTY;
            for index in !self.rows_with_a_queen[colour] & Bitboard::below(self.size) {
                let row = self.rows[colour][index];
                if row.len() == 1 {
                    return Some(Line { colour, axis: Axis::Row, index });
                }
                twice |= once & row;
                once |= row;
            }
            (once & !twice).first().map(|index| Line { colour, axis: Axis::Column, index })
        })
    }

    /// The free squares that attack every one of these.
    pub fn attacking_all(&self, colour: Colour, squares: &[Position]) -> Vec<Position> {
        let in_row = |row: usize| {
            let columns = squares
                .iter()
                .fold(self.rows[colour][row], |columns, &at| columns & attacked_in(row, at));
            columns.iter().map(move |column| Position::new(row, column))
        };
        (0..self.size).flat_map(in_row).collect()
    }
}

fn attacked_in(row: usize, queen: Position) -> Bitboard {
    let column = Bitboard::single(queen.column);
    match row.abs_diff(queen.row) {
        0 => !column,
        distance => column | column << distance | column >> distance,
    }
}
