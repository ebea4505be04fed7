//! A picker's entries, which of them pass the filter, and which is selected.

use std::ops::Range;
use std::sync::Arc;

use frizbee::Matching;

use super::entry::Entry;
use crate::tui::canvas::panel::window;
use crate::tui::jobs::{Job, Jobs};
use crate::tui::overlay::matching::matching;

#[derive(Default)]
pub struct List {
    entries: Arc<Vec<Entry>>,
    /// The index of the entry that is selected while nothing is typed.
    start: usize,
    query: String,
    /// Matches the entries against the query. There may be a million of them.
    matcher: Option<Job<Vec<usize>>>,
    /// The indices of the entries that pass the filter, best first.
    shown: Vec<usize>,
    /// A place in `shown`.
    pub selected: usize,
}

impl List {
    pub fn new(entries: Vec<Entry>, start: usize) -> Self {
        let mut list = Self { entries: entries.into(), start, ..Self::default() };
        list.show_all();
        list
    }

    fn show_all(&mut self) {
        self.matcher = None;
        self.shown = (0..self.entries.len()).collect();
        self.selected = self.start;
    }

    /// How many entries pass the filter.
    pub fn len(&self) -> usize {
        self.shown.len()
    }

    pub fn unfiltered_len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, place: usize) -> Option<&Entry> {
        self.shown.get(place).map(|&index| &self.entries[index])
    }

    /// The places that are in sight on so many rows.
    pub fn window(&self, rows: u16) -> Range<usize> {
        window(self.len(), rows.into(), self.selected)
    }

    pub fn filter(&mut self, query: &str, how: Matching, jobs: &Jobs) {
        if query == self.query {
            return;
        }
        self.query = query.to_owned();
        if query.is_empty() {
            return self.show_all();
        }
        let entries = self.entries.clone();
        let query = query.to_owned();
        self.matcher =
            Some(jobs.spawn("match", move |link| link.send(best_first(&entries, &query, how))));
    }

    pub fn is_filtering(&self) -> bool {
        self.matcher.is_some()
    }

    /// Takes in the matches, and says whether they have come.
    pub fn poll(&mut self) -> bool {
        let Some(shown) = Job::result(&mut self.matcher) else { return false };
        self.shown = shown;
        self.selected = 0;
        true
    }
}

/// The indices of the entries that match. One whose whole name was typed comes first.
fn best_first(entries: &[Entry], query: &str, how: Matching) -> Vec<usize> {
    let texts: Vec<String> = entries.iter().map(Entry::searched).collect();
    let mut matches = matching(query, &texts, how);
    if let Some(exact) = matches.iter().position(|&index| entries[index].name() == query) {
        matches[..=exact].rotate_right(1);
    }
    matches
}
