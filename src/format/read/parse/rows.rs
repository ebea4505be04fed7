//! A row on each line, in digits or as a picture, with a size above it or without.
//!
//! A row of the wrong length is an error, and is never reflowed into a different board.

use std::io::BufRead;
use std::sync::Arc;

use crate::board::MAX_SIZE;
use crate::format::SavedForm;
use crate::format::read::above::Above;
use crate::format::read::error::{Fault, Read};
use crate::format::read::grid::Grid;
use crate::format::read::line::Line;
use crate::format::read::lines::Lines;
use crate::format::read::row::{self, Alphabet};
use crate::format::spelling::{signs, words};

/// Without a size, the first row gives it. Below a size, a line may also hold several rows of
/// digits, or every line one, as the contest's program would read them.
pub fn read(
    lines: &mut Lines<impl BufRead>,
    above: &Above,
    stated: Option<usize>,
    mut grid: Grid,
) -> Read<Grid> {
    let mut line = lines.next()?.unwrap_or_default();
    let mut signs = signs_of(&line, above.labels)?;
    let size = stated.unwrap_or(signs.len());
    let is_one_to_a_line = signs.len() == 1;
    loop {
        grid.extend(&signs).map_err(|fault| fault.at(&line))?;
        if size > MAX_SIZE {
            return Err(Fault::BadSize(size.to_string()).at(&line));
        }
        let found = signs.len();
        let is_the_contests = stated.is_some() && grid.alphabet() == Some(Alphabet::Digits);
        let fits = match is_the_contests {
            true if is_one_to_a_line => found == 1,
            true => found.is_multiple_of(size) && grid.count() <= size * size,
            false => found == size,
        };
        if !fits {
            return Err(Fault::Ragged { found, size }.at(&line));
        }
        if stated.is_none() || !is_as_we_write(&line, above) {
            lines.saw(SavedForm::Other);
        }
        if grid.count() == size * size {
            return Ok(grid);
        }
        let too_few = match stated {
            Some(size) => Fault::CutShort { found: grid.count(), size },
            None => Fault::NotSquare { rows: grid.count() / size, size },
        };
        line = next_row(lines, &grid, size)?.ok_or_else(|| too_few.at(&line))?;
        signs = signs_of(&line, above.labels)?;
    }
}

/// `None` if the input ends, or goes on with words or a size.
fn next_row(lines: &mut Lines<impl BufRead>, grid: &Grid, size: usize) -> Read<Option<Arc<Line>>> {
    while let Some(line) = lines.next()? {
        let belongs = line.row.as_ref().is_some_and(|row| {
            row.width() == size
                && grid.alphabet().is_some_and(|it| it.joined(row.alphabet).is_some())
        });
        if belongs || !line.is_filler() {
            return Ok((belongs || is_meant_as_a_row(&line, size)).then_some(line));
        }
        if !line.is_blank() {
            lines.saw(SavedForm::Annotated);
        }
    }
    Ok(None)
}

/// This decides only which error is given: that of a wrong row, or that of a missing one.
fn is_meant_as_a_row(line: &Line, size: usize) -> bool {
    let count = signs(&line.text).count();
    let squares = signs(&line.text).filter(|&sign| Alphabet::of(sign).is_some()).count();
    let cells = match words(&line.text).count() {
        1 => count,
        several => several,
    };
    line.row.is_some() || line.is_numbers() || cells == size || 2 * squares > count
}

/// Below column labels, whatever stands before the squares is the row's label.
fn signs_of(line: &Line, labels: Option<usize>) -> Read<Vec<char>> {
    match &line.row {
        Some(row) if labels.is_none_or(|count| count == row.width()) => Ok(row.signs.clone()),
        _ => {
            let has_a_label = labels.is_none() && line.text.contains('.');
            let text =
                row::after_a_number(&line.text).filter(|_| has_a_label && !line.is_numbers());
            let mut cells = row::cells(text.unwrap_or(&line.text)).map_err(|it| it.at(line))?;
            if labels.is_some_and(|count| cells.len() == count + 1 || cells.len() == 2) {
                cells.remove(0);
            }
            row::signs(&cells).map_err(|fault| fault.at(line))
        }
    }
}

fn is_as_we_write(line: &Line, above: &Above) -> bool {
    match above.header {
        Some(_) => line.text.chars().all(|c| ".#BWQ".contains(c)),
        None => line.text.split_whitespace().all(|value| matches!(value, "0" | "1")),
    }
}
