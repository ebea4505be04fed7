//! Boards as they are on disk: reading a whole file, and replacing one atomically.

use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use crate::board::{Board, Mode};
use crate::format::{Doubt, Fault, InputFormat, Limit, Preset, ReadError, SavedForm, read_boards};

#[derive(Clone)]
pub enum Origin {
    Unnamed,
    Preset(Preset),
    /// `modified` is the file's time when we last read or wrote it; `None` if it did not exist.
    File {
        path: PathBuf,
        modified: Option<SystemTime>,
    },
}

impl Origin {
    pub fn file(path: PathBuf) -> Self {
        Self::File { modified: modified(&path), path }
    }

    pub fn path(&self) -> Option<&Path> {
        if let Self::File { path, .. } = self { Some(path) } else { None }
    }
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    fs::metadata(path).and_then(|metadata| metadata.modified()).ok()
}

/// How the command line said to take whatever is opened.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub format: Option<InputFormat>,
    pub inverts: bool,
    /// For boards that do not state a mode of their own.
    pub mode: Option<Mode>,
}

/// The boards of one input. At least one of them has squares.
pub struct Contents {
    pub origin: Origin,
    pub boards: Vec<Board>,
    /// `None` if there is no text that saving could spoil.
    pub form: Option<SavedForm>,
    pub doubt: Option<Doubt>,
}

impl Contents {
    pub fn single(board: Board, origin: Origin) -> Result<Self, ReadError> {
        Self::new(vec![board], origin, None)
    }

    pub fn read(input: impl BufRead, origin: Origin, reading: Reading) -> Result<Self, ReadError> {
        let mut reader = read_boards(input).in_format(reading.format);
        let (mut boards, mut squares, mut doubt, mut form) =
            (Vec::new(), 0, None, SavedForm::Judge);
        while let Some(written) = reader.next().transpose()? {
            let mode = reading.mode.filter(|_| !reader.had_header()).unwrap_or(written.mode());
            let board =
                if reading.inverts { written.inverted() } else { written.clone() }.with_mode(mode);
            form = if board == written { form } else { SavedForm::Other };
            doubt = doubt.or(reader
                .doubt()
                .filter(|&doubt| doubt != Doubt::OneColour || reading.mode.is_none()));
            squares += board.size() * board.size();
            if squares > Limit::Squares.most() {
                return Err(Fault::Over(Limit::Squares).into());
            }
            boards.push(board);
        }
        Ok(Self { doubt, ..Self::new(boards, origin, Some(reader.form().max(form)))? })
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
            Ok(Self { origin, boards, form, doubt: None })
        }
    }

    /// If options change what the text means, saving it would change its format.
    pub fn adjusted(mut self, adjust: impl Fn(Board) -> Board) -> Self {
        for board in &mut self.boards {
            let adjusted = adjust(board.clone());
            if adjusted != *board {
                (*board, self.form) = (adjusted, self.form.map(|form| form.max(SavedForm::Other)));
            }
        }
        self
    }
}

fn ensure_regular(path: &Path) -> io::Result<fs::Metadata> {
    match fs::metadata(path)? {
        metadata if metadata.is_file() => Ok(metadata),
        metadata if metadata.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        _ => Err(io::ErrorKind::Unsupported.into()),
    }
}

/// Writes beside the file and then renames, so a failure leaves the old file whole.
pub fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // A symbolic link stays a link: it is its target that is replaced.
    let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
    let old_permissions = match ensure_regular(&path) {
        Ok(old) if old.permissions().readonly() => {
            return Err(io::ErrorKind::PermissionDenied.into());
        }
        Ok(old) => Some(old.permissions()),
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        Err(error) => return Err(error),
    };
    // Created as an ordinary file would be; a temporary file's own permissions are private.
    let mut file = tempfile::Builder::new()
        .prefix(".queens")
        .make_in(path.parent().unwrap_or(&path), |path| File::create_new(path))?;
    if let Some(permissions) = old_permissions {
        file.as_file().set_permissions(permissions)?;
    }
    file.as_file_mut().write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
