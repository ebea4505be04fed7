//! What a release promised: its library, and what its commands print.
//!
//! The transcripts in `tests/released` were recorded from the releases that they are named after.
//! They hold only what a script can rely on. So they have no wording, picture or estimate, and no
//! solution that the solver is free to choose: those are tested by their properties.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::process::ExitCode;
use std::str::FromStr;
use std::time::Duration;

use queens::{
    Board, BoardError, Boards, CancelToken, Colour, HeatMap, Mode, Position, Progress, ReadError,
    Solution, Solutions, Solver, Square, Stopped, read_boards,
};

use crate::check::STUDENT;
use crate::{case, output, queens, run};

/// Runs each command of a transcript, and compares its output and status with those recorded.
/// `STUDENT` in a command stands for the program in `tests/programs`.
fn replay(transcript: &str) {
    for entry in transcript.split("$ queens ").skip(1) {
        let (line, rest) = entry.split_once('\n').unwrap();
        let (expected, status) = rest.rsplit_once("[status ").unwrap();
        let (arguments, input) = line.split_once("< ").unwrap_or((line, ""));
        let mut command = queens("");
        for word in arguments.split_whitespace() {
            if word == "STUDENT" {
                command.arg(&*STUDENT);
            } else {
                command.arg(word);
            }
        }
        if !input.is_empty() {
            command.pipe_stdin(case(input)).unwrap();
        }
        let status = status.trim_end().trim_end_matches(']').parse().unwrap();
        let (printed, _) = run(&mut command, status);
        let printed = with_no_time(&printed);
        assert!(
            printed == expected || only_adds_keys(&printed, expected),
            "queens {line}\n{printed}\nwas\n{expected}"
        );
    }
}

/// A JSON object may gain keys, after those that were released.
fn only_adds_keys(printed: &str, released: &str) -> bool {
    let agree = |(printed, released): (&str, &str)| {
        let is_one_object = serde_json::from_str::<serde_json::Value>(printed).is_ok();
        let released_keys = released.strip_suffix('}');
        is_one_object && released_keys.is_some_and(|keys| printed.starts_with(&format!("{keys},")))
    };
    printed.lines().count() == released.lines().count()
        && !released.is_empty()
        && printed.lines().zip(released.lines()).all(agree)
}

/// A time differs from run to run, so the transcripts have 0 for it.
fn with_no_time(printed: &str) -> String {
    const KEY: &str = r#""seconds":"#;
    let mut parts = printed.split(KEY);
    let mut text = parts.next().unwrap().to_owned();
    for part in parts {
        let (time, rest) = part.split_at(part.find([',', '}']).unwrap());
        assert!(time.parse::<f64>().is_ok(), "{time} is no time");
        text += &format!("{KEY}0{rest}");
    }
    text
}

#[test]
fn commands_print_what_947d702_printed() {
    replay(include_str!("../released/947d702.txt"));
}

#[test]
fn commands_print_what_340befb_printed() {
    replay(include_str!("../released/340befb.txt"));
}

#[test]
fn solve_prints_one_of_the_solutions_that_list_prints() {
    for mode in ["", "--colours 1", "--by-column"] {
        for board in ["order/pinned.in", "order/five.in", "-n 8"] {
            for (format, between) in [("board", "\n\n"), ("matrix", "\n\n"), ("line", "\n")] {
                let [one, all] = ["solve", "list"]
                    .map(|command| output(&format!("{command} {board} {mode} --format {format}")));
                let mut listed = all.trim_end_matches('\n').split(between);
                assert!(listed.any(|solution| format!("{solution}\n") == one), "{one}");
            }
        }
    }
}

#[test]
fn the_json_of_solve_holds_one_of_the_solutions() {
    let object = |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap();
    for board in ["order/pinned.in", "-n 6 --colours 1"] {
        let all: Vec<_> =
            output(&format!("list {board} --format json")).lines().map(object).collect();
        let alone = object(&output(&format!("solve {board} --format json")));
        let report = object(&output(&format!("solve {board} --report")));
        assert!(alone.get("number").unwrap().is_null() && report["verdict"] == "solvable");
        for one in [&alone, &report["solution"]] {
            let is_it = |it: &serde_json::Value| {
                it["black"] == one["black"] && it.get("white") == one.get("white")
            };
            assert!(all.iter().any(is_it), "{one}");
        }
    }
}

#[test]
fn solve_answers_just_the_boards_that_have_a_solution() {
    let reports = run(&mut queens("solve counts/boards.in --report"), 1).0;
    let counts = crate::case_text("counts/two-colours.out");
    let is_solvable = reports.lines().map(|report| report.contains(r#""verdict":"solvable""#));
    assert!(is_solvable.eq(counts.lines().map(|count| count != "0")));
}

#[test]
fn any_order_lists_each_solution_once() {
    let sorted = |arguments: &str| {
        let listed = output(&format!("list {arguments} --format line"));
        let mut lines: Vec<_> = listed.lines().map(String::from).collect();
        lines.sort();
        lines
    };
    for board in ["-n 6", "-n 7 --distinct", "-n 9 --colours 1"] {
        assert_eq!(sorted(&format!("{board} --any-order")), sorted(board), "{board}");
    }
    let large = "list -n 40 --any-order --format line";
    let three = output(&format!("{large} --limit 3"));
    assert_eq!(three.split_once('\n').unwrap().1, output(&format!("{large} --skip 1 --limit 2")));
    assert_eq!(run(queens("count").write_stdin(three), 0).0, "1\n1\n1\n");
}

#[test]
fn check_saves_the_files_that_340befb_saved() {
    let folder = tempfile::tempdir().unwrap();
    run(queens("check --seed 7 --boards 8 -n 5 --save").arg(folder.path()), 0);
    let mut listing = String::new();
    for number in 1..=8 {
        for name in [format!("{number}.in"), format!("{number}.out")] {
            let text = std::fs::read_to_string(folder.path().join(&name)).unwrap();
            listing += &format!("{name}\n{text}");
        }
    }
    assert_eq!(listing, include_str!("../released/check-save-seed-7.txt"));
}

/// How a count is divided may differ between releases, so only the sum is promised.
#[test]
fn shards_sum_to_the_count_as_in_340befb() {
    let part = |number| output(&format!("count -n 9 --shard {number}/3"));
    let sum: i128 = (1..=3).map(|number| part(number).trim_end().parse::<i128>().unwrap()).sum();
    assert_eq!(sum, 48_328);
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

/// What 340befb added to [`the_library_of_947d702`], all of which it kept.
#[test]
fn the_library_of_340befb() {
    fn value<T: Clone + Debug + Eq + Send + Sync + 'static>() {}
    fn handle<T: Clone + Debug + Default + Send + Sync + 'static>() {}
    type Answer<T> = Result<T, Stopped>;

    value::<HeatMap>();
    handle::<Progress>();

    let _: fn(&HeatMap, Position) -> Option<u128> = HeatMap::get;
    let _: fn() -> Progress = Progress::new;
    let _: fn(&Progress) -> f64 = Progress::share;

    let _: fn(Solver, Duration) -> Solver = Solver::time_limit;
    let _: fn(Solver, Progress) -> Solver = Solver::report_to;
    let _: fn(&Solver, &Board) -> Answer<HeatMap> = Solver::heat;
    let _: fn(&Solver, &Board) -> Answer<Option<f64>> = Solver::estimate;
    let _: fn(&Solver, &Board, u128) -> Answer<Option<Solution>> = Solver::nth_solution;

    let solution = Solver::new().nth_solution(&Board::open(4).unwrap(), 0).unwrap().unwrap();
    assert_eq!(solution.to_string(), "1 3 0 2 | 2 0 3 1");
}
