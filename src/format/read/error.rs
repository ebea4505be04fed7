//! What can be wrong with an input, and where.

use std::{fmt, io};

use super::doubt::Doubt;
use crate::board::MAX_SIZE;
use crate::format::excerpt;

pub type Read<T> = Result<T, ReadError>;

/// Why an input could not be read. Its message names the board, the line and the cause, and
/// shows the line with any control codes spelled out.
#[derive(Debug)]
pub struct ReadError {
    pub(crate) fault: Fault,
    pub(crate) line: Option<Quoted>,
    /// Counted from 1.
    pub(crate) board: usize,
}

/// The offending line.
#[derive(Debug)]
pub struct Quoted {
    pub number: usize,
    /// Made printable.
    pub text: String,
}

impl Quoted {
    /// In characters.
    pub(super) const LONGEST: usize = 200;
}

impl ReadError {
    /// The offending line, counted from 1, where there is one.
    pub fn line(&self) -> Option<usize> {
        self.line.as_ref().map(|line| line.number)
    }

    pub(crate) fn doubt(&self) -> Option<Doubt> {
        if let Fault::TwoReadings { doubt, .. } = self.fault { Some(doubt) } else { None }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Quoted { number, text }) = &self.line else {
            return self.fault.fmt(f);
        };
        write!(f, "board {}, line {number}: {}", self.board, self.fault)?;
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
    #[error("this line has signs in an old encoding: save the file as UTF-8")]
    NotUnicode,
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
    #[error(
        "'{0}' is not a square: write . for open, # for blocked and Q for a queen, or add --from queens if it is a queen"
    )]
    UnknownSign(String),
    /// `rows` has the board's signs, for the app to show with its question.
    #[error("{doubt}, so it has two readings: {one}; {other}", one = .doubt.alternatives()[0], other = .doubt.alternatives()[1])]
    TwoReadings { doubt: Doubt, rows: Vec<String> },
    #[error("a cell is empty: write 1 for open or 0 for blocked")]
    EmptyCell,
    #[error("'{0}' does not belong here: digits and picture squares are mixed in one board")]
    MixedSquares(String),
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
    #[error("this comment is never closed, so it hides the rest of the input")]
    UnclosedComment,
    #[error(
        "this picture has more than one kind of mark, so it is not clear which is the queen: write Q for a queen and # for a block"
    )]
    SeveralMarks,
    #[error("a queen of `init` stands on a blocked square")]
    QueenOnABlock,
    #[error(
        "it is not clear whether these {size} columns count from 0 or from 1: a solution uses each column once"
    )]
    ColumnsFromZeroOrOne { size: usize },
    #[error("a black and a white queen of this solution stand on one square")]
    SharedSquare,
    #[error(
        "this could be a title or a solution's columns: for a solution, write only its numbers, with spaces between them; for a title, put a word after it"
    )]
    TitleOrColumns,
    #[error(
        "this sheet has {height} rows and {width} columns, so it is not clear which blank cells are squares: write . for each open square"
    )]
    UnclearSheet { height: usize, width: usize },
    #[error("{0}")]
    Foreign(Foreign),
    #[error(
        "there is a size but no squares below it: for the open board use -n {0}, and for a list of sizes add --from sizes"
    )]
    OnlyASize(usize),
    #[error(
        "this number has no squares below it: if it is no size, but an answer or the number of boards, put a title above it or remove it"
    )]
    LoneNumber,
    #[error("this 0 ends the input, but another board follows: remove it")]
    AfterTheEnd,
    #[error("there is no board in the input, only text such as this")]
    OnlyText,
    #[error("this is not in the format that --from names")]
    NotAsStated,
    #[error("this draft is damaged")]
    DamagedDraft,
    #[error("unknown header: the file may come from a newer version of queens")]
    UnknownHeader,
}

/// A form of board that is not read.
#[derive(Clone, Copy, Debug, PartialEq, thiserror::Error)]
pub enum Foreign {
    #[error("FEN is not read: write a picture with . for each empty square")]
    Fen,
    #[error(
        "a board on comment lines is neither read nor skipped: remove the `{0}` before each line, or remove the board"
    )]
    Commented(&'static str),
    #[error(
        "a list of coordinates is not read: write every square, as 1 for open and 0 for blocked or as a picture of . # B W"
    )]
    Coordinates,
    #[error("squares that stand among words are not read: give each row a line to itself")]
    AmongWords,
}

impl Fault {
    pub(super) fn on(self, number: usize, written: &str) -> ReadError {
        let text = excerpt(written.trim_end(), Quoted::LONGEST);
        ReadError { line: Some(Quoted { number, text }), ..self.into() }
    }
}

impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        Self { fault, line: None, board: 1 }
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
    /// Only the app, which holds a whole input, has these two.
    Squares,
    PipedBytes,
}

impl Limit {
    pub fn most(self) -> usize {
        match self {
            Self::LineBytes => 4 << 20,
            Self::BoardLines => 100_000,
            Self::BoardBytes => 8 << 20,
            Self::Boards => 1_000_000,
            Self::Squares => 100_000_000,
            Self::PipedBytes => 256 << 20,
        }
    }

    fn unit(self) -> &'static str {
        match self {
            Self::LineBytes => "bytes in a line",
            Self::BoardLines => "lines for one board",
            Self::BoardBytes => "bytes for one board",
            Self::Boards => "boards in one input",
            Self::Squares => "squares in a file that the app opens",
            Self::PipedBytes => "bytes that the app reads from a pipe",
        }
    }
}
