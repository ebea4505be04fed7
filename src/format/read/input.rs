//! An input's lines as they are written, each as soon as it ends.

use std::io::{self, BufRead, Read};

use super::error::{Fault, Limit};
use crate::format::decode::{Decoded, Transcoded, decode_line, transcoded};

pub struct Input<R> {
    bytes: Transcoded<R>,
    line: Vec<u8>,
    /// A line may end in CR, LF or both, and the LF is not waited for.
    is_after_return: bool,
    /// A terminal can be read again after its end, which would need a second Ctrl-D.
    has_ended: bool,
}

impl<R: Read> Input<R> {
    pub fn new(input: R) -> Self {
        Self {
            bytes: transcoded(input),
            line: Vec::new(),
            is_after_return: false,
            has_ended: false,
        }
    }

    pub fn next_line(&mut self) -> Result<Option<Decoded>, Fault> {
        self.line.clear();
        while !self.has_ended {
            let waiting = match self.bytes.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                waiting => waiting.map_err(Fault::Io)?,
            };
            self.has_ended = waiting.is_empty();
            if std::mem::take(&mut self.is_after_return) && waiting.starts_with(b"\n") {
                self.bytes.consume(1);
                continue;
            }
            let length =
                waiting.iter().take_while(|byte| !matches!(byte, 0 | b'\r' | b'\n')).count();
            let end = waiting.get(length).copied();
            self.line.extend(&waiting[..length]);
            self.bytes.consume(length + usize::from(end.is_some()));
            self.is_after_return = end == Some(b'\r');
            match end {
                Some(0) => return Err(Fault::Binary),
                _ if self.line.len() > Limit::LineBytes.most() => {
                    return Err(Fault::Over(Limit::LineBytes));
                }
                Some(_) => return Ok(Some(decode_line(&self.line))),
                None => {}
            }
        }
        Ok((!self.line.is_empty()).then(|| decode_line(&self.line)))
    }
}
