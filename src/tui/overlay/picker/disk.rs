//! The picker's dealings with the disk: listing a folder, looking into an entry, opening a file.

use std::cmp::Reverse;
use std::io;
use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::folder::{Folder, TypedPath, tidied};
use super::glimpse::Glimpse;
use super::list::List;
use crate::format::{ReadError, Reading};
use crate::tui::document::Contents;
use crate::tui::jobs::{Job, Jobs};

pub struct Disk {
    /// The folder from which a typed path starts.
    base: PathBuf,
    /// The file or folder that is selected at first, if it is listed.
    came_from: Option<PathBuf>,
    reading: Reading,
    listed: Option<Folder>,
    lister: Option<Job<io::Result<List>>>,
    /// Why the folder could not be listed.
    pub refusal: Option<io::Error>,
    /// The entry that `glimpse` is of, or will be.
    looked_at: Option<Entry>,
    looker: Option<Job<Glimpse>>,
    pub glimpse: Option<Glimpse>,
    opener: Option<Job<Result<Contents, ReadError>>>,
}

/// What one of its jobs has come back with.
pub enum Arrival {
    List(List),
    Glimpse,
    Opened(Contents),
}

impl Disk {
    /// Starts beside the open file, or else in the working folder.
    pub fn new(open_file: Option<&Path>, reading: Reading) -> Self {
        let working_folder = std::env::current_dir().unwrap_or_default();
        let came_from = open_file.map(|file| tidied(&working_folder.join(file)));
        Self {
            base: came_from.as_deref().and_then(Path::parent).unwrap_or(&working_folder).into(),
            came_from,
            reading,
            listed: None,
            lister: None,
            refusal: None,
            looked_at: None,
            looker: None,
            glimpse: None,
            opener: None,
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

    pub fn look_at(&mut self, entry: Option<Entry>, jobs: &Jobs) {
        if entry == self.looked_at {
            return;
        }
        self.looked_at = entry.clone();
        self.glimpse = None;
        let reading = self.reading;
        self.looker = match entry {
            Some(Entry::Parent(path) | Entry::Folder(path)) => {
                Some(jobs.spawn("look", move |link| link.send(Glimpse::of_folder(&path))))
            }
            Some(Entry::File(path)) => Some(jobs.spawn("look", move |link| {
                if let Some(start) = Glimpse::of_the_start(&path, reading, &link.solver) {
                    link.send(start)?;
                }
                link.send(Glimpse::of_file(&path, reading, &link.solver))
            })),
            _ => None,
        };
    }

    /// Reads the file afresh, since it may have been mended after its preview.
    pub fn open(&mut self, path: &Path, jobs: &Jobs) {
        // Messages name the file, and should not spell out the working folder.
        let working_folder = std::env::current_dir().unwrap_or_default();
        let path = path.strip_prefix(working_folder).unwrap_or(path).to_owned();
        let reading = self.reading;
        self.opener =
            Some(jobs.spawn("open", move |link| link.send(Contents::open(&path, reading))));
    }

    pub fn is_listing(&self) -> bool {
        self.lister.is_some()
    }

    pub fn is_looking(&self) -> bool {
        self.looker.is_some()
    }

    pub fn is_opening(&self) -> bool {
        self.opener.is_some()
    }

    /// Takes in the result of one job, if any has finished.
    pub fn next_arrival(&mut self) -> Option<Arrival> {
        if let Some(listing) = Job::result(&mut self.lister) {
            self.refusal = None;
            return Some(Arrival::List(listing.unwrap_or_else(|error| {
                self.refusal = Some(error);
                List::default()
            })));
        }
        let glimpse = match Job::result(&mut self.opener) {
            Some(Ok(contents)) => return Some(Arrival::Opened(contents)),
            Some(Err(error)) => Glimpse::Problem(error),
            None => self.looker.as_ref()?.arrived().last()?,
        };
        if !matches!(glimpse, Glimpse::Start(_)) {
            self.looker = None;
        }
        self.glimpse = Some(glimpse);
        Some(Arrival::Glimpse)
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
