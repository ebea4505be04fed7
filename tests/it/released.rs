//! What a release promised: its library, and what its commands print.
//!
//! The transcripts in `tests/released` were recorded from the releases that they are named after.
//! They are never recorded again. Messages on standard error are not part of the promise.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;
use std::str::FromStr;

use queens::{
    Board, BoardError, Boards, CancelToken, Colour, Mode, Position, ReadError, Solution, Solutions,
    Solver, Square, Stopped, read_boards,
};

use crate::{case, output, queens, run};

#[test]
fn commands_print_what_947d702_printed() {
    let transcript = include_str!("../released/947d702.txt");
    for entry in transcript.split("$ queens ").skip(1) {
        let (line, rest) = entry.split_once('\n').unwrap();
        let (expected, status) = rest.rsplit_once("[status ").unwrap();
        let (arguments, input) = line.split_once("< ").unwrap_or((line, ""));
        let mut command = queens(arguments);
        if !input.is_empty() {
            command.pipe_stdin(case(input)).unwrap();
        }
        let status = status.trim_end().trim_end_matches(']').parse().unwrap();
        assert_eq!(run(&mut command, status).0, expected, "queens {line}");
    }
}

#[test]
fn completions_are_offered_for_the_same_shells() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        assert!(output(&format!("completions {shell}")).contains("by-column"), "{shell}");
    }
}

/// The compiler is the judge of this test: it names every item with its type and traits.
#[test]
fn the_library_of_947d702() {
    fn value<T: Clone + Debug + Eq + Hash + Send + Sync + 'static>() {}
    fn small_value<T: Copy + Debug + Eq + Hash + Send + Sync + 'static>() {}
    fn error<T: Error + Send + Sync + 'static>() {}
    fn small_error<T: Error + Copy + Eq + Send + Sync + 'static>() {}
    fn handle<T: Clone + Debug + Default + Send + Sync + 'static>() {}
    fn iterator<T: Iterator<Item = Item> + Send + Sync, Item>() {}
    fn text<T: Display + FromStr<Err = ReadError>>() {}
    fn ordered<T: Ord + Default + Display>() {}

    value::<Board>();
    value::<Solution>();
    text::<Board>();
    small_value::<Colour>();
    small_value::<Mode>();
    small_value::<Position>();
    small_value::<Square>();
    ordered::<Position>();
    error::<ReadError>();
    small_error::<BoardError>();
    small_error::<Stopped>();
    handle::<Solver>();
    handle::<CancelToken>();
    iterator::<Boards<&[u8]>, Result<Board, ReadError>>();
    fn sendable_iterator<T: Iterator<Item = Result<Solution, Stopped>> + Send>() {}
    sendable_iterator::<Solutions>();

    let _: fn() -> ExitCode = queens::run;
    let _: fn(&'static [u8]) -> Boards<&'static [u8]> = read_boards;
    let _: fn(&ReadError) -> Option<usize> = ReadError::line;

    let _: fn(usize) -> Result<Board, BoardError> = Board::open;
    let _: fn(&Board) -> usize = Board::size;
    let _: fn(&Board) -> Mode = Board::mode;
    let _: fn(Board, Mode) -> Board = Board::with_mode;
    let _: fn(&Board, Position) -> Option<Square> = Board::get;
    let _: fn(&mut Board, Position, Square) -> Result<(), BoardError> = Board::set;
    let _: fn(usize) -> BoardError = BoardError::TooLarge;
    let _: fn(Position) -> BoardError = BoardError::OffBoard;

    let _: fn(&Solution) -> &[u8] = Solution::black;
    let _: fn(&Solution) -> Option<&[u8]> = Solution::white;
    let _: fn(&Solution) -> Vec<(Colour, Position)> = |solution| solution.queens().collect();

    let _: fn() -> Solver = Solver::new;
    let _: fn(Solver, usize) -> Solver = Solver::threads;
    let _: fn(Solver, CancelToken) -> Solver = Solver::cancel_with;
    let _: fn(&Solver, &Board) -> Result<u128, Stopped> = Solver::count;
    let _: fn(&Solver, &Board) -> Solutions = Solver::solutions;
    let _: fn(&Solver, &Board) -> Result<Option<Solution>, Stopped> = Solver::solve;
    let _: fn() -> CancelToken = CancelToken::new;
    let _: fn(&CancelToken) = CancelToken::cancel;
    let _: fn(&CancelToken) -> bool = CancelToken::is_cancelled;

    // These two may be matched in full, so they can never grow.
    let _ = |colour: Colour| match colour {
        Colour::Black | Colour::White => {}
    };
    const CORNER: Position = Position::new(0, 1);
    assert_eq!(CORNER, Position { row: 0, column: 1 });

    let _ = [Square::Open, Square::Blocked, Square::Pinned(Colour::Black)];
    let _ = [Mode::OneColour, Mode::ByColumn];
    assert_eq!(Mode::default(), Mode::TwoColours);
}
