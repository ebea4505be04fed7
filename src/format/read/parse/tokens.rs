//! Words and punctuation, for the forms in which line breaks mean nothing.

use std::io::BufRead;
use std::ops::Range;
use std::sync::Arc;

use crate::format::read::error::{Fault, Read, ReadError};
use crate::format::read::grid;
use crate::format::read::line::{Line, Place};
use crate::format::read::lines::{Below, Lines};

/// Tokens only look ahead. No line is passed until [`Tokens::take_the_lines_above`].
pub struct Tokens<'a, R> {
    lines: &'a mut Lines<R>,
    line: Arc<Line>,
    /// How far the line is below the next one of `lines`.
    distance: usize,
    offset: usize,
    /// Tokens that begin inside a comment go on inside it. Any others pass over comments.
    reads_comments: bool,
    /// Any other character is a token by itself.
    is_in_a_word: fn(char) -> bool,
}

/// For a language of names and whole numbers.
pub fn is_in_a_name(c: char) -> bool {
    c.is_alphanumeric() || "#-_".contains(c)
}

/// Whether the rest of a line is a comment, in ASP, MiniZinc, Essence, C or Python.
pub fn is_a_comment(text: &str) -> bool {
    text.starts_with(['%', '$']) || text.starts_with("//") || text.starts_with("# ")
}

impl<'a, R: BufRead> Tokens<'a, R> {
    /// From this far into the next line.
    pub fn new(
        lines: &'a mut Lines<R>,
        offset: usize,
        is_in_a_word: fn(char) -> bool,
    ) -> Read<Self> {
        let line = lines.peek(0)?.unwrap_or_default();
        let reads_comments = line.place == Place::InAComment;
        Ok(Self { lines, line, distance: 0, offset, reads_comments, is_in_a_word })
    }

    /// What is left of the line, up to any comment.
    pub fn rest(&self) -> &str {
        let rest = self.line.text[self.offset..].trim_start();
        if is_a_comment(rest) { "" } else { rest }
    }

    /// The line that has the next token after those of this line.
    pub fn next_line(&mut self) -> Read<Option<Arc<Line>>> {
        Ok(self.find_next_line()?.map(|below| below.line))
    }

    fn find_next_line(&mut self) -> Read<Option<Below>> {
        let reads_comments = self.reads_comments;
        self.lines.find(self.distance + 1, |line| {
            let is_hidden = line.place == Place::InAComment && !reads_comments;
            !line.text.is_empty() && !is_hidden && !is_a_comment(&line.text)
        })
    }

    /// The next token, which is empty at the end of the input.
    pub fn peek(&mut self) -> Read<&str> {
        let place = self.place_of_next()?;
        Ok(&self.line.text[place])
    }

    pub fn next(&mut self) -> Read<&str> {
        let place = self.place_of_next()?;
        self.offset = place.end;
        Ok(&self.line.text[place])
    }

    /// Moves to the line that has the next token, and finds the token in it.
    fn place_of_next(&mut self) -> Read<Range<usize>> {
        if self.rest().is_empty() {
            let Some(below) = self.find_next_line()? else { return Ok(self.offset..self.offset) };
            self.line = below.line;
            self.distance = below.distance;
            self.offset = 0;
        }
        let rest = self.rest();
        let start = self.line.text.len() - rest.len();
        let length = match rest.chars().next() {
            Some(quote @ ('"' | '\'')) => rest[1..].find(quote).map_or(1, |end| end + 2),
            Some(first) if !(self.is_in_a_word)(first) => first.len_utf8(),
            _ => rest.find(|c| !(self.is_in_a_word)(c)).unwrap_or(rest.len()),
        };
        Ok(start..start + length)
    }

    /// Makes the line of the last token the next line, and returns how far it has been read.
    pub fn take_the_lines_above(self) -> usize {
        self.lines.skip(self.distance);
        self.offset
    }

    /// The same, and that line too.
    pub fn take_the_lines(self) {
        self.lines.skip(self.distance + 1);
    }

    /// A comment that is never closed hides the rest of the data.
    pub fn refuse_an_open_comment(&mut self) -> Read<()> {
        let has_ended = self.next_line()?.is_none();
        match &self.lines.open_comment {
            Some(start) if has_ended => Err(Fault::UnclosedComment.at(start)),
            _ => Ok(()),
        }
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
            token => grid::size(token).map_err(|fault| self.fault(fault)),
        }
    }

    pub fn expected(&self, any: &[&'static str]) -> ReadError {
        self.fault(Fault::Expected(any.to_vec()))
    }

    /// At the line of the last token that was looked at.
    pub fn fault(&self, fault: Fault) -> ReadError {
        fault.at(&self.line)
    }

    pub fn line(&self) -> Arc<Line> {
        self.line.clone()
    }
}
