//! Among squares, a slash stands for a line break.

use std::sync::Arc;

use super::line::{Kind, Line};
use crate::format::spelling::signs;

/// What stands between the slashes of a line, each as a line of its own.
#[derive(Clone)]
pub struct Parts {
    whole: Arc<Line>,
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
    /// `None` if the line has no slash, or is not made of squares.
    pub fn of(line: &Arc<Line>) -> Option<Self> {
        let rows = || line.text.split('/');
        let count = rows().count();
        let is_square = count >= 4 && rows().all(|row| row.len() == count);
        let is_squares = line.kind == Kind::Values || (line.kind == Kind::Prose && is_square);
        (count > 1 && is_squares).then(|| Self { whole: line.clone(), next: NextPart::StartsAt(0) })
    }

    fn part(&self, text: &str) -> Line {
        Line {
            number: self.whole.number,
            written: self.whole.written.clone(),
            text: text.trim().to_owned(),
            kind: if signs(text).next().is_none() { Kind::Blank } else { self.whole.kind },
            is_a_part: true,
        }
    }
}

impl Iterator for Parts {
    type Item = Line;

    fn next(&mut self) -> Option<Line> {
        let (text, next) = match self.next {
            NextPart::StartsAt(start) => match self.whole.text[start..].split_once('/') {
                Some((row, _)) => (row, NextPart::StartsAt(start + row.len() + 1)),
                None => (&self.whole.text[start..], NextPart::BlankLine),
            },
            NextPart::BlankLine => ("", NextPart::None),
            NextPart::None => return None,
        };
        self.next = next;
        Some(self.part(text))
    }
}
