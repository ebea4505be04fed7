//! The picker's reading of what it lists: looking into the selected entry, and opening a file.

use std::path::Path;

use super::entry::Entry;
use super::glimpse::Glimpse;
use crate::format::{ReadError, Reading};
use crate::tui::document::{Contents, Source, Unsettled};
use crate::tui::draft::LeftDraft;
use crate::tui::jobs::{Job, Jobs};

#[derive(Default)]
pub struct FileReader {
    reading: Reading,
    /// The entry that `glimpse` is of, or will be.
    looked_at: Option<Entry>,
    looker: Option<Job<Glimpse>>,
    pub glimpse: Option<Glimpse>,
    opener: Option<Job<Result<Arrival, ReadError>>>,
}

/// What one of its jobs has come back with.
pub enum Arrival {
    Glimpse,
    Opened(Contents),
    Unsettled(Unsettled),
}

impl FileReader {
    pub fn new(reading: Reading) -> Self {
        Self { reading, ..Self::default() }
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
            Some(Entry::File(path) | Entry::Draft(LeftDraft { path, .. })) => {
                Some(jobs.spawn("look", move |link| {
                    if let Some(start) = Glimpse::of_the_start(&path, reading, &link.solver) {
                        link.send(start)?;
                    }
                    link.send(Glimpse::of_file(&path, reading, &link.solver))
                }))
            }
            _ => None,
        };
    }

    /// Reads the file afresh, since it may have been mended after its preview.
    pub fn open(&mut self, path: &Path, jobs: &Jobs) {
        // Messages name the file, and should not spell out the working folder.
        let working_folder = std::env::current_dir().unwrap_or_default();
        let path = path.strip_prefix(working_folder).unwrap_or(path).to_owned();
        let reading = self.reading;
        // The preview would be reading the same file, for nobody to see.
        self.looker = None;
        let open = move || match Contents::open(&path, reading) {
            Ok(contents) => Ok(Arrival::Opened(contents)),
            Err(error) => {
                Unsettled::new(error, Source::File(path), reading).map(Arrival::Unsettled)
            }
        };
        self.opener = Some(jobs.spawn("open", move |link| link.send(open())));
    }

    pub fn is_looking(&self) -> bool {
        self.looker.is_some()
    }

    pub fn is_opening(&self) -> bool {
        self.opener.is_some()
    }

    /// Takes in the result of one job, if any has finished.
    pub fn next_arrival(&mut self) -> Option<Arrival> {
        let glimpse = match Job::result(&mut self.opener) {
            Some(Ok(arrival)) => return Some(arrival),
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
