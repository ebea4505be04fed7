//! What a file or a folder holds, as far as a preview shows it.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;
use std::sync::Arc;

use super::entry::Entry;
use super::folder::Folder;
use crate::board::Board;
use crate::format::{Fault, ReadError, Reading};
use crate::solver::Solver;
use crate::tui::store::document::{Contents, Origin};
use crate::tui::store::drafts::DraftText;
use crate::tui::store::files::ensure_regular;

pub enum Glimpse {
    /// The first board of a file whose rest is still being read.
    Start(Arc<Board>),
    Boards {
        first: Arc<Board>,
        count: usize,
    },
    /// The board that a draft opens on, and how many it has.
    Draft {
        edited: Arc<Board>,
        count: usize,
    },
    Entries(Vec<Entry>),
    Problem(ReadError),
}

impl Glimpse {
    pub fn of_folder(path: &Path) -> Self {
        match (Folder { path: path.to_owned(), shows_hidden: false }).entries() {
            Ok(entries) => Self::Entries(entries),
            Err(error) => Self::Problem(Fault::Io(error).into()),
        }
    }

    /// It comes at once, however long the file is.
    pub fn of_the_start(path: &Path, reading: Reading, solver: &Solver) -> Option<Self> {
        let mut boards = reading.boards(UntilCancelled::open(path, solver).ok()?);
        Some(Self::Start(boards.next()?.ok()?.into()))
    }

    /// Reads the whole file, so that it shows whatever opening it would complain of.
    pub fn of_file(path: &Path, reading: Reading, solver: &Solver) -> Self {
        let read = |input| Contents::read(input, Origin::Unnamed, reading);
        match UntilCancelled::open(path, solver).and_then(read) {
            Ok(contents) => {
                Self::Boards { first: contents.board().clone(), count: contents.pages.len() }
            }
            Err(error) => Self::Problem(error),
        }
    }

    pub fn of_draft(path: &Path) -> Self {
        let glimpse = |draft: DraftText| {
            let edited = draft.shown().ok_or(Fault::NoBoard)?.board().clone();
            Ok(Self::Draft { edited, count: draft.count() })
        };
        DraftText::read(path).and_then(glimpse).unwrap_or_else(Self::Problem)
    }

    pub fn board(&self) -> Option<&Arc<Board>> {
        match self {
            Self::Start(first) | Self::Boards { first, .. } => Some(first),
            Self::Draft { edited, .. } => Some(edited),
            Self::Entries(_) | Self::Problem(_) => None,
        }
    }
}

/// Moving down a list of large files must not leave a thread reading each of them.
struct UntilCancelled<'a> {
    file: File,
    solver: &'a Solver,
}

impl<'a> UntilCancelled<'a> {
    fn open(path: &Path, solver: &'a Solver) -> Result<BufReader<Self>, ReadError> {
        let file = ensure_regular(path).and_then(|_| File::open(path)).map_err(Fault::Io)?;
        Ok(BufReader::new(Self { file, solver }))
    }
}

impl Read for UntilCancelled<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.solver.check().map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}
