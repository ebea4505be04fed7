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
use crate::tui::document::{Contents, Origin, ensure_regular};

pub enum Glimpse {
    Boards { first: Arc<Board>, count: usize },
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

    /// Reads the whole file, so that it shows whatever opening it would complain of.
    pub fn of_file(path: &Path, reading: Reading, solver: &Solver) -> Self {
        let read = || {
            let file = ensure_regular(path).and_then(|_| File::open(path)).map_err(Fault::Io)?;
            Contents::read(
                BufReader::new(UntilCancelled { file, solver }),
                Origin::Unnamed,
                reading,
            )
        };
        match read() {
            Ok(contents) => Self::Boards {
                first: contents.boards[contents.first_page()].clone().into(),
                count: contents.boards.len(),
            },
            Err(error) => Self::Problem(error),
        }
    }
}

/// Moving down a list of large files must not leave a thread reading each of them.
struct UntilCancelled<'a> {
    file: File,
    solver: &'a Solver,
}

impl Read for UntilCancelled<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.solver.check().map_err(io::Error::other)?;
        self.file.read(buffer)
    }
}
