//! An input's lines as they are written, each as soon as it ends.

use std::io::{self, Read};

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
        while let Some(byte) = self.next_byte().map_err(Fault::Io)? {
            let is_after_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
            match byte {
                0 => return Err(Fault::Binary),
                b'\n' if is_after_return => {}
                b'\r' | b'\n' => return Ok(Some(decode_line(&self.line))),
                _ if self.line.len() == Limit::LineBytes.most() => {
                    return Err(Fault::Over(Limit::LineBytes));
                }
                _ => self.line.push(byte),
            }
        }
        Ok((!self.line.is_empty()).then(|| decode_line(&self.line)))
    }

    fn next_byte(&mut self) -> io::Result<Option<u8>> {
        if self.has_ended {
            return Ok(None);
        }
        let byte = self.bytes.by_ref().bytes().next().transpose()?;
        self.has_ended = byte.is_none();
        Ok(byte)
    }
}
