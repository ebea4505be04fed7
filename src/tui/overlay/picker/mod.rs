//! A list to open something from, with a filter above it and a preview beside it.
//!
//! Whatever can be slow is a job, so the picker draws at once however long its list is.

mod counts;
mod draw;
mod entry;
mod list;

use std::sync::Arc;

use counts::Counts;
use crossterm::event::KeyEvent;
use entry::Entry;
use frizbee::Matching;
use list::List;

use super::actions::{InBoards, InList};
use super::choice::Choice;
use super::line::TypedLine;
use crate::board::Board;
use crate::tui::document::Document;
use crate::tui::jobs::Jobs;
use crate::tui::keys::{Action, Key};

/// The list's height on a large screen.
const MOST_ROWS: u16 = 28;

pub struct Picker {
    subject: Subject,
    line: TypedLine,
    list: List,
    counts: Counts,
    jobs: Jobs,
}

/// What is being picked.
enum Subject {
    Presets,
    /// Those of the open file.
    Boards,
}

impl Picker {
    fn new(subject: Subject, list: List, jobs: &Jobs) -> Self {
        Self {
            subject,
            line: TypedLine::default(),
            list,
            counts: Counts::default(),
            jobs: jobs.clone(),
        }
    }

    pub fn presets(jobs: &Jobs) -> Self {
        Self::new(Subject::Presets, List::new(Entry::presets(), 0), jobs)
    }

    pub fn boards(document: &Document, jobs: &Jobs) -> Self {
        Self::new(Subject::Boards, List::new(Entry::boards_of(document), document.page()), jobs)
    }

    /// The list of boards again, after they have changed. The counts that it has are kept.
    pub fn renewed(self, document: &Document) -> Self {
        Self { counts: self.counts, ..Self::boards(document, &self.jobs) }
    }

    pub(super) fn press(&mut self, event: KeyEvent) -> Option<Choice> {
        let key = Key::from(event).unshifted();
        if let (Subject::Boards, Some(action)) = (&self.subject, InBoards::of_key(key)) {
            let page = self.selected().and_then(|entry| entry.page());
            return Some(Choice::ChangeBoards { action, page });
        }
        match InList::of_key(key) {
            Some(InList::Choose) => return self.choose(),
            Some(InList::Close) => return Some(Choice::Nothing),
            Some(InList::Move(movement)) => {
                self.list.selected = movement.applied_to(self.list.selected, self.list.len());
            }
            None => self.line.edit(event),
        }
        None
    }

    pub(super) fn insert(&mut self, text: &str) {
        self.line.insert(text);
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

    fn selected(&self) -> Option<Entry> {
        self.list.get(self.list.selected).cloned()
    }

    fn choose(&mut self) -> Option<Choice> {
        match self.selected()? {
            Entry::Preset { preset, .. } => Some(Choice::Open(preset)),
            Entry::Board { page, .. } => Some(Choice::TurnTo(page)),
        }
    }

    /// Whether a job has yet to decide what the next key means.
    pub fn is_busy(&self) -> bool {
        self.list.is_filtering()
    }

    /// Whether any job owes it an answer.
    pub fn awaits_answer(&self) -> bool {
        self.is_busy() || self.counts.is_working()
    }

    /// Takes in what the jobs have sent, and says whether there was anything.
    pub fn poll(&mut self) -> bool {
        let has_matches = self.list.poll();
        let has_a_count = self.counts.poll();
        has_matches || has_a_count
    }

    /// Starts the jobs that the typed line and the selection call for.
    pub fn keep_up(&mut self) {
        self.list.filter(self.line.text().trim(), Matching::Substring, &self.jobs);
        self.counts.want(&self.boards_to_count(), &self.jobs);
    }

    /// The most wanted first.
    fn boards_to_count(&self) -> Vec<Arc<Board>> {
        let mut places = vec![self.list.selected];
        if matches!(self.subject, Subject::Boards) {
            places.extend(self.list.window(MOST_ROWS));
            places.sort_by_key(|place| place.abs_diff(self.list.selected));
        }
        places.into_iter().filter_map(|place| self.list.get(place)?.board().cloned()).collect()
    }
}
