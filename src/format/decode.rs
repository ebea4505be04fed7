//! Bytes to lines of text, whatever the encoding and line ends.
//!
//! A line is returned as soon as its end is read, never later, so a person can type boards one
//! after another. Only titles can hold anything but ASCII and its full-width twins, so a wrong
//! guess at a legacy encoding cannot change a board.

use std::io::{self, BufRead};

use super::error::SourceLine;
use super::{Fault, Limit, ReadError};

#[derive(Clone, Copy, PartialEq)]
enum Encoding {
    /// UTF-8 or a legacy encoding, decided line by line.
    Bytes,
    Utf16Little,
    Utf16Big,
}

pub struct Lines<R> {
    input: R,
    encoding: Option<Encoding>,
    /// Bytes read to detect the encoding and not yet used, last first.
    unread: Vec<u8>,
    after_return: bool,
    ended: bool,
    number: usize,
    lines_in_board: usize,
    bytes_in_board: usize,
}

impl<R: BufRead> Lines<R> {
    pub fn new(input: R) -> Self {
        Self {
            input,
            encoding: None,
            unread: Vec::new(),
            after_return: false,
            ended: false,
            number: 0,
            lines_in_board: 0,
            bytes_in_board: 0,
        }
    }

    /// Starts the limits on a board's length afresh.
    pub fn start_board(&mut self) {
        self.lines_in_board = 0;
        self.bytes_in_board = 0;
    }

    pub fn next(&mut self) -> Result<Option<SourceLine>, ReadError> {
        let mut line = SourceLine { number: self.number + 1, text: String::new() };
        match self.read_text() {
            Ok(Some(text)) => line.text = text,
            Ok(None) => return Ok(None),
            Err(fault @ Fault::Io(_)) => return Err(fault.into()),
            Err(fault) => return Err(fault.at(&line)),
        }
        self.number += 1;
        self.lines_in_board += 1;
        self.bytes_in_board += line.text.len();
        for (used, limit) in
            [(self.lines_in_board, Limit::BoardLines), (self.bytes_in_board, Limit::BoardBytes)]
        {
            if used > limit.most() {
                return Err(Fault::Over(limit).at(&line));
            }
        }
        Ok(Some(line))
    }

    fn read_text(&mut self) -> Result<Option<String>, Fault> {
        const RETURN: u16 = b'\r' as u16;
        const NEWLINE: u16 = b'\n' as u16;
        let encoding = match self.encoding {
            Some(known) => known,
            None => self.detect()?,
        };
        let mut units = Vec::new();
        loop {
            let unit = self.unit(encoding)?;
            let after_return = std::mem::replace(&mut self.after_return, unit == Some(RETURN));
            match unit {
                None if units.is_empty() => return Ok(None),
                Some(NEWLINE) if after_return => {}
                None | Some(RETURN | NEWLINE) => return Ok(Some(decode(&units, encoding))),
                Some(0) => return Err(Fault::Binary),
                Some(_) if units.len() == Limit::LineBytes.most() => {
                    return Err(Fault::Over(Limit::LineBytes));
                }
                Some(unit) => units.push(unit),
            }
        }
    }

    fn detect(&mut self) -> Result<Encoding, Fault> {
        // Chinese in UTF-16 has no zero byte, but the end of its line has.
        let buffered = self.input.fill_buf().ok();
        self.ended = buffered.is_some_and(<[u8]>::is_empty);
        let mut units = buffered.unwrap_or_default().chunks_exact(2).take(200);
        let by_line_end = units.find_map(|unit| match unit {
            [b'\r' | b'\n', 0] => Some(Encoding::Utf16Little),
            [0, b'\r' | b'\n'] => Some(Encoding::Utf16Big),
            _ => None,
        });
        let start = [self.byte()?, self.byte()?];
        self.unread = start.into_iter().rev().flatten().collect();
        Ok(*self.encoding.insert(match start {
            [Some(0xff), Some(0xfe)] | [Some(1..), Some(0)] => Encoding::Utf16Little,
            [Some(0xfe), Some(0xff)] | [Some(0), Some(1..)] => Encoding::Utf16Big,
            _ => by_line_end.unwrap_or(Encoding::Bytes),
        }))
    }

    fn unit(&mut self, encoding: Encoding) -> Result<Option<u16>, Fault> {
        let Some(first) = self.byte()? else { return Ok(None) };
        Ok(Some(match encoding {
            Encoding::Bytes => first.into(),
            Encoding::Utf16Little => {
                u16::from_le_bytes([first, self.byte()?.ok_or(Fault::Binary)?])
            }
            Encoding::Utf16Big => u16::from_be_bytes([first, self.byte()?.ok_or(Fault::Binary)?]),
        }))
    }

    fn byte(&mut self) -> Result<Option<u8>, Fault> {
        if let Some(byte) = self.unread.pop() {
            return Ok(Some(byte));
        }
        // A terminal can be read again after its end, which would need a second Ctrl-D.
        while !self.ended {
            match self.input.fill_buf() {
                Ok([]) => self.ended = true,
                Ok(&[byte, ..]) => {
                    self.input.consume(1);
                    return Ok(Some(byte));
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Fault::Io(error)),
            }
        }
        Ok(None)
    }
}

/// What another program printed, in whichever encoding, without a byte-order mark.
pub fn decode_text(bytes: &[u8]) -> String {
    if let Some((encoding, mark)) = encoding_rs::Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned();
    }
    let line = |line: &[u8]| {
        decode(&line.iter().map(|&byte| u16::from(byte)).collect::<Vec<_>>(), Encoding::Bytes)
    };
    bytes.split_inclusive(|&byte| byte == b'\n').map(line).collect()
}

fn decode(units: &[u16], encoding: Encoding) -> String {
    if encoding != Encoding::Bytes {
        return String::from_utf16_lossy(units);
    }
    String::from_utf8(units.iter().map(|&unit| unit as u8).collect()).unwrap_or_else(|error| {
        let bytes = error.as_bytes();
        // GBK would swallow the digit after a Western non-breaking space.
        let only_spaces = bytes.iter().all(|&byte| byte.is_ascii() || byte == 0xa0);
        let chinese = encoding_rs::GBK.decode_without_bom_handling_and_without_replacement(bytes);
        let western = || encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0;
        match chinese {
            Some(chinese) if !only_spaces => chinese.into_owned(),
            _ => western().into_owned(),
        }
    })
}
