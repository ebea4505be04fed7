//! The boards of one input, and where they came from.

use std::fs::File;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};

use super::disk::{Fingerprint, ensure_regular};
use crate::board::Board;
use crate::format::{Fault, Limit, Preset, ReadError, Reading, SavedForm};

#[derive(Clone)]
pub enum Origin {
    Unnamed,
    Preset(Preset),
    /// `fingerprint` is of the file as we last read or wrote it; `None` if it did not exist.
    File {
        path: PathBuf,
        fingerprint: Option<Fingerprint>,
    },
}

impl Origin {
    pub fn file(path: PathBuf) -> Self {
        Self::File { fingerprint: Fingerprint::of(&path), path }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File { path, .. } = self { Some(path) } else { None }
    }

    /// A prompt holds text, so it cannot spell a folder whose name is not Unicode. This puts the
    /// file's real folder back into a path that was typed there.
    pub fn respell(&self, typed: PathBuf) -> PathBuf {
        let mut misspelled = self
            .path()
            .into_iter()
            .flat_map(Path::ancestors)
            .filter(|folder| folder.to_str().is_none());
        misspelled
            .find_map(|folder| {
                let rest = typed.strip_prefix(&*folder.to_string_lossy()).ok()?;
                Some(folder.components().chain(rest.components()).collect())
            })
            .unwrap_or(typed)
    }
}

/// The boards of one input. At least one of them has squares.
pub struct Contents {
    pub origin: Origin,
    pub boards: Vec<Board>,
    /// `None` if there is no text that saving could spoil.
    pub form: Option<SavedForm>,
}

impl Contents {
    pub fn single(board: Board, origin: Origin) -> Result<Self, ReadError> {
        Self::new(vec![board], origin, None)
    }

    pub fn read(input: impl BufRead, origin: Origin, reading: Reading) -> Result<Self, ReadError> {
        let mut reader = reading.boards(input);
        let mut boards = Vec::new();
        let mut squares = 0;
        let mut has_names = false;
        while let Some(board) = reader.next().transpose()? {
            squares += board.size() * board.size();
            if squares > Limit::Squares.most() {
                return Err(Fault::Over(Limit::Squares).into());
            }
            has_names |= reader.name().is_some();
            boards.push(board);
        }
        Self::new(
            boards,
            origin,
            Some(if has_names { SavedForm::Annotated } else { reader.form() }),
        )
    }

    /// Only a regular file: reading a pipe or a device could freeze the screen.
    pub fn open(path: &Path, reading: Reading) -> Result<Self, ReadError> {
        let origin = Origin::file(path.to_owned());
        let file = ensure_regular(path).and_then(|_| File::open(path)).map_err(Fault::Io)?;
        Self::read(io::BufReader::new(file), origin, reading)
    }

    fn new(boards: Vec<Board>, origin: Origin, form: Option<SavedForm>) -> Result<Self, ReadError> {
        if boards.iter().all(|board| board.size() == 0) {
            Err(Fault::NoBoard.into())
        } else {
            Ok(Self { origin, boards, form })
        }
    }

    /// The judge format allows boards of size 0. They are kept, but there is nothing to show.
    pub fn first_page(&self) -> usize {
        self.boards.iter().position(|board| board.size() > 0).unwrap_or(0)
    }
}
