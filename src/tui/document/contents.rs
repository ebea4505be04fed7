//! The boards of one input, and where they came from.

use std::fs::File;
use std::io::{self, BufRead};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::disk::{Fingerprint, ensure_regular};
use super::pages::{Page, Pages};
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
    pub pages: Pages,
    /// Of the page to show first. It has squares.
    pub index: usize,
    /// `None` if there is no text that saving could spoil.
    pub form: Option<SavedForm>,
}

impl Contents {
    pub fn single(board: Board, origin: Origin) -> Result<Self, ReadError> {
        Self::new(Pages::new(vec![Page::new(board, None)]), origin, None)
    }

    pub fn read(input: impl BufRead, origin: Origin, reading: Reading) -> Result<Self, ReadError> {
        let mut reader = reading.boards(input);
        let mut pages = Vec::new();
        let mut squares = 0;
        while let Some(board) = reader.next().transpose()? {
            squares += board.size() * board.size();
            if squares > Limit::Squares.most() {
                return Err(Fault::Over(Limit::Squares).into());
            }
            pages.push(Page::new(board, reader.name()));
        }
        Self::new(Pages::new(pages), origin, Some(reader.form()))
    }

    /// Only a regular file: reading a pipe or a device could freeze the screen.
    pub fn open(path: &Path, reading: Reading) -> Result<Self, ReadError> {
        let origin = Origin::file(path.to_owned());
        let file = ensure_regular(path).and_then(|_| File::open(path)).map_err(Fault::Io)?;
        Self::read(io::BufReader::new(file), origin, reading)
    }

    pub fn new(pages: Pages, origin: Origin, form: Option<SavedForm>) -> Result<Self, ReadError> {
        let index = pages.nearest_with_squares(0).ok_or(Fault::NoBoard)?;
        Ok(Self { origin, pages, index, form })
    }

    /// The board to show first.
    pub fn board(&self) -> &Arc<Board> {
        self.pages.get(self.index).expect("the first page to show should exist").board()
    }
}
