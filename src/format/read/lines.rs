//! The lines of an input, with look-ahead and within the limits.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;

use super::comments::{Comments, Uncommented};
use super::error::{Fault, Limit, Read};
use super::input::Input;
use super::line::{Line, Place};
use super::parts::Parts;
use crate::format::SavedForm;
use crate::format::decode::Decoded;
use crate::format::spelling::normalise;
use crate::format::write::NAME_START;

pub struct Lines<R> {
    input: Input<R>,
    comments: Comments,
    /// The line on which a comment began that has not ended yet.
    pub open_comment: Option<Arc<Line>>,
    ahead: VecDeque<Arc<Line>>,
    /// The rest of a line of rows between slashes. It may hold thousands of boards, so its parts are
    /// made only as they are wanted.
    parts: Option<Parts>,
    count: usize,
    lines_in_board: usize,
    bytes_in_board: usize,
    /// How far the text so far is from what the app would write.
    pub form: SavedForm,
}

/// A line that has been looked ahead to.
pub struct Below {
    pub line: Arc<Line>,
    /// As [`Lines::peek`] takes it.
    pub distance: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: Input::new(input),
            comments: Comments::default(),
            open_comment: None,
            ahead: VecDeque::new(),
            parts: None,
            count: 0,
            lines_in_board: 0,
            bytes_in_board: 0,
            form: SavedForm::default(),
        }
    }

    /// Starts the limits on a board's length afresh.
    pub fn start_board(&mut self) {
        self.lines_in_board = 0;
        self.bytes_in_board = 0;
    }

    pub fn saw(&mut self, form: SavedForm) {
        self.form = self.form.max(form);
    }

    pub fn next(&mut self) -> Read<Option<Arc<Line>>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// Passes over lines that have been peeked at.
    pub fn skip(&mut self, count: usize) {
        self.ahead.drain(..count.min(self.ahead.len()));
    }

    /// The line that comes after `distance` others.
    pub fn peek(&mut self, distance: usize) -> Read<Option<Arc<Line>>> {
        while self.ahead.len() <= distance && self.read_line()? {}
        Ok(self.ahead.get(distance).cloned())
    }

    /// The first line from this distance on that passes the test.
    pub fn find(&mut self, from: usize, test: impl Fn(&Line) -> bool) -> Read<Option<Below>> {
        let mut distance = from;
        while let Some(line) = self.peek(distance)? {
            if test(&line) {
                return Ok(Some(Below { line, distance }));
            }
            distance += 1;
        }
        Ok(None)
    }

    /// Returns false at the end of the input.
    fn read_line(&mut self) -> Read<bool> {
        if let Some(part) = self.parts.as_mut().and_then(Parts::next) {
            self.ahead.push_back(Arc::new(part));
            return Ok(true);
        }
        let number = self.count + 1;
        let Decoded { text: written, is_a_guess } = match self.input.next_line() {
            Ok(Some(decoded)) => decoded,
            Ok(None) => return Ok(false),
            Err(fault @ Fault::Io(_)) => return Err(fault.into()),
            Err(fault) => return Err(fault.on(number, "")),
        };
        self.count = number;
        self.charge(&written).map_err(|limit| Fault::Over(limit).on(number, &written))?;

        let line = Arc::new(Line { is_a_guess, ..self.without_comments(number, written.into()) });
        let start = self.open_comment.take().unwrap_or_else(|| line.clone());
        self.open_comment = self.comments.is_open().then_some(start);
        self.parts = Parts::of(&line);
        if self.parts.is_some() {
            self.saw(SavedForm::Other);
        } else {
            self.ahead.push_back(line);
        }
        Ok(true)
    }

    fn without_comments(&mut self, number: usize, written: Arc<str>) -> Line {
        // Nothing in a marked name has any effect, not even the start of a comment.
        if written.starts_with(NAME_START) {
            return Line::new(number, written, NAME_START.into(), Place::Whole);
        }
        let whole = normalise(&written);
        let length = whole.len();
        let (text, place) = match self.comments.strip(whole, written.starts_with([' ', '\t'])) {
            Uncommented::Code(text) => (text, Place::Whole),
            Uncommented::Comment(text) => (text, Place::InAComment),
        };
        if text.len() != length {
            self.saw(SavedForm::Annotated);
        }
        Line::new(number, written, text, place)
    }

    fn charge(&mut self, written: &str) -> Result<(), Limit> {
        self.lines_in_board += 1;
        self.bytes_in_board += written.len();
        if self.lines_in_board > Limit::BoardLines.most() {
            Err(Limit::BoardLines)
        } else if self.bytes_in_board > Limit::BoardBytes.most() {
            Err(Limit::BoardBytes)
        } else {
            Ok(())
        }
    }
}
