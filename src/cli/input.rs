//! Finds a command's boards: in files, on standard input, or in its options.

use std::fs::File;
use std::io::{self, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::{Map, Value};

use super::language::lang;
use super::options::{GivenBoard, Inputs};
use super::output::note;
use crate::board::Board;
use crate::format::{AnyInput, Reading, board_keys, board_keys_as_text, printable_path};

const STANDARD_INPUT: &str = "-";

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == STANDARD_INPUT
}

impl GivenBoard {
    /// `None` if no option gives one.
    pub fn board(&self, reading: Reading) -> Result<Option<Board>> {
        let written = if let Some(size) = self.size {
            Board::open(size)?
        } else if let Some(rows) = &self.board {
            return reading.boards(rows.as_bytes()).only_one().context("--board").map(Some);
        } else if let Some(preset) = self.preset {
            preset.board()?
        } else {
            return Ok(None);
        };
        Ok(Some(reading.apply(written)))
    }
}

impl Inputs {
    /// Answers each board before the next is read, so that a bad one does not hold up those before it.
    pub fn each_entry(
        &self,
        reading: Reading,
        mut answer: impl FnMut(Entry) -> Result<()>,
    ) -> Result<()> {
        if let Some(board) = self.given.board(reading)? {
            return answer(Entry { board, name: None, file: None, index: 1 });
        }
        if self.files.is_empty() {
            return each_entry_in(Path::new(STANDARD_INPUT), reading, &mut answer);
        }
        self.files.iter().try_for_each(|path| each_entry_in(path, reading, &mut answer))
    }
}

/// A board and where it came from.
pub struct Entry {
    pub board: Board,
    pub name: Option<String>,
    /// `None` for a board that an option gives.
    pub file: Option<PathBuf>,
    /// Its place in the file, from 1.
    pub index: usize,
}

impl Entry {
    /// The keys by which JSON says which board it is about.
    pub fn keys(&self) -> Map<String, Value> {
        board_keys(self.file.as_deref(), self.index)
    }

    /// The object with those keys after its own.
    pub fn named_in(&self, mut object: Value) -> Value {
        for (key, value) in self.keys() {
            object[key] = value;
        }
        object
    }

    /// Those keys as they stand between the braces.
    pub fn keys_as_text(&self) -> String {
        board_keys_as_text(self.file.as_deref(), self.index)
    }
}

fn each_entry_in(
    path: &Path,
    reading: Reading,
    answer: &mut impl FnMut(Entry) -> Result<()>,
) -> Result<()> {
    let mut reader = reading.boards(open(path)?);
    for index in 1.. {
        let Some(board) = reader.next().transpose().with_context(|| name(path))? else { break };
        let name = reader.name().map(String::from);
        answer(Entry { board, name, file: Some(path.to_owned()), index })?;
    }
    Ok(())
}

pub fn open(path: &Path) -> Result<AnyInput<'static>> {
    if is_standard_input(path) {
        if io::stdin().is_terminal() {
            note(lang().type_a_board(if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
        }
        return Ok(Box::new(BufReader::new(io::stdin())));
    }
    ensure!(!path.is_dir(), lang().folder_not_file(&name(path)));
    Ok(Box::new(BufReader::new(File::open(path).with_context(|| name(path))?)))
}

pub fn name(path: &Path) -> String {
    if is_standard_input(path) { lang().standard_input() } else { printable_path(path) }
}
