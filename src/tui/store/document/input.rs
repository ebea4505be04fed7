//! One opened input: its boards, and the way back.
//!
//! Every change is made by [`OpenedInput::apply`], which returns the change that takes it back. So
//! undo and redo are one operation, on two stacks.

use super::contents::{Contents, Origin};
use super::deed::Deed;
use super::loading::{InputId, Part, Whole};
use super::pages::{Page, Pages};
use crate::format::{ReadError, SavedForm};
use crate::search::Direction;
use crate::tui::jobs::{Job, Jobs};

/// All that a draft needs of an input that has unsaved edits.
pub struct Unsaved {
    pub id: InputId,
    /// It changes whenever anything else here does.
    pub version: u64,
    pub origin: Origin,
    pub form: Option<SavedForm>,
    pub pages: Pages,
    /// Whether the file goes on where the base of `pages` ends, because it is still being read.
    pub is_a_start: bool,
}

pub struct OpenedInput {
    pub id: InputId,
    version: u64,
    pub origin: Origin,
    /// `None` if there is no text that saving could spoil.
    pub form: Option<SavedForm>,
    pub pages: Pages,
    /// The index of the one that is open. It has squares.
    index: usize,
    /// Whether even the boards that it was opened with are in no file.
    pub is_nowhere_else: bool,
    /// Reads the rest of a large file.
    loader: Option<Job>,
    past: Vec<Change>,
    future: Vec<Change>,
}

pub enum Change {
    Replace { index: usize, page: Page },
    Insert { index: usize, page: Page },
    Remove { index: usize },
    Move { from: usize, to: usize },
}

impl OpenedInput {
    pub fn new(
        Contents { origin, pages, index, form, rest }: Contents,
        id: InputId,
        jobs: &Jobs,
    ) -> Self {
        Self {
            id,
            version: 0,
            origin,
            form,
            pages,
            index,
            is_nowhere_else: false,
            loader: rest.map(|rest| rest.load(id, jobs)),
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loader.is_some()
    }

    pub fn take_in(&mut self, part: Part) -> Result<(), ReadError> {
        match part {
            Part::Pages(pages) => self.pages.extend(pages),
            Part::End(outcome) => {
                self.loader = None;
                self.version += 1;
                let Whole { form, fingerprint: whole } = outcome?;
                self.form = Some(form);
                if let Origin::File { fingerprint, .. } = &mut self.origin {
                    *fingerprint = Some(whole);
                }
            }
        }
        Ok(())
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn page(&self) -> &Page {
        self.pages.get(self.index).expect("the open page should exist")
    }

    pub fn is_modified(&self) -> bool {
        self.is_nowhere_else || self.pages.first_change().is_some()
    }

    pub fn unsaved(&self) -> Option<Unsaved> {
        self.is_modified().then(|| Unsaved {
            id: self.id,
            version: self.version,
            origin: self.origin.clone(),
            form: self.form,
            is_a_start: self.is_loading(),
            pages: if self.is_loading() {
                self.pages.up_to_the_last_change()
            } else {
                self.pages.clone()
            },
        })
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        self.origin = origin;
        self.form = Some(SavedForm::of(self.pages.iter()));
        self.pages = Pages::new(self.pages.iter().cloned().collect());
        self.is_nowhere_else = false;
        self.version += 1;
    }

    fn has_squares(&self, index: usize) -> bool {
        self.pages.get(index).is_some_and(Page::has_squares)
    }

    /// The next page that can be opened.
    pub fn neighbour(&self, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Forward => {
                (self.index + 1..self.pages.len()).find(|&index| self.has_squares(index))
            }
            Direction::Backward => (0..self.index).rfind(|&index| self.has_squares(index)),
        }
    }

    /// False if that page cannot be opened.
    pub fn turn_to(&mut self, index: usize) -> bool {
        let can_open = self.has_squares(index);
        if can_open {
            self.index = index;
        }
        can_open
    }

    /// Makes a change that can be undone. No change may leave the input without squares.
    pub fn record(&mut self, change: Change) {
        let undo = self.apply(change);
        self.past.push(undo);
    }

    /// Replaces the open page. The undo of the last change takes this one back too, if it can.
    pub fn amend(&mut self, page: Page) {
        let extends_the_last =
            matches!(self.past.last(), Some(&Change::Replace { index, .. }) if index == self.index);
        self.record(Change::Replace { index: self.index, page });
        if extends_the_last {
            self.past.pop();
        }
    }

    pub fn forget_the_future(&mut self) {
        self.future.clear();
    }

    /// `None` if there is nothing that way.
    pub fn undo_or_redo(&mut self, direction: Direction) -> Option<Deed> {
        let change = self.history(direction).pop()?;
        let way_back = self.apply(change);
        let deed = match (&way_back, direction) {
            (Change::Replace { page, .. }, _) => Deed::between(page, self.page()),
            (Change::Move { .. }, _) => Deed::Moving,
            (Change::Insert { .. }, Direction::Backward)
            | (Change::Remove { .. }, Direction::Forward) => Deed::Adding,
            (Change::Remove { .. }, Direction::Backward)
            | (Change::Insert { .. }, Direction::Forward) => Deed::Deleting,
        };
        match direction {
            Direction::Backward => self.future.push(way_back),
            Direction::Forward => self.past.push(way_back),
        }
        Some(deed)
    }

    fn history(&mut self, direction: Direction) -> &mut Vec<Change> {
        match direction {
            Direction::Backward => &mut self.past,
            Direction::Forward => &mut self.future,
        }
    }

    /// Turns to where the change is made, and returns the change that takes it back.
    fn apply(&mut self, change: Change) -> Change {
        self.version += 1;
        match change {
            Change::Replace { index, page } => {
                let old = self.pages.remove(index);
                self.put(index, page);
                Change::Replace { index, page: old }
            }
            Change::Insert { index, page } => {
                self.put(index, page);
                Change::Remove { index }
            }
            Change::Remove { index } => {
                let page = self.pages.remove(index);
                self.index = self.pages.nearest_with_squares(index).unwrap_or(0);
                Change::Insert { index, page }
            }
            Change::Move { from, to } => {
                let page = self.pages.remove(from);
                self.put(to, page);
                Change::Move { from: to, to: from }
            }
        }
    }

    fn put(&mut self, index: usize, page: Page) {
        self.pages.insert(index, page);
        self.index = index;
    }
}
