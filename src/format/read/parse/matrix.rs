//! A solution as `list --format matrix` prints it: 0 is empty, 1 is black and 2 is white.

use std::io::BufRead;

use crate::board::{Board, Colour, MAX_SIZE, Square};
use crate::format::read::error::{Fault, Read};
use crate::format::read::line::Line;
use crate::format::read::lines::Lines;
use crate::format::spelling::words;

/// One such line could also be a 2×2 board in the judge format, so it takes two.
pub fn starts(line: &Line, lines: &mut Lines<impl BufRead>) -> Read<bool> {
    let Some(first) = row(line) else { return Ok(false) };
    let next = lines.find(1, |line| !line.is_filler())?;
    Ok(next.and_then(|next| row(&next.line)).is_some_and(|next| next.len() == first.len()))
}

pub fn read(lines: &mut Lines<impl BufRead>, stated: Option<usize>) -> Read<Board> {
    let mut last = lines.peek(0)?.unwrap_or_default();
    let size = stated.unwrap_or(words(&last.text).count());
    let mut rows = Vec::new();
    while rows.len() < size {
        let too_few = || Fault::NotSquare { rows: rows.len(), size }.at(&last);
        let below = lines.find(0, |line| !line.is_filler())?.ok_or_else(too_few)?;
        let squares = row(&below.line).ok_or_else(too_few)?;
        if squares.len() != size {
            return Err(Fault::Ragged { found: squares.len(), size }.at(&below.line));
        }
        rows.push(squares);
        lines.skip(below.distance + 1);
        last = below.line;
    }
    Ok(Board::from_fn(size, |at| rows[at.row][at.column]))
}

/// `None` unless the line has a single 1, a single 2, and zeros.
fn row(line: &Line) -> Option<Vec<Square>> {
    let square = |digit| match digit {
        "0" => Some(Square::Open),
        "1" => Some(Square::Pinned(Colour::Black)),
        "2" => Some(Square::Pinned(Colour::White)),
        _ => None,
    };
    let squares: Vec<_> = words(&line.text).map(square).collect::<Option<_>>()?;
    let has_one = |colour| squares.iter().filter(|&&it| it == Square::Pinned(colour)).count() == 1;
    let is_a_row =
        (4..=MAX_SIZE).contains(&squares.len()) && has_one(Colour::Black) && has_one(Colour::White);
    is_a_row.then_some(squares)
}
