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
        answer: impl FnMut(Board) -> Result<()>,
    ) -> Result<()> {
        each_board(self.file.as_slice(), &self.source, options, answer)
    }
}

impl Inputs {
    pub fn each_board(
        &self,
        options: &Options,
        answer: impl FnMut(Board) -> Result<()>,
    ) -> Result<()> {
        each_board(&self.files, &self.source, options, answer)
    }
}

/// Answers each board before the next is read, so that a bad one does not hold up those before it.
fn each_board(
    files: &[PathBuf],
    source: &Source,
    options: &Options,
    mut answer: impl FnMut(Board) -> Result<()>,
) -> Result<()> {
    if let Some(board) = source.board(options)? {
        return answer(options.apply(board));
    }
    let default = [PathBuf::from(STANDARD_INPUT)];
    for path in if files.is_empty() { &default } else { files } {
        let (mut boards, mut has_noted) = (read_boards(open(path)?).in_format(options.from), false);
        while let Some(board) = boards.next() {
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
            answer(options.apply(board))?;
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
