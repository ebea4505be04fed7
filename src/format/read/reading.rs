//! How the user has asked for boards to be taken: the one route from a text to the board meant.

use std::io::BufRead;

use super::block::InputFormat;
use super::boards::{Boards, read_boards};
use super::doubt::Doubt;
use super::error::ReadError;
use crate::board::{Board, Mode};

#[derive(Clone, Copy, Default)]
pub struct Reading {
    /// `None` leaves the format to be recognised.
    pub format: Option<InputFormat>,
    /// Whether open and blocked change places.
    pub inverts: bool,
    pub mode: ModeRule,
}

/// Which puzzle a board that is read is to pose.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum ModeRule {
    #[default]
    AsWritten,
    /// Whatever a header says. A board that is filled by column has one colour already, so
    /// [`Mode::OneColour`] leaves it as it is.
    Always(Mode),
    /// For boards that have no header.
    UnlessStated(Mode),
}

/// A board as it was meant.
pub struct BoardRead {
    pub board: Board,
    /// False if the reading has made it differ from its text.
    pub is_as_written: bool,
}

impl Reading {
    /// The reader to give to [`Self::next`].
    pub fn start<R: BufRead>(self, input: R) -> Boards<R> {
        read_boards(input).in_format(self.format)
    }

    pub fn next(self, reader: &mut Boards<impl BufRead>) -> Result<Option<BoardRead>, ReadError> {
        let Some(written) = reader.next().transpose()? else { return Ok(None) };
        let board = match self.mode {
            ModeRule::UnlessStated(_) if reader.had_header() => self.in_convention(written.clone()),
            _ => self.apply(written.clone()),
        };
        Ok(Some(BoardRead { is_as_written: board == written, board }))
    }

    /// The doubts about the input so far that the user has not settled, oldest first.
    pub fn doubts(self, reader: &Boards<impl BufRead>) -> impl Iterator<Item = Doubt> {
        reader.notes().doubts.iter().copied().filter(move |&doubt| !self.settles(doubt))
    }

    /// For a board that comes from no file.
    pub fn apply(self, board: Board) -> Board {
        self.with_mode(self.in_convention(board))
    }

    pub fn with_mode(self, board: Board) -> Board {
        match self.mode {
            ModeRule::AsWritten => board,
            ModeRule::Always(Mode::OneColour) if board.mode() == Mode::ByColumn => board,
            ModeRule::Always(mode) | ModeRule::UnlessStated(mode) => board.with_mode(mode),
        }
    }

    /// Between our meaning of open and blocked and that of the text being read or written.
    pub fn in_convention(self, board: Board) -> Board {
        if self.inverts { board.inverted() } else { board }
    }

    fn settles(self, doubt: Doubt) -> bool {
        match doubt {
            Doubt::OneColour => self.mode != ModeRule::AsWritten,
            Doubt::Queens { .. } | Doubt::OnesAreBlocked => self.inverts,
            Doubt::OtherSize { .. } | Doubt::Read { .. } | Doubt::Skipped { .. } => false,
        }
    }
}
