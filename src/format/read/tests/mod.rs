mod doubts;
mod dressed;
mod examples;
mod refusals;
mod written;

use std::io::BufRead;

use super::*;
use crate::board::Board;
use crate::format::inline_picture;

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Board>, ReadError> {
    read_boards(bytes.as_ref()).collect()
}

fn pictures(text: &str) -> Vec<String> {
    read(text)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .iter()
        .map(inline_picture)
        .collect()
}

fn refusal(input: impl BufRead) -> String {
    read_boards(input).find_map(Result::err).expect("the input should be refused").to_string()
}

fn read_as(format: InputFormat, text: &str) -> Result<Vec<String>, ReadError> {
    Reading { format: Some(format), ..Reading::default() }
        .boards(text.as_bytes())
        .map(|board| Ok(inline_picture(&board?)))
        .collect()
}
