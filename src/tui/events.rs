//! Everything that wakes the event loop, on one channel: input, jobs, signals and panics.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;
use std::{io, panic, thread};

#[cfg(unix)]
use signal_hook::iterator::Signals;

use super::burst::{Burst, Keyboard};
#[cfg(unix)]
use super::job_control;
use super::keys::Key;
use crate::text::Lang;

pub enum Event {
    Input(Burst),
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
        let sender = self.sender.clone();
        let has_news = self.has_news.clone();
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

    pub fn catch_signals(&self) -> io::Result<()> {
        #[cfg(unix)]
        {
            use signal_hook::consts::{
                SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ,
            };
            // With any handler, a limit on file sizes is an error in saving and not the end.
            signal_hook::flag::register(SIGXFSZ, Arc::default())?;
            let caught = job_control::not_ignored(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP]);
            let signals = Signals::new(caught.iter().chain(&[SIGCONT]))?;
            let sender = self.sender.clone();
            thread::Builder::new()
                .name("signals".into())
                .spawn(move || forward(signals, &sender))?;
        }
        Ok(())
    }

    /// `bound` has every key that means something, which helps to tell a paste from commands.
    pub fn read_terminal(&self, lang: Lang, bound: Vec<Key>) -> io::Result<()> {
        let sender = self.sender.clone();
        let mut keyboard = Keyboard::default();
        let read = move || loop {
            match Burst::read(&bound, &mut keyboard) {
                Ok(burst) => sender.send(Event::Input(burst))?,
                Err(error) => {
                    return sender
                        .send(Event::Fatal(lang.terminal_unreadable(&lang.io_error(&error))));
                }
            }
        };
        thread::Builder::new().name("input".into()).spawn(read).map(drop)
    }
}

/// The app cannot run in the background, so after `bg` it stops again. `kill %1` resumes it there
/// too, along with a signal to end, which must come first.
#[cfg(unix)]
fn forward(mut signals: Signals, sender: &Sender<Event>) -> Result<(), mpsc::SendError<Event>> {
    use signal_hook::consts::{SIGCONT, SIGTSTP};
    const TIME_FOR_THE_OTHER_SIGNAL: Duration = Duration::from_millis(100);
    while let Some(mut signal) = signals.forever().next() {
        if signal == SIGCONT && job_control::is_in_the_background() {
            thread::sleep(TIME_FOR_THE_OTHER_SIGNAL);
            let is_still_behind = job_control::is_in_the_background();
            signal =
                signals.pending().next().unwrap_or(if is_still_behind { SIGTSTP } else { SIGCONT });
        }
        sender.send(Event::Signal(signal))?;
    }
    Ok(())
}
