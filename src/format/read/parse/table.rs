//! A spreadsheet saved as CSV or TSV, in which the empty squares were left blank.

use std::io::BufRead;

use crate::board::MAX_SIZE;
use crate::format::read::block::Block;
use crate::format::read::error::{Fault, Read};
use crate::format::read::line::Line;
use crate::format::read::lines::Lines;
use crate::format::read::squares::{Parsed, Squares};
use crate::format::spelling::{ascii_twin, is_visible, may_be_empty, square};

/// The line's cells as the row of a picture; `None` unless each is blank or one mark.
pub fn row(line: &Line, delimiter: char, any_mark: bool) -> Option<Vec<char>> {
    // A blank first or last cell between tabs has been trimmed from the line's text.
    let text: String = line.written.chars().filter(is_visible).map(ascii_twin).collect();
    let is_mark = |sign: char| {
        !".0".contains(sign) && (square(sign).is_some() || (any_mark && !may_be_empty(sign)))
    };
    let sign = |cell: &str| match cell.trim_matches([' ', '"']) {
        "" => Some('.'),
        cell => cell.parse().ok().filter(|&sign| is_mark(sign)),
    };
    let cells: Option<Vec<char>> = text.split(delimiter).take(MAX_SIZE + 1).map(sign).collect();
    cells.filter(|cells| (2..=MAX_SIZE).contains(&cells.len()))
}

/// Every line has as many cells as there are lines, because a blank line is a row too.
pub fn read(
    block: &Block,
    delimiter: char,
    lines: &mut Lines<impl BufRead>,
    mut squares: Squares,
) -> Read<Parsed> {
    let mut last = block.first.clone();
    let size = block.above.size().unwrap_or(last.written.matches(delimiter).count() + 1);
    for rows in 0..size {
        let line = lines.next()?;
        let Some((signs, line)) = line.and_then(|line| Some((row(&line, delimiter, true)?, line)))
        else {
            return Err(Fault::NotSquare { rows, size }.at(&last));
        };
        // A 1 among blanks could be an open square, a block or a queen.
        if signs.contains(&'1') && !squares.marks_queens {
            return Err(Fault::EmptyCell.at(&line));
        }
        let picture = String::from_iter(signs).replace('1', "Q");
        let found = squares.extend(&[&picture]).map_err(|fault| fault.at(&line))?;
        if found != size {
            return Err(Fault::Ragged { found, size }.at(&line));
        }
        last = line;
    }
    if block.above.size.is_none()
        && let Some(next) = lines.peek(0)?
        && row(&next, delimiter, false).is_some_and(|row| row.len() == size)
    {
        return Err(Fault::ExtraRow { size }.at(&next));
    }
    squares.finish().map_err(|fault| fault.at(&block.first))
}
