//! A solution written as the column in each row: `1 3 5 2 4`, `13524`, `solution = [1, 3, 0, 2]`, or
//! our own `line` and `json`. Its queens become pins, so the board counts 1 if the solution is right.

use super::error::{Fault, Read};
use super::line::Line;
use crate::board::{Board, Colour, MAX_SIZE, Mode, Position, Square};
use crate::format::spelling::words;

struct Columns {
    black: Vec<usize>,
    /// Empty if there is one colour.
    white: Vec<usize>,
    style: Style,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Bare,
    /// After a name, and a colon or an equals sign.
    Named,
    /// Digits run together.
    Run,
}

/// The board whose pins are the queens that this line lists.
pub fn board_of(line: &Line) -> Read<Board> {
    let columns = Columns::of(&line.text).ok_or(Fault::NotAsStated);
    columns.and_then(|columns| columns.board()).map_err(|fault| fault.at(line))
}

/// `None` unless the text is several numbers.
pub fn any_style(text: &str) -> Option<Style> {
    Columns::of(text).filter(|it| it.black.len() > 1 || is_json(text)).map(|it| it.style)
}

/// `None` unless the numbers are likely to be columns. The judge format is nearly all 0 and 1.
pub fn style(text: &str) -> Option<Style> {
    // Most lines of a large input end here.
    let has_a_column = text.len() >= 4 && text.contains(|c: char| c > '1');
    let columns = has_a_column.then(|| Columns::of(text))??;
    let size = columns.black.len();
    let large = columns.all().filter(|&column| column > 1).count();
    let is_likely = size >= 4
        && 2 * large >= columns.all().count()
        && columns.all().all(|column| column <= size);
    (is_likely || is_json(text)).then_some(columns.style)
}

fn is_json(text: &str) -> bool {
    text.contains("\"black\"")
}

impl Columns {
    fn of(text: &str) -> Option<Self> {
        let field =
            |key: &str| numbers(text.split_once(key)?.1.split_once('[')?.1.split_once(']')?.0);
        let columns = if let Some(black) = field("\"black\"") {
            Self { black, white: field("\"white\"").unwrap_or_default(), style: Style::Bare }
        } else {
            let named = text.rsplit_once([':', '=']).map(|(_, list)| list);
            let style = match named {
                Some(_) => Style::Named,
                None if words(text).count() == 1 => Style::Run,
                None => Style::Bare,
            };
            match named.unwrap_or(text).split('|').collect::<Vec<_>>()[..] {
                [black, white] => Self { black: numbers(black)?, white: numbers(white)?, style },
                _ => Self { black: numbers(named.unwrap_or(text))?, white: Vec::new(), style },
            }
        };
        let size = columns.black.len();
        (size > 0 && [0, size].contains(&columns.white.len())).then_some(columns)
    }

    fn all(&self) -> impl Iterator<Item = usize> {
        self.black.iter().chain(&self.white).copied()
    }

    fn board(&self) -> Result<Board, Fault> {
        let size = self.black.len();
        let first = match (self.all().min(), self.all().max()) {
            _ if size > MAX_SIZE => return Err(Fault::BadSize(size.to_string())),
            (Some(0), Some(largest)) if largest < size => 0,
            (Some(1..), Some(largest)) if largest == size => 1,
            _ => return Err(Fault::ColumnsFromZeroOrOne { size }),
        };
        if self.white.iter().zip(&self.black).any(|(white, black)| white == black) {
            return Err(Fault::SharedSquare);
        }
        let board = Board::from_fn(size, |Position { row, column }| {
            if self.black[row] == column + first {
                Square::Pinned(Colour::Black)
            } else if self.white.get(row) == Some(&(column + first)) {
                Square::Pinned(Colour::White)
            } else {
                Square::Open
            }
        });
        Ok(if self.white.is_empty() { board.with_mode(Mode::OneColour) } else { board })
    }
}

fn numbers(text: &str) -> Option<Vec<usize>> {
    let inner =
        text.trim().trim_start_matches(['[', '(', '{']).trim_end_matches([']', ')', '}', ';', ',']);
    match words(inner).take(MAX_SIZE + 1).collect::<Vec<_>>()[..] {
        // Digits run together are columns only if none comes twice, or they could be a size.
        [run]
            if (4..=10).contains(&run.len())
                && run.chars().all(|digit| run.matches(digit).count() == 1) =>
        {
            run.chars().map(|digit| Some(digit.to_digit(10)? as usize)).collect()
        }
        ref values => values.iter().map(|value| value.parse().ok()).collect(),
    }
}
