//! The lines of an input, with look-ahead and within the limits.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;

use super::comments::Comments;
use super::doubt::Notes;
use super::error::{Fault, Limit, Read};
use super::input::Input;
use super::line::{Kind, Line};
use super::parts::Parts;
use crate::format::SavedForm;
use crate::format::spelling::normalise;

pub struct Lines<R> {
    input: Input<R>,
    comments: Comments,
    /// Where the ASP comment that we are in began.
    comment_start: Option<Arc<Line>>,
    ahead: VecDeque<Arc<Line>>,
    /// The rest of a line of rows between slashes. It may hold thousands of boards, so its parts are
    /// made only as they are wanted.
    parts: Option<Parts>,
    count: usize,
    lines_in_board: usize,
    bytes_in_board: usize,
    pub notes: Notes,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input: Input::new(input),
            comments: Comments::default(),
            comment_start: None,
            ahead: VecDeque::new(),
            parts: None,
            count: 0,
            lines_in_board: 0,
            bytes_in_board: 0,
            notes: Notes::default(),
        }
    }

    /// Starts the limits on a board's length afresh.
    pub fn start_board(&mut self) {
        self.lines_in_board = 0;
        self.bytes_in_board = 0;
    }

    pub fn next(&mut self) -> Read<Option<Arc<Line>>> {
        self.peek(0)?;
        Ok(self.ahead.pop_front())
    }

    /// The line that comes after `skip` more.
    pub fn peek(&mut self, skip: usize) -> Read<Option<Arc<Line>>> {
        while self.ahead.len() <= skip && self.read_line()? {}
        Ok(self.ahead.get(skip).cloned())
    }

    /// The first line below the next one that passes the test.
    pub fn find_below(&mut self, mut test: impl FnMut(&Line) -> bool) -> Read<Option<Arc<Line>>> {
        let mut skip = 1;
        while self.peek(skip)?.is_some_and(|line| !test(&line)) {
            skip += 1;
        }
        self.peek(skip)
    }

    /// The next row of a board that has begun; `None` if another board begins first.
    pub fn next_row(&mut self, is_filler: impl Fn(&Line) -> bool) -> Read<Option<Arc<Line>>> {
        while let Some(line) = self.next()? {
            match line.kind {
                Kind::Header(_) | Kind::Essence | Kind::Asp => break,
                Kind::Blank => {}
                _ if is_filler(&line) => self.notes.saw(SavedForm::Annotated),
                _ => return Ok(Some(line)),
            }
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
        let written: Arc<str> = match (self.input.next_line(), &self.comment_start) {
            (Ok(Some(written)), _) => written.into(),
            (Ok(None), Some(start)) if start.number < self.count => {
                return Err(Fault::UnclosedComment.at(start));
            }
            (Ok(None), _) => return Ok(false),
            (Err(fault @ Fault::Io(_)), _) => return Err(fault.into()),
            (Err(fault), _) => return Err(fault.on(number, "")),
        };
        self.count = number;
        self.charge(&written).map_err(|limit| Fault::Over(limit).on(number, &written))?;

        let whole = normalise(&written);
        let text = self.comments.strip(&whole, written.starts_with(char::is_whitespace));
        if text != whole {
            self.notes.saw(SavedForm::Annotated);
        }
        let line =
            Arc::new(Line { number, written, kind: Kind::of(&text), text, is_a_part: false });
        let start = self.comment_start.take().unwrap_or_else(|| line.clone());
        self.comment_start = self.comments.is_in_asp.then_some(start);
        self.push(line);
        Ok(true)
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

    fn push(&mut self, line: Arc<Line>) {
        self.parts = Parts::of(&line);
        if self.parts.is_some() {
            self.notes.saw(SavedForm::Other);
        } else {
            self.ahead.push_back(line);
        }
    }
}
