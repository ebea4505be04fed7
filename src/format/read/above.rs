//! What has come since the last board, and what becomes of the numbers among it.

use std::collections::VecDeque;
use std::sync::Arc;

use super::columns;
use super::error::{Fault, Read, ReadError};
use super::grid;
use super::line::Line;
use crate::board::Mode;

#[derive(Default)]
pub struct Above {
    pub header: Option<Header>,
    /// How many columns have been labelled.
    pub labels: Option<usize>,
    /// The nearest line of text.
    pub title: Option<Arc<Line>>,
    /// The line that touches the next one, unless that was the last board's.
    pub touching: Option<Arc<Line>>,
    /// A number that only filler and labels have followed.
    number: Option<Arc<Line>>,
    /// The numbers that no squares have followed.
    strays: VecDeque<Arc<Line>>,
}

pub struct Header {
    pub mode: Mode,
    pub line: Arc<Line>,
}

impl Above {
    pub fn add_header(&mut self, header: Header) -> Read<()> {
        self.leave_the_number();
        self.refuse_a_header_without_a_board()?;
        self.header = Some(header);
        Ok(())
    }

    pub fn add_text(&mut self, line: Arc<Line>) {
        self.leave_the_number();
        self.title = Some(line);
    }

    pub fn add_number(&mut self, line: Arc<Line>) {
        self.leave_the_number();
        if line.is_zero() { self.strays.push_back(line) } else { self.number = Some(line) }
    }

    /// What comes next is not its squares.
    pub fn leave_the_number(&mut self) {
        self.strays.extend(self.number.take());
        self.labels = None;
    }

    /// The size of the squares that come next, if a number gives it.
    pub fn size(&self) -> Option<usize> {
        self.checked_size().ok()?
    }

    /// The same, but a number that can be no size is an error.
    pub fn checked_size(&self) -> Read<Option<usize>> {
        self.number.as_deref().map(size_on).transpose()
    }

    pub fn has_strays(&self) -> bool {
        !self.strays.is_empty()
    }

    /// For when a board follows. A number next to a title is a part of it, such as a sample's
    /// answer. With only boards around it, it is a size whose squares are missing, and only the
    /// contest's 0 needs none.
    pub fn take_an_empty_board(&mut self, follows_a_picture: bool) -> Read<bool> {
        match self.strays.pop_front().filter(|_| self.title.is_none()) {
            None => Ok(false),
            Some(line) if line.is_zero() && !follows_a_picture => Ok(true),
            Some(line) if line.is_zero() => Err(Fault::AfterTheEnd.at(&line)),
            Some(line) if columns::style(&line.text).is_some() => {
                Err(Fault::TitleOrColumns.at(&line))
            }
            Some(line) => Err(Fault::LoneNumber.at(&line)),
        }
    }

    /// For an input that has had no board. Says whether it is a 0 and nothing else.
    pub fn is_only_a_zero(&self) -> Read<bool> {
        match self.strays.iter().find(|line| !line.is_zero()) {
            Some(line) if self.title.is_none() || size_on(line).is_ok() => {
                Err(without_squares(line))
            }
            _ => Ok(self.has_strays() && self.title.is_none()),
        }
    }

    pub fn refuse_a_header_without_a_board(&self) -> Read<()> {
        match (&self.header, self.strays.back()) {
            (Some(header), Some(size)) if size.number > header.line.number => {
                Err(without_squares(size))
            }
            (Some(header), _) => Err(Fault::NoBoard.at(&header.line)),
            (None, _) => Ok(()),
        }
    }
}

pub fn size_on(line: &Line) -> Read<usize> {
    grid::size(line.lone_number().unwrap_or(&line.text)).map_err(|fault| fault.at(line))
}

fn without_squares(line: &Line) -> ReadError {
    size_on(line).map_or_else(|error| error, |size| Fault::OnlyASize(size).at(line))
}
