//! Boards written as bracketed lists: JSON, Python, NumPy, MiniZinc and C initialisers.
//!
//! A row is an innermost list of values, a run of squares such as `"..#."`, or the values before a
//! bar. A board ends with the list that holds its rows, or, for rows printed one to a line, when it
//! is square.

use std::io::BufRead;

use super::tokens::{Cursor, Tokens};
use crate::board::MAX_SIZE;
use crate::format::read::block::Block;
use crate::format::read::doubt::{Doubt, Otherwise};
use crate::format::read::error::{Fault, Limit, Read, Unread};
use crate::format::read::line::list_start;
use crate::format::read::lines::Lines;
use crate::format::read::prose;
use crate::format::read::squares::{Parsed, Squares};
use crate::format::spelling::{is_separator, whole_part};

/// How deep a list has been read. It may hold many boards.
#[derive(Default)]
pub struct Nesting {
    /// The closing bracket that each open list waits for.
    closers: Vec<&'static str>,
    is_closed: bool,
    title: Title,
}

/// What the text before a list says of it. One line may hold a million boards, so it is read once.
#[derive(Default)]
struct Title {
    size: Option<usize>,
    is_a_name: bool,
    names_blocks: bool,
    names_squares: bool,
}

/// The board that is being read.
struct Rows {
    squares: Squares,
    /// Of the row that is being read.
    values: Vec<String>,
    count: usize,
    width: usize,
    /// How many lists enclose the rows.
    depth: usize,
}

impl Nesting {
    pub fn read(
        &mut self,
        block: &Block,
        cursor: &mut Cursor,
        lines: &mut Lines<impl BufRead>,
        squares: Squares,
    ) -> Read<Option<Parsed>> {
        if cursor.line.is_none() {
            let text = &block.first.text;
            let offset = text.len() - list_start(text).unwrap_or(text).len();
            *cursor = Cursor { line: lines.next()?, offset };
            self.title = Title {
                size: prose::size_in(text),
                is_a_name: offset > 0,
                names_blocks: prose::names_blocks(text),
                names_squares: prose::names_squares(text),
            };
        }
        let is_in_a_word = |c| !is_separator(c) && !"[]{}()".contains(c);
        let mut tokens = Tokens { cursor, lines, is_in_a_word };
        let mut rows = Rows { squares, values: Vec::new(), count: 0, width: 0, depth: 0 };
        while !self.is_closed {
            match self.take(tokens.next()?, &mut rows) {
                Ok(false) => {}
                outcome => {
                    let parsed = self.title.check(outcome.and_then(|_| rows.board()), &rows, block);
                    return parsed.map(Some).map_err(|fault| tokens.fault(fault));
                }
            }
        }
        // Other fields may follow, as in `{"board": [...], "n": 4}`, but no more of a list.
        if tokens.cursor.rest().contains(['[', ']', '{', '(']) {
            return Err(tokens.fault(Fault::Brackets));
        }
        Ok(None)
    }

    /// Returns whether the token ends a board.
    fn take(&mut self, token: &str, rows: &mut Rows) -> Result<bool, Fault> {
        let depth = self.closers.len();
        let is_in_a_row = !rows.values.is_empty();
        match token {
            "" if depth == 0 => {
                self.is_closed = true;
                return Ok(true);
            }
            "[" | "{" | "(" if depth == Limit::Nesting.most() => {
                return Err(Fault::Over(Limit::Nesting));
            }
            "[" if !is_in_a_row => self.closers.push("]"),
            "{" if !is_in_a_row => self.closers.push("}"),
            "(" if !is_in_a_row => self.closers.push(")"),
            _ if self.closers.last() == Some(&token) => {
                self.closers.pop();
                if is_in_a_row {
                    rows.end_row(depth - 1)?;
                }
                let is_square = rows.count > 1 && rows.count == rows.width;
                self.is_closed = depth == 1 && (!is_in_a_row || is_square);
                return Ok(rows.count > 0 && (!is_in_a_row || self.is_closed));
            }
            "" | "[" | "{" | "(" | "]" | "}" | ")" => return Err(Fault::Brackets),
            "|" if is_in_a_row => rows.end_row(depth)?,
            _ if token.starts_with(is_separator) => {}
            _ if depth == 0 => return Err(Fault::Brackets),
            "true" | "True" => rows.values.push("1".into()),
            "false" | "False" => rows.values.push("0".into()),
            _ => {
                let value = whole_part(token);
                rows.values.push(value.into());
                if !is_in_a_row && value.chars().count() > 1 {
                    rows.end_row(depth)?;
                }
            }
        }
        Ok(false)
    }
}

impl Rows {
    fn end_row(&mut self, depth: usize) -> Result<(), Fault> {
        let values = std::mem::take(&mut self.values);
        let found = self.squares.extend(&values.iter().map(String::as_str).collect::<Vec<_>>())?;
        if self.count == 0 {
            self.width = found;
            self.depth = depth;
        }
        self.count += 1;
        let size = self.width;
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

    fn board(&self) -> Result<Parsed, Fault> {
        if self.count != self.width {
            return Err(Fault::NotSquare { rows: self.count, size: self.width });
        }
        self.squares.finish()
    }
}

impl Title {
    /// Holds a board against the title, and against any size above that.
    fn check(
        &self,
        parsed: Result<Parsed, Fault>,
        rows: &Rows,
        block: &Block,
    ) -> Result<Parsed, Fault> {
        let could_be_pairs =
            rows.width == 2 || (rows.count == 0 && matches!(parsed, Err(Fault::BadSquare(_))));
        if could_be_pairs && self.names_squares {
            return Err(Fault::Unread(Unread::Coordinates));
        }
        let mut parsed = parsed?;
        let size = parsed.board.size();
        let stated = block.above.size().or(self.size).or(block.above.titled_size);
        if let Some(stated) = stated.filter(|&stated| stated != size) {
            return Err(Fault::NotTheStatedSize { stated, size });
        }
        if size == 1 && stated.is_none() && self.is_a_name {
            parsed.doubts.push(Doubt::Read { line: block.first.number, could_be: Otherwise::Code });
        }
        if !parsed.is_picture && self.names_blocks {
            parsed.doubts.push(Doubt::OnesAreBlocked);
        }
        Ok(parsed)
    }
}
