//! Progress bars on standard error. They draw nothing unless that is a terminal.

use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::language::lang;
use crate::board::Board;
use crate::solver::{INSTANT_UP_TO, Progress};

pub fn bar(length: u64, template: &str) -> ProgressBar {
    let style =
        ProgressStyle::with_template(template).unwrap_or_else(|_| ProgressStyle::default_bar());
    ProgressBar::new(length)
        .with_style(style.progress_chars("=> "))
        .with_finish(ProgressFinish::AndClear)
}

/// Runs a count, and shows its progress if it lasts long enough to be noticed.
pub fn counting<T>(board: &Board, count: impl FnOnce(&Progress) -> T) -> T {
    const TICKS: u64 = 10_000;
    let progress = &Progress::new();
    if board.size() <= INSTANT_UP_TO {
        return count(progress);
    }
    thread::scope(|scope| {
        // Dropping the sender is the signal that the count has ended.
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let bar = bar(TICKS, &(lang().counting_label() + " [{wide_bar}] {percent:>3}% {msg}"));
            while ended.recv_timeout(Duration::from_millis(250)) == Err(RecvTimeoutError::Timeout) {
                let left = progress.time_left(bar.elapsed());
                bar.set_position((progress.share() * TICKS as f64) as u64);
                bar.set_message(
                    left.map_or(lang().time_left_unknown(), |left| lang().time_left(left)),
                );
            }
        });
        count(progress)
    })
}
