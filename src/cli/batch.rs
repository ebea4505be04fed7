//! Many boards at once for `count` and `solve`: worked on by all threads, and printed in order.

use std::collections::BTreeMap;
use std::sync::{Mutex, OnceLock, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use serde_json::{Value, json};

use super::input::Entry;
use super::language::lang;
use super::options::Inputs;
use super::progress;
use super::settings::Settings;
use crate::board::Board;
use crate::solver::{Solver, Stopped, lock};

/// The most boards that are read ahead of their answers.
const GROUP: usize = 256;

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
    /// The line for `--report`, with the answer under `key`.
    pub fn report(&self, is_solvable: Option<bool>, key: &str, answer: Value) -> Value {
        json!({
            "file": self.entry.file.as_ref().map(|path| path.to_string_lossy()),
            "index": self.entry.index,
            "verdict": is_solvable.map_or(UNKNOWN, |is_solvable| if is_solvable { "solvable" } else { "unsolvable" }),
            "seconds": self.time.as_micros() as f64 / 1e6,
            key: answer,
        })
    }
}

impl Batch {
    /// A board that `fills_all_threads` is worked on alone.
    pub fn run<T: Send>(
        &self,
        settings: &Settings,
        fills_all_threads: fn(&Board) -> bool,
        work: impl Fn(&Solver, &Board) -> Result<T, Stopped> + Sync,
        mut print: impl FnMut(Answered<T>) -> Result<()> + Send,
    ) -> Result<()> {
        let work = |solver: &Solver, board: &Board| match self.time_limit {
            Some(limit) => work(&solver.within(limit), board),
            None => work(solver, board),
        };
        // The reader is never joined before its end: after an error it may still be waiting for input.
        let (sender, entries) = mpsc::sync_channel(GROUP);
        let inputs = self.inputs.clone();
        let reading = settings.reading;
        let reader = thread::Builder::new()
            .name("reader".into())
            .spawn(move || inputs.each_entry(reading, |entry| Ok(sender.send(entry)?)))?;
        let solver = &settings.solver;
        // Whatever has been read is taken at once, so typed input waits for nothing.
        while let Ok(first) = entries.recv() {
            let ready: Vec<_> =
                std::iter::once(first).chain(entries.try_iter()).take(GROUP).collect();
            for group in
                ready.chunk_by(|a, b| !fills_all_threads(&a.board) && !fills_all_threads(&b.board))
            {
                in_order(solver, group, &work, &mut print)?;
            }
        }
        reader.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))
    }
}

fn in_order<T: Send>(
    solver: &Solver,
    group: &[Entry],
    work: &(impl Fn(&Solver, &Board) -> Result<T, Stopped> + Sync),
    print: &mut (impl FnMut(Answered<T>) -> Result<()> + Send),
) -> Result<()> {
    let Some(largest) = group.iter().map(|entry| &entry.board).max_by_key(|board| board.size())
    else {
        return Ok(());
    };
    progress::during(largest, |meter| {
        let own_solver = match group {
            [_] => solver.clone().report_to(meter.progress.clone()),
            _ => solver.clone().threads(1),
        };
        let print = |answered: Answered<T>| meter.aside(|| print(answered));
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
