//! The picker's place on the disk, and the listing of that folder.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::folder::{Folder, TypedPath, tidied};
use super::list::List;
use crate::tui::jobs::{Job, Jobs};

pub struct Disk {
    /// The folder from which a typed path starts.
    base: PathBuf,
    /// The file or folder that is selected at first, if it is listed.
    came_from: Option<PathBuf>,
    listed: Option<Folder>,
    lister: Option<Job<io::Result<List>>>,
    /// Why the folder could not be listed.
    pub refusal: Option<io::Error>,
}

impl Disk {
    /// Starts beside the open file, or else in the working folder.
    pub fn new(open_file: Option<&Path>) -> Self {
        let working_folder = std::env::current_dir().unwrap_or_default();
        let came_from = open_file.map(|file| tidied(&working_folder.join(file)));
        Self {
            base: came_from.as_deref().and_then(Path::parent).unwrap_or(&working_folder).into(),
            came_from,
            listed: None,
            lister: None,
            refusal: None,
        }
    }

    /// The one that is listed.
    pub fn folder(&self) -> &Path {
        self.listed.as_ref().map_or(&self.base, |folder| &folder.path)
    }

    pub fn interpret(&self, line: &str) -> TypedPath {
        TypedPath::new(&self.base, line)
    }

    pub fn enter(&mut self, folder: PathBuf) {
        self.came_from = Some(self.folder().into());
        self.base = folder;
    }

    pub fn go_up(&mut self) {
        if let Some(parent) = self.base.parent() {
            self.enter(parent.into());
        }
    }

    /// Starts listing it, unless it is the one that is listed.
    pub fn list(&mut self, folder: Folder, jobs: &Jobs) {
        if self.listed.as_ref() == Some(&folder) {
            return;
        }
        self.listed = Some(folder.clone());
        let came_from = self.came_from.clone();
        self.lister =
            Some(jobs.spawn("list", move |link| link.send(list_of(&folder, came_from.as_deref()))));
    }

    pub fn is_listing(&self) -> bool {
        self.lister.is_some()
    }

    /// The folder's entries, once, when they have been listed.
    pub fn new_list(&mut self) -> Option<List> {
        let listing = Job::result(&mut self.lister)?;
        self.refusal = None;
        Some(listing.unwrap_or_else(|error| {
            self.refusal = Some(error);
            List::default()
        }))
    }
}

/// It starts where the user came from, or else at the file that they are likeliest to want.
fn list_of(folder: &Folder, came_from: Option<&Path>) -> io::Result<List> {
    let mut entries = Vec::from_iter(folder.path.parent().map(|path| Entry::Parent(path.into())));
    entries.extend(folder.entries()?);
    let is_where_we_were = |entry: &Entry| match entry {
        Entry::Folder(path) | Entry::File(path) => Some(path.as_path()) == came_from,
        _ => false,
    };
    let start = entries.iter().position(is_where_we_were).or_else(|| newest_file(&entries));
    Ok(List::new(entries.into(), start.unwrap_or(0)))
}

/// In a large folder it is the first, since asking for each file's time would delay the list.
fn newest_file(entries: &[Entry]) -> Option<usize> {
    const MOST_ASKED: usize = 1000;
    if entries.len() > MOST_ASKED {
        return entries.iter().position(Entry::is_a_file);
    }
    let time = |index: usize| match &entries[index] {
        Entry::File(path) => path.metadata().and_then(|metadata| metadata.modified()).ok(),
        _ => None,
    };
    let files = (0..entries.len()).filter(|&index| entries[index].is_a_file());
    files.min_by_key(|&index| Reverse(time(index)))
}
