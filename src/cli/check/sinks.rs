//! What is kept of a program's standard output and standard error.

use super::capture::Sink;
use crate::format::decode_text;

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

/// The end of standard error, which is where a crash is explained.
#[derive(Default)]
pub struct Errors {
    end: Vec<u8>,
}

impl Errors {
    const KEPT: Mebibytes = Mebibytes(1);

    pub fn text(&self) -> String {
        decode_text(&self.end)
    }
}

impl Sink for Errors {
    fn take_in(&mut self, bytes: &[u8]) {
        self.end.extend(bytes);
        if self.end.len() > 2 * Self::KEPT.bytes() {
            self.end.drain(..Self::KEPT.bytes());
        }
    }
}
