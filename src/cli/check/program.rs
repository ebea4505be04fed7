//! Runs someone's program once, within limits of time and output, and leaves nothing of it behind.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::format::printable_path;

const MOST_OUTPUT: usize = 1 << 20;

pub struct Program {
    path: OsString,
    arguments: Vec<OsString>,
    interrupted: Arc<AtomicBool>,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
}

pub enum Ending {
    Finished,
    Crashed(ExitStatus),
    TimedOut(Duration),
    Flooded,
}

impl Program {
    pub fn new(command: &[OsString]) -> Result<Self> {
        let (path, arguments) = command.split_first().context("no program to check")?;
        let interrupted = Arc::new(AtomicBool::new(false));
        // The program has a process group of its own, which Ctrl-C does not reach: we must stop it.
        #[cfg(unix)]
        for signal in signal_hook::consts::TERM_SIGNALS.iter().chain(&[signal_hook::consts::SIGHUP])
        {
            signal_hook::flag::register(*signal, interrupted.clone())?;
        }
        Ok(Self { path: path.clone(), arguments: arguments.to_vec(), interrupted })
    }

    pub fn run(&self, input: String, limit: Duration) -> Result<Run> {
        let mut running = self.spawn()?;
        if let Some(mut stdin) = running.0.stdin.take() {
            // A program that does not read all of its input is judged by what it prints.
            thread::spawn(move || drop(stdin.write_all(input.as_bytes())));
        }
        let flooded = Arc::new(AtomicBool::new(false));
        let output = collect(running.0.stdout.take(), flooded.clone());
        let errors = collect(running.0.stderr.take(), Arc::default());

        let start = Instant::now();
        let ending = loop {
            ensure!(!self.interrupted.load(Relaxed), "interrupted");
            match running.0.try_wait()? {
                Some(status) if status.success() => break Ending::Finished,
                Some(status) => break Ending::Crashed(status),
                None if flooded.load(Relaxed) => break Ending::Flooded,
                None if start.elapsed() > limit => break Ending::TimedOut(limit),
                // The standard library cannot wait for a child with a time limit.
                None => thread::sleep(Duration::from_millis(1)),
            }
        };
        drop(running);
        let (output, errors) = (text(&output), text(&errors));
        Ok(Run {
            ending: if flooded.load(Relaxed) { Ending::Flooded } else { ending },
            output,
            errors,
        })
    }

    fn spawn(&self) -> Result<Running> {
        let mut command = Command::new(&self.path);
        command
            .args(&self.arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let (path, name) = (Path::new(&self.path), printable_path(self.path.as_ref()));
        match command.spawn() {
            Ok(child) => Ok(Running(child)),
            Err(error) if error.kind() == io::ErrorKind::PermissionDenied => {
                bail!(
                    "cannot run {name}: it is not executable; compile it first, or name its interpreter, as in `-- python3 sol.py`"
                )
            }
            Err(error) if error.kind() != io::ErrorKind::NotFound => {
                Err(error).context(format!("cannot run {name}"))
            }
            Err(_) if path.is_file() && path.components().count() == 1 => {
                bail!("cannot run {name}: for a program in this folder, write ./{name}")
            }
            Err(_) => bail!(
                "cannot run {name}: the program does not exist (no shell is used, so give it and its arguments as separate words)"
            ),
        }
    }
}

/// Ends the program, and whatever it started, when dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        // Each of these fails harmlessly if there is nothing left to end.
        #[cfg(unix)]
        let _ = rustix::process::kill_process_group(
            rustix::process::Pid::from_child(&self.0),
            rustix::process::Signal::KILL,
        );
        #[cfg(windows)]
        if matches!(self.0.try_wait(), Ok(None)) {
            let _ = Command::new("taskkill")
                .args(["/T", "/F", "/PID", &self.0.id().to_string()])
                .output();
        }
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

/// Passes on the first [`MOST_OUTPUT`] bytes, and drains the rest so that the writer never blocks.
fn collect(
    pipe: Option<impl Read + Send + 'static>,
    flooded: Arc<AtomicBool>,
) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let Some(mut pipe) = pipe else { return };
        let (mut buffer, mut total) = ([0; 8192], 0);
        while let Ok(length @ 1..) = pipe.read(&mut buffer) {
            total += length;
            if total > MOST_OUTPUT {
                flooded.store(true, Relaxed);
            } else if sender.send(buffer[..length].to_vec()).is_err() {
                break;
            }
        }
    });
    receiver
}

/// A process that has left the group may hold the pipe open, so its end is not awaited for ever.
fn text(pieces: &Receiver<Vec<u8>>) -> String {
    let deadline = Instant::now() + Duration::from_secs(2);
    let piece = || pieces.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok();
    String::from_utf8_lossy(&std::iter::from_fn(piece).flatten().collect::<Vec<_>>()).into_owned()
}
