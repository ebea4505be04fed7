//! The iterator over an input's boards, which holds one block at a time.

use std::io::BufRead;
use std::str::FromStr;

use super::block::{Block, Format, InputFormat, Previous};
use super::doubt::{Doubt, Notes};
use super::error::{Fault, Hint, Limit, Read, ReadError};
use super::lines::Lines;
use super::parse::Parser;
use super::squares::{self, Alphabet, Parsed};
use super::{prose, split};
use crate::board::Board;

/// Reads boards in any supported format and encoding, recognised by content.
///
/// A board that states its size is returned as soon as its last line is read. Input with no board
/// in it is an error, and the first error ends the iteration.
///
/// ```
/// let input = "2\n1 1\n1 0\n\nA title\n...\n.#.\n...\n";
/// let sizes: Result<Vec<_>, _> =
///     queens::read_boards(input.as_bytes()).map(|board| board.map(|board| board.size())).collect();
/// assert_eq!(sizes?, [2, 3]);
/// # Ok::<(), queens::ReadError>(())
/// ```
pub fn read_boards<R: BufRead>(input: R) -> Boards<R> {
    Boards {
        lines: Lines::new(input),
        stated: None,
        unfinished: None,
        previous: None,
        had_header: false,
        count: 0,
        has_ended: false,
    }
}

/// The iterator that [`read_boards`] returns.
pub struct Boards<R> {
    lines: Lines<R>,
    stated: Option<InputFormat>,
    /// The block of the last board, which may hold more.
    unfinished: Option<(Block, Parser)>,
    previous: Option<Previous>,
    had_header: bool,
    count: usize,
    has_ended: bool,
}

impl<R: BufRead> Iterator for Boards<R> {
    type Item = Read<Board>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.has_ended {
            return None;
        }
        self.lines.start_board();
        self.count += 1;
        let result = match self.board() {
            Ok(Some(_)) if self.count > Limit::Boards.most() => {
                Err(Fault::Over(Limit::Boards).into())
            }
            result => result,
        };
        self.has_ended = !matches!(result, Ok(Some(_)));
        result
            .map_err(|error| ReadError { board: self.count, ..prose::naming_the_form(error) })
            .transpose()
    }
}

impl<R: BufRead> Boards<R> {
    pub(crate) fn in_format(self, stated: Option<InputFormat>) -> Self {
        Self { stated, ..self }
    }

    pub(crate) fn only_one(&mut self) -> Read<Board> {
        let board = self.next().ok_or(Fault::NoBoard)??;
        self.next().transpose()?.map_or(Ok(board), |_| Err(Fault::SeveralBoards.into()))
    }

    /// Whether the last board stated its mode.
    pub(crate) fn had_header(&self) -> bool {
        self.had_header
    }

    pub(crate) fn notes(&self) -> &Notes {
        &self.lines.notes
    }

    fn board(&mut self) -> Read<Option<Board>> {
        loop {
            let (mut block, mut parser) = match self.unfinished.take() {
                Some(unfinished) => unfinished,
                None => match split::next_block(&mut self.lines, self.previous, self.stated)? {
                    Some(block) => (block, Parser::new(self.stated == Some(InputFormat::Queens))),
                    None => return Ok(None),
                },
            };
            let parsed = parser.next_board(&block, &mut self.lines);
            if let Some(parsed) = parsed.map_err(|error| self.with_a_hint(error, &block))? {
                let board = self.accept(parsed, &block)?;
                // They belong to the block's first board.
                block.above.header = None;
                block.above.size = None;
                self.unfinished = Some((block, parser));
                return Ok(Some(board));
            }
        }
    }

    fn accept(
        &mut self,
        Parsed { board, is_picture, doubts }: Parsed,
        block: &Block,
    ) -> Read<Board> {
        let is_as_stated = match self.stated {
            Some(InputFormat::Judge | InputFormat::Grid) => !is_picture,
            Some(InputFormat::Picture) => is_picture || board.size() == 0,
            _ => true,
        };
        if !is_as_stated {
            return Err(Fault::NotAsStated.at(&block.first));
        }
        self.previous = Some(Previous { format: block.format, size: board.size(), is_picture });
        if let Some(titled) = block.above.titled_size.filter(|&titled| titled != board.size()) {
            self.lines.notes.doubt(Doubt::OtherSize { titled, size: board.size() });
        }
        self.had_header = block.above.header.is_some();
        if let Some(header) = &block.above.header {
            return Ok(board.with_mode(header.value));
        }
        for doubt in doubts {
            if self.stated.is_none() || !matches!(doubt, Doubt::Queens { .. }) {
                self.lines.notes.doubt(doubt);
            }
        }
        Ok(board)
    }

    fn with_a_hint(&self, error: ReadError, block: &Block) -> ReadError {
        let is_at_a_size =
            error.line.as_ref().is_some_and(|(_, text)| squares::size(text.trim()).is_ok());
        let hint = match (block.format, &error.fault) {
            _ if self.stated.is_some() => None,
            _ if block.above.size.is_some() && is_at_a_size => Some(Hint::Sizes),
            (Format::Rows { alphabet: Alphabet::Matrix, .. }, _) => Some(Hint::Judge),
            (_, Fault::EmptyCell) => Some(Hint::Queens),
            (Format::Table(_), _) => Some(Hint::Dots),
            (_, Fault::BadSquare(_)) if block.first.text.contains("..") => Some(Hint::Queens),
            _ => None,
        };
        ReadError { hint, ..error }
    }
}

impl FromStr for Board {
    type Err = ReadError;

    /// Reads exactly one board, in any supported format.
    fn from_str(text: &str) -> Read<Self> {
        read_boards(text.as_bytes()).only_one()
    }
}
