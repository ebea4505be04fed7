//! Bytes to lines of text.
//!
//! A library's decoding reader needs one encoding, named or marked, and reads ahead. Here a file may
//! be GBK, or UTF-16 without a mark, and a line is wanted as soon as it ends.

use std::borrow::Cow;
use std::io::{self, BufRead};

use encoding_rs::{Encoding, GBK, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::error::{Fault, Limit};

pub struct TextLines<R> {
    input: R,
    /// The first bytes, which show whether the text is UTF-16.
    start: Vec<u8>,
    utf16: Option<&'static Encoding>,
    after_return: bool,
    /// How many bytes can be read without waiting; `None` once the input has ended.
    waiting: Option<usize>,
}

impl<R: BufRead> TextLines<R> {
    pub fn new(input: R) -> Self {
        Self { input, start: Vec::new(), utf16: None, after_return: false, waiting: Some(0) }
    }

    pub fn next(&mut self) -> Result<Option<String>, Fault> {
        let mut line = Vec::new();
        while let Some(byte) = self.byte().map_err(Fault::Io)? {
            line.push(byte);
            let unit = match (self.utf16, &line[..]) {
                (None, _) => &line[line.len() - 1..],
                (Some(_), [.., _, _]) if line.len() % 2 == 0 => &line[line.len() - 2..],
                _ => continue,
            };
            let ascii = match *unit {
                [byte] => Some(byte),
                [byte, 0] if self.utf16 == Some(UTF_16LE) => Some(byte),
                [0, byte] if self.utf16 == Some(UTF_16BE) => Some(byte),
                _ => None,
            };
            let after_return = std::mem::replace(&mut self.after_return, ascii == Some(b'\r'));
            match ascii {
                Some(0) => return Err(Fault::Binary),
                Some(b'\n') if after_return => line.clear(),
                Some(b'\r' | b'\n') => break,
                _ if line.len() > Limit::LineBytes.most() * unit.len() => {
                    return Err(Fault::Over(Limit::LineBytes));
                }
                _ => {}
            }
        }
        let text = decode(&line, self.utf16);
        Ok((!line.is_empty()).then(|| text.trim_end_matches(['\r', '\n']).to_owned()))
    }

    /// Whether more than blank space has arrived already. This never waits.
    pub fn has_more_waiting(&mut self) -> bool {
        self.waiting > Some(0)
            && self.input.fill_buf().is_ok_and(|rest| rest.iter().any(u8::is_ascii_graphic))
    }

    fn byte(&mut self) -> io::Result<Option<u8>> {
        // A terminal can be read again after its end, which would need a second Ctrl-D.
        while self.waiting.is_some() {
            let buffer = match self.input.fill_buf() {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                buffer => buffer?,
            };
            if self.start.len() < 2 {
                self.start.extend(buffer.iter().take(400));
                self.utf16 = utf16_of(&self.start);
            }
            self.waiting = buffer.len().checked_sub(1);
            if let Some(&byte) = buffer.first() {
                self.input.consume(1);
                return Ok(Some(byte));
            }
        }
        Ok(None)
    }
}

fn utf16_of(start: &[u8]) -> Option<&'static Encoding> {
    // Chinese in UTF-16 has no zero byte, but the end of its line has.
    let by_line_end = start.chunks_exact(2).find_map(|unit| match unit {
        [b'\r' | b'\n', 0] => Some(UTF_16LE),
        [0, b'\r' | b'\n'] => Some(UTF_16BE),
        _ => None,
    });
    match start {
        [0xff, 0xfe, ..] | [1..=255, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=255, ..] => Some(UTF_16BE),
        _ => by_line_end,
    }
}

fn decode<'a>(line: &'a [u8], known: Option<&'static Encoding>) -> Cow<'a, str> {
    match (known, str::from_utf8(line)) {
        (Some(encoding), _) => encoding.decode_without_bom_handling(line).0,
        (None, Ok(text)) => text.into(),
        (None, Err(_)) => {
            // GBK would swallow the digit after a Western non-breaking space.
            let only_spaces = line.iter().all(|&byte| byte.is_ascii() || byte == 0xa0);
            let chinese = GBK.decode_without_bom_handling_and_without_replacement(line);
            chinese.filter(|_| !only_spaces).unwrap_or_else(|| decode(line, Some(WINDOWS_1252)))
        }
    }
}

/// What another program printed, in whichever encoding, without a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> String {
    match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => decode(&bytes[mark..], Some(encoding)).into_owned(),
        None => {
            bytes.split_inclusive(|&byte| byte == b'\n').map(|line| decode(line, None)).collect()
        }
    }
}
