//! Results go to standard output, and messages to standard error.

use std::io::{self, BufWriter, IsTerminal, Write};

use serde_json::{Value, json};

use super::progress;
use crate::search::Figure;

/// The status for bad input or usage. 1 is kept for "no solution" and "wrong answer".
pub const BAD_INPUT: u8 = 2;

/// The status when some board is left without an answer, as by `--time-limit`.
pub const OUT_OF_TIME: u8 = 3;

/// Standard output, for results. The caller flushes it after each board.
pub fn results() -> BufWriter<StandardOutput> {
    BufWriter::with_capacity(1 << 16, StandardOutput { is_terminal: io::stdout().is_terminal() })
}

/// It keeps clear of the progress bar.
pub struct StandardOutput {
    is_terminal: bool,
}

impl Write for StandardOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let write = || io::stdout().write(bytes);
        if self.is_terminal { progress::aside(write) } else { progress::while_sending(write) }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}

/// A line on standard error. Unlike `eprintln!` it does not panic if that is closed.
pub fn note(message: impl std::fmt::Display) {
    let _ = progress::aside(|| writeln!(io::stderr(), "{message}"));
}

/// Digits that an estimate does not know are left out.
pub fn json_figure(Figure { value, is_exact }: Figure) -> Value {
    match format!("{value:.2e}").parse().unwrap_or(value) {
        _ if is_exact => json!(value.round() as u64),
        // From here up a float is written with an exponent, and below with a misleading `.0`.
        rounded @ ..1e16 => json!(f64::round(rounded) as u64),
        rounded => json!(rounded),
    }
}
