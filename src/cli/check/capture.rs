//! What a program writes to one of its pipes.
//!
//! A thread of its own drains the pipe, so that the program never blocks on a full one. The text
//! can be taken before the pipe closes, because a process that the program left behind may keep it
//! open for ever.

use std::io::Read;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use crate::format::decode_text;
use crate::solver::lock;

/// More output than this is a flood.
const MOST_BYTES: usize = 1 << 20;

pub struct Capture {
    /// Of a flood, only the end.
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Nothing is sent on it. It disconnects when the pipe has closed.
    closing: Receiver<()>,
}

impl Capture {
    pub fn start(pipe: impl Read + Send + 'static) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared_bytes = bytes.clone();
        let (while_open, closing) = mpsc::channel();
        thread::spawn(move || {
            drain(pipe, &shared_bytes);
            drop(while_open);
        });
        Self { bytes, closing }
    }

    pub fn is_flooded(&self) -> bool {
        lock(&self.bytes).len() > MOST_BYTES
    }

    /// Waits for the pipe to close, and says whether it did in time.
    pub fn closes_by(&self, deadline: Instant) -> bool {
        let longest = deadline.saturating_duration_since(Instant::now());
        self.closing.recv_timeout(longest) == Err(RecvTimeoutError::Disconnected)
    }

    pub fn text(&self) -> String {
        decode_text(&lock(&self.bytes))
    }
}

fn drain(mut pipe: impl Read, bytes: &Mutex<Vec<u8>>) {
    let mut buffer = [0; 8192];
    while let Ok(length @ 1..) = pipe.read(&mut buffer) {
        let mut bytes = lock(bytes);
        bytes.extend(&buffer[..length]);
        // Enough stays for it still to count as a flood.
        if bytes.len() > 3 * MOST_BYTES {
            bytes.drain(..MOST_BYTES);
        }
    }
}
