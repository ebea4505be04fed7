//! The real app on a pseudo-terminal. A time runs from writing a key to reading its effect on the
//! screen, so it includes the terminal's share.

use std::fs;
use std::thread::sleep;
use std::time::{Duration, Instant};

use queens::{Board, Position, Solver, Square};

use crate::Target::Under;
use crate::pty::{self, Pty, RIGHT, number_between};
use crate::solver::open;
use crate::{QUEENS, memory, milliseconds, percentile, report};

pub fn app(size: usize) -> Pty {
    let mut app = Pty::spawn(pty::command(QUEENS, &["-n", &size.to_string()]));
    app.wait_for(if size <= 16 { "up to swapping" } else { "too large to count" });
    app
}

/// The pause lets each key meet the app at a different point in its work.
pub fn latency(app: &mut Pty, round: usize, keys: &str, text: &str) -> Duration {
    sleep(Duration::from_millis(10 + round as u64 % 23));
    let start = Instant::now();
    app.send(keys).wait_for(text);
    start.elapsed()
}

pub fn report_latency(work: &str, times: Vec<Duration>) {
    let measured = format!("{} keys, median {:.2?}", times.len(), percentile(times.clone(), 50));
    report(work, measured, milliseconds(percentile(times, 99)), " ms", Under(16.0));
}

/// From Linux's `/proc`: each thread's name, and how often it has been scheduled.
fn threads(app: &Pty) -> Vec<(String, u64)> {
    let thread = |task: fs::DirEntry| {
        let read = |file| fs::read_to_string(task.path().join(file)).ok();
        let switches = read("status")?
            .lines()
            .filter_map(|line| line.split_once("ctxt_switches:")?.1.trim().parse::<u64>().ok())
            .sum();
        Some((read("comm")?.trim().to_owned(), switches))
    };
    fs::read_dir(format!("/proc/{}/task", app.id()))
        .into_iter()
        .flatten()
        .flatten()
        .filter_map(thread)
        .collect()
}

pub fn figure(app: &Pty, before: &str, after: &str) -> u128 {
    app.wait_until(after, |screen| number_between(&screen.contents(), before, after))
}

pub fn solve() {
    let mut solving = app(14);
    let start = Instant::now();
    solving.send("\r+").wait_for("Solution 1 of").wait_for("flat out");
    let step =
        |round: usize| latency(&mut solving, round, RIGHT, &format!("Solution {} of", round + 2));
    report_latency(
        "Solve flat out on 14×14: key to frame, 99th percentile",
        (0..990).map(step).collect(),
    );
    sleep(Duration::from_secs(60).saturating_sub(start.elapsed()));

    if let Some(peak) = memory(solving.id(), "VmHWM:") {
        report(
            "Solve flat out on 14×14: peak memory in a minute",
            format!("{} solutions", figure(&solving, "", " found")),
            peak,
            " MB",
            Under(100.0),
        );
        let cancel = |round: u64| {
            solving.send("\r+").wait_for("flat out");
            sleep(Duration::from_millis(200 + round));
            assert!(threads(&solving).iter().any(|(name, _)| name == "solve"));
            let start = Instant::now();
            solving.send("1 ");
            while threads(&solving).iter().any(|(name, _)| name == "solve") {
                sleep(Duration::from_micros(200));
            }
            let taken = start.elapsed();
            solving.wait_for("Square");
            taken
        };
        let slowest = (0..20).map(cancel).max().unwrap();
        report(
            "Edit to the end of the search's thread",
            "slowest of 20".into(),
            milliseconds(slowest),
            " ms",
            Under(50.0),
        );

        let wakes = |app: &Pty| threads(app).iter().map(|(_, switches)| switches).sum::<u64>();
        let mut idle = app(8);
        idle.send("2 3").send(pty::HOME).wait_for("step 0 of");
        sleep(Duration::from_secs(1));
        let before = wakes(&idle);
        sleep(Duration::from_secs(5));
        report(
            "Idle",
            "all threads, for 5 s".into(),
            (wakes(&idle) - before) as f64,
            " wake-ups",
            Under(1.0),
        );
    }
}

/// The slowest case: so few blocks that the lists are long, and no symmetry to shorten them.
pub fn edit() {
    let corner = open(12).to_string().replacen("..", "##", 1);
    let mut board: Board = corner.parse().unwrap();
    let mut editing = Pty::spawn(pty::command(QUEENS, &["--board", &corner]));
    editing.wait_for("up to swapping").send("jj");
    // The halved count, which unlike the count itself appears nowhere else on the screen.
    let shown = [Square::Blocked, Square::Open].map(|square| {
        board.set(Position::new(2, 0), square).unwrap();
        let half = Solver::new().count(&board).unwrap() / 2;
        format!("{},{:03},{:03} up to", half / 1_000_000, half / 1000 % 1000, half % 1000)
    });
    let recount = |round: usize| {
        sleep(Duration::from_millis(60));
        latency(&mut editing, round, " ", &shown[round % 2])
    };
    let times: Vec<_> = (0..300).map(recount).collect();
    let work = "Edit on a 12×12 with no symmetry: key to new count on screen";
    report(
        &format!("{work}, median"),
        format!("{} keys", times.len()),
        milliseconds(percentile(times.clone(), 50)),
        " ms",
        Under(16.0),
    );
    report_latency(&format!("{work}, 99th percentile"), times);
}
