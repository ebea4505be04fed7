//! Decides a block's format, once its header, labels and size have been set aside.
//!
//! The first table in `assets/docs/formats.md` is [`decide`] in words.

use std::io::BufRead;

use super::block::{Above, Distance, Format, InputFormat};
use super::cells::{self, is_drawn};
use super::doubt::{Doubt, Otherwise};
use super::error::{Fault, Read};
use super::line::{Kind, Line};
use super::lines::Lines;
use super::parse::{columns, essence, table};
use super::squares::{Alphabet, is_size};
use crate::board::MAX_SIZE;
use crate::format::spelling::{may_be_empty, signs, square, words};

/// The line that may start a block, which is the next of `lines`, with what is around it.
pub struct Start<'a, R> {
    pub line: &'a Line,
    pub above: &'a Above,
    pub lines: &'a mut Lines<R>,
}

/// `None` if the line starts no board.
pub fn decide(start: &mut Start<impl BufRead>) -> Read<Option<Format>> {
    // A size on a line of its own is followed by squares.
    let has_no_size = start.above.size.is_none();
    Ok(if has_no_size && start.line.kind == Kind::Asp {
        Some(Format::Asp)
    } else if has_no_size && start.is_essence()? {
        Some(Format::Essence)
    } else if has_no_size && columns::resembles(&start.line.text) {
        start.is_meant_as_a_solution()?.then_some(Format::Columns)
    } else if start.line.kind == Kind::List {
        (!start.opens_an_object()?).then_some(Format::List)
    } else if let Some(delimiter) = start.table_delimiter(false)? {
        Some(Format::Table(delimiter))
    } else if has_no_size && start.is_led_by_a_size()? {
        Some(Format::Judge)
    } else {
        start.rows(false)?
    })
}

/// What `--from` puts in the place of [`decide`]. It leaves only the layout to be found.
pub fn as_stated(stated: InputFormat, start: &mut Start<impl BufRead>) -> Read<Option<Format>> {
    let kind = start.line.kind;
    let any_mark = stated == InputFormat::Queens;
    let format = match stated {
        InputFormat::Judge => (kind == Kind::Values).then_some(Format::Judge),
        InputFormat::Sizes => (kind == Kind::Values).then_some(Format::Sizes),
        InputFormat::Columns => columns::spells_any(&start.line.text).then_some(Format::Columns),
        InputFormat::Csplib if kind == Kind::Asp => Some(Format::Asp),
        InputFormat::Csplib => start.is_essence()?.then_some(Format::Essence),
        InputFormat::Grid | InputFormat::Picture | InputFormat::Queens => {
            if kind == Kind::List {
                return Ok((!start.opens_an_object()?).then_some(Format::List));
            }
            match start.table_delimiter(any_mark)? {
                Some(delimiter) => Some(Format::Table(delimiter)),
                None => start.rows(any_mark)?,
            }
        }
    };
    if format.is_none() && matches!(kind, Kind::Asp | Kind::Essence | Kind::List | Kind::Values) {
        return Err(Fault::NotAsStated.at(start.line));
    }
    Ok(format)
}

impl<R: BufRead> Start<'_, R> {
    /// `n = 8` is a title, unless one of CSPLib's names is given a value next.
    fn is_essence(&mut self) -> Read<bool> {
        if self.line.kind == Kind::Essence || essence::assigned_name(&self.line.text) != Some("n") {
            return Ok(self.line.kind == Kind::Essence);
        }
        let is_data = |text: &str| essence::assigned_name(text).is_some_and(|name| name != "n");
        Ok(self.line.text.split(';').any(is_data)
            || self
                .lines
                .find_below(|line| !line.is_filler())?
                .is_some_and(|next| is_data(&next.text)))
    }

    /// `1243` and `Order: 2 4 1 3` could be titles. They are solutions beside other solutions, or
    /// where there is nothing else to read.
    fn is_meant_as_a_solution(&mut self) -> Read<bool> {
        if !columns::could_be_a_title(&self.line.text) {
            return Ok(true);
        }
        if !self.above.follows(Format::Columns) {
            let is_solution = |line: &Line| columns::resembles(&line.text);
            let is_words = |line: &Line| {
                line.is_filler() || (line.kind == Kind::Prose && !is_drawn(&line.text))
            };
            match self.lines.find_below(|line| is_solution(line) || !is_words(line))? {
                Some(next) if is_solution(&next) => {}
                Some(_) => return Ok(false),
                None => return Ok(self.above.previous.is_none()),
            }
        }
        if self.line.lone_number().is_some() {
            self.lines
                .notes
                .doubt(Doubt::Read { line: self.line.number, could_be: Otherwise::Title });
        }
        Ok(true)
    }

    /// Whether the line only opens JSON whose fields, and so whose list, come below.
    fn opens_an_object(&mut self) -> Read<bool> {
        let only_opens = |line: &Line| signs(&line.text).all(|c| "[{".contains(c));
        Ok(only_opens(self.line)
            && self
                .lines
                .find_below(|line| !only_opens(line))?
                .is_some_and(|next| next.text.contains("\":")))
    }

    /// A table has marks and blank cells, and nothing else.
    pub fn table_delimiter(&mut self, any_mark: bool) -> Read<Option<char>> {
        // A table is read from whole lines, and a long one must not be searched for each of its parts.
        if self.line.is_a_part {
            return Ok(None);
        }
        let delimiter = [',', ';', '\t'].into_iter().find(|&c| self.line.written.contains(c));
        let Some(delimiter) = delimiter else { return Ok(None) };
        let width = self.line.written.matches(delimiter).count() + 1;
        let mut rows = Vec::new();
        while rows.len() < width
            && self.above.size().is_none_or(|size| size == width)
            && let Some(line) = self.lines.peek(rows.len())?
            && let Some(row) =
                table::row(&line, delimiter, any_mark).filter(|row| row.len() == width)
        {
            rows.push(row);
        }
        let has = |sign: char, cells: usize| rows.iter().any(|row| row[..cells].contains(&sign));
        let has_marks = rows.iter().flatten().any(|&sign| sign != '.');
        let is_table = if rows.iter().any(|row| row.iter().filter(|&&sign| sign == '1').count() > 1)
        {
            // These are digits in a sheet that is larger than the board.
            false
        } else if rows.len() == width {
            has('.', width) && (has_marks || self.above.size.is_some())
        } else {
            // Too few rows are a table cut short, unless they are just rows with trailing separators.
            has('.', width - 1) && has_marks && !has('1', width)
        };
        Ok(is_table.then_some(delimiter))
    }

    fn is_led_by_a_size(&mut self) -> Read<bool> {
        let is_led = match cells::values(&self.line.text).unwrap_or_default()[..] {
            // Alone this would be the top of a 2×2 grid.
            ["1", "0" | "1"] => {
                let above = self.above.rows_within(Distance::Touching);
                above.is_some_and(|board| board.size != 2 && !board.is_picture)
            }
            [lead, _, ..] => is_size(lead) || matches!(lead, "10" | "11"),
            _ => false,
        };
        Ok(is_led && self.line.kind == Kind::Values && !self.is_matrix() && !self.is_labelled()?)
    }

    /// A row of `list --format matrix` has one 1, one 2 and otherwise zeros.
    fn is_matrix(&self) -> bool {
        let digits = || words(&self.line.text);
        let count = |digit: &str| digits().filter(|&value| value == digit).count();
        let width = digits().count();
        // These five digits are also a whole 2×2 board in the judge format.
        let is_a_board = width == 5
            && digits().next() == Some("2")
            && self.above.size.is_none()
            && !self.line.written.starts_with(" 2  ");
        width >= 4 && count("2") == 1 && count("1") == 1 && count("0") == width - 2 && !is_a_board
    }

    /// Digits have row labels only below column labels. A picture's labels count up or down.
    fn is_labelled(&mut self) -> Read<bool> {
        let Some(first) = cells::labelled(&self.line.text) else { return Ok(false) };
        let width = cells::width(first.row);
        if self.above.column_labels.is_some() {
            return Ok(self.above.column_labels == Some(width));
        }
        if cells::has_digits(first.row)
            || width < 2
            || ![0, 1, width].contains(&first.label)
            || cells::boxed(&self.line.text).is_some()
        {
            return Ok(false);
        }
        let next = self.lines.find_below(|line| !line.is_filler())?;
        let second = next.as_ref().and_then(|next| cells::labelled(&next.text));
        Ok(second.is_some_and(|second| {
            second.label.abs_diff(first.label) == 1 && is_drawn(first.row) && is_drawn(second.row)
        }))
    }

    fn rows(&mut self, any_mark: bool) -> Read<Option<Format>> {
        let is_labelled = self.is_labelled()?;
        let alphabet = match self.empty_sign(is_labelled, any_mark)? {
            Some(empty) => Alphabet::EmptyIs(empty),
            None if !is_labelled && self.is_matrix() => Alphabet::Matrix,
            None if is_labelled || self.line.kind == Kind::Values => Alphabet::Usual,
            None => return Ok(None),
        };
        Ok(Some(Format::Rows { alphabet, is_labelled }))
    }

    /// The sign that stands for an empty square, if it is no dot: `-` in `-Q--` and the rows below.
    ///
    /// Rulers and words have the same signs, so it takes several rows of one width to tell.
    fn empty_sign(&mut self, is_labelled: bool, any_mark: bool) -> Read<Option<char>> {
        let row_of = |line: &Line| -> Vec<char> {
            let labelled = cells::labelled(&line.text).filter(|_| is_labelled);
            signs(labelled.map_or(&line.text, |labelled| labelled.row)).collect()
        };
        let is_mark =
            |c: char| !c.is_ascii_digit() && c != '.' && (any_mark || square(c).is_some());
        let is_row = |row: &[char]| row.iter().all(|&c| may_be_empty(c) || is_mark(c));
        let mut seen = row_of(self.line);
        let width = seen.len();
        if !(2..=MAX_SIZE).contains(&width)
            || !is_row(&seen)
            || self.above.size().is_some_and(|size| size != width)
        {
            return Ok(None);
        }
        // Gathers the rows below, up to a whole board.
        self.lines.find_below(|line| {
            let row = row_of(line);
            if row.len() != width || !is_row(&row) || (line.is_filler() && !is_one_sign(&row)) {
                return !line.is_filler();
            }
            seen.extend(row);
            seen.len() == width * width
        })?;
        let (empties, mut marks): (Vec<char>, Vec<char>) =
            seen.iter().partition(|&&c| may_be_empty(c));
        // `--from queens` allows one mark besides those that we know.
        marks.retain(|&c| square(c).is_none());
        let has_marks = empties.len() < seen.len();
        // Rows that stop short are a board too, for the parser to refuse, if they have marks.
        let is_board = seen.len() == width * width || (has_marks && empties.len() > width);
        Ok(empties
            .first()
            .copied()
            .filter(|_| is_board && is_one_sign(&empties) && is_one_sign(&marks)))
    }
}

fn is_one_sign(signs: &[char]) -> bool {
    signs.iter().all(|&sign| sign == signs[0])
}
