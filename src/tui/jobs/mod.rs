//! Background work, and the one way by which its results arrive.
//!
//! ```text
//! a job's thread ── Link::send ──▶ Mailbox ──▶ App::read_the_mail ──▶ the owner's `receive`
//! ```
//!
//! Every job sends [`Letter`]s on one bounded channel. Each type of message has one owner, which
//! takes it out, so a new job needs a type that no other sends.
//! Dropping a [`Job`] stops its thread and voids its letters, so a result for an old board never
//! arrives.

pub mod pace;

use std::any::Any;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::solver::{CancelToken, Solver, Stopped, lock};

/// How often a running search shows where it is.
pub const TICK: Duration = Duration::from_millis(33);

const CHANNEL_LENGTH: usize = 32;

/// Starts jobs.
#[derive(Clone)]
pub struct Jobs {
    solver: Solver,
    letters: SyncSender<Envelope>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// The screen's end of a job.
pub struct Job(CancelToken);

/// The thread's end of a job.
pub struct Link {
    /// Stops when the job's handle is dropped.
    pub solver: Solver,
    jobs: Jobs,
    cancel: CancelToken,
    /// What was last shown, until it is read.
    shown: Slot,
}

/// Where the letters of all jobs arrive.
pub struct Mailbox(Receiver<Envelope>);

/// One message, until its owner takes it out.
pub struct Letter(Option<Message>);

type Message = Box<dyn Any + Send>;

/// A message can be replaced by a newer one for as long as it lies here.
type Slot = Arc<Mutex<Option<Message>>>;

struct Envelope {
    from: CancelToken,
    message: Slot,
}

impl Jobs {
    /// `wake` is called, from any thread, whenever a letter has been sent.
    pub fn new(solver: Solver, wake: impl Fn() + Send + Sync + 'static) -> (Self, Mailbox) {
        let (letters, mailbox) = mpsc::sync_channel(CHANNEL_LENGTH);
        let jobs = Self { solver: solver.with_half_the_memory(), letters, wake: Arc::new(wake) };
        (jobs, Mailbox(mailbox))
    }

    pub fn spawn(
        &self,
        name: &str,
        work: impl FnOnce(&Link) -> Result<(), Stopped> + Send + 'static,
    ) -> Job {
        let link = self.link();
        let job = Job(link.cancel.clone());
        // Boxed, so that the code that starts a thread is compiled once. Being stopped is how most
        // jobs end, and there is then nobody to tell.
        let body: Box<dyn FnOnce() + Send> = Box::new(move || work(&link).unwrap_or_default());
        thread::Builder::new()
            .name(name.into())
            .spawn(body)
            .expect("the system should be able to start a thread");
        job
    }

    /// For a thread that nothing may cancel, and that therefore is no job.
    pub fn link(&self) -> Link {
        let cancel = CancelToken::new();
        let solver = self.solver.clone().cancel_with(cancel.clone());
        Link { solver, jobs: self.clone(), cancel, shown: Slot::default() }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Link {
    /// Waits while the channel is full.
    pub fn send(&self, message: impl Any + Send) -> Result<(), Stopped> {
        self.post(Arc::new(Mutex::new(Some(Box::new(message)))))
    }

    /// As [`Self::send`], but in place of what was shown before if that has not been read. So a slow
    /// screen gets only the newest, and does not slow the job.
    pub fn show(&self, message: impl Any + Send) -> Result<(), Stopped> {
        let is_on_its_way = lock(&self.shown).replace(Box::new(message)).is_some();
        if is_on_its_way { Ok(()) } else { self.post(self.shown.clone()) }
    }

    fn post(&self, message: Slot) -> Result<(), Stopped> {
        if self.cancel.is_cancelled() {
            return Err(Stopped);
        }
        self.jobs
            .letters
            .send(Envelope { from: self.cancel.clone(), message })
            .map_err(|_| Stopped)?;
        (self.jobs.wake)();
        Ok(())
    }
}

impl Mailbox {
    /// The letters that have arrived: at most a channel's worth, so that a fast job cannot hold up
    /// the screen. Each is opened only when it is asked for, since the one before may void it.
    pub fn arrived(&self) -> impl Iterator<Item = Letter> + use<> {
        let envelopes: Vec<_> = self.0.try_iter().take(CHANNEL_LENGTH).collect();
        envelopes.into_iter().filter_map(Envelope::open)
    }

    /// The next letter, for when the app is ending. `None` if all is silent, as after a job's panic.
    pub fn wait(&self) -> Option<Letter> {
        const PATIENCE: Duration = Duration::from_secs(5);
        std::iter::from_fn(|| self.0.recv_timeout(PATIENCE).ok()).find_map(Envelope::open)
    }
}

impl Envelope {
    fn open(self) -> Option<Letter> {
        (!self.from.is_cancelled()).then(|| Letter(lock(&self.message).take()))
    }
}

impl Letter {
    /// The message, if it is of this type.
    pub fn take<M: Any>(&mut self) -> Option<M> {
        let message = self.0.take_if(|message| message.is::<M>())?;
        message.downcast().ok().map(|message| *message)
    }

    pub fn is_taken(&self) -> bool {
        self.0.is_none()
    }
}

/// A job that takes commands.
pub struct Steered<C> {
    _job: Job,
    commands: Sender<C>,
}

/// The thread's end of a [`Steered`] job's commands.
pub struct Inbox<C>(Receiver<C>);

impl<C: Send + 'static> Steered<C> {
    pub fn spawn(
        jobs: &Jobs,
        name: &str,
        work: impl FnOnce(&Link, &Inbox<C>) -> Result<(), Stopped> + Send + 'static,
    ) -> Self {
        let (commands, inbox) = mpsc::channel();
        Self { _job: jobs.spawn(name, move |link| work(link, &Inbox(inbox))), commands }
    }

    /// A job that has finished has no more use for commands.
    pub fn command(&self, command: C) {
        let _ = self.commands.send(command);
    }
}

impl<C> Inbox<C> {
    /// The next command, if one comes in time. `None` waits for as long as it takes.
    pub fn command(&self, wait: Option<Duration>) -> Result<Option<C>, Stopped> {
        match self.0.recv_timeout(wait.unwrap_or(Duration::MAX)) {
            Ok(command) => Ok(Some(command)),
            Err(RecvTimeoutError::Timeout) => Ok(None),
            Err(RecvTimeoutError::Disconnected) => Err(Stopped),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dropping_a_job_stops_its_work() {
        let (on_stopping, stopped) = mpsc::channel();
        // It never sends, so only its cancel flag can tell it that nobody is listening.
        let job = Jobs::new(Solver::new(), || {}).0.spawn("endless", move |link| {
            while link.solver.check().is_ok() {
                thread::yield_now();
            }
            on_stopping.send(()).map_err(|_| Stopped)
        });
        assert!(stopped.try_recv().is_err());
        drop(job);
        assert_eq!(stopped.recv_timeout(Duration::from_secs(60)), Ok(()));
    }

    fn numbers(mailbox: &Mailbox) -> Vec<i32> {
        mailbox.arrived().map(|mut letter| letter.take().unwrap()).collect()
    }

    #[test]
    fn all_that_is_sent_arrives_but_only_the_newest_that_is_shown() {
        let (jobs, mailbox) = Jobs::new(Solver::new(), || {});
        let link = jobs.link();
        for number in 1..=3 {
            link.send(number).unwrap();
            link.show(10 * number).unwrap();
        }
        assert_eq!(numbers(&mailbox), [1, 30, 2, 3]);
        link.show(40).unwrap();
        assert_eq!(numbers(&mailbox), [40]);
    }

    #[test]
    fn the_letters_of_a_dropped_job_never_arrive() {
        let (on_sending, sent) = mpsc::channel();
        let (jobs, mailbox) = Jobs::new(Solver::new(), move || on_sending.send(()).unwrap());
        let [old, _new] = [1, 2].map(|number| jobs.spawn("short", move |link| link.send(number)));
        assert_eq!(sent.iter().take(2).count(), 2);
        drop(old);
        assert_eq!(numbers(&mailbox), [2]);
    }
}
