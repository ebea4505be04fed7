//! Drawn shapes, at the extent where they stop being solvable, against OR-Tools CP-SAT.

use std::io::Write;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use queens::{Board, Mode, Solver};

use crate::Target::Under;
use crate::report;
use crate::shapes::{Drawing, family};
use crate::solver::is_solution;

const LIMIT: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
struct Attempt {
    /// `None` if the time ran out.
    is_solvable: Option<bool>,
    seconds: f64,
}

struct Race {
    name: String,
    ours: Attempt,
    theirs: Attempt,
}

impl Race {
    /// Our time over what we may take: twice theirs, and a tenth of a second.
    fn share_of_the_allowance(&self) -> f64 {
        self.ours.seconds / (2.0 * self.theirs.seconds + 0.1)
    }
}

pub fn against_cp_sat() {
    if cp_sat(".\n", Mode::OneColour).is_none() {
        return println!("| Drawn shapes | skipped: it needs `pip install ortools` | | | |");
    }
    let seed = std::env::var("QUEENS_SEED").map_or(2026, |seed| seed.parse().unwrap());
    let mut races = Vec::new();
    for drawing in family(seed) {
        for mode in [Mode::OneColour, Mode::TwoColours] {
            races.extend(races_at_the_edge(drawing, mode));
        }
    }
    summarise(&races);
}

/// From the least extent that is known to be unsolvable, down to the greatest that is solvable.
fn races_at_the_edge(drawing: Drawing, mode: Mode) -> Vec<Race> {
    const PATIENCE: Duration = Duration::from_secs(2);
    let extents: Vec<_> = (0..drawing.hopeless_extent()).collect();
    let edge = extents.partition_point(|&extent| {
        ours(&drawing.picture(extent), mode, PATIENCE).is_solvable != Some(false)
    });
    let mut races = Vec::new();
    for extent in (0..=edge).rev() {
        let picture = drawing.picture(extent);
        let name = format!("{drawing}, extent {extent}, {mode:?}");
        let ours = ours(&picture, mode, LIMIT);
        let theirs = cp_sat(&picture, mode).unwrap();
        if let Some(verdicts) = ours.is_solvable.zip(theirs.is_solvable) {
            assert_eq!(verdicts.0, verdicts.1, "{name}");
        }
        races.push(Race { name, ours, theirs });
        if ours.is_solvable == Some(true) {
            break;
        }
    }
    races
}

fn summarise(races: &[Race]) {
    let by_us = races.iter().filter(|race| race.ours.is_solvable.is_some()).count();
    let by_them: Vec<_> = races.iter().filter(|race| race.theirs.is_solvable.is_some()).collect();
    let lost = by_them.iter().filter(|race| race.ours.is_solvable.is_none()).count();
    let measured = format!("of {} boards we decide {by_us}, and it {}", races.len(), by_them.len());
    report("Drawn shapes that only CP-SAT decides", measured, lost as f64, "", Under(1.0));

    let mut worst_first = by_them;
    worst_first.sort_by(|a, b| b.share_of_the_allowance().total_cmp(&a.share_of_the_allowance()));
    for race in worst_first.iter().take(3) {
        let Race { name, ours, theirs } = race;
        report(
            "Our time over twice CP-SAT's and 0.1 s, among the worst",
            format!("{name}: {:.3} s; CP-SAT {:.3} s", ours.seconds, theirs.seconds),
            race.share_of_the_allowance(),
            "×",
            Under(1.0),
        );
    }
    for race in races.iter().filter(|race| race.ours.is_solvable.is_none()) {
        let by = if race.theirs.is_solvable.is_some() { "CP-SAT alone" } else { "neither" };
        println!("| Decided by {by} | {} | | | |", race.name);
    }
}

fn ours(picture: &str, mode: Mode, limit: Duration) -> Attempt {
    let board = picture.parse::<Board>().unwrap().with_mode(mode);
    let start = Instant::now();
    let answer = Solver::new().threads(1).time_limit(limit).solve(&board);
    let seconds = start.elapsed().as_secs_f64();
    assert!(answer.iter().flatten().all(|solution| is_solution(&board, solution)), "{board}");
    Attempt { is_solvable: answer.ok().map(|solution| solution.is_some()), seconds }
}

/// `None` if OR-Tools is not installed.
fn cp_sat(picture: &str, mode: Mode) -> Option<Attempt> {
    let colours = if mode == Mode::TwoColours { "2" } else { "1" };
    let mut python = Command::new("python3")
        .args(["tests/bench/cp_sat.py", colours, &LIMIT.as_secs().to_string()])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .ok()?;
    python.stdin.take()?.write_all(picture.as_bytes()).ok()?;
    let output = String::from_utf8(python.wait_with_output().ok()?.stdout).ok()?;
    let (verdict, seconds) = output.trim().split_once(' ')?;
    let is_solvable = (verdict != "unknown").then_some(verdict == "solvable");
    Some(Attempt { is_solvable, seconds: seconds.parse().ok()? })
}
