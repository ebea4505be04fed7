//! Boards to text: the judge format, and pictures.

use std::fmt;

use crate::board::{Axis, Board, Clash, Colour, Mode, Position, Square};

/// How a file's text compares with what the app would write, from closest to furthest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum SavedForm {
    /// Judge boards, each with a name or without.
    #[default]
    Judge,
    /// Pictures under our header, perhaps among judge boards.
    Picture,
    /// A format that is read but never written.
    Other,
    /// It has text besides the boards' names, which is not kept.
    Annotated,
    /// Some of its text is not Unicode, so what we have of that is a guess.
    Undecoded,
    /// Only its start has been read.
    Partial,
}

/// It goes before a name that would otherwise be read as something else.
pub(super) const NAME_START: &str = "queens name: ";

pub(super) const HEADER_START: &str = "queens format ";

pub(super) fn header(mode: Mode) -> String {
    let mode = match mode {
        Mode::TwoColours => "two colours",
        Mode::OneColour => "one colour",
        Mode::ByColumn => "one colour by column",
    };
    format!("{HEADER_START}1: {mode}")
}

/// The contest's input for a board without pins.
pub fn judge(board: &Board) -> String {
    let mut text = format!("{}\n", board.size());
    for (at, square) in board.squares() {
        text.push(if square == Square::Blocked { '0' } else { '1' });
        text.push(if at.column + 1 == board.size() { '\n' } else { ' ' });
    }
    text
}

/// The picture on one line, as `--board` takes it.
pub fn inline_picture(board: &Board) -> String {
    board.to_string().trim_end().replace('\n', "/")
}

/// The command that opens the app on this board. Double quotes suit every shell.
pub fn reopen_command(board: &Board) -> String {
    let mode = match board.mode() {
        Mode::TwoColours => "",
        Mode::OneColour => " --colours 1",
        Mode::ByColumn => " --by-column",
    };
    format!("queens --board \"{}\"{mode}", inline_picture(board))
}

/// The form that keeps the mode and the pins.
pub fn picture_with_header(board: &Board) -> String {
    format!("{}\n{}\n{board}", header(board.mode()), board.size())
}

/// The picture of a board with `queen_at` standing on it, a line for each row.
pub(super) fn picture(board: &Board, queen_at: impl Fn(Position) -> Option<Colour>) -> String {
    let mut text = String::new();
    for (at, square) in board.squares() {
        text.push(match queen_at(at).map_or(square, Square::Pinned) {
            Square::Open => '.',
            Square::Blocked => '#',
            Square::Pinned(Colour::Black) if board.mode() == Mode::TwoColours => 'B',
            Square::Pinned(Colour::Black) => 'Q',
            Square::Pinned(Colour::White) => 'W',
        });
        if at.column + 1 == board.size() {
            text.push('\n');
        }
    }
    text
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&picture(self, |_| None))
    }
}

/// The picture, three cells to a square, with brackets around the `marked` squares and the line
/// of a clash drawn over the open ones.
pub fn marked_picture(board: &Board, marked: &[Position], clash: Option<Clash>) -> String {
    let line = |(row, squares): (usize, &str)| {
        let cell = |(column, square): (usize, char)| {
            let at = Position::new(row, column);
            let crossing =
                clash.filter(|clash| square == '.' && clash.between().any(|between| between == at));
            match crossing.map(|clash| clash.axis) {
                _ if marked.contains(&at)
                    || clash.is_some_and(|clash| clash.queens.contains(&at)) =>
                {
                    format!("[{square}]")
                }
                Some(Axis::Row) => "---".into(),
                Some(Axis::Column) => " | ".into(),
                Some(Axis::Slash) => " / ".into(),
                Some(Axis::Backslash) => " \\ ".into(),
                None => format!(" {square} "),
            }
        };
        format!(" {}\n", squares.chars().enumerate().map(cell).collect::<String>().trim_end())
    };
    board.to_string().lines().enumerate().map(line).collect()
}
