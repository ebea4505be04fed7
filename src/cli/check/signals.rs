//! The checked program has a process group of its own, which the terminal's signals do not reach.
//! So they are caught here, and passed on before they take their usual effect.

use std::ffi::c_int;
use std::io;
use std::sync::Arc;
use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};

use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP};
use signal_hook::low_level::{emulate_default_handler, unregister};
use signal_hook::{SigId, flag};

use super::process::Process;
use crate::tui::job_control::{self, Stop};

pub struct Signals {
    /// While it is set, a signal has its usual effect at once.
    is_between_runs: Arc<AtomicBool>,
    /// The number of a signal that ends the check, or 0 until one has come.
    fatal: Arc<AtomicUsize>,
    is_told_to_stop: Arc<AtomicBool>,
    /// The handlers that would get in the way of the app's own, after `--open`.
    temporary: Vec<SigId>,
}

impl Signals {
    pub fn catch() -> io::Result<Self> {
        let mut signals = Self {
            is_between_runs: Arc::new(AtomicBool::new(true)),
            fatal: Arc::default(),
            is_told_to_stop: Arc::default(),
            temporary: Vec::new(),
        };
        for signal in job_control::not_ignored(&[SIGHUP, SIGINT, SIGQUIT, SIGTERM]) {
            flag::register_usize(signal, signals.fatal.clone(), signal as usize)?;
            let usual =
                flag::register_conditional_default(signal, signals.is_between_runs.clone())?;
            // The app does not catch this one, and must still be ended by it.
            if signal != SIGHUP {
                signals.temporary.push(usual);
            }
        }
        for signal in job_control::not_ignored(&[SIGTSTP]) {
            flag::register(signal, signals.is_told_to_stop.clone())?;
        }
        Ok(signals)
    }

    pub fn before_a_run(&self) {
        self.is_between_runs.store(false, SeqCst);
    }

    /// Stops the program with us, if we are told to stop. Says whether the run must be given up.
    pub fn pass_on(&self, process: &Process) -> bool {
        if self.is_told_to_stop.swap(false, SeqCst) {
            process.signal(SIGSTOP);
            job_control::stop(Stop::ThisProcess);
            process.signal(SIGCONT);
        }
        self.fatal.load(SeqCst) != 0
    }

    /// Once the program is gone. Dying by the signal is what tells a shell to leave its loop.
    pub fn after_a_run(&self) -> io::Result<()> {
        self.is_between_runs.store(true, SeqCst);
        match self.fatal.load(SeqCst) {
            0 => Ok(()),
            signal => emulate_default_handler(signal as c_int),
        }
    }
}

impl Drop for Signals {
    fn drop(&mut self) {
        for &handler in &self.temporary {
            unregister(handler);
        }
    }
}
