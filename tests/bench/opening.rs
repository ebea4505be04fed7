//! A very large file in the app, measured as in `app.rs`.

use std::fs;
use std::path::Path;

use crate::Target::Under;
use crate::app::{latency, report_latency};
use crate::pty::{self, Pty};
use crate::{QUEENS, milliseconds, percentile, report, time_once};

const BOARDS: usize = 300_000;
const PAGE_DOWN: &str = "\x1b[6~";

pub fn large_file() {
    let folder = tempfile::tempdir().unwrap();
    let board = "8\n".to_owned() + &"1 1 1 1 1 1 1 1\n".repeat(8);
    fs::write(folder.path().join("big"), board.repeat(BOARDS)).unwrap();

    let first_frame = |_| time_once(|| _ = start(folder.path()).wait_for("board 1/"));
    let slowest = percentile((0..9).map(first_frame).collect(), 100);
    let work = "A file of 300,000 boards: start to first frame";
    report(work, "slowest of 9".into(), milliseconds(slowest), " ms", Under(100.0));

    // Each round begins while the file is being read, and goes on while the draft's base is written.
    let mut times = Vec::new();
    for _ in 0..3 {
        let mut app = start(folder.path());
        app.wait_for("? help");
        for round in 0..100 {
            times.push(latency(&mut app, round, " ", "Blocked (0, 0)"));
            times.push(latency(&mut app, round, PAGE_DOWN, &format!("board {}/", round + 2)));
        }
        app.wait_for("/300,000");
    }
    report_latency(
        "A file of 300,000 boards, with its draft: key to frame, 99th percentile",
        times,
    );
}

fn start(folder: &Path) -> Pty {
    let mut command = pty::command(QUEENS, &["big"]);
    command.cwd(folder);
    Pty::spawn(command)
}
