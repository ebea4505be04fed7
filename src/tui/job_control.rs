//! What a Unix shell expects of a program that catches signals.
//!
//! No crate tells whether a signal is ignored, or lends it back to the system for a moment, so the
//! calls that do are here.

use std::ffi::c_int;
use std::fs::File;
use std::mem::MaybeUninit;
use std::ptr;

use rustix::process::getpgrp;
use rustix::termios::tcgetpgrp;

/// Those of these signals that may be caught. One that was ignored when the program started, as by
/// `nohup` or in a script's background job, must stay so.
pub fn not_ignored(signals: &[c_int]) -> Vec<c_int> {
    let is_heeded = |&signal: &c_int| action_for(signal).sa_sigaction != libc::SIG_IGN;
    signals.iter().copied().filter(is_heeded).collect()
}

/// Who is stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    /// As by the terminal's own Ctrl-Z: a script that has started this program must stop too.
    TheWholeJob,
    ThisProcess,
}

/// Stops as if SIGTSTP were not caught, and returns on being continued. Unlike SIGSTOP, this does
/// nothing where there is no shell to continue the program.
pub fn stop(who: Stop) {
    let caught = action_for(libc::SIGTSTP);
    if caught.sa_sigaction == libc::SIG_IGN {
        return;
    }
    // SAFETY: these calls take plain numbers, and an action that the system itself has filled in.
    unsafe {
        libc::signal(libc::SIGTSTP, libc::SIG_DFL);
        match who {
            Stop::TheWholeJob => libc::kill(0, libc::SIGTSTP),
            Stop::ThisProcess => libc::raise(libc::SIGTSTP),
        };
        libc::sigaction(libc::SIGTSTP, &caught, ptr::null_mut());
    }
}

fn action_for(signal: c_int) -> libc::sigaction {
    let mut action = MaybeUninit::zeroed();
    // SAFETY: with no new action the call only writes the present one, and all zeros are valid too.
    unsafe {
        libc::sigaction(signal, ptr::null(), action.as_mut_ptr());
        action.assume_init()
    }
}

/// Whether the terminal belongs to another job. Changing its mode then would stop this one.
pub fn is_in_the_background() -> bool {
    let front = File::open("/dev/tty").ok().and_then(|terminal| tcgetpgrp(terminal).ok());
    front.is_some_and(|front| front != getpgrp())
}
