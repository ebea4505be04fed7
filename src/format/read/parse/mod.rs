//! One strict parser for each format. None knows of another.
//!
//! The public functions besides `read` tell `decide` what a line looks like.

mod asp;
pub mod columns;
pub mod essence;
mod judge;
mod list;
mod rows;
mod sizes;
pub mod table;
mod tokens;

use std::io::BufRead;

use super::block::{Block, Format};
use super::error::Read;
use super::lines::Lines;
use super::squares::{Alphabet, Parsed, Squares};
use crate::format::SavedForm;
use tokens::Cursor;

/// Reads one block, a board at a time.
pub struct Parser {
    marks_queens: bool,
    has_begun: bool,
    /// These are for the formats in which a board can end in the middle of a line.
    cursor: Cursor,
    judge: judge::Stream,
    list: list::Nesting,
}

impl Parser {
    pub fn new(marks_queens: bool) -> Self {
        Self {
            marks_queens,
            has_begun: false,
            cursor: Cursor::default(),
            judge: judge::Stream::default(),
            list: list::Nesting::default(),
        }
    }

    /// `None` once the block has no more boards.
    pub fn next_board(
        &mut self,
        block: &Block,
        lines: &mut Lines<impl BufRead>,
    ) -> Read<Option<Parsed>> {
        let has_begun = std::mem::replace(&mut self.has_begun, true);
        let blank = |alphabet| Squares::new(alphabet, self.marks_queens);
        if self.marks_queens || !matches!(block.format, Format::Judge | Format::Rows { .. }) {
            lines.notes.saw(SavedForm::Other);
        }
        match block.format {
            Format::Asp => asp::read(&mut self.cursor, lines),
            Format::List => self.list.read(block, &mut self.cursor, lines, blank(Alphabet::Usual)),
            Format::Judge if has_begun && self.judge.is_at_a_line_end() => Ok(None),
            Format::Judge => self.judge.read(block, lines, blank(Alphabet::Usual)).map(Some),
            _ if has_begun => Ok(None),
            Format::Essence => essence::read(lines).map(Some),
            Format::Columns => columns::read(block, lines).map(Some),
            Format::Table(delimiter) => {
                table::read(block, delimiter, lines, blank(Alphabet::Usual)).map(Some)
            }
            Format::Rows { alphabet, is_labelled } => {
                rows::read(block, is_labelled, lines, blank(alphabet)).map(Some)
            }
            Format::Sizes => sizes::read(block, lines).map(Some),
        }
    }
}
