//! Background work. Each job has a thread, a bounded channel and a cancel flag, all owned by its
//! handle: dropping the handle stops the job, so a result for an old board has nowhere to arrive.

pub mod pace;

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use crate::solver::{CancelToken, Solver, Stopped, lock};

/// How often a running search shows where it is.
pub const TICK: Duration = Duration::from_millis(33);

/// Starts jobs.
#[derive(Clone)]
pub struct Jobs {
    solver: Solver,
    wake: Arc<dyn Fn() + Send + Sync>,
}

/// The screen's end of a job.
pub struct Job<M> {
    messages: Receiver<M>,
    cancel: CancelToken,
}

/// The thread's end of a job.
pub struct Link<M> {
    /// Stops when the job's handle is dropped.
    pub solver: Solver,
    messages: SyncSender<M>,
    wake: Arc<dyn Fn() + Send + Sync>,
}

const CHANNEL_LENGTH: usize = 32;

impl Jobs {
    /// `wake` is called, from any thread, whenever a job has something new.
    pub fn new(solver: Solver, wake: impl Fn() + Send + Sync + 'static) -> Self {
        Self { solver: solver.with_half_the_memory(), wake: Arc::new(wake) }
    }

    pub fn spawn<M: Send + 'static>(
        &self,
        name: &str,
        work: impl FnOnce(&Link<M>) -> Result<(), Stopped> + Send + 'static,
    ) -> Job<M> {
        let (sender, messages) = mpsc::sync_channel(CHANNEL_LENGTH);
        let cancel = CancelToken::new();
        let link = Link {
            solver: self.solver.clone().cancel_with(cancel.clone()),
            messages: sender,
            wake: self.wake.clone(),
        };
        // Being stopped is how most jobs end, and there is then nobody to tell.
        let body = move || work(&link).unwrap_or_default();
        thread::Builder::new()
            .name(name.into())
            .spawn(body)
            .expect("the system should be able to start a thread");
        Job { messages, cancel }
    }
}

impl<M> Job<M> {
    /// The one message of a job that sends only one. The job is over once it has come.
    pub fn result(job: &mut Option<Self>) -> Option<M> {
        let result = job.as_ref()?.messages.try_recv().ok()?;
        *job = None;
        Some(result)
    }

    /// The next message, however long it takes. This is only for when the app is ending.
    pub fn wait(&self) -> Option<M> {
        self.messages.recv().ok()
    }

    /// What has arrived: at most a channel's worth, so that a fast job cannot hold up the screen.
    pub fn arrived(&self) -> impl Iterator<Item = M> {
        self.messages.try_iter().take(CHANNEL_LENGTH)
    }
}

impl<M> Drop for Job<M> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl<M> Link<M> {
    /// Waits while the channel is full.
    pub fn send(&self, message: M) -> Result<(), Stopped> {
        self.messages.send(message).map_err(|_| Stopped)?;
        (self.wake)();
        Ok(())
    }

    pub fn show<T>(&self, latest: &Latest<T>, value: T) {
        *lock(&latest.0) = Some(value);
        (self.wake)();
    }
}

/// Holds only the newest value, so a slow screen never slows the job that writes it.
pub struct Latest<T>(Arc<Mutex<Option<T>>>);

impl<T> Latest<T> {
    pub fn take(&self) -> Option<T> {
        lock(&self.0).take()
    }
}

/// A job that takes commands, and shows how things stand as it goes.
pub struct Steered<C, M, S> {
    pub job: Job<M>,
    pub latest: Latest<S>,
    commands: Sender<C>,
}

/// The thread's end of a [`Steered`] job.
pub struct Controls<C, S> {
    pub latest: Latest<S>,
    commands: Receiver<C>,
}

impl<C: Send + 'static, M: Send + 'static, S: Send + 'static> Steered<C, M, S> {
    pub fn spawn(
        jobs: &Jobs,
        name: &str,
        work: impl FnOnce(&Link<M>, &Controls<C, S>) -> Result<(), Stopped> + Send + 'static,
    ) -> Self {
        let (commands, inbox) = mpsc::channel();
        let latest = Arc::new(Mutex::new(None));
        let controls = Controls { latest: Latest(latest.clone()), commands: inbox };
        Self {
            job: jobs.spawn(name, move |link| work(link, &controls)),
            latest: Latest(latest),
            commands,
        }
    }

    /// A job that has finished has no more use for commands.
    pub fn command(&self, command: C) {
        let _ = self.commands.send(command);
    }
}

impl<C, S> Controls<C, S> {
    /// The next command, if one comes in time. `None` waits for as long as it takes.
    pub fn command(&self, wait: Option<Duration>) -> Result<Option<C>, Stopped> {
        match self.commands.recv_timeout(wait.unwrap_or(Duration::MAX)) {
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
        let job = Jobs::new(Solver::new(), || {}).spawn::<()>("endless", move |link| {
            while link.solver.check().is_ok() {
                thread::yield_now();
            }
            on_stopping.send(()).map_err(|_| Stopped)
        });
        assert!(stopped.try_recv().is_err());
        drop(job);
        assert_eq!(stopped.recv_timeout(Duration::from_secs(60)), Ok(()));
    }
}
