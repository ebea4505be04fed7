//! Among squares, a slash stands for a line break.

use std::sync::Arc;

use super::error::Quoted;
use super::grid;
use super::line::{Line, Place};
use super::row::Alphabet;
use crate::format::excerpt;
use crate::format::spelling::signs;

/// What stands between the slashes of a line, each as a line of its own.
pub struct Parts {
    whole: Arc<Line>,
    /// As much of the written line as an error shows. All of it, for each part, would cost too much.
    start: Arc<str>,
    next: NextPart,
}

#[derive(Clone, Copy)]
enum NextPart {
    StartsAt(usize),
    /// The line's own end is a wider break than a slash, so a board may end with it.
    BlankLine,
    None,
}

impl Parts {
    /// `None` unless the line is rows and sizes between slashes. `1/10` and a date are not.
    pub fn of(line: &Arc<Line>) -> Option<Self> {
        let text = &line.text;
        let (first, rest) = text.split_once('/')?;
        let is_a_fraction = !rest.contains('/') && text.contains(|c: char| c.is_ascii_digit());
        let has_a_large_digit = |part: &str| part.contains(|c| ('2'..='9').contains(&c));
        let is_row_or_size = |part: &str| !has_a_large_digit(part) || grid::size(part).is_ok();
        let squares = signs(text).filter(|&sign| Alphabet::of(sign).is_some()).count();
        let is_mostly_squares = 2 * squares > signs(text).filter(|&sign| sign != '/').count();
        let is_rows = !first.is_empty()
            && !is_a_fraction
            && is_mostly_squares
            && text.split('/').all(is_row_or_size);
        is_rows.then(|| Self {
            whole: line.clone(),
            start: excerpt(&line.written, Quoted::LONGEST).into(),
            next: NextPart::StartsAt(0),
        })
    }
}

impl Iterator for Parts {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let Line { number, text, .. } = &*self.whole;
        let (part, next) = match self.next {
            NextPart::StartsAt(start) => match text[start..].split_once('/') {
                Some((row, _)) => (row, NextPart::StartsAt(start + row.len() + 1)),
                None => (&text[start..], NextPart::BlankLine),
            },
            NextPart::BlankLine => ("", NextPart::None),
            NextPart::None => return None,
        };
        self.next = next;
        Some(Line::new(*number, self.start.clone(), part.trim().to_owned(), Place::BetweenSlashes))
    }
}
