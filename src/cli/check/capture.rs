//! What a program writes to one of its pipes.
//!
//! A thread of its own drains the pipe, so that the program never blocks on a full one. What it has
//! kept can be taken before the pipe closes, because a process that the program left behind may keep
//! the pipe open for ever.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex, MutexGuard};
use std::thread;
use std::time::Instant;

use crate::solver::lock;

/// Keeps a bounded part of what it is given.
pub trait Sink: Send + 'static {
    fn take_in(&mut self, bytes: &[u8]);
}

pub struct Capture<S> {
    sink: Arc<Mutex<S>>,
    /// Nothing is sent on it. It disconnects when the pipe has closed.
    closing: Receiver<()>,
}

impl<S: Sink> Capture<S> {
    pub fn start(mut pipe: impl Read + Send + 'static, sink: S) -> Self {
        let sink = Arc::new(Mutex::new(sink));
        let shared_sink = sink.clone();
        let (while_open, closing) = mpsc::channel();
        thread::spawn(move || {
            let mut buffer = [0; 8192];
            while let Ok(length @ 1..) = pipe.read(&mut buffer) {
                lock(&shared_sink).take_in(&buffer[..length]);
            }
            drop(while_open);
        });
        Self { sink, closing }
    }

    pub fn sink(&self) -> MutexGuard<'_, S> {
        lock(&self.sink)
    }

    /// Waits for the pipe to close, and says whether it did in time.
    pub fn closes_by(&self, deadline: Instant) -> bool {
        let longest = deadline.saturating_duration_since(Instant::now());
        self.closing.recv_timeout(longest) == Err(RecvTimeoutError::Disconnected)
    }
}
