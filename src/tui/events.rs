//! Everything that wakes the event loop, on one channel: input, jobs, signals and panics.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, panic, thread};

use crossterm::event::{self, Event as Input, KeyCode, KeyEventKind};

use crate::board::Board;

pub enum Event {
    Input(Input),
    /// A job has something new.
    News,
    #[cfg(unix)]
    Signal(i32),
    /// The app cannot go on, for this reason.
    Fatal(String),
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
    /// Set while a [`Event::News`] is waiting, so that a fast job cannot flood the channel.
    has_news: Arc<AtomicBool>,
}

impl Events {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver, has_news: Arc::default() }
    }

    pub fn waker(&self) -> impl Fn() + Send + Sync + use<> {
        let (sender, has_news) = (self.sender.clone(), self.has_news.clone());
        move || {
            if !has_news.swap(true, SeqCst) {
                let _ = sender.send(Event::News);
            }
        }
    }

    /// The next event, if one comes in time. `None` sleeps for as long as it takes.
    pub fn next(&self, wait: Option<Duration>) -> Option<Event> {
        let event = self.receiver.recv_timeout(wait.unwrap_or(Duration::MAX)).ok()?;
        if matches!(event, Event::News) {
            self.has_news.store(false, SeqCst);
        }
        Some(event)
    }

    /// A panic on any thread becomes an event. Printing it at once would lose it on the alternate
    /// screen, and would leave the app drawing without its worker.
    pub fn catch_panics(&self) {
        let sender = self.sender.clone();
        panic::set_hook(Box::new(move |panic| {
            let _ = sender.send(Event::Fatal(format!(
                "thread '{}' {panic}",
                thread::current().name().unwrap_or("unnamed")
            )));
        }));
    }

    /// SIGHUP keeps its default, which ends the process: with a handler, crossterm would spin for
    /// ever on the closed terminal.
    pub fn catch_signals(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use signal_hook::consts::{SIGCONT, TERM_SIGNALS};
            let mut signals =
                signal_hook::iterator::Signals::new(TERM_SIGNALS.iter().chain(&[SIGCONT]))?;
            let sender = self.sender.clone();
            thread::Builder::new().name("signals".into()).spawn(move || {
                signals.forever().try_for_each(|signal| sender.send(Event::Signal(signal)))
            })?;
        }
        Ok(())
    }

    pub fn read_terminal(&self) -> io::Result<()> {
        let sender = self.sender.clone();
        let read = move || loop {
            match read_burst() {
                Ok(inputs) => {
                    inputs.into_iter().try_for_each(|input| sender.send(Event::Input(input)))?
                }
                Err(error) => {
                    return sender.send(Event::Fatal(format!("cannot read the terminal: {error}")));
                }
            }
        };
        thread::Builder::new().name("input".into()).spawn(read).map(drop)
    }
}

/// Windows consoles deliver a paste as keys. Keys that come faster than anyone types, and that
/// spell a board, are taken as one.
fn read_burst() -> io::Result<Vec<Input>> {
    const GAP: Duration = Duration::from_millis(3);
    const LONGEST: usize = 100_000;
    let character = |input: &Input| match input.as_key_press_event()?.code {
        KeyCode::Enter => Some('\n'),
        KeyCode::Tab => Some('\t'),
        code => code.as_char(),
    };
    let mut inputs = vec![event::read()?];
    if !character(&inputs[0]).is_some_and(|c| c.is_ascii_digit() || ".#*[".contains(c)) {
        return Ok(inputs);
    }
    while inputs.len() < LONGEST && event::poll(GAP)? {
        inputs.push(event::read()?);
    }
    inputs.retain(|input| !matches!(input, Input::Key(key) if key.kind == KeyEventKind::Release));
    let text = inputs.iter().map(character).collect::<Option<String>>();
    Ok(match text.filter(|text| text.lines().count() > 2 && text.parse::<Board>().is_ok()) {
        Some(text) => vec![Input::Paste(text)],
        None => inputs,
    })
}
