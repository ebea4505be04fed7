//! Bytes to text, for an input and for what a checked program prints.

use std::io::{BufRead, BufReader, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

/// An input in which UTF-16 with a byte-order mark has become UTF-8. Other bytes are as they were.
pub type Transcoded<R> = BufReader<DecodeReaderBytes<R, Vec<u8>>>;

pub fn transcoded<R: Read>(input: R) -> Transcoded<R> {
    BufReader::new(DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(input))
}

pub struct Decoded {
    pub text: String,
    /// Whether the bytes were not UTF-8, so that the text may be wrong.
    pub is_a_guess: bool,
}

/// The encoding is guessed for each line alone, so it never depends on how much has arrived.
pub fn decode_line(line: &[u8]) -> Decoded {
    /// Most files that are not Unicode come from Chinese Windows.
    const LIKELY_ORIGIN: &[u8] = b"cn";
    if let Ok(text) = str::from_utf8(line) {
        return Decoded { text: text.into(), is_a_guess: false };
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(line, true);
    let encoding = detector.guess(Some(LIKELY_ORIGIN), Utf8Detection::Deny);
    Decoded { text: encoding.decode_without_bom_handling(line).0.into(), is_a_guess: true }
}

pub fn decode_text(bytes: &[u8]) -> String {
    let mut input = transcoded(bytes);
    let mut text = String::new();
    let mut line = Vec::new();
    while let Ok(1..) = input.read_until(b'\n', &mut line) {
        text += &decode_line(&line).text;
        line.clear();
    }
    text
}
