//! The picker's reading of what it lists: looking into the selected entry, and opening a file.

use std::path::{Path, PathBuf};

use super::entry::Entry;
use super::glimpse::Glimpse;
use crate::format::{ReadError, Reading};
use crate::tui::jobs::{Job, Jobs};
use crate::tui::overlay::unfinished::Unfinished;
use crate::tui::store::document::{Contents, Source, Unsettled};
use crate::tui::store::drafts::{Draft, DraftText};
use crate::tui::store::files::shortened;

#[derive(Default)]
pub struct FileReader {
    reading: Reading,
    /// The entry that `glimpse` is of, or will be.
    looked_at: Option<Entry>,
    looker: Option<Job<Glimpse>>,
    pub glimpse: Option<Glimpse>,
    opener: Option<Job<Result<News, ReadError>>>,
}

/// What one of its jobs has come back with.
pub enum News {
    SomethingToShow,
    /// The file that was chosen has been read.
    Opened(Contents),
    /// The draft is `None` if it cannot be ours, as in a folder that is read-only.
    Recovered(Contents, Option<Draft>),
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
            Some(Entry::Unfinished(Unfinished::Draft(draft))) => {
                Some(jobs.spawn("look", move |link| link.send(Glimpse::of_draft(&draft.path))))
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
        let path = shortened(path);
        let reading = self.reading;
        // The preview would be reading the same file, for nobody to see.
        self.looker = None;
        let open = move || match Contents::open(&path, reading) {
            Ok(contents) => Ok(News::Opened(contents)),
            Err(error) => Unsettled::new(error, Source::File(path), reading).map(News::Unsettled),
        };
        self.opener = Some(jobs.spawn("open", move |link| link.send(open())));
    }

    pub fn recover(&mut self, path: PathBuf, jobs: &Jobs) {
        let reading = self.reading;
        let recover = move || {
            // It is held before it is read, so that no other app can change it in between.
            let mut held = Draft::hold(path.clone()).ok();
            let text = DraftText::read(&path)?;
            if let Some(draft) = &mut held {
                draft.base = text.base();
            }
            Ok(News::Recovered(text.into_contents(&path, reading)?, held))
        };
        self.looker = None;
        self.opener = Some(jobs.spawn("open", move |link| link.send(recover())));
    }

    pub fn is_looking(&self) -> bool {
        self.looker.is_some()
    }

    pub fn is_opening(&self) -> bool {
        self.opener.is_some()
    }

    /// Takes in the result of one job, if any has finished.
    pub fn poll(&mut self) -> Option<News> {
        let glimpse = match Job::result(&mut self.opener) {
            Some(Ok(arrival)) => return Some(arrival),
            Some(Err(error)) => Glimpse::Problem(error),
            None => self.looker.as_ref()?.arrived().last()?,
        };
        if !matches!(glimpse, Glimpse::Start(_)) {
            self.looker = None;
        }
        self.glimpse = Some(glimpse);
        Some(News::SomethingToShow)
    }
}
