//! Finds a command's boards: in files, on standard input, or in its options.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::language::lang;
use super::options::{Input, Inputs, Options, Source};
use super::output::note;
use crate::board::Board;
use crate::format::{Doubt, printable_path, read_boards};

const STANDARD_INPUT: &str = "-";

pub fn is_standard_input(path: &Path) -> bool {
    path.as_os_str() == STANDARD_INPUT
}

impl Source {
    pub fn board(&self, options: &Options) -> Result<Option<Board>> {
        Ok(match (self.size, &self.board, self.preset) {
            (Some(size), ..) => Some(Board::open(size)?),
            (_, Some(rows), _) => Some(
                read_boards(rows.as_bytes())
                    .in_format(options.from)
                    .only_one()
                    .context("--board")?,
            ),
            (.., preset) => preset.map(|preset| preset.board()).transpose()?,
        })
    }
}

impl Input {
    pub fn each_board(
        &self,
        options: &Options,
        mut answer: impl FnMut(Board) -> Result<()>,
    ) -> Result<()> {
        each_entry(self.file.as_slice(), &self.source, options, |entry| answer(entry.board))
    }
}

impl Inputs {
    pub fn each_board(
        &self,
        options: &Options,
        mut answer: impl FnMut(Board) -> Result<()>,
    ) -> Result<()> {
        each_entry(&self.files, &self.source, options, |entry| answer(entry.board))
    }
}

/// A board and where it came from.
pub struct Entry {
    pub board: Board,
    /// `None` for a board that an option gives.
    pub file: Option<PathBuf>,
    /// Its place in the file, from 1.
    pub index: usize,
}

/// Answers each board before the next is read, so that a bad one does not hold up those before it.
pub fn each_entry(
    files: &[PathBuf],
    source: &Source,
    options: &Options,
    mut answer: impl FnMut(Entry) -> Result<()>,
) -> Result<()> {
    if let Some(board) = source.board(options)? {
        return answer(Entry { board: options.apply(board), file: None, index: 1 });
    }
    let default = [PathBuf::from(STANDARD_INPUT)];
    for path in if files.is_empty() { &default } else { files } {
        let mut boards = read_boards(open(path)?).in_format(options.from);
        let mut has_noted = false;
        for index in 1.. {
            let Some(board) = boards.next() else { break };
            let board = board.with_context(|| name(path))?;
            if let Some(doubt) =
                boards.doubt().filter(|&doubt| !has_noted && !options.settles(doubt))
            {
                has_noted = true;
                note(match doubt {
                    Doubt::OneColour => lang().may_be_one_colour(&name(path)),
                    Doubt::OnesAreQueens => lang().may_be_queens(&name(path)),
                });
            }
            answer(Entry { board: options.apply(board), file: Some(path.clone()), index })?;
        }
    }
    Ok(())
}

pub fn open(path: &Path) -> Result<Box<dyn BufRead>> {
    if is_standard_input(path) {
        if io::stdin().is_terminal() {
            note(lang().type_a_board(if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" }));
        }
        return Ok(Box::new(io::stdin().lock()));
    }
    ensure!(!path.is_dir(), lang().folder_not_file(&name(path)));
    Ok(Box::new(BufReader::new(File::open(path).with_context(|| name(path))?)))
}

pub fn name(path: &Path) -> String {
    if is_standard_input(path) { lang().standard_input() } else { printable_path(path) }
}
