//! Runs someone's program once, within limits of time and output, and leaves nothing of it behind.

use std::cell::Cell;
use std::ffi::OsString;
use std::io::{Read, Write};
use std::process::{Command, ExitStatus, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};

use super::process::{self, Running};
use crate::cli::language::lang;
use crate::format::decode_text;
use crate::solver::lock;

const MOST_OUTPUT: usize = 1 << 20;

pub struct Program {
    path: OsString,
    arguments: Vec<OsString>,
    interrupted: Arc<AtomicBool>,
    /// Something that it starts outlives it, and keeps its pipes open.
    leaves_pipes_open: Cell<bool>,
}

#[derive(Clone)]
pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of its standard error.
    pub errors: String,
    pub time: Duration,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

impl Program {
    pub fn new(path: &OsString, arguments: &[OsString]) -> Result<Self> {
        let interrupted = Arc::new(AtomicBool::new(false));
        // The program has a process group of its own, which Ctrl-C does not reach: we must stop it.
        #[cfg(unix)]
        for signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register(*signal, interrupted.clone())?;
        }
        Ok(Self {
            path: process::located(path),
            arguments: arguments.to_vec(),
            interrupted,
            leaves_pipes_open: Cell::new(false),
        })
    }

    pub fn run(&self, input: String, limit: Duration) -> Result<Run> {
        let mut command = Command::new(&self.path);
        command
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let (mut running, pipes) = Running::spawn(command)
            .map_err(|error| anyhow!(process::why_not(self.path.as_ref(), &error)))?;
        if let Some(mut stdin) = pipes.input {
            // A program that does not read all of its input is judged by what it prints.
            thread::spawn(move || drop(stdin.write_all(input.as_bytes())));
        }
        let output = Collected::from(pipes.output);
        let errors = Collected::from(pipes.errors);

        let start = Instant::now();
        let ending = loop {
            ensure!(!self.interrupted.load(Relaxed), lang().check_interrupted());
            match running.try_wait()? {
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Crashed(status),
                None if output.has_overflowed() => break Ending::Flooded,
                None if start.elapsed() > limit => break Ending::TimedOut(limit),
                // The standard library cannot wait for a child with a time limit.
                None => thread::sleep(Duration::from_millis(1)),
            }
        };
        let time = start.elapsed();
        drop(running);

        // Once it is known that the pipes will not close, what was written needs only a moment.
        let patience = Duration::from_millis(if self.leaves_pipes_open.get() { 50 } else { 1000 });
        let deadline = Instant::now() + patience;
        self.leaves_pipes_open.set(!(output.ends_by(deadline) & errors.ends_by(deadline)));
        let ending = if output.has_overflowed() { Ending::Flooded } else { ending };
        Ok(Run { ending, output: output.text(), errors: errors.text(), time })
    }
}

/// The last bytes through a pipe, which a thread drains so that the writer never blocks.
struct Collected {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Disconnected at the pipe's end.
    ended: Receiver<()>,
}

impl Collected {
    fn from(pipe: Option<impl Read + Send + 'static>) -> Self {
        let (open, ended) = mpsc::channel();
        let bytes = Arc::<Mutex<Vec<u8>>>::default();
        let kept = bytes.clone();
        thread::spawn(move || {
            let (Some(mut pipe), _open, mut buffer) = (pipe, open, [0; 8192]) else { return };
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                let mut kept = lock(&kept);
                kept.extend(&buffer[..length]);
                if kept.len() > 3 * MOST_OUTPUT {
                    kept.drain(..MOST_OUTPUT);
                }
            }
        });
        Self { bytes, ended }
    }

    fn has_overflowed(&self) -> bool {
        lock(&self.bytes).len() > MOST_OUTPUT
    }

    fn ends_by(&self, deadline: Instant) -> bool {
        self.ended.recv_timeout(deadline.saturating_duration_since(Instant::now()))
            == Err(RecvTimeoutError::Disconnected)
    }

    fn text(&self) -> String {
        decode_text(&lock(&self.bytes))
    }
}
