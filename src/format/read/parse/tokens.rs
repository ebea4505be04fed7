//! Words and punctuation, for the formats in which line breaks mean nothing.

use std::io::BufRead;
use std::ops::Range;
use std::sync::Arc;

use crate::format::read::error::{Fault, Read, ReadError};
use crate::format::read::line::{Kind, Line};
use crate::format::read::lines::Lines;
use crate::format::read::squares;

/// How far into a line the tokens have been taken.
#[derive(Clone, Default)]
pub struct Cursor {
    pub line: Option<Arc<Line>>,
    pub offset: usize,
}

impl Cursor {
    /// What is left of the line, up to any comment.
    pub fn rest(&self) -> &str {
        let rest = self.text()[self.offset..].trim_start();
        if rest.starts_with(['%', '$']) { "" } else { rest }
    }

    fn text(&self) -> &str {
        self.line.as_ref().map_or("", |line| &line.text)
    }
}

pub struct Tokens<'a, R> {
    pub cursor: &'a mut Cursor,
    pub lines: &'a mut Lines<R>,
    /// Any other character is a token by itself.
    pub is_in_a_word: fn(char) -> bool,
}

/// For a language of names and whole numbers.
pub fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || "#-_".contains(c)
}

impl<R: BufRead> Tokens<'_, R> {
    /// The next token, which is empty at the end of the input.
    pub fn peek(&mut self) -> Read<&str> {
        let place = self.place_of_next()?;
        Ok(&self.cursor.text()[place])
    }

    pub fn next(&mut self) -> Read<&str> {
        let place = self.place_of_next()?;
        self.cursor.offset = place.end;
        Ok(&self.cursor.text()[place])
    }

    /// Moves to the line that has the next token, and finds the token in it.
    fn place_of_next(&mut self) -> Read<Range<usize>> {
        let mut rest = self.cursor.rest();
        while rest.is_empty()
            && let Some(line) = self.lines.next()?
        {
            if line.kind != Kind::Comment && !line.text.is_empty() {
                *self.cursor = Cursor { line: Some(line), offset: 0 };
            }
            rest = self.cursor.rest();
        }
        let start = self.cursor.text().len() - rest.len();
        let word = rest.find(|c| !(self.is_in_a_word)(c)).unwrap_or(rest.len());
        let first = rest.chars().next().map_or(0, char::len_utf8);
        Ok(start..start + word.max(first))
    }

    pub fn accept(&mut self, wanted: &str) -> Read<bool> {
        Ok(self.peek()? == wanted && self.next()? == wanted)
    }

    pub fn expect(&mut self, wanted: &'static str) -> Read<()> {
        if self.accept(wanted)? { Ok(()) } else { Err(self.expected(&[wanted])) }
    }

    pub fn number(&mut self) -> Read<i64> {
        self.next()?.parse().map_err(|_| self.expected(&["ROW, COLUMN"]))
    }

    /// A number from 1 to the largest size.
    pub fn size(&mut self) -> Read<usize> {
        match self.next()? {
            "" | "0" => Err(self.expected(&["1..SIZE"])),
            token => squares::size(token).map_err(|fault| self.fault(fault)),
        }
    }

    pub fn expected(&self, any: &[&'static str]) -> ReadError {
        self.fault(Fault::Expected(any.to_vec()))
    }

    /// At the line of the last token that was looked at.
    pub fn fault(&self, fault: Fault) -> ReadError {
        fault.at(&self.line())
    }

    pub fn line(&self) -> Arc<Line> {
        self.cursor.line.clone().unwrap_or_default()
    }
}
