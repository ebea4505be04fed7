//! The picker's place on the disk, and what that folder holds.

use std::cmp::Reverse;
use std::io;
use std::path::{Component, Path, PathBuf, is_separator};

use super::entry::Entry;
use crate::tui::overlay::typed;
use crate::tui::store::state::modified;

pub struct Disk {
    /// The folder from which a typed path starts.
    base: PathBuf,
    /// The file or folder that is selected at first, if it is listed.
    came_from: Option<PathBuf>,
}

/// What there is to list.
#[derive(Clone, PartialEq)]
pub struct Folder {
    pub path: PathBuf,
    /// Whether names that start with a dot are listed.
    shows_hidden: bool,
}

/// A typed line, cut at its last separator.
pub struct TypedPath {
    pub folder: Folder,
    /// A name in it, or part of one.
    pub name: String,
}

impl Disk {
    /// Starts beside the open file, or else in the working folder.
    pub fn new(open_file: Option<&Path>) -> Self {
        let working_folder = std::env::current_dir().unwrap_or_default();
        let came_from = open_file.map(|file| tidied(&working_folder.join(file)));
        let base = came_from.as_deref().and_then(Path::parent).unwrap_or(&working_folder).into();
        Self { base, came_from }
    }

    pub fn interpret(&self, line: &str) -> TypedPath {
        let path = typed::path(line);
        let text = path.to_string_lossy();
        let (folder, name) = text.split_at(text.rfind(is_separator).map_or(0, |index| index + 1));
        let folder =
            Folder { path: tidied(&self.base.join(folder)), shows_hidden: name.starts_with('.') };
        TypedPath { folder, name: name.into() }
    }

    pub fn enter(&mut self, folder: PathBuf) {
        self.came_from = Some(std::mem::replace(&mut self.base, folder));
    }

    pub fn go_up(&mut self) {
        if let Some(parent) = self.base.parent() {
            self.enter(parent.into());
        }
    }

    /// Where the user came from, or else the file that they are likeliest to want.
    pub fn start_among(&self, entries: &[Entry]) -> usize {
        let is_where_we_were = |entry: &Entry| match entry {
            Entry::Folder(path) | Entry::File(path) => Some(path) == self.came_from.as_ref(),
            _ => false,
        };
        entries.iter().position(is_where_we_were).or_else(|| newest_file(entries)).unwrap_or(0)
    }
}

/// In a large folder it is the first, since asking for each file's time would delay the list.
fn newest_file(entries: &[Entry]) -> Option<usize> {
    const MOST_ASKED: usize = 1000;
    let time = |index: usize| match &entries[index] {
        Entry::File(path) if entries.len() <= MOST_ASKED => modified(path),
        _ => None,
    };
    let files = (0..entries.len()).filter(|&index| entries[index].is_a_file());
    files.min_by_key(|&index| Reverse(time(index)))
}

/// Without `.` and `..`. As in a shell, `..` goes back through a link the way that one came.
fn tidied(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for part in path.components() {
        if part == Component::ParentDir {
            tidy.pop();
        } else {
            tidy.push(part);
        }
    }
    tidy
}

impl Folder {
    /// The folder above it, its folders, and then its files.
    pub fn entries(&self) -> io::Result<Vec<Entry>> {
        let mut entries = Vec::new();
        for item in self.path.read_dir()? {
            let item = item?;
            if item.file_name().as_encoded_bytes().starts_with(b".") && !self.shows_hidden {
                continue;
            }
            let path = item.path();
            // The listing itself gives the kind of everything but what a link leads to.
            let is_a_folder = item
                .file_type()
                .is_ok_and(|kind| kind.is_dir() || (kind.is_symlink() && path.is_dir()));
            entries.push(if is_a_folder { Entry::Folder(path) } else { Entry::File(path) });
        }
        entries.sort_by_cached_key(|entry| (entry.is_a_file(), sort_key(&entry.name())));
        entries.splice(..0, self.path.parent().map(|path| Entry::Parent(path.into())));
        Ok(entries)
    }
}

/// Ignores case, and puts `2.in` before `10.in`.
fn sort_key(name: &str) -> Vec<u8> {
    const DIGITS: usize = 20;
    let name = name.to_lowercase();
    let mut key = Vec::new();
    for run in name.as_bytes().chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()) {
        if run[0].is_ascii_digit() {
            key.resize(key.len() + DIGITS.saturating_sub(run.len()), b'0');
        }
        key.extend(run);
    }
    key
}
