//! Results go to standard output, and messages to standard error.

use std::io::{self, BufWriter, StdoutLock, Write};

/// The status for bad input or usage. 1 is kept for "no solution" and "wrong answer".
pub const BAD_INPUT: u8 = 2;

/// The status when `--time-limit` left some board without an answer.
pub const OUT_OF_TIME: u8 = 3;

/// Standard output, for results. The caller flushes it after each board.
pub fn results() -> BufWriter<StdoutLock<'static>> {
    BufWriter::with_capacity(1 << 16, io::stdout().lock())
}

/// A line on standard error. Unlike `eprintln!` it does not panic if that is closed.
pub fn note(message: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}
