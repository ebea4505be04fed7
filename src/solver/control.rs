//! The solver's options, and how long work is shared out, followed and stopped.

use std::num::NonZeroUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{panic, thread};

use super::tuning::Tuning;

/// Counts, lists and finds solutions. Options are set by chaining.
///
/// ```
/// use queens::{Board, Mode, Solver};
///
/// let solver = Solver::new().threads(2);
/// let board = Board::open(8)?;
/// assert_eq!(solver.count(&board)?, 3252);
/// assert_eq!(solver.count(&board.with_mode(Mode::OneColour))?, 92);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    pub(super) threads: usize,
    pub(super) tuning: Tuning,
    cancel: CancelToken,
    /// `None` unless someone reads it, so that one count never inherits another's.
    progress: Option<Progress>,
    /// The part of the progress that the work in hand stands for.
    progress_weight: f64,
    limit: Option<TimeLimit>,
    /// Becomes a `limit` when a public method starts its work.
    time_for_each_call: Option<Duration>,
}

#[derive(Clone, Copy, Debug)]
struct TimeLimit {
    start: Instant,
    length: Duration,
    /// Stop early if the progress so far shows that the time will not be enough.
    forecast: bool,
}

impl TimeLimit {
    fn is_overrun(self, elapsed: Duration, share_done: f64) -> bool {
        /// The pace is not judged before this share of the time has passed.
        const GRACE: f64 = 0.05;
        let allowed = if self.forecast { (share_done + GRACE).min(1.0) } else { 1.0 };
        elapsed.as_secs_f64() >= allowed * self.length.as_secs_f64()
    }
}

/// Stops a [`Solver`] from another thread. Clones share one flag.
///
/// ```
/// use queens::{Board, CancelToken, Solver};
///
/// let token = CancelToken::new();
/// let solver = Solver::new().cancel_with(token.clone());
/// token.cancel();
/// assert!(solver.count(&Board::open(30)?).is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct CancelToken(Arc<AtomicBool>);

impl CancelToken {
    /// A token that has not been cancelled.
    pub fn new() -> Self {
        Self::default()
    }

    /// Makes the work return [`Stopped`], usually within milliseconds.
    pub fn cancel(&self) {
        self.0.store(true, Relaxed);
    }

    /// Whether [`Self::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// The work was stopped before it had an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the search was stopped before it had an answer")]
#[non_exhaustive]
pub struct Stopped;

/// How far one count or heat map has got, readable from any thread. Clones share one figure.
///
/// ```
/// use queens::{Board, Progress, Solver};
///
/// let progress = Progress::new();
/// Solver::new().report_to(progress.clone()).count(&Board::open(13)?)?;
/// assert_eq!(progress.share(), 1.0);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    const WHOLE: f64 = (1u64 << 52) as f64;

    /// Nothing done yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// From 0 to 1, which it is once the work has its answer.
    pub fn share(&self) -> f64 {
        (self.0.load(Relaxed) as f64 / Self::WHOLE).min(1.0)
    }

    /// At the pace so far. `None` before there is any.
    pub(crate) fn time_left(&self, elapsed: Duration) -> Option<Duration> {
        Duration::try_from_secs_f64(elapsed.as_secs_f64() * (1.0 / self.share() - 1.0)).ok()
    }
}

impl Default for Solver {
    fn default() -> Self {
        Self::new()
    }
}

impl Solver {
    /// A solver that uses every core and at most 1 GiB.
    pub fn new() -> Self {
        let tuning = Tuning::default();
        Self {
            threads: 1,
            tuning,
            cancel: CancelToken::new(),
            progress: None,
            progress_weight: 1.0,
            limit: None,
            time_for_each_call: None,
        }
        .threads(0)
    }

    /// Counts on this many threads; 0 means one for each core.
    #[must_use]
    pub fn threads(self, threads: usize) -> Self {
        const MOST: usize = 256;
        let cores = || thread::available_parallelism().map_or(1, NonZeroUsize::get);
        Self { threads: if threads == 0 { cores() } else { threads }.min(MOST), ..self }
    }

    /// Stops any work when the token is cancelled.
    #[must_use]
    pub fn cancel_with(self, cancel: CancelToken) -> Self {
        Self { cancel, ..self }
    }

    /// Gives each call this long, after which it returns [`Stopped`]. The iterator of
    /// [`Self::solutions`] has this long in all.
    ///
    /// ```
    /// use std::time::Duration;
    /// use queens::{Board, Solver};
    ///
    /// let solver = Solver::new().time_limit(Duration::from_millis(10));
    /// assert!(solver.count(&Board::open(30)?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn time_limit(self, length: Duration) -> Self {
        Self { time_for_each_call: Some(length), ..self }
    }

    /// Adds the work of [`Self::count`] and [`Self::heat`] to `progress`. Give each its own.
    #[must_use]
    pub fn report_to(self, progress: Progress) -> Self {
        Self { progress: Some(progress), ..self }
    }

    /// For work that shares the memory budget with one other job.
    pub(crate) fn with_half_the_memory(mut self) -> Self {
        self.tuning.memory /= 2;
        self
    }

    /// This solver, for work that is only a part of what its progress follows.
    pub(super) fn for_part(&self, part: f64) -> Self {
        Self { progress_weight: self.progress_weight * part, ..self.clone() }
    }

    /// This solver with the clock of [`Self::time_limit`] started, unless it already runs.
    pub(super) fn timed(&self) -> Self {
        let timed =
            self.time_for_each_call.map_or_else(|| self.clone(), |length| self.within(length));
        Self { time_for_each_call: None, ..timed }
    }

    /// Stops after this long, counted from now.
    pub(crate) fn within(&self, length: Duration) -> Self {
        Self {
            limit: Some(TimeLimit { start: Instant::now(), length, forecast: false }),
            ..self.clone()
        }
    }

    /// As [`Self::within`], but a count gives up as soon as its pace shows that it would overrun.
    pub(crate) fn if_possible_within(&self, length: Duration) -> Self {
        Self {
            limit: Some(TimeLimit { start: Instant::now(), length, forecast: true }),
            progress: Some(self.progress.clone().unwrap_or_default()),
            ..self.clone()
        }
    }

    pub(crate) fn check(&self) -> Result<(), Stopped> {
        let share = || self.progress.as_ref().map_or(0.0, Progress::share);
        let overrun =
            self.limit.is_some_and(|limit| limit.is_overrun(limit.start.elapsed(), share()));
        if overrun || self.cancel.is_cancelled() { Err(Stopped) } else { Ok(()) }
    }

    pub(super) fn advance(&self, share: f64) {
        if share > 0.0
            && let Some(progress) = &self.progress
        {
            progress.0.fetch_add((share * self.progress_weight * Progress::WHOLE) as u64, Relaxed);
        }
    }

    /// The steps of the work are rounded down, and a quick answer takes none.
    pub(super) fn complete_the_progress(&self) {
        if let Some(progress) = &self.progress {
            progress.0.store(Progress::WHOLE as u64, Relaxed);
        }
    }

    /// Runs `work` on each task, in order of starting, and returns each thread's state.
    ///
    /// The threads are scoped to the call and not pooled: a task may block while another starts
    /// threads of its own, and one job's long count never queues ahead of another's short one.
    pub(crate) fn share_out<T: Sync, S: Send + Default>(
        &self,
        tasks: &[T],
        work: impl Fn(&mut S, &T) -> Result<(), Stopped> + Sync,
    ) -> Result<Vec<S>, Stopped> {
        let next = AtomicUsize::new(0);
        let work_through = || {
            let mut state = S::default();
            while let Some(task) = tasks.get(next.fetch_add(1, Relaxed)) {
                self.check()
                    .and_then(|()| work(&mut state, task))
                    .inspect_err(|_| next.store(tasks.len(), Relaxed))?;
            }
            Ok(state)
        };
        let outcomes = Mutex::new(Vec::new());
        on_threads(self.threads.min(tasks.len()), &|| {
            let outcome = work_through();
            lock(&outcomes).push(outcome);
        });
        std::mem::take(&mut *lock(&outcomes)).into_iter().collect()
    }
}

/// Runs the worker on this thread and on others, so many in all. It is not generic, because the
/// code that starts a thread would be compiled again for each caller.
fn on_threads(threads: usize, worker: &(dyn Fn() + Sync)) {
    thread::scope(|scope| {
        // If the system refuses a thread, the others do its share.
        let spawn =
            |_| thread::Builder::new().name("count".into()).spawn_scoped(scope, worker).ok();
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        worker();
        for helper in helpers {
            helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause));
        }
    });
}

/// A poisoned lock means that another thread's panic is already on its way to the caller.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_limit_waits_for_its_end_and_a_forecast_judges_the_pace() {
        let length = Duration::from_secs(100);
        let overruns = |solver: Solver| {
            [(4, 0.0), (6, 0.0), (50, 0.5), (50, 0.4), (101, 0.99)].map(|(seconds, share)| {
                solver.limit.unwrap().is_overrun(Duration::from_secs(seconds), share)
            })
        };
        assert_eq!(overruns(Solver::new().within(length)), [false, false, false, false, true]);
        assert_eq!(
            overruns(Solver::new().if_possible_within(length)),
            [false, true, false, true, true]
        );
    }
}
