//! One line of input, and what it is when taken alone.

use std::sync::Arc;

use super::error::{Fault, ReadError};
use super::row::{self, Row};
use crate::format::spelling::{is_number, is_separator, whole_part, words};
use crate::format::write::NAME_START;

#[derive(Default)]
pub struct Line {
    /// Counted from 1.
    pub number: usize,
    /// For an error to show.
    pub written: Arc<str>,
    /// In ASCII as far as it goes, trimmed, and without the marks of comments.
    pub text: String,
    pub place: Place,
    /// Whether its encoding had to be guessed.
    pub is_a_guess: bool,
    /// Its squares, if it holds nothing else.
    pub row: Option<Row>,
}

/// Where a line's text stands in what was written.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Place {
    #[default]
    Whole,
    InAComment,
    BetweenSlashes,
}

impl Line {
    pub fn new(number: usize, written: Arc<str>, text: String, place: Place) -> Self {
        Self { number, written, row: Row::of(&text), text, place, is_a_guess: false }
    }

    /// An empty row of a spreadsheet is blank too.
    pub fn is_blank(&self) -> bool {
        self.row.is_none() && self.text.chars().all(is_separator) && !self.is_fence()
    }

    fn is_fence(&self) -> bool {
        self.text.starts_with("```") || self.text.starts_with("~~~")
    }

    /// A line across a table, or between two parts of a text. Dashes can be a row as well.
    pub fn is_ruler(&self) -> bool {
        let is_box_drawing = |c: char| ('\u{2500}'..='\u{257f}').contains(&c);
        let is_stroke = |c: char| "-=+:| ".contains(c) || is_box_drawing(c);
        self.text.len() >= 3
            && self.text.chars().all(is_stroke)
            && !self.text.chars().all(is_separator)
    }

    /// Whether it may stand between the rows of a board.
    pub fn is_filler(&self) -> bool {
        self.is_blank() || self.is_ruler() || self.is_fence()
    }

    /// Its one value, if that is a whole number.
    pub fn lone_number(&self) -> Option<&str> {
        let value = whole_part(self.text.trim_matches(is_separator));
        let digits = value.strip_prefix('-').unwrap_or(value);
        let is_whole = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        // Among blank cells between bars, a 1 is a queen. And `1.` numbers a paragraph.
        let is_drawn = self.row.as_ref().is_some_and(Row::is_drawn);
        (is_whole && !is_drawn && !self.text.ends_with('.')).then_some(value)
    }

    /// The name that it gives the board below it.
    pub fn as_a_name(&self) -> &str {
        match self.written.strip_prefix(NAME_START) {
            Some(name) => name.trim(),
            // A title in a spreadsheet has the empty cells of its row after it.
            None if self.written.ends_with(",,") || self.written.ends_with(";;") => {
                self.written.trim_end_matches([',', ';']).trim()
            }
            None => self.written.trim(),
        }
    }

    /// Whether writing its text back could spoil it.
    pub fn is_undecoded(&self) -> bool {
        self.is_a_guess || self.written.contains(char::REPLACEMENT_CHARACTER)
    }

    pub fn is_zero(&self) -> bool {
        self.lone_number() == Some("0")
    }

    /// Whether it holds several numbers and nothing else, in brackets or not.
    pub fn is_numbers(&self) -> bool {
        let numbers = || words(&self.text).map(|word| word.trim_matches(row::BRACKETS));
        let numbers = || numbers().filter(|number| !number.is_empty());
        numbers().all(is_number) && numbers().nth(1).is_some()
    }
}

impl Fault {
    pub(super) fn at(self, line: &Line) -> ReadError {
        let is_misread = match &self {
            Self::BadSquare(sign) | Self::UnknownSign(sign) => {
                line.is_a_guess && sign.contains(|c| c >= char::REPLACEMENT_CHARACTER)
            }
            _ => false,
        };
        let fault = if is_misread { Self::NotUnicode } else { self };
        fault.on(line.number, &line.written)
    }
}
