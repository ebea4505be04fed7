//! What is kept of a program's standard output and standard error.

use super::capture::Sink;
use crate::format::decode_text;
use crate::search::MoveLog;

#[derive(Clone, Copy, PartialEq)]
pub struct Mebibytes(pub usize);

impl Mebibytes {
    const BYTES: usize = 1 << 20;

    pub fn holding(bytes: usize) -> Self {
        Self(bytes.div_ceil(Self::BYTES))
    }

    fn bytes(self) -> usize {
        self.0 * Self::BYTES
    }
}

/// Standard output, up to a limit.
pub struct Output {
    start: Vec<u8>,
    limit: Mebibytes,
}

impl Output {
    pub fn within(limit: Mebibytes) -> Self {
        Self { start: Vec::new(), limit }
    }

    pub fn is_flooded(&self) -> bool {
        self.start.len() > self.limit.bytes()
    }

    pub fn text(&self) -> String {
        decode_text(&self.start)
    }
}

impl Sink for Output {
    fn take_in(&mut self, bytes: &[u8]) {
        if !self.is_flooded() {
            self.start.extend(bytes);
        }
    }
}

/// Standard error: the moves, and the end of all else, which is where a crash is explained.
#[derive(Default)]
pub struct Errors {
    pub moves: MoveLog,
    /// How much was written besides the moves.
    other_bytes: usize,
    end: Vec<u8>,
    /// As much of the present line as has come.
    line: Vec<u8>,
}

impl Errors {
    const KEPT: Mebibytes = Mebibytes(1);

    /// The last line may lack its line end.
    pub fn end_line(&mut self) {
        let is_a_move = str::from_utf8(&self.line).is_ok_and(|line| self.moves.add(line));
        if !is_a_move {
            self.other_bytes = self.other_bytes.saturating_add(self.line.len());
            self.end.extend(&self.line);
        }
        self.line.clear();
        if self.end.len() > 2 * Self::KEPT.bytes() {
            self.end.drain(..Self::KEPT.bytes());
        }
    }

    pub fn text(&self) -> String {
        decode_text(&self.end)
    }

    /// How much was written, if it is more than is kept.
    pub fn flood(&self) -> Option<Mebibytes> {
        (self.other_bytes > Self::KEPT.bytes())
            .then_some(Mebibytes(self.other_bytes / Mebibytes::BYTES))
    }
}

impl Sink for Errors {
    fn take_in(&mut self, bytes: &[u8]) {
        /// Far longer than any move.
        const LONGEST_LINE: usize = 4096;
        for part in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.line.extend(part);
            if part.ends_with(b"\n") || self.line.len() > LONGEST_LINE {
                self.end_line();
            }
        }
    }
}
