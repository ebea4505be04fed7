//! Solve's filters and its pace, and the picker, measured as in `app.rs`.

use std::fs;
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use queens::{Colour, Position, Solver, Square};

use crate::Target::Under;
use crate::app::{app, latency, report_latency};
use crate::pty::{self, Pty, RIGHT};
use crate::solver::open;
use crate::{QUEENS, memory, milliseconds, percentile, report};

const BACKSPACE: &str = "\x7f";
const CTRL_O: &str = "\x0f";
const DOWN: &str = "\x1b[B";
const ESC: &str = "\x1b";

fn with_commas(number: u128) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", with_commas(number / 1000), number % 1000),
    }
}

/// Each kind of filter on each square of the second row.
pub fn filters() {
    let total = Solver::new().count(&open(12)).unwrap();
    let first_of = |count| format!("Solution 1 of {} ", with_commas(count));
    let mut solving = app(12);
    solving.send("2f").wait_for("stand on").send(DOWN).wait_for("(1, 0)?");
    let mut times = Vec::new();
    for column in 0..12 {
        for (key, square) in [
            ("b", Square::Pinned(Colour::Black)),
            ("w", Square::Pinned(Colour::White)),
            (" ", Square::Blocked),
        ] {
            let mut board = open(12);
            board.set(Position::new(1, column), square).unwrap();
            let count = Solver::new().count(&board).unwrap();
            times.push(latency(&mut solving, column, key, &first_of(count)));
            solving.send(BACKSPACE).wait_for(&first_of(total)).send("f").wait_for("stand on");
        }
        solving.send(RIGHT);
    }
    report(
        "A filter on the open 12×12: key to first solution and count",
        format!("slowest of {}", times.len()),
        milliseconds(times.into_iter().max().unwrap()),
        " ms",
        Under(50.0),
    );
}

/// From Linux's `/proc`, for all of its threads.
fn processor_time(app: &Pty) -> Option<Duration> {
    const TICK: Duration = Duration::from_millis(10);
    let stat = fs::read_to_string(format!("/proc/{}/stat", app.id())).ok()?;
    let user_and_system = stat.rsplit_once(") ")?.1.split(' ').skip(11).take(2);
    Some(TICK * user_and_system.map(|ticks| ticks.parse::<u32>().unwrap()).sum())
}

/// Solve at the speed that it starts with. Edit's count is over by then, and is no part of the pace.
pub fn pace() {
    for size in [8, 16, 64] {
        let mut solving = app(size);
        wait_until_idle(&solving);
        let work = format!("Paced Solve on the open {size}×{size}");
        // On the largest board this also waits out the two seconds that solution 1 is given.
        solving.send("2").wait_for("being tried");
        sleep(Duration::from_secs(3));
        let early = memory(solving.id(), "VmRSS:");
        if let Some(share) = share_of_a_core(&solving) {
            report(&work, "all threads, for 20 s".into(), share, "% of a core", Under(10.0));
        }
        let late = memory(solving.id(), "VmRSS:");
        if let Some((early, late)) = early.zip(late) {
            let measured = format!("{early:.1} MB, then {late:.1} MB");
            report(&format!("{work}: growth in memory"), measured, late - early, " MB", Under(1.0));
        }
        let step = |round: usize| {
            let shown = match size {
                64 => format!("(unnumbered): {} ", round + 1),
                _ => format!("Solution {} of", round + 2),
            };
            latency(&mut solving, round, RIGHT, &shown)
        };
        let times = (0..500).map(step).collect();
        report_latency(&format!("{work}: key to frame, 99th percentile"), times);
    }
}

fn wait_until_idle(app: &Pty) {
    let mut used = None;
    while used != processor_time(app) {
        used = processor_time(app);
        sleep(Duration::from_millis(500));
    }
}

/// As a percentage, over the next twenty seconds.
fn share_of_a_core(app: &Pty) -> Option<f64> {
    let before = processor_time(app)?;
    let start = Instant::now();
    sleep(Duration::from_secs(20));
    let used = processor_time(app)? - before;
    Some(100.0 * used.as_secs_f64() / start.elapsed().as_secs_f64())
}

fn app_in(folder: &Path, arguments: &[&str]) -> Pty {
    let mut command = pty::command(QUEENS, arguments);
    command.cwd(folder);
    let mut app = Pty::spawn(command);
    app.wait_for("? help");
    app
}

/// One key, and a text that is on the screen only once it has had its effect.
struct Stroke {
    key: &'static str,
    shows: &'static str,
}

/// Goes round the strokes 300 times, closing the picker in between. Returns each one's times.
fn time_strokes<const N: usize>(app: &mut Pty, strokes: [Stroke; N]) -> [Vec<Duration>; N] {
    let mut times = [const { Vec::new() }; N];
    for round in 0..300 {
        for (stroke, times) in strokes.iter().zip(&mut times) {
            times.push(latency(app, round, stroke.key, stroke.shows));
        }
        app.send(ESC).wait_for("? help");
    }
    times
}

/// The frame does not wait for a job, so what the job brings is timed apart and has no target.
fn report_job(work: &str, times: Vec<Duration>) {
    let measured = format!("median of {}", times.len());
    println!("| {work} | {measured} | {:.1} ms | | |", milliseconds(percentile(times, 50)));
}

pub fn picker() {
    let board = "8\n".to_owned() + &"1 1 1 1 1 1 1 1\n".repeat(8);
    let folder = tempfile::tempdir().unwrap();
    for number in 1..=10_000 {
        fs::write(folder.path().join(format!("case-{number}.in")), &board).unwrap();
    }
    among_files(&mut app_in(folder.path(), &[]));
    fs::write(folder.path().join("many"), board.repeat(100_000)).unwrap();
    among_boards(app_in(folder.path(), &["many"]).wait_for("/100,000"));
}

fn among_files(app: &mut Pty) {
    let strokes = [
        Stroke { key: CTRL_O, shows: "case-9.in" },
        Stroke { key: DOWN, shows: "case-2.in ─" },
        Stroke { key: "c", shows: "> c" },
        Stroke { key: "a", shows: "> ca" },
    ];
    let [opening, others @ ..] = time_strokes(app, strokes);
    report_latency("Picker on 10,000 files: Ctrl-O to the list, 99th percentile", opening);
    report_latency("Picker on 10,000 files: other keys to frame, 99th percentile", others.concat());
}

fn among_boards(app: &mut Pty) {
    let strokes = [
        Stroke { key: "B", shows: "100,000 boards ─" },
        Stroke { key: DOWN, shows: "Board 2 ─" },
        Stroke { key: "7", shows: "Board 7 ─" },
        Stroke { key: "8", shows: "> 78" },
    ];
    let [opening, others @ ..] = time_strokes(app, strokes);
    report_latency("Picker on 100,000 boards: B to frame, 99th percentile", opening);
    report_latency(
        "Picker on 100,000 boards: other keys to frame, 99th percentile",
        others.concat(),
    );
    let [preview] = time_strokes(app, [Stroke { key: CTRL_O, shows: "3,252 solutions" }]);
    report_job("Ctrl-O on the file of 100,000 boards: key to its first board", preview);
}
