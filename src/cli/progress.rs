//! Progress bars on standard error. They draw nothing unless that is a terminal.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::language::lang;
use crate::board::Board;
use crate::solver::{INSTANT_UP_TO, Progress};

const TICK: Duration = Duration::from_millis(250);

pub fn bar(length: u64, template: &str) -> ProgressBar {
    ProgressBar::new(length).with_style(style(template)).with_finish(ProgressFinish::AndClear)
}

/// For work of unknown length, which a bar that stands still would show as a hang.
pub fn turn_to_clock(bar: &ProgressBar, label: String) {
    bar.set_style(style("{msg} {elapsed_precise}"));
    bar.set_message(label);
    bar.enable_steady_tick(TICK);
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template)
        .unwrap_or_else(|_| ProgressStyle::default_bar())
        .progress_chars("=> ")
}

/// What long work reports to.
pub struct Meter {
    pub progress: Progress,
    bar: Option<ProgressBar>,
}

impl Meter {
    /// Takes the bar off the screen while results are printed.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        match &self.bar {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }
}

/// Runs work on a board, and shows that it goes on if it lasts long enough to be noticed: by a bar
/// while a count is under way, and otherwise by the time so far.
pub fn during<T>(board: &Board, work: impl FnOnce(&Meter) -> T) -> T {
    const TICKS: u64 = 10_000;
    const QUIET: Duration = Duration::from_secs(1);
    if board.size() <= INSTANT_UP_TO || !io::stderr().is_terminal() {
        return work(&Meter { progress: Progress::new(), bar: None });
    }
    let bar = &ProgressBar::with_draw_target(Some(TICKS), ProgressDrawTarget::hidden())
        .with_finish(ProgressFinish::AndClear);
    let meter = &Meter { progress: Progress::new(), bar: Some(bar.clone()) };
    thread::scope(|scope| {
        // Dropping the sender is the signal that the work has ended.
        let (_running, ended) = mpsc::channel::<()>();
        scope.spawn(move || {
            let goes_on = |wait| ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on(QUIET - TICK) {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            while goes_on(TICK) {
                let share = meter.progress.share();
                // Other work may follow a count that is done.
                let is_counting = share < 0.9999;
                let left = if is_counting { meter.progress.time_left(bar.elapsed()) } else { None };
                bar.set_style(style(&match left {
                    Some(left) => format!(
                        "{} [{{wide_bar}}] {{percent:>3}}% {}",
                        lang().counting_label(),
                        lang().time_left(left)
                    ),
                    None => lang().working_label() + " {elapsed_precise}",
                }));
                bar.set_position((share * TICKS as f64) as u64);
                bar.tick();
            }
        });
        work(meter)
    })
}
