//! The squares of one board as they are read, and the board that they make.

use super::cells;
use super::doubt::Doubt;
use super::error::{Fault, Read};
use super::line::Line;
use crate::board::{Board, Colour, MAX_SIZE, Square};
use crate::format::excerpt;
use crate::format::spelling::{is_number, square};

/// What a parser gives.
pub struct Parsed {
    pub board: Board,
    pub is_picture: bool,
    pub doubts: Vec<Doubt>,
}

impl Parsed {
    /// A board in a notation of the one-colour puzzle.
    pub fn classic(board: Board) -> Self {
        let has_one_colour = board.pins(Colour::White).next().is_none();
        Self {
            board,
            is_picture: false,
            doubts: Vec::from_iter(has_one_colour.then_some(Doubt::OneColour)),
        }
    }
}

/// The signs that a board is written in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Alphabet {
    /// 1 and 0, or else a picture with dots.
    Usual,
    /// A picture with this sign for an empty square.
    EmptyIs(char),
    /// 0 for an empty square, and 1 and 2 for the queens, as `list --format matrix` prints them.
    Matrix,
}

pub struct Squares {
    pub alphabet: Alphabet,
    /// Whether the user has said that the board's mark is a queen.
    pub marks_queens: bool,
    signs: Vec<char>,
}

impl Squares {
    pub fn new(alphabet: Alphabet, marks_queens: bool) -> Self {
        Self { alphabet, marks_queens, signs: Vec::new() }
    }

    pub fn count(&self) -> usize {
        self.signs.len()
    }

    /// Adds the squares that the values spell, and returns their number.
    pub fn extend(&mut self, values: &[&str]) -> Result<usize, Fault> {
        let bad = |text: &str| Fault::BadSquare(excerpt(text, 24));
        let before = self.count();
        for value in values {
            // Digits run together only as a whole row: `1 11 1` is a slip, not four squares.
            let is_among_others = values.len() > 1;
            if value.len() > 1
                && is_number(value)
                && (is_among_others || value.contains(['.', '-']))
            {
                return Err(bad(value));
            }
            for sign in value.chars() {
                if self.meaning(sign).is_none() {
                    return Err(if is_among_others { bad(value) } else { bad(&sign.to_string()) });
                }
                self.signs.push(sign);
                if sign.is_ascii_digit() != self.signs[0].is_ascii_digit() {
                    return Err(Fault::MixedSquares);
                }
            }
        }
        Ok(self.count() - before)
    }

    fn meaning(&self, sign: char) -> Option<Square> {
        match (self.alphabet, sign) {
            (Alphabet::Matrix, '0') => Some(Square::Open),
            (Alphabet::Matrix, '1') => Some(Square::Pinned(Colour::Black)),
            (Alphabet::Matrix, '2') => Some(Square::Pinned(Colour::White)),
            (Alphabet::Matrix, _) => None,
            (Alphabet::EmptyIs(empty), _) if sign == empty => Some(Square::Open),
            _ if self.marks_queens && !sign.is_ascii_digit() => {
                square(sign).or(Some(Square::Blocked))
            }
            _ => square(sign),
        }
    }

    /// The caller has checked that they make a square.
    pub fn finish(&self) -> Result<Parsed, Fault> {
        let size = self.count().isqrt();
        let mut board = Board::from_fn(size, |at| {
            self.meaning(self.signs[at.row * size + at.column]).unwrap_or(Square::Open)
        });
        // `♕` is white only beside a black queen. Alone it is simply a queen.
        if self.has_any("♕") && board.pins(Colour::Black).next().is_none() {
            board = board.with(board.pins(Colour::White), Square::Pinned(Colour::Black));
        }
        let mut doubts = Vec::new();
        let marked = self.marked_kind(&board);
        if self.marks_queens {
            board = self.with_queens_for(marked, board)?;
        } else if size >= 4 && !board.has_pins() && board.all(marked).map(|at| at.row).eq(0..size) {
            doubts.extend(
                self.signs_of(marked).next().map(|sign| Doubt::Queens { sign, read_as: marked }),
            );
        }
        // `Q`, and `*` for a block, are the signs of the one-colour problems of UVa, CSES and Luogu.
        if (self.marks_queens || self.has_any("Qq*♛♕"))
            && board.pins(Colour::White).next().is_none()
        {
            doubts.push(Doubt::OneColour);
        }
        Ok(Parsed { board, is_picture: self.is_picture(), doubts })
    }

    fn is_picture(&self) -> bool {
        self.signs.first().is_some_and(|sign| !sign.is_ascii_digit())
    }

    fn has_any(&self, signs: &str) -> bool {
        self.is_picture() && self.signs.iter().any(|&sign| signs.contains(sign))
    }

    fn signs_of(&self, kind: Square) -> impl Iterator<Item = char> {
        self.signs.iter().copied().filter(move |&sign| self.meaning(sign) == Some(kind))
    }

    /// What the mark that could be a queen has been read as. Of `O` and `X`, it is the rarer.
    fn marked_kind(&self, board: &Board) -> Square {
        let has_few_rings = self.has_any("oO")
            && matches!(self.alphabet, Alphabet::EmptyIs('o' | 'O'))
            && 2 * board.all(Square::Open).count() < self.count();
        if !self.is_picture() || has_few_rings { Square::Open } else { Square::Blocked }
    }

    fn with_queens_for(&self, marked: Square, board: Board) -> Result<Board, Fault> {
        let mut marks: Vec<_> =
            self.signs_of(marked).map(|sign| sign.to_ascii_uppercase()).collect();
        marks.dedup();
        let has_a_strange_mark = self.signs_of(Square::Blocked).any(|sign| square(sign).is_none());
        // A picture that has queens already keeps its blocks.
        if board.has_pins() && !has_a_strange_mark {
            return Ok(board);
        }
        if board.has_pins() || marks.len() > 1 {
            return Err(Fault::SeveralMarks);
        }
        let queen = Square::Pinned(Colour::Black);
        Ok(board.map(|_, square| if square == marked { queen } else { Square::Open }))
    }
}

/// The values in `text`, which is the line or a part of it.
pub fn values<'a>(line: &Line, text: &'a str) -> Read<Vec<&'a str>> {
    cells::values(text).ok_or_else(|| Fault::EmptyCell.at(line))
}

pub fn size(value: &str) -> Result<usize, Fault> {
    let size = value.parse().ok().filter(|&size| size <= MAX_SIZE);
    size.ok_or_else(|| Fault::BadSize(excerpt(value, 24)))
}

/// Whether a value can only be meant as a size, right or wrong.
pub fn is_size(value: &str) -> bool {
    is_number(value) && !value.starts_with('.') && !value.bytes().all(|byte| b"01".contains(&byte))
}
