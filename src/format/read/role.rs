//! What the next line is for, by its shape and its place. No word in it counts, except the names of
//! CSPLib's data.

use std::io::BufRead;
use std::sync::Arc;

use super::above::Above;
use super::columns::{self, Style};
use super::error::{Fault, Read};
use super::foreign;
use super::line::Line;
use super::lines::Lines;
use super::parse::{asp, essence, judge, list, matrix, sheet};
use super::reading::{InputFormat, Reading};
use super::row::{self, Alphabet, Row};
use super::shape::{self, Dashes};
use crate::board::Mode;
use crate::format::spelling::signs;
use crate::format::write::{HEADER_START, header};

pub enum Role {
    Header(Mode),
    Starts(Form),
    /// Of this many columns.
    Labels(usize),
    /// A size if squares follow it.
    Number,
    /// So many lines that are blank or rulers.
    Filler(usize),
    Text,
}

/// Which parser reads a board.
#[derive(Clone, Copy, PartialEq)]
pub enum Form {
    Asp,
    Essence,
    /// Its opening bracket is this far into the line.
    List(usize),
    /// A spreadsheet with blank cells, and this between them.
    Sheet(char),
    Columns(Style),
    /// Sizes and digits, with no regard to lines.
    Judge,
    Matrix,
    Rows,
    /// A size that stands for the open board.
    Size,
}

/// The last board.
#[derive(Clone, Copy)]
pub struct Previous {
    pub form: Form,
    pub size: usize,
    /// `None` unless it was written square by square.
    pub alphabet: Option<Alphabet>,
}

/// A look at the next line, and at what is around it.
pub struct Look<'a, R> {
    pub line: &'a Line,
    pub lines: &'a mut Lines<R>,
    pub above: &'a Above,
    pub previous: Option<Previous>,
    pub reading: Reading,
}

impl<R: BufRead> Look<'_, R> {
    pub fn role(&mut self) -> Read<Role> {
        let line = self.line;
        if line.text.starts_with(HEADER_START) {
            return self.header();
        }
        if asp::starts(line) {
            return Ok(Role::Starts(Form::Asp));
        }
        if essence::starts(line, self.lines)? {
            return Ok(Role::Starts(Form::Essence));
        }
        if let Some(offset) = list::find(self.lines, 0)? {
            return Ok(Role::Starts(Form::List(offset)));
        }
        if let Some(count) = self.labels()? {
            return Ok(Role::Labels(count));
        }
        if let Some(delimiter) = sheet::starts(line, self.above, self.lines)? {
            return Ok(Role::Starts(Form::Sheet(delimiter)));
        }
        if line.is_filler() || self.is_a_blank_heading()? {
            return Ok(match shape::dashes(line, self.above.size(), self.lines)? {
                Dashes::Rows => Role::Starts(Form::Rows),
                Dashes::Rulers(count) => Role::Filler(count),
            });
        }
        if let Some(role) = self.columns()? {
            return Ok(role);
        }
        if let Some(form) = self.squares()? {
            return Ok(Role::Starts(form));
        }
        if line.lone_number().is_some() {
            return Ok(Role::Number);
        }
        match foreign::in_text(line, self.lines.peek(1)?.as_deref()) {
            Some(form) => Err(Fault::Foreign(form).at(line)),
            None => Ok(Role::Text),
        }
    }

    fn header(&self) -> Read<Role> {
        let modes = [Mode::TwoColours, Mode::OneColour, Mode::ByColumn];
        let mode = modes.into_iter().find(|&mode| header(mode) == self.line.text);
        mode.map(Role::Header).ok_or_else(|| Fault::UnknownHeader.at(self.line))
    }

    /// `1 2 3 4` could also be a solution, though never a right one.
    fn labels(&mut self) -> Read<Option<usize>> {
        let Some(count) = row::column_labels(&self.line.text) else { return Ok(None) };
        let is_a_solution = self.reading.is_from(InputFormat::Columns)
            || (columns::style(&self.line.text).is_some() && self.is_among_solutions()?);
        Ok((!is_a_solution).then_some(count))
    }

    /// The `| | | |` that a Markdown table needs above its ruler.
    fn is_a_blank_heading(&mut self) -> Read<bool> {
        let is_markdown = |next: Arc<Line>| next.is_ruler() && next.text.starts_with('|');
        Ok(signs(&self.line.text).next().is_none() && self.lines.peek(1)?.is_some_and(is_markdown))
    }

    /// A list of columns that has a name, or is one run of digits, could also be a title.
    fn columns(&mut self) -> Read<Option<Role>> {
        let text = &self.line.text;
        if self.reading.is_from(InputFormat::Columns) {
            return Ok(columns::any_style(text).map(|style| Role::Starts(Form::Columns(style))));
        }
        let Some(style) = columns::style(text).filter(|_| !self.is_a_labelled_row()) else {
            return Ok(None);
        };
        if style == Style::Bare || self.is_among_solutions()? {
            return Ok(Some(Role::Starts(Form::Columns(style))));
        }
        if style == Style::Run {
            return Ok(None);
        }
        let is_a_start = |line: Arc<Line>| line.row.is_some() || line.lone_number().is_some();
        let is_a_title =
            self.reading.format.is_some() || self.lines.peek(1)?.is_some_and(is_a_start);
        if is_a_title { Ok(Some(Role::Text)) } else { Err(Fault::TitleOrColumns.at(self.line)) }
    }

    /// Whether the input has no other form of board, as far as can be seen from here.
    fn is_among_solutions(&mut self) -> Read<bool> {
        /// A board that is further down is noticed when it comes, and then refused.
        const FURTHEST: usize = 200;
        let furthest = match self.previous {
            _ if self.reading.format.is_some() => return Ok(false),
            None => FURTHEST,
            Some(Previous { form: Form::Columns(_), .. }) => 2,
            Some(_) => return Ok(false),
        };
        for distance in 1..=furthest {
            let Some(line) = self.lines.peek(distance)? else { break };
            let is_a_row = |row: &Row| match line.is_ruler() {
                true => row::column_labels(&self.line.text) == Some(row.width()),
                false => row.is_unmistakable() || (distance <= 2 && row.width() > 2),
            };
            if line.row.as_ref().is_some_and(is_a_row) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn is_a_labelled_row(&self) -> bool {
        self.above.labels.is_some_and(|count| has_a_label(self.line, count))
    }

    /// The forms that are written square by square, a line at a time.
    fn squares(&mut self) -> Read<Option<Form>> {
        let line = self.line;
        if self.reading.is_from(InputFormat::Sizes) {
            let is_a_size = line.is_numbers() || line.lone_number().is_some_and(|size| size != "0");
            if is_a_size {
                return Ok(Some(Form::Size));
            }
        }
        if self.reading.is_from(InputFormat::Judge) {
            let is_below_a_size = self.above.size().is_some() && line.lone_number().is_some();
            if line.is_numbers() || (is_below_a_size && line.row.is_some()) {
                return Ok(Some(Form::Judge));
            }
            return Ok(
                shape::starts_rows(line, self.above.size(), self.lines)?.then_some(Form::Rows)
            );
        }
        if self.is_a_labelled_row() {
            return Ok(Some(Form::Rows));
        }
        if matrix::starts(line, self.lines)? {
            return Ok(Some(Form::Matrix));
        }
        if self.above.size().is_none() && judge::starts(line) {
            return Ok(Some(Form::Judge));
        }
        Ok(shape::starts_rows(line, self.above.size(), self.lines)?.then_some(Form::Rows))
    }
}

/// Whether a row of this width could follow the line's first cell, as in `3 1 0 1` or `c .Q.`.
fn has_a_label(line: &Line, width: usize) -> bool {
    match row::cells(&line.text).unwrap_or_default()[..] {
        [_, run] => run.chars().count() == width,
        ref cells => cells.len() == width + 1,
    }
}
