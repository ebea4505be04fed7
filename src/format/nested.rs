//! Boards written as bracketed lists: JSON, Python, NumPy and C initialisers.
//!
//! A row is an innermost list of values, or a run of squares such as `"..#."`. A board ends with
//! the list that holds its rows, or, for rows printed one to a line, when it is square.

use std::io::BufRead;
use std::sync::Arc;

use super::error::SourceLine;
use super::line::{self, Squares};
use super::pieces::Piece;
use super::source::LineSource;
use super::{Fault, Limit, ReadError, unread};
use crate::board::{Board, MAX_SIZE};

/// How far a list has been read. It may hold many boards, and is read one board at a time.
pub struct List {
    line: Arc<SourceLine>,
    text: String,
    offset: usize,
    /// The closing bracket that each open list waits for.
    closers: Vec<char>,
    finished: bool,
    /// The size that the text around the list gives.
    stated: Option<usize>,
    is_named_as_coordinates: bool,
}

enum Token {
    Open,
    Close,
    Value(String),
}

#[derive(Default)]
struct Rows {
    squares: Squares,
    width: Option<usize>,
    count: usize,
    /// How many lists enclose the rows.
    depth: usize,
}

impl Rows {
    fn add(&mut self, values: &[String], depth: usize) -> Result<(), Fault> {
        let values: Vec<_> = values.iter().map(String::as_str).collect();
        let found = self.squares.extend(&values)?;
        if self.count == 0 {
            self.depth = depth;
        }
        let size = *self.width.get_or_insert(found);
        self.count += 1;
        if size > MAX_SIZE {
            Err(Fault::BadSize(size.to_string()))
        } else if depth != self.depth {
            Err(Fault::Brackets)
        } else if found != size {
            Err(Fault::Ragged { found, size })
        } else if self.count > size {
            Err(Fault::ExtraRow { size })
        } else {
            Ok(())
        }
    }

    fn board(&self) -> Result<Board, Fault> {
        match self.width.ok_or(Fault::NoBoard)? {
            size if size == self.count => Ok(self.squares.board()),
            size => Err(Fault::NotSquare { rows: self.count, size }),
        }
    }
}

impl List {
    pub fn new(first: &Piece, stated: Option<usize>) -> Self {
        let text = line::list_start(&first.text).unwrap_or(&first.text).to_owned();
        Self {
            line: first.line.clone(),
            text,
            offset: 0,
            closers: Vec::new(),
            finished: false,
            stated: unread::stated_size(&first.text).or(stated),
            is_named_as_coordinates: unread::names_coordinates(&first.text),
        }
    }

    /// The next board, or `None` once the outermost list has closed.
    pub fn next_board(
        &mut self,
        source: &mut LineSource<impl BufRead>,
    ) -> Result<Option<Board>, ReadError> {
        let mut rows = Rows::default();
        let mut values = Vec::new();
        while !self.finished {
            let token = self.token(source)?;
            let board = self.take(token, &mut values, &mut rows);
            let is_pairs = rows.width == Some(2)
                || (rows.width.is_none() && matches!(board, Err(Fault::BadSquare(_))));
            let fault = match (board, self.stated) {
                (Ok(None), _) => continue,
                _ if is_pairs && self.is_named_as_coordinates => Fault::Coordinates,
                (Ok(Some(board)), Some(stated)) if stated != board.size() => {
                    Fault::NotTheStatedSize { stated, size: board.size() }
                }
                (Ok(board), _) => return Ok(board),
                (Err(fault), _) => fault,
            };
            return Err(fault.at(&self.line));
        }
        // Other fields may follow, as in `{"board": [...], "n": 4}`, but no more of a list.
        if self.text[self.offset..].contains(['[', ']', '{', '(']) {
            Err(Fault::Brackets.at(&self.line))
        } else {
            Ok(None)
        }
    }

    fn take(
        &mut self,
        token: Option<Token>,
        values: &mut Vec<String>,
        rows: &mut Rows,
    ) -> Result<Option<Board>, Fault> {
        let depth = self.closers.len();
        match token {
            None if depth == 0 => return rows.board().map(Some),
            None => return Err(Fault::Brackets),
            Some(Token::Open) if values.is_empty() => {}
            Some(Token::Open) => return Err(Fault::Brackets),
            Some(Token::Value(_)) if depth == 0 => return Err(Fault::Brackets),
            Some(Token::Value(run)) if run.len() > 1 && values.is_empty() => {
                rows.add(&[run], depth)?
            }
            Some(Token::Value(value)) => values.push(value),
            Some(Token::Close) if !values.is_empty() => {
                rows.add(&std::mem::take(values), depth)?;
                if depth == 0 && rows.count > 1 && rows.width == Some(rows.count) {
                    self.finished = true;
                    return rows.board().map(Some);
                }
            }
            Some(Token::Close) => {
                self.finished = depth == 0;
                if rows.count > 0 {
                    return rows.board().map(Some);
                }
            }
        }
        Ok(None)
    }

    fn token(&mut self, source: &mut LineSource<impl BufRead>) -> Result<Option<Token>, ReadError> {
        loop {
            let rest = self.text[self.offset..].trim_start_matches(line::is_separator);
            self.offset = self.text.len() - rest.len();
            let Some(first) = rest.chars().next() else {
                let Some(next) = source.next()? else { return Ok(None) };
                self.text = next.text;
                self.offset = 0;
                self.line = next.line;
                continue;
            };
            if let Some(kind) = "[{(".find(first) {
                if self.closers.len() == Limit::Nesting.most() {
                    return Err(Fault::Over(Limit::Nesting).at(&self.line));
                }
                self.closers.push([']', '}', ')'][kind]);
                self.offset += 1;
                return Ok(Some(Token::Open));
            }
            if "]})".contains(first) {
                self.offset += 1;
                let matched = self.closers.pop() == Some(first);
                return if matched {
                    Ok(Some(Token::Close))
                } else {
                    Err(Fault::Brackets.at(&self.line))
                };
            }
            let length =
                rest.find(|c| line::is_separator(c) || "[]{}()".contains(c)).unwrap_or(rest.len());
            self.offset += length;
            return Ok(Some(Token::Value(line::whole_part(&rest[..length]).to_owned())));
        }
    }
}
