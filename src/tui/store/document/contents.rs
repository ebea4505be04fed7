//! The boards of one input, and where they came from.

use std::io::BufRead;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::loading::{PageReader, Rest, Whole};
use super::pages::{Page, Pages};
use crate::board::Board;
use crate::format::{Doubt, Fault, Preset, ReadError, Reading, SavedForm};
use crate::tui::store::fingerprint::Fingerprint;

#[derive(Clone)]
pub enum Origin {
    Unnamed,
    Preset(Preset),
    /// `fingerprint` is of the file as we last read or wrote it; `None` if it did not exist,
    /// or has not been read to its end.
    File {
        path: PathBuf,
        fingerprint: Option<Fingerprint>,
    },
}

impl Origin {
    /// For a file that has not been read.
    pub fn file(path: PathBuf) -> Self {
        Self::File { fingerprint: None, path }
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
    /// Of a large file, which is read on once it is open.
    pub rest: Option<Box<Rest>>,
}

impl Contents {
    pub fn single(board: Board, origin: Origin) -> Result<Self, ReadError> {
        Self::new(Pages::new(vec![Page::new(board, None)]), origin, None)
    }

    pub fn read(
        input: impl BufRead + Send,
        origin: Origin,
        reading: Reading,
    ) -> Result<Self, ReadError> {
        let mut reader = PageReader::new(input, reading);
        let mut pages = Vec::new();
        reader.add_the_rest(&mut pages)?;
        Self::new(Pages::new(pages), origin, Some(reader.form()))
    }

    /// All of a file, however long that takes.
    pub fn open_whole(path: &Path, reading: Reading) -> Result<Self, ReadError> {
        Self::open_until(path, reading, |_| false)
    }

    /// All of a small file, and the start of a large one.
    pub fn open(path: &Path, reading: Reading) -> Result<Self, ReadError> {
        Self::open_until(path, reading, |pages| pages.iter().any(Page::has_squares))
    }

    fn open_until(
        path: &Path,
        reading: Reading,
        is_enough: fn(&[Page]) -> bool,
    ) -> Result<Self, ReadError> {
        let mut rest = Box::new(Rest::open(path, reading)?);
        let mut pages = Vec::new();
        while !rest.reader.has_ended && !is_enough(&pages) {
            rest.reader.add_a_batch(&mut pages)?;
        }
        let start =
            Self::new(Pages::new(pages), Origin::file(path.to_owned()), Some(SavedForm::Partial))?;
        Ok(match rest.whole() {
            Some(Whole { form, fingerprint }) => {
                let origin = Origin::File { path: path.to_owned(), fingerprint: Some(fingerprint) };
                Self { origin, form: Some(form), ..start }
            }
            None => Self { rest: Some(rest), ..start },
        })
    }

    fn new(pages: Pages, origin: Origin, form: Option<SavedForm>) -> Result<Self, ReadError> {
        let index = pages.nearest_with_squares(0).ok_or(Fault::NoBoard)?;
        Ok(Self { origin, pages, index, form, rest: None })
    }

    /// The board to show first.
    pub fn board(&self) -> &Arc<Board> {
        self.pages.get(self.index).expect("the first page to show should exist").board()
    }
}

#[derive(Clone)]
pub enum Source {
    File(PathBuf),
    /// From a pipe or an option.
    Text(Arc<[u8]>),
    Paste(Arc<str>),
}

impl Source {
    pub fn contents(&self, reading: Reading) -> Result<Contents, ReadError> {
        match self {
            Self::File(path) => Contents::open(path, reading),
            Self::Text(text) => Contents::read(&text[..], Origin::Unnamed, reading),
            Self::Paste(text) => Contents::read(text.as_bytes(), Origin::Unnamed, reading),
        }
    }
}

/// An input that has two readings, of which the user has yet to choose one.
pub struct Unsettled {
    pub source: Source,
    pub reading: Reading,
    pub doubt: Doubt,
    pub error: ReadError,
}

impl Unsettled {
    /// Any other error comes back.
    pub fn new(error: ReadError, source: Source, reading: Reading) -> Result<Self, ReadError> {
        match error.doubt() {
            Some(doubt) => Ok(Self { source, reading, doubt, error }),
            None => Err(error),
        }
    }
}
