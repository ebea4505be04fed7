//! What a folder holds, and which folder a typed path leads to.

use std::io;
use std::path::{Component, Path, PathBuf, is_separator};

use super::entry::Entry;
use crate::tui::overlay::typed;

/// What there is to list.
#[derive(Clone, PartialEq)]
pub struct Folder {
    pub path: PathBuf,
    /// Whether names that start with a dot are listed.
    pub shows_hidden: bool,
}

/// A typed line, cut at its last separator.
pub struct TypedPath {
    pub folder: Folder,
    /// A name in it, or part of one.
    pub name: String,
}

impl TypedPath {
    pub fn new(base: &Path, line: &str) -> Self {
        let path = typed::path(line);
        let text = path.to_string_lossy();
        let (folder, name) = text.split_at(text.rfind(is_separator).map_or(0, |index| index + 1));
        let path = tidied(&base.join(folder));
        Self { folder: Folder { path, shows_hidden: name.starts_with('.') }, name: name.into() }
    }
}

/// Without `.` and `..`. As in a shell, `..` goes back through a link the way that one came.
pub fn tidied(path: &Path) -> PathBuf {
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
    /// The folders, and then the files.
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
