//! Many boards at once for `count` and `solve`: worked on by all threads, and printed in order.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::Value;

use super::input::Entry;
use super::language::lang;
use super::options::Inputs;
use super::progress;
use super::read_ahead::ReadAhead;
use crate::board::Board;
use crate::solver::{Solver, Stopped, lock};

/// Printed for a board that ran out of time.
pub const UNKNOWN: &str = "unknown";

#[derive(clap::Args, Default)]
pub struct Batch {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(help = lang().help_time_limit(), long, value_name = "SECONDS", value_parser = seconds)]
    pub time_limit: Option<Duration>,
    #[arg(help = lang().help_report(), long)]
    pub report: bool,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or_else(|| lang().not_a_time_limit())
}

pub struct Answered<'a, T> {
    pub entry: &'a Entry,
    pub answer: Result<T, Stopped>,
    time: Duration,
}

impl<T> Answered<'_, T> {
    /// The line for `--report`. `answer` has the keys that are the command's own.
    pub fn report(&self, verdict: &str, answer: Value) -> Value {
        let mut report = Value::Object(self.entry.keys());
        report["verdict"] = verdict.into();
        report["seconds"] = (self.time.as_micros() as f64 / 1e6).into();
        for (key, value) in answer.as_object().into_iter().flatten() {
            report[key] = value.clone();
        }
        report["colours"] = self.entry.board.mode().colours().len().into();
        report
    }
}

pub fn verdict(is_solvable: Option<bool>) -> &'static str {
    match is_solvable {
        Some(true) => "solvable",
        Some(false) => "unsolvable",
        None => UNKNOWN,
    }
}

impl Batch {
    /// A board that `fills_all_threads` is worked on alone.
    pub fn run<T: Send>(
        &self,
        solver: &Solver,
        boards: ReadAhead,
        fills_all_threads: fn(&Board) -> bool,
        work: impl Fn(&Solver, &Board) -> Result<T, Stopped> + Sync,
        mut print: impl FnMut(Answered<T>) -> Result<()> + Send,
    ) -> Result<()> {
        let work = |solver: &Solver, board: &Board| match self.time_limit {
            Some(limit) => work(&solver.within(limit), board),
            None => work(solver, board),
        };
        boards.each_group(|ready| {
            let share_threads =
                |a: &Entry, b: &Entry| !fills_all_threads(&a.board) && !fills_all_threads(&b.board);
            let mut groups = ready.chunk_by(share_threads);
            groups.try_for_each(|group| in_order(solver, group, &work, &mut print))
        })
    }
}

fn in_order<T: Send>(
    solver: &Solver,
    group: &[Entry],
    work: &(impl Fn(&Solver, &Board) -> Result<T, Stopped> + Sync),
    print: &mut (impl FnMut(Answered<T>) -> Result<()> + Send),
) -> Result<()> {
    progress::during(|progress| {
        let own_solver = match group {
            [_] => solver.clone().report_to(progress.clone()),
            _ => solver.clone().threads(1),
        };
        let printer = Mutex::new(Printer { waiting: BTreeMap::new(), next: 0, print });
        let failure = OnceLock::new();
        let numbered: Vec<_> = group.iter().enumerate().collect();
        let ended = solver.share_out(&numbered, |(): &mut (), &(index, entry)| {
            let start = Instant::now();
            let answered =
                Answered { entry, answer: work(&own_solver, &entry.board), time: start.elapsed() };
            lock(&printer).add(index, answered).map_err(|error| {
                failure.get_or_init(|| error);
                Stopped
            })
        });
        match failure.into_inner() {
            Some(error) => Err(error),
            None => Ok(ended.map(drop)?),
        }
    })
}

/// Holds each answer until all before it are out.
struct Printer<'a, T, Print> {
    waiting: BTreeMap<usize, Answered<'a, T>>,
    next: usize,
    print: Print,
}

impl<'a, T, Print: FnMut(Answered<T>) -> Result<()>> Printer<'a, T, Print> {
    fn add(&mut self, index: usize, answered: Answered<'a, T>) -> Result<()> {
        self.waiting.insert(index, answered);
        while let Some(answered) = self.waiting.remove(&self.next) {
            (self.print)(answered)?;
            self.next += 1;
        }
        Ok(())
    }
}
