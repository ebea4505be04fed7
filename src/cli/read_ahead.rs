//! A command's boards, read on a thread of their own while earlier ones are answered.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::Result;

use super::input::Entry;
use super::options::Inputs;
use crate::format::Reading;

/// The most boards that are read ahead of their answers.
const GROUP: usize = 256;

pub struct ReadAhead {
    entries: Receiver<Entry>,
    /// Taken from the channel, and not yet handed on.
    ready: Vec<Entry>,
    /// It is never joined before its end: after an error it may still be waiting for input.
    reader: JoinHandle<Result<()>>,
}

impl ReadAhead {
    pub fn start(inputs: &Inputs, reading: Reading) -> Result<Self> {
        let (sender, entries) = mpsc::sync_channel(GROUP);
        let inputs = inputs.clone();
        let reader = thread::Builder::new()
            .name("reader".into())
            .spawn(move || inputs.each_entry(reading, |entry| Ok(sender.send(entry)?)))?;
        Ok(Self { entries, ready: Vec::new(), reader })
    }

    /// False only if the input ends after its first board. Whoever sends that board may wait for
    /// the answer before sending more, so an input that stays open counts as having several.
    pub fn has_several(&mut self) -> bool {
        const PATIENCE: Duration = Duration::from_millis(250);
        self.ready.extend(self.entries.recv());
        match self.entries.recv_timeout(PATIENCE) {
            Ok(second) => self.ready.push(second),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return false,
        }
        true
    }

    /// Whatever has been read is handed on at once, so typed input waits for nothing.
    pub fn each_group(mut self, mut answer: impl FnMut(&[Entry]) -> Result<()>) -> Result<()> {
        loop {
            if self.ready.is_empty() {
                let Ok(first) = self.entries.recv() else { break };
                self.ready.push(first);
            }
            self.ready.extend(self.entries.try_iter().take(GROUP - self.ready.len()));
            answer(&self.ready)?;
            self.ready.clear();
        }
        self.reader.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))
    }
}
