//! A spreadsheet saved as CSV or TSV, in which the open squares were left blank.
//!
//! An empty row or a spare column looks like open squares. So the board is the sheet if that is
//! square, and otherwise the only square in it that holds every mark.

use std::io::BufRead;
use std::ops::Range;

use crate::board::MAX_SIZE;
use crate::format::read::above::Above;
use crate::format::read::doubt::Doubt;
use crate::format::read::error::{Fault, Read};
use crate::format::read::grid::Grid;
use crate::format::read::line::{Line, Place};
use crate::format::read::lines::Lines;
use crate::format::read::row::{BRACKETS, plain};
use crate::format::spelling::{ascii_twin, is_visible, may_be_empty};

/// `None` is a blank cell.
type Cells = Vec<Option<char>>;

struct Sheet {
    rows: Vec<Cells>,
    /// How many lines they take.
    height: usize,
}

/// The delimiter, if a sheet with blank cells begins on this line.
pub fn starts(line: &Line, above: &Above, lines: &mut Lines<impl BufRead>) -> Read<Option<char>> {
    let delimiter = [',', ';', '\t'].into_iter().find(|&c| line.written.contains(c));
    let Some(delimiter) = delimiter else { return Ok(None) };
    // The look from the first of several empty rows has covered the others.
    let is_an_empty_row = |line: &Line| {
        cells(line, delimiter, None).is_some_and(|row| row.iter().all(Option::is_none))
    };
    if is_an_empty_row(line) && above.touching.as_deref().is_some_and(is_an_empty_row) {
        return Ok(None);
    }
    let Some(Sheet { rows, .. }) = Sheet::ahead(lines, delimiter, above.labels)? else {
        return Ok(None);
    };
    let has_blanks = rows.iter().flatten().any(Option::is_none);
    let has_marks = rows.iter().flatten().any(Option::is_some);
    let is_a_board = has_marks || above.size() == Some(rows.len());
    Ok((rows.len() > 1 && has_blanks && is_a_board).then_some(delimiter))
}

pub fn read(
    lines: &mut Lines<impl BufRead>,
    delimiter: char,
    above: &Above,
    stated: Option<usize>,
    mut grid: Grid,
) -> Read<Grid> {
    let first = lines.peek(0)?.unwrap_or_default();
    let sheet = Sheet::ahead(lines, delimiter, above.labels)?.ok_or(Fault::NoBoard)?;
    lines.skip(sheet.height);
    let Window { rows, columns } = sheet.window(stated).map_err(|fault| fault.at(&first))?;
    for row in &sheet.rows[rows] {
        let sign = |cell: &Option<char>| match *cell {
            None => '.',
            Some('0') => '#',
            Some('1') => 'x',
            Some(mark) => mark,
        };
        let signs: Vec<char> = row[columns.clone()].iter().map(sign).collect();
        grid.extend(&signs).map_err(|fault| fault.at(&first))?;
        if row.contains(&Some('1')) {
            grid.doubt = Some(Doubt::OneAmongBlanks);
        }
    }
    Ok(grid)
}

/// A square part of a sheet.
struct Window {
    rows: Range<usize>,
    columns: Range<usize>,
}

impl Sheet {
    /// The next lines whose cells are blank or marked. `None` if they spell out their open squares,
    /// and so are ordinary rows.
    fn ahead(
        lines: &mut Lines<impl BufRead>,
        delimiter: char,
        labels: Option<usize>,
    ) -> Read<Option<Self>> {
        let mut sheet = Self { rows: Vec::new(), height: 0 };
        let mut distance = 0;
        while let Some(line) = lines.peek(distance)? {
            distance += 1;
            let width = sheet.rows.first().map(Vec::len);
            let is_touching = sheet.height + 1 == distance;
            match cells(&line, delimiter, labels) {
                Some(row) if names_an_open_square(&row) => {
                    return Ok(Some(sheet).filter(|_| !is_touching));
                }
                Some(row) if is_touching || width == Some(row.len()) => {
                    sheet.rows.push(row);
                    sheet.height = distance;
                }
                // A blank line may stand between rows, but not after a square of them.
                None if line.text.is_empty() && Some(sheet.rows.len()) < width => {}
                _ => break,
            }
        }
        Ok(Some(sheet))
    }

    fn window(&self, stated: Option<usize>) -> Result<Window, Fault> {
        let height = self.rows.len();
        let width = self.rows.first().map_or(0, Vec::len);
        if let Some(other) = self.rows.iter().find(|row| row.len() != width) {
            return Err(Fault::Ragged { found: other.len(), size: width });
        }
        let marked_rows = marked(height, |row| self.rows[row].iter().any(Option::is_some));
        let marked_columns =
            marked(width, |column| self.rows.iter().any(|it| it[column].is_some()));
        let size = stated.unwrap_or(height.min(width));
        if size > MAX_SIZE {
            return Err(Fault::BadSize(size.to_string()));
        }
        let is_padded = stated.is_none() && height != width;
        let could_be_smaller = is_padded && marked_rows.len().max(marked_columns.len()) < size;
        match (only_stretch(size, &marked_rows, height), only_stretch(size, &marked_columns, width))
        {
            (Some(rows), Some(columns)) if !could_be_smaller => Ok(Window { rows, columns }),
            _ => Err(Fault::UnclearSheet { height, width }),
        }
    }
}

/// From the first of `count` rows or columns that has a mark to the last.
fn marked(count: usize, has_a_mark: impl Fn(usize) -> bool) -> Range<usize> {
    let first = (0..count).find(|&index| has_a_mark(index));
    let last = (0..count).rfind(|&index| has_a_mark(index));
    first.unwrap_or(0)..last.map_or(0, |last| last + 1)
}

/// The stretch of `size` among `count` that holds all of `marked`, if there is just one.
fn only_stretch(size: usize, marked: &Range<usize>, count: usize) -> Option<Range<usize>> {
    let earliest = marked.end.saturating_sub(size);
    let latest = marked.start.min(count.checked_sub(size)?);
    (earliest == latest).then_some(earliest..earliest + size)
}

fn names_an_open_square(row: &Cells) -> bool {
    let filled = || row.iter().flatten();
    filled().any(|&sign| matches!(sign, '1' | '.') || may_be_empty(sign)) && filled().count() > 1
}

/// `None` unless the line has three or more cells, each blank or with one mark.
fn cells(line: &Line, delimiter: char, labels: Option<usize>) -> Option<Cells> {
    if line.place != Place::Whole {
        return None;
    }
    // A blank first or last cell between tabs has been trimmed from the line's text.
    let text: String = line.written.chars().filter(is_visible).map(ascii_twin).collect();
    let is_a_mark = |sign: &char| !BRACKETS.contains(sign) && !('2'..='9').contains(sign);
    let cell = |cell: &str| match cell.trim_matches([' ', '"']) {
        "" => Some(None),
        cell => plain(cell).parse().ok().filter(is_a_mark).map(Some),
    };
    let has_a_label = labels == Some(text.matches(delimiter).count());
    let cells: Cells =
        text.split(delimiter).skip(has_a_label.into()).map(cell).collect::<Option<_>>()?;
    (cells.len() >= 3).then_some(cells)
}
