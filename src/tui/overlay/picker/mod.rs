//! A list to open something from, with a filter above it and a preview beside it.
//!
//! Whatever can be slow is a job, so the picker draws at once however long its list is.

mod counts;
mod disk;
mod draw;
mod entry;
mod folder;
mod glimpse;
mod list;
mod reader;

use std::path::Path;
use std::sync::Arc;

use counts::Counts;
use crossterm::event::KeyEvent;
use disk::Disk;
use entry::{Entries, Entry};
use frizbee::Matching;
use glimpse::Glimpse;
use list::List;
use reader::FileReader;
pub use reader::News;

use super::actions::{InBoards, InDrafts, InFiles, InList};
use super::choice::Choice;
use super::line::TypedLine;
use super::unfinished::Unfinished;
use crate::board::Board;
use crate::format::Reading;
use crate::tui::jobs::Jobs;
use crate::tui::keys::{Action, Key};
use crate::tui::store::document::Document;

/// The list's height on a large screen.
const MOST_ROWS: u16 = 28;

pub struct Picker {
    subject: Subject,
    line: TypedLine,
    list: List,
    reader: Box<FileReader>,
    counts: Counts,
    jobs: Jobs,
}

/// What is being picked.
enum Subject {
    Files(Box<Disk>),
    Presets,
    /// Those of the open file.
    Boards,
    /// Unsaved edits, and games.
    Unfinished,
}

impl Picker {
    fn new(subject: Subject, list: List, jobs: &Jobs) -> Self {
        Self {
            subject,
            line: TypedLine::default(),
            list,
            reader: Box::default(),
            counts: Counts::default(),
            jobs: jobs.clone(),
        }
    }

    pub fn files(open_file: Option<&Path>, reading: Reading, jobs: &Jobs) -> Self {
        let subject = Subject::Files(Box::new(Disk::new(open_file)));
        Self {
            reader: FileReader::new(reading).into(),
            ..Self::new(subject, List::default(), jobs)
        }
    }

    pub fn unfinished(
        all: Vec<Unfinished>,
        selected: usize,
        reading: Reading,
        jobs: &Jobs,
    ) -> Self {
        let entries: Vec<_> = all.into_iter().map(Entry::Unfinished).collect();
        let list = List::new(entries.into(), selected);
        Self {
            reader: FileReader::new(reading).into(),
            ..Self::new(Subject::Unfinished, list, jobs)
        }
    }

    pub fn presets(jobs: &Jobs) -> Self {
        Self::new(Subject::Presets, List::new(Entry::presets().into(), 0), jobs)
    }

    pub fn boards(document: &Document, jobs: &Jobs) -> Self {
        let list = List::new(Entries::Boards(document.pages().clone()), document.page());
        Self::new(Subject::Boards, list, jobs)
    }

    /// The list of boards again, after they have changed. The counts that it has are kept.
    pub fn renewed(self, document: &Document) -> Self {
        Self { counts: self.counts, ..Self::boards(document, &self.jobs) }
    }

    pub(super) fn press(&mut self, event: KeyEvent) -> Option<Choice> {
        let key = Key::from(event).unshifted();
        if let Some(action) = self.action_on_boards(event.into()) {
            let page = self.selected().and_then(|entry| entry.page());
            return Some(Choice::ChangeBoards { action, page });
        }
        if let (Some(InDrafts::Discard), Some(Entry::Unfinished(work))) =
            (InDrafts::of_key(key), self.selected())
        {
            return Some(Choice::Discard(work));
        }
        match (&mut self.subject, InFiles::of_key(key)) {
            (Subject::Files(disk), Some(InFiles::Up)) if self.line.text().is_empty() => {
                disk.go_up();
            }
            (Subject::Files(_), Some(InFiles::Complete)) => self.complete(),
            _ => return self.press_in_the_list(key, event),
        }
        None
    }

    fn action_on_boards(&self, key: Key) -> Option<InBoards> {
        let is_typing = matches!(key, Key::Char(_)) && !self.line.text().is_empty();
        InBoards::of_key(key).filter(|_| matches!(self.subject, Subject::Boards) && !is_typing)
    }

    fn press_in_the_list(&mut self, key: Key, event: KeyEvent) -> Option<Choice> {
        match InList::of_key(key) {
            Some(InList::Choose) => return self.choose(),
            Some(InList::Close) => return Some(Choice::Nothing),
            Some(InList::Move(movement)) => {
                self.list.selected = movement.applied_to(self.list.selected, self.list.len());
            }
            None if self.has_a_filter() => self.line.edit(event),
            None => {}
        }
        None
    }

    pub(super) fn insert(&mut self, text: &str) {
        if self.has_a_filter() {
            self.line.insert(text);
        }
    }

    /// The list of unfinished work has none.
    fn has_a_filter(&self) -> bool {
        !matches!(self.subject, Subject::Unfinished)
    }

    /// The first click shows an entry, and the second opens it.
    pub(super) fn click(&mut self, place: usize) -> Option<Choice> {
        if place == self.list.selected {
            return self.choose();
        }
        // The frame may be older than the list.
        if place < self.list.len() {
            self.list.selected = place;
        }
        None
    }

    #[cfg(test)]
    pub fn is_for_files(&self) -> bool {
        self.disk().is_some()
    }

    fn disk(&self) -> Option<&Disk> {
        if let Subject::Files(disk) = &self.subject { Some(disk) } else { None }
    }

    /// A name that matches nothing is taken as it is: a file can be readable in a folder that is not.
    fn selected(&self) -> Option<Entry> {
        let as_typed = || {
            let typed = self.disk()?.interpret(self.line.text());
            (!typed.name.is_empty()).then(|| Entry::File(typed.folder.path.join(typed.name)))
        };
        self.list.get(self.list.selected).or_else(as_typed)
    }

    /// As Enter does. A file or a draft is read first, and comes as [`News`].
    pub fn choose(&mut self) -> Option<Choice> {
        match self.selected()? {
            Entry::Preset { preset, .. } => return Some(Choice::Open(preset)),
            Entry::Board { page, .. } => return Some(Choice::TurnTo(page)),
            Entry::File(path) => self.reader.open(&path, &self.jobs),
            Entry::Unfinished(Unfinished::Draft(draft)) => {
                self.reader.recover(draft.path, &self.jobs)
            }
            Entry::Unfinished(Unfinished::Edits(edits)) => return Some(Choice::ReturnTo(edits.id)),
            Entry::Unfinished(Unfinished::Game(left)) => return Some(Choice::GoOnWith(left)),
            Entry::Parent(_) | Entry::Folder(_) => self.complete(),
        }
        None
    }

    /// Goes into the selected folder, or spells out the selected file's name.
    fn complete(&mut self) {
        let Some(entry) = self.selected() else { return };
        let Subject::Files(disk) = &mut self.subject else { return };
        self.line = TypedLine::default();
        if let Entry::Parent(folder) | Entry::Folder(folder) = entry {
            disk.enter(folder);
        } else {
            disk.enter(disk.folder().into());
            self.line.insert(&entry.name());
        }
    }

    /// Whether a job has yet to decide what the next key means.
    pub fn is_busy(&self) -> bool {
        self.list.is_filtering()
            || self.disk().is_some_and(Disk::is_listing)
            || self.reader.is_opening()
    }

    /// Whether this key only adds to the filter, which it can do however busy the list is.
    pub fn takes_at_once(&self, key: Key) -> bool {
        let is_a_command = self.action_on_boards(key).is_some();
        matches!(key, Key::Char(_)) && !is_a_command && !self.reader.is_opening()
    }

    /// Whether any job owes it an answer.
    pub fn awaits_answer(&self) -> bool {
        self.is_busy() || self.reader.is_looking() || self.counts.is_working()
    }

    /// Takes in what the jobs have sent.
    pub fn poll(&mut self) -> Option<News> {
        let mut has_news = self.list.poll();
        has_news |= self.counts.poll();
        if let Subject::Files(disk) = &mut self.subject
            && let Some(list) = disk.new_list()
        {
            has_news = true;
            self.list = list;
        }
        while let Some(news) = self.reader.poll() {
            match news {
                News::SomethingToShow => has_news = true,
                news => return Some(news),
            }
        }
        has_news.then_some(News::SomethingToShow)
    }

    /// Starts the jobs that the typed line and the selection call for, each once the one before it
    /// has finished.
    pub fn keep_up(&mut self) {
        if let Subject::Files(disk) = &mut self.subject {
            let typed = disk.interpret(self.line.text());
            disk.list(typed.folder, &self.jobs);
            if !disk.is_listing() {
                self.list.filter(&typed.name, Matching::Fuzzy, &self.jobs);
            }
        } else {
            self.list.filter(self.line.text().trim(), Matching::Substring, &self.jobs);
        }
        if self.is_busy() {
            return;
        }
        self.reader.look_at(self.selected(), &self.jobs);
        self.counts.want(&self.boards_to_count(), &self.jobs);
    }

    /// The most wanted first.
    fn boards_to_count(&self) -> Vec<Arc<Board>> {
        if let Some(first) = self.reader.glimpse.as_ref().and_then(Glimpse::board) {
            return vec![first.clone()];
        }
        let mut places = vec![self.list.selected];
        if matches!(self.subject, Subject::Boards) {
            places.extend(self.list.window(MOST_ROWS));
            places.sort_by_key(|place| place.abs_diff(self.list.selected));
        }
        places.into_iter().filter_map(|place| self.list.get(place)?.board().cloned()).collect()
    }
}
