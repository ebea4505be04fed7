//! The squares on which a queen of each colour could still stand.

use crate::board::{Axis, Bitboard, Board, ByColour, Colour, MAX_SIZE, Position};
use crate::solver::Masks;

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
        self.axis.index(at, MAX_SIZE) == self.index
    }
}

/// A queen's own square stays free for her colour.
#[derive(Clone)]
pub struct Free {
    size: usize,
    colours: &'static [Colour],
    masks: ByColour<Masks>,
    rows_with_a_queen: ByColour<Bitboard>,
}

impl Free {
    pub fn of(board: &Board) -> Self {
        Self {
            size: board.size(),
            colours: board.mode().colours(),
            masks: ByColour::from_fn(|colour| Masks::of(board, colour)),
            rows_with_a_queen: ByColour::from_fn(|colour| {
                board.pins(colour).map(|at| at.row).collect()
            }),
        }
    }

    pub fn contains(&self, Queen { colour, at }: Queen) -> bool {
        self.masks[colour].allows(at)
    }

    pub fn strike(&mut self, Queen { colour, at }: Queen) {
        self.masks[colour].forbid(at);
    }

    /// Strikes out what she attacks for her colour, and her own square for the other.
    pub fn place(&mut self, Queen { colour, at }: Queen) {
        self.masks[colour].place(at);
        self.strike(Queen { colour: colour.other(), at });
        self.rows_with_a_queen[colour].insert(at.row);
    }

    pub fn is_full(&self) -> bool {
        self.colours.iter().all(|&colour| self.rows_with_a_queen[colour].len() == self.size)
    }

    /// Every queen that could still be added.
    pub fn candidates(&self) -> Vec<Queen> {
        let of = |&colour: &Colour| {
            let is_in_an_open_row =
                move |at: &Position| !self.rows_with_a_queen[colour].contains(at.row);
            self.masks[colour]
                .squares()
                .filter(is_in_an_open_row)
                .map(move |at| Queen { colour, at })
        };
        self.colours.iter().flat_map(of).collect()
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
            let rows = self.masks[colour].rows();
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
                let row = self.masks[colour].rows()[index];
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
        let attacks_all = |from: &Position| squares.iter().all(|&at| from.attacks(at));
        self.masks[colour].squares().filter(attacks_all).collect()
    }
}
