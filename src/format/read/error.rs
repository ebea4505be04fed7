//! What can be wrong with an input, and where.

use std::{fmt, io};

use super::line::Line;
use crate::board::MAX_SIZE;
use crate::format::excerpt;

pub type Read<T> = Result<T, ReadError>;

/// Why an input could not be read. Its message names the board, the line and the cause, and
/// shows the line with any control codes spelled out.
#[derive(Debug)]
pub struct ReadError {
    pub(crate) fault: Fault,
    pub(crate) hint: Option<Hint>,
    /// The number and printable text of the offending line.
    pub(crate) line: Option<(usize, String)>,
    /// Counted from 1.
    pub(crate) board: usize,
}

impl ReadError {
    /// The offending line, counted from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.line.as_ref().map(|(number, _)| *number)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((number, text)) = &self.line else {
            return self.fault.fmt(f);
        };
        write!(f, "board {}, line {number}: {}", self.board, self.fault)?;
        if let Some(hint) = self.hint {
            write!(f, "; {hint}")?;
        }
        if !text.is_empty() {
            write!(f, "\n  {number} | {text}")?;
        }
        Ok(())
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.fault {
            Fault::Io(error) => Some(error),
            _ => None,
        }
    }
}

/// Text held here has already been made printable.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("{0}")]
    Io(io::Error),
    #[error("this is binary data, or UTF-16 without a byte-order mark: save it as UTF-8")]
    Binary,
    #[error("there is no board in the input")]
    NoBoard,
    #[error("expected one board, but another follows")]
    SeveralBoards,
    #[error("over the limit of {} {}", .0.most(), .0.unit())]
    Over(Limit),
    #[error("the size must be a whole number up to {MAX_SIZE}, not {0}")]
    BadSize(String),
    #[error("'{0}' is not a square: write 1 for open and 0 for blocked, or a picture of . # B W")]
    BadSquare(String),
    #[error("a cell is empty: write 1 for open or 0 for blocked")]
    EmptyCell,
    #[error("digits and picture squares are mixed in one board")]
    MixedSquares,
    #[error("this row has {found} square{}, but the board is {size} wide", if *found == 1 { "" } else { "s" })]
    Ragged { found: usize, size: usize },
    #[error("the board is cut short: it ends after {found} of its {size}x{size} = {} squares", size * size)]
    CutShort { found: usize, size: usize },
    #[error("the board is not square: it is {size} wide but ends after row {rows}")]
    NotSquare { rows: usize, size: usize },
    #[error(
        "this is either one row too many for the {size}x{size} board above or the start of another board; if another, put its size or a title above it"
    )]
    ExtraRow { size: usize },
    #[error("the brackets do not match")]
    Brackets,
    /// Any one of these.
    #[error("expected `{}`", .0.join("` or `"))]
    Expected(Vec<&'static str>),
    #[error("the numbers in num(...) must run from 1 to n without a gap")]
    NumberGap,
    #[error("block ({row}, {column}) is off the board: rows and columns run from 1 to {size}")]
    OffBoard { row: i64, column: i64, size: usize },
    #[error("`{0}` is given twice for one board")]
    GivenTwice(&'static str),
    #[error(
        "queen ({row}, {column}) is off the {size}x{size} board: in `init`, rows and columns count from 0"
    )]
    QueenOffBoard { row: i64, column: i64, size: usize },
    #[error(
        "there is no diagonal [{number}, {kind}]: write its number, from 0 to 2n - 2, then 1 for a sum or 0 for a difference"
    )]
    NoSuchDiagonal { number: i64, kind: i64 },
    #[error("there is no diagonal {number}: this list runs from {least} to {most}")]
    DiagonalOffBoard { number: i64, least: i64, most: i64 },
    #[error("`{list}` has fewer entries than `{count}` says")]
    TooFewDiagonals { list: &'static str, count: &'static str },
    #[error(
        "this second `num` could start another board, but it is not clear which blocks are whose: put each board's `num` before its blocks"
    )]
    SecondSize,
    #[error("this comment is never closed with `*%`, so it hides the rest of the input")]
    UnclosedComment,
    #[error("the rows above have labels, but this one has none")]
    NoLabel,
    #[error(
        "this picture has more than one kind of mark, so it is not clear which is the queen: write Q for a queen and # for a block"
    )]
    SeveralMarks,
    #[error("a queen of `init` stands on a blocked square")]
    QueenOnABlock,
    #[error(
        "this looks like a list of {size} columns, but it is not clear whether they count from 0 or from 1: a solution uses each column once"
    )]
    ColumnsFromZeroOrOne { size: usize },
    #[error("a black and a white queen of this solution stand on one square")]
    SharedSquare,
    #[error("{0}")]
    Unread(Unread),
    #[error("there is a size but no board: for the open board, use -n {0}")]
    OnlyASize(usize),
    #[error(
        "there is no board in the input: its lines were taken for titles, starting with this one"
    )]
    OnlyTitles,
    #[error("the size is given as {stated}, but this list is a {size}x{size} board")]
    NotTheStatedSize { stated: usize, size: usize },
    #[error(
        "this line has a single square, which is either part of a larger board or a 1x1 board: give every row all its squares, or put the size 1 above it"
    )]
    Fragment,
    #[error("this is not in the format that --from names")]
    NotAsStated,
    #[error("unknown header: the file may come from a newer version of queens")]
    UnknownHeader,
}

/// Why a line that could be a board or an answer was not read.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Unread {
    #[error("this looks like FEN, which is not read: write a picture with . for each empty square")]
    Fen,
    #[error("each line has `{0}` before it, and comment lines are skipped: remove the `{0}`")]
    Commented(&'static str),
    #[error(
        "this looks like a list of coordinates, which is not read: write every square, as 1 for open and 0 for blocked or as a picture of . # B W"
    )]
    Coordinates,
    #[error("this looks like a picture in signs that are not known: write it with . # B W")]
    Drawing,
    #[error(
        "this could be a title or a solution's columns: for a solution, use --from columns, or write only its numbers, with spaces between them"
    )]
    Numbers,
    #[error(
        "this could be a picture's column labels or a solution's columns: for a solution, put a blank line between it and the picture"
    )]
    Labels,
    #[error("this could be an expected answer or a size: a size needs squares below it")]
    Answer,
}

/// How a refused text may yet be read.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Hint {
    #[error("if each line is the size of an open board, add --from sizes")]
    Sizes,
    #[error("if it is a size and then 0s and 1s, add --from judge")]
    Judge,
    #[error("if the marks are queens, add --from queens")]
    Queens,
    #[error(
        "among blank cells every line is a row and every cell a square, so write . for each open square if the sheet holds anything else"
    )]
    Dots,
}

impl Fault {
    pub(super) fn at(self, line: &Line) -> ReadError {
        self.on(line.number, &line.written)
    }

    pub(super) fn on(self, number: usize, written: &str) -> ReadError {
        ReadError { line: Some((number, excerpt(written.trim_end(), 200))), ..self.into() }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { fault, hint: None, line: None, board: 1 }
    }
}

/// Bounds that keep an endless or hostile input from taking unbounded time or memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    LineBytes,
    /// Blank lines, titles and comments count towards the board that follows them.
    BoardLines,
    BoardBytes,
    Boards,
    Nesting,
    /// Only the app, which holds a whole file, has this limit.
    Squares,
}

impl Limit {
    pub fn most(self) -> usize {
        match self {
            Self::LineBytes => 4 << 20,
            Self::BoardLines => 100_000,
            Self::BoardBytes => 8 << 20,
            Self::Boards => 1_000_000,
            Self::Nesting => 8,
            Self::Squares => 100_000_000,
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Self::LineBytes => "bytes in a line",
            Self::BoardLines => "lines for one board",
            Self::BoardBytes => "bytes for one board",
            Self::Boards => "boards in one input",
            Self::Nesting => "nested brackets",
            Self::Squares => "squares in a file that the app opens",
        }
    }
}
