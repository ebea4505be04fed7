//! Counting, listing and solving.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use queens::{Board, Mode, Position, Solution, Solver, Square};

use crate::Target::{AtLeast, Under};
use crate::commands::{printed, program};
use crate::{QUEENS, baselines, compare, memory, milliseconds, report, time, time_both, within};

pub fn open(size: usize) -> Board {
    Board::open(size).unwrap()
}

/// From the table of known counts. Column 1 is one colour, column 2 is two.
pub fn known(size: usize, column: usize) -> u128 {
    let row = include_str!("../cases/counts/open-boards.tsv").lines().nth(size).unwrap();
    row.split('\t').nth(column).unwrap().parse().unwrap()
}

fn count(board: &Board, threads: usize, expected: u128) -> Duration {
    time(|| assert_eq!(Solver::new().threads(threads).count(board), Ok(expected)))
}

fn compare_threads(work: &str, board: &Board, expected: u128) {
    let on =
        |threads| move || assert_eq!(Solver::new().threads(threads).count(board), Ok(expected));
    let [one, two] = time_both(on(1), on(2));
    compare(work, two, "one thread", one, 1.8);
}

pub fn is_solution(board: &Board, solution: &Solution) -> bool {
    let queens: Vec<_> = solution.queens().collect();
    let attack = |a: Position, b: Position| {
        a.column == b.column || a.row.abs_diff(b.row) == a.column.abs_diff(b.column)
    };
    queens.iter().enumerate().all(|(index, &(colour, at))| {
        board.get(at) == Some(Square::Open)
            && queens[..index]
                .iter()
                .all(|&(other, there)| at != there && (other != colour || !attack(at, there)))
    })
}

pub fn two_colours() {
    let blocked: Board = include_str!("../cases/bench/blocked-15.txt").parse().unwrap();
    let all_pairs =
        |board: &Board, expected| time(|| assert_eq!(baselines::all_pairs(board), expected));
    let fourteen = all_pairs(&open(14), known(14, 2));
    compare(
        "Two colours, open 14×14",
        count(&open(14), 1, known(14, 2)),
        "all-pairs",
        fourteen,
        150.0,
    );
    compare(
        "Two colours, blocked-15",
        count(&blocked, 1, 8_908_769_918),
        "all-pairs",
        all_pairs(&blocked, 8_908_769_918),
        40.0,
    );
    compare(
        "Two colours, open 16×16, two threads",
        count(&open(16), 2, known(16, 2)),
        "all-pairs on 14×14",
        fourteen,
        1.0,
    );
    compare_threads("Two colours, open 15×15, two threads", &open(15), known(15, 2));

    // Its lists would take 16 GB. A minute is enough to fill both chunks and start pairing them.
    let mut huge =
        Command::new(QUEENS).args(["count", "-n", "18"]).stderr(Stdio::null()).spawn().unwrap();
    std::thread::sleep(Duration::from_secs(60));
    if let Some(peak) = memory(huge.id(), "VmHWM:") {
        report(
            "Two colours, open 18×18, peak memory",
            "the first minute".into(),
            peak,
            " MB",
            Under(1074.0),
        );
    }
    huge.kill().and_then(|()| huge.wait()).unwrap();
}

pub fn one_colour() {
    let blocked: Board = include_str!("../cases/bench/blocked-17.txt").parse().unwrap();
    for (name, board, expected, times) in [
        ("blocked-17", blocked, 3_870_932, 10.0),
        ("open 16×16", open(16), known(16, 1), 35.0),
        ("open 17×17", open(17), known(17, 1), 35.0),
    ] {
        let board = board.with_mode(Mode::OneColour);
        let bitboard = time(|| assert_eq!(baselines::bitboard(&board), expected));
        compare(
            &format!("One colour, {name}"),
            count(&board, 1, expected),
            "bitboard",
            bitboard,
            times,
        );
    }
    compare_threads(
        "One colour, open 17×17, two threads",
        &open(17).with_mode(Mode::OneColour),
        known(17, 1),
    );
}

pub fn listing() {
    const LIST: &str = "list -n 12 --format line";
    let mut checked = program(LIST).stdout(Stdio::piped()).spawn().unwrap();
    assert_eq!(
        BufReader::new(checked.stdout.take().unwrap()).split(b'\n').count() as u128,
        known(12, 2)
    );
    assert!(checked.wait().unwrap().success());
    let ours = known(12, 2) as f64
        / time(|| assert!(program(LIST).stdout(Stdio::null()).status().unwrap().success()))
            .as_secs_f64();
    let textbook = known(10, 2) as f64
        / time(|| assert_eq!(baselines::Textbook::run(&open(10)).solutions, known(10, 2)))
            .as_secs_f64();
    report(
        "`list --format line`, open 12×12",
        format!("{ours:.0}/s; textbook on 10×10 {textbook:.0}/s"),
        ours / textbook,
        "×",
        AtLeast(500.0),
    );

    // The mirror reverses the order, so the same distance from the other end checks the answer.
    let skipping =
        |skip: u128| printed(&format!("list -n 14 --skip {skip} --limit 1 --format line"));
    let columns = |line: String| {
        line.split_whitespace().filter_map(|word| word.parse::<u8>().ok()).collect::<Vec<u8>>()
    };
    let expected: Vec<_> = columns(skipping(known(14, 2) - 1 - 25_000_000_000))
        .iter()
        .map(|column| 13 - column)
        .collect();
    assert_eq!(expected.len(), 28);
    let skip = time(|| assert_eq!(columns(skipping(25_000_000_000)), expected));
    let counting = |size| {
        time(|| assert_eq!(printed(&format!("count -n {size}")).trim().parse(), Ok(known(size, 2))))
    };
    within("`list --skip 25000000000`, open 14×14", skip, "count", counting(14), 5.0);

    let heat = time(|| {
        let explanation: serde_json::Value =
            serde_json::from_str(&printed("explain -n 12 --format json")).unwrap();
        let last_row = explanation["heat"][11]
            .as_array()
            .unwrap()
            .iter()
            .map(|used| u128::from(used.as_u64().unwrap()));
        assert_eq!(last_row.sum::<u128>(), 2 * known(12, 2));
    });
    within("Heat map, open 12×12", heat, "count", counting(12), 10.0);

    // With no symmetry to use, these two differ only in `pairs::total` against `pairs::partners`.
    let board: Board = include_str!("../cases/bench/blocked-15.txt").parse().unwrap();
    let solver = Solver::new().threads(1);
    let [total, partners] = time_both(
        || assert_eq!(solver.count(&board), Ok(8_908_769_918)),
        || assert!(solver.heat(&board).is_ok()),
    );
    compare("Count of `blocked-15.txt`", total, "heat map", partners, 1.2);
}

pub fn any_solution() {
    let slowest = |work, largest, find: fn(&Board) -> Solution, most| {
        let timed = |size| (time(|| assert!(is_solution(&open(size), &find(&open(size))))), size);
        let (time, size) = (4..=largest).map(timed).max().unwrap();
        report(work, format!("slowest: {size}×{size}"), milliseconds(time), " ms", Under(most));
    };
    slowest(
        "First numbered solution, open 4 to 20",
        20,
        |board| Solver::new().solutions(board).next().unwrap().unwrap(),
        1000.0,
    );
    slowest(
        "`solve`, two colours, open 4 to 64",
        64,
        |board| Solver::new().solve(board).unwrap().unwrap(),
        50.0,
    );
}

/// The boards are not ours to ship: `QUEENS_CSPLIB` names a folder of them with an `answers.tsv`.
/// Gives each board's file, and whether it is solvable.
fn csplib_files() -> Option<Vec<(PathBuf, bool)>> {
    let folder = PathBuf::from(std::env::var_os("QUEENS_CSPLIB")?);
    let answers = std::fs::read_to_string(folder.join("answers.tsv")).unwrap();
    let pairs = answers.lines().filter_map(|line| line.split_once('\t'));
    Some(pairs.map(|(name, verdict)| (folder.join(name), verdict == "SATISFIABLE")).collect())
}

pub fn csplib() {
    let Some(files) = csplib_files() else {
        return println!("| `solve`, CSPLib | skipped: QUEENS_CSPLIB is not set | | | |");
    };
    let read = |file| {
        std::fs::read_to_string(file).unwrap().parse::<Board>().unwrap().with_mode(Mode::OneColour)
    };
    let cases: Vec<_> = files.into_iter().map(|(file, solvable)| (read(file), solvable)).collect();
    let ours = time(|| {
        for (board, solvable) in &cases {
            assert_eq!(
                Solver::new().solve(board).unwrap().map(|found| is_solution(board, &found)),
                solvable.then_some(true)
            );
        }
    });
    let work = format!("`solve`, {} CSPLib boards", cases.len());
    if baselines::clingo(&open(4)).is_none() {
        return println!("| {work} | {ours:.2?}; no ratio without `pip install clingo` | | | |");
    }
    let clingo = time(|| {
        cases
            .iter()
            .for_each(|(board, solvable)| assert_eq!(baselines::clingo(board), Some(*solvable)))
    });
    compare(&work, ours, "clingo", clingo, 15.0);
}
