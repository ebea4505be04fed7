//! A command's boards, read on a thread of their own while earlier ones are answered.

use std::sync::mpsc::{self, Receiver};
use std::thread::{self, JoinHandle};

use anyhow::Result;

use super::input::Entry;
use super::options::Inputs;
use crate::format::Reading;

/// The most boards that are read ahead of their answers.
const GROUP: usize = 256;

pub struct ReadAhead {
    entries: Receiver<Entry>,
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
        Ok(Self { entries, reader })
    }

    /// Whatever has been read is handed on at once, so typed input waits for nothing.
    pub fn each_group(self, mut answer: impl FnMut(&[Entry]) -> Result<()>) -> Result<()> {
        while let Ok(first) = self.entries.recv() {
            let mut ready = vec![first];
            ready.extend(self.entries.try_iter().take(GROUP - 1));
            answer(&ready)?;
        }
        self.reader.join().unwrap_or_else(|cause| std::panic::resume_unwind(cause))
    }
}
