//! A picker's entries, which of them pass the filter, and which is selected.

use std::ops::Range;

use frizbee::Matching;

use super::entry::{Entries, Entry};
use crate::solver::{Solver, Stopped};
use crate::tui::canvas::panel::window;
use crate::tui::jobs::{Job, Jobs};
use crate::tui::overlay::matching::matching;

#[derive(Default)]
pub struct List {
    entries: Entries,
    /// The index of the entry that is selected while nothing is typed.
    start: usize,
    query: String,
    /// Matches the entries against the query. There may be a million of them.
    matcher: Option<Job<Vec<usize>>>,
    /// The indices of the entries that pass the filter, best first. `None` if there is no filter.
    matches: Option<Vec<usize>>,
    /// A place among the entries that are shown.
    pub selected: usize,
}

impl List {
    pub fn new(entries: Entries, start: usize) -> Self {
        Self { entries, start, selected: start, ..Self::default() }
    }

    fn show_all(&mut self) {
        self.matcher = None;
        self.matches = None;
        self.selected = self.start;
    }

    /// How many entries pass the filter.
    pub fn len(&self) -> usize {
        self.matches.as_ref().map_or(self.entries.len(), Vec::len)
    }

    pub fn unfiltered_len(&self) -> usize {
        self.entries.len()
    }

    pub fn get(&self, place: usize) -> Option<Entry> {
        match &self.matches {
            Some(matches) => self.entries.get(*matches.get(place)?),
            None => self.entries.get(place),
        }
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
        self.matcher = Some(jobs.spawn("match", move |link| {
            link.send(best_first(&entries, &query, how, &link.solver)?)
        }));
    }

    pub fn is_filtering(&self) -> bool {
        self.matcher.is_some()
    }

    /// Takes in the matches, and says whether they have come.
    pub fn poll(&mut self) -> bool {
        let Some(matches) = Job::result(&mut self.matcher) else { return false };
        self.matches = Some(matches);
        self.selected = 0;
        true
    }
}

/// The indices of the entries that match. One whose whole name was typed comes first.
fn best_first(
    entries: &Entries,
    query: &str,
    how: Matching,
    solver: &Solver,
) -> Result<Vec<usize>, Stopped> {
    let mut texts = Vec::new();
    for entry in (0..entries.len()).filter_map(|index| entries.get(index)) {
        // The next key makes this work useless, and its own frame needs the core.
        solver.check()?;
        texts.push(entry.searched());
    }
    let mut matches = matching(query, &texts, how);
    let is_exact = |&index: &usize| entries.get(index).is_some_and(|entry| entry.name() == query);
    if let Some(exact) = matches.iter().position(is_exact) {
        matches[..=exact].rotate_right(1);
    }
    Ok(matches)
}
