//! The signs of one board as they are read, and what they mean.

use super::doubt::Doubt;
use super::error::Fault;
use super::reading::{InputFormat, ModeRule, Reading};
use super::row::Alphabet;
use crate::board::{Board, Colour, MAX_SIZE, Mode, Square};
use crate::format::excerpt;
use crate::format::spelling::square;

const QUEEN: Square = Square::Pinned(Colour::Black);

/// What a parser gives.
pub enum Parsed {
    /// Signs, which have yet to be given their meaning.
    Grid(Grid),
    Board(Board),
}

pub struct Grid {
    signs: Vec<char>,
    /// `None` until the first sign.
    alphabet: Option<Alphabet>,
    /// Under `--from queens` any sign can be a picture's mark.
    takes_any_mark: bool,
    /// One that the parser has seen, and that the signs do not show.
    pub doubt: Option<Doubt>,
    pub has_size: bool,
}

pub fn size(value: &str) -> Result<usize, Fault> {
    let size = value.parse().ok().filter(|&size| size <= MAX_SIZE);
    size.ok_or_else(|| Fault::BadSize(excerpt(value, 24)))
}

impl Grid {
    pub fn new(reading: Reading, has_size: bool) -> Self {
        let takes_any_mark = reading.is_from(InputFormat::Queens);
        Self { signs: Vec::new(), alphabet: None, takes_any_mark, doubt: None, has_size }
    }

    pub fn count(&self) -> usize {
        self.signs.len()
    }

    pub fn alphabet(&self) -> Option<Alphabet> {
        self.alphabet
    }

    pub fn extend(&mut self, signs: &[char]) -> Result<(), Fault> {
        for &sign in signs {
            let own = match Alphabet::of(sign) {
                _ if self.takes_any_mark && !sign.is_ascii_digit() => {
                    Alphabet::Picture { open: Some('.').filter(|&dot| dot == sign) }
                }
                Some(own) => own,
                None => return Err(self.unknown(sign)),
            };
            let joined = self.alphabet.unwrap_or(own).joined(own);
            let has_digits = [self.alphabet, Some(own)].contains(&Some(Alphabet::Digits));
            let fault = || {
                if has_digits {
                    Fault::MixedSquares(excerpt(&sign.to_string(), 1))
                } else {
                    self.unknown(sign)
                }
            };
            self.alphabet = Some(joined.ok_or_else(fault)?);
        }
        self.signs.extend(signs);
        Ok(())
    }

    fn unknown(&self, sign: char) -> Fault {
        let shown = excerpt(&sign.to_string(), 1);
        if sign.is_ascii_digit() || self.alphabet == Some(Alphabet::Digits) {
            Fault::BadSquare(shown)
        } else {
            Fault::UnknownSign(shown)
        }
    }

    /// The caller has checked that the signs make a square.
    pub fn board(&self, reading: Reading, has_header: bool) -> Result<Board, Fault> {
        if let Some(doubt) = self.unsettled_doubt(reading).filter(|_| !has_header) {
            // A sheet's 1 has been taken in as the mark of a picture.
            let written = |&sign: &char| {
                if doubt == Doubt::OneAmongBlanks && sign == 'x' { '1' } else { sign }
            };
            let rows = self.rows().map(|row| row.iter().map(written).collect()).collect();
            return Err(Fault::TwoReadings { doubt, rows });
        }
        if self.takes_any_mark && !self.has_pins() {
            return Ok(self.with_queens_for_the_mark()?.with_mode(Mode::OneColour));
        }
        if self.signs.iter().any(|&sign| Alphabet::of(sign).is_none()) {
            return Err(Fault::SeveralMarks);
        }
        // `♕` is white only beside a black queen. Alone it is simply a queen.
        let has_black = self.has_any("BbQq♛");
        let board = self.map(|sign| match sign {
            '♕' if !has_black => QUEEN,
            _ => square(sign).unwrap_or(Square::Open),
        });
        let has_white = board.pins(Colour::White).next().is_some();
        let is_classic = self.has_any("Qq♛♕") && !self.has_any("Bb") && !has_white;
        Ok(if is_classic { board.with_mode(Mode::OneColour) } else { board })
    }

    fn map(&self, meaning: impl Fn(char) -> Square) -> Board {
        let size = self.count().isqrt();
        Board::from_fn(size, |at| meaning(self.signs[at.row * size + at.column]))
    }

    fn rows(&self) -> impl Iterator<Item = &[char]> {
        self.signs.chunks(self.count().isqrt().max(1))
    }

    fn is_picture(&self) -> bool {
        matches!(self.alphabet, Some(Alphabet::Picture { .. }))
    }

    fn has_any(&self, signs: &str) -> bool {
        self.is_picture() && self.signs.iter().any(|&sign| signs.contains(sign))
    }

    fn has_pins(&self) -> bool {
        self.signs.iter().any(|&sign| is_a_pin(sign))
    }

    /// `--from` and `--invert` say what the marks are, and `--colours` how many colours there are.
    fn unsettled_doubt(&self, reading: Reading) -> Option<Doubt> {
        let names_the_marks = reading.format.is_some() || reading.inverts;
        let of_marks = if names_the_marks { None } else { self.doubt_of_marks() };
        let names_the_colours = reading.mode != ModeRule::AsWritten || self.takes_any_mark;
        let hides_the_colours = !names_the_colours && self.has_any("*") && !self.has_pins();
        of_marks.or(hides_the_colours.then_some(Doubt::Colours))
    }

    fn doubt_of_marks(&self) -> Option<Doubt> {
        if self.doubt.is_some() {
            return self.doubt;
        }
        if !self.is_picture() {
            let has_few_ones = !self.has_size && self.rows().all(|row| times('1', row) <= 1);
            return has_few_ones.then_some(Doubt::FewOnes);
        }
        // With a queen in every row, the other squares make no difference.
        if self.rows().all(|row| row.iter().any(|&sign| is_a_pin(sign))) {
            return None;
        }
        // `#` is always a block, so among those an `o` is open.
        let marks = if self.has_any("#") { "*xX" } else { "*xXoO" };
        let is_once_in_each_row = |&sign: &char| self.rows().all(|row| times(sign, row) == 1);
        let single = marks.chars().find(is_once_in_each_row).filter(|_| !self.has_pins());
        // Programs print X for an empty square, but then they have no other sign for one.
        let has_no_open_sign = self.alphabet == Some(Alphabet::Picture { open: None });
        let grounds = if has_no_open_sign { "*xX" } else { "*" };
        let ground = grounds.chars().find(|&sign| 2 * times(sign, &self.signs) > self.count());
        single.map(Doubt::OneInEachRow).or(ground.map(Doubt::Mostly))
    }

    /// The empty sign is 0, a dot, or else the commonest. The other is the queen.
    fn with_queens_for_the_mark(&self) -> Result<Board, Fault> {
        let mut kinds = self.signs.clone();
        kinds.sort_unstable();
        kinds.dedup();
        let empty = match self.alphabet {
            Some(Alphabet::Picture { open: None }) => {
                kinds.iter().copied().max_by_key(|&sign| times(sign, &self.signs))
            }
            Some(Alphabet::Picture { open: dot }) => dot,
            _ => Some('0'),
        };
        kinds.retain(|&sign| Some(sign) != empty);
        let keeps_blocks = kinds.len() > 1 && kinds.contains(&'#');
        if kinds.len() - usize::from(keeps_blocks) > 1 {
            return Err(Fault::SeveralMarks);
        }
        Ok(self.map(|sign| match sign {
            _ if Some(sign) == empty => Square::Open,
            '#' if keeps_blocks => Square::Blocked,
            _ => QUEEN,
        }))
    }
}

fn times(wanted: char, signs: &[char]) -> usize {
    signs.iter().filter(|&&sign| sign == wanted).count()
}

fn is_a_pin(sign: char) -> bool {
    matches!(square(sign), Some(Square::Pinned(_)))
}
