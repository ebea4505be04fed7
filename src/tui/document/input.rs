//! One opened input: its boards, which of them differ from the disk, and the way back.
//!
//! Every change is made by [`OpenedInput::apply`], which returns the change that takes it back. So
//! undo and redo are one operation, on two stacks.

use std::collections::BTreeMap;
use std::mem::replace;
use std::sync::Arc;

use super::contents::{Contents, Origin};
use super::snapshot::{Page, PageId, Snapshot};
use super::squares::Squares;
use crate::board::Board;
use crate::format::SavedForm;
use crate::search::Direction;

pub struct OpenedInput {
    pub origin: Origin,
    /// `None` if there is no text that saving could spoil.
    pub form: Option<SavedForm>,
    pages: Arc<Vec<Page>>,
    /// The index of the one that is open. It has squares.
    page: usize,
    next_id: PageId,
    /// For each page that differs from the disk, the board that the disk has for it, if any.
    on_disk: BTreeMap<PageId, Option<Arc<Board>>>,
    past: Vec<Change>,
    future: Vec<Change>,
}

enum Change {
    Replace { index: usize, squares: Squares },
    Insert { index: usize, page: Page },
    Remove { index: usize },
}

impl OpenedInput {
    pub fn new(contents: Contents) -> Self {
        let page = contents.first_page();
        let numbered = contents.boards.into_iter().enumerate();
        let pages: Vec<Page> =
            numbered.map(|(id, board)| Page { id, squares: Squares::new(board) }).collect();
        Self {
            origin: contents.origin,
            form: contents.form,
            next_id: pages.len(),
            pages: Arc::new(pages),
            page,
            on_disk: BTreeMap::new(),
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn squares(&self) -> &Squares {
        &self.pages[self.page].squares
    }

    pub fn boards(&self) -> impl ExactSizeIterator<Item = &Board> {
        self.pages.iter().map(|page| &*page.squares.board)
    }

    pub fn snapshot(&self) -> Snapshot {
        Snapshot(self.pages.clone())
    }

    fn pages_mut(&mut self) -> &mut Vec<Page> {
        Arc::make_mut(&mut self.pages)
    }

    pub fn is_modified(&self) -> bool {
        !self.on_disk.is_empty()
    }

    pub fn unsaved(&self) -> impl Iterator<Item = &Arc<Board>> {
        let pages = if self.is_modified() { &self.pages[..] } else { &[] };
        pages
            .iter()
            .filter(|page| self.on_disk.contains_key(&page.id))
            .map(|page| &page.squares.board)
    }

    pub fn mark_unsaved(&mut self) {
        self.on_disk = self.pages.iter().map(|page| (page.id, None)).collect();
    }

    pub fn mark_saved(&mut self) {
        self.on_disk.clear();
    }

    /// The judge format allows boards of size 0. They are kept, but cannot be opened.
    fn has_squares(&self, index: usize) -> bool {
        self.pages.get(index).is_some_and(|page| page.squares.board.size() > 0)
    }

    /// The next page that can be opened.
    pub fn neighbour(&self, direction: Direction) -> Option<usize> {
        match direction {
            Direction::Forward => {
                (self.page + 1..self.pages.len()).find(|&index| self.has_squares(index))
            }
            Direction::Backward => (0..self.page).rfind(|&index| self.has_squares(index)),
        }
    }

    /// False if that page cannot be opened.
    pub fn turn_to(&mut self, index: usize) -> bool {
        let can_open = self.has_squares(index);
        if can_open {
            self.page = index;
        }
        can_open
    }

    pub fn replace(&mut self, squares: Squares) {
        self.record(Change::Replace { index: self.page, squares });
    }

    /// As [`Self::replace`], but the undo of the last change takes this one back too, if it can.
    pub fn amend(&mut self, squares: Squares) {
        let extends_the_last =
            matches!(self.past.last(), Some(&Change::Replace { index, .. }) if index == self.page);
        self.replace(squares);
        if extends_the_last {
            self.past.pop();
        }
    }

    /// After the open page.
    pub fn insert(&mut self, board: Board) {
        let page = Page { id: self.next_id, squares: Squares::new(board) };
        self.next_id += 1;
        self.record(Change::Insert { index: self.page + 1, page });
    }

    /// The caller makes sure that the open page has a neighbour.
    pub fn remove(&mut self) {
        self.record(Change::Remove { index: self.page });
    }

    fn record(&mut self, change: Change) {
        let undo = self.apply(change);
        self.past.push(undo);
    }

    pub fn forget_the_future(&mut self) {
        self.future.clear();
    }

    /// False if there is nothing that way.
    pub fn undo_or_redo(&mut self, direction: Direction) -> bool {
        let Some(change) = self.history(direction).pop() else { return false };
        let way_back = self.apply(change);
        match direction {
            Direction::Backward => self.future.push(way_back),
            Direction::Forward => self.past.push(way_back),
        }
        true
    }

    fn history(&mut self, direction: Direction) -> &mut Vec<Change> {
        match direction {
            Direction::Backward => &mut self.past,
            Direction::Forward => &mut self.future,
        }
    }

    /// Turns to where the change is made, and returns the change that takes it back.
    fn apply(&mut self, change: Change) -> Change {
        match change {
            Change::Replace { index, squares } => {
                let new = squares.board.clone();
                let old = replace(&mut self.pages_mut()[index].squares, squares);
                self.compare_with_the_disk(
                    self.pages[index].id,
                    Some(old.board.clone()),
                    Some(new),
                );
                self.page = index;
                Change::Replace { index, squares: old }
            }
            Change::Insert { index, page } => {
                self.compare_with_the_disk(page.id, None, Some(page.squares.board.clone()));
                self.pages_mut().insert(index, page);
                self.page = index;
                Change::Remove { index }
            }
            Change::Remove { index } => {
                let page = self.pages_mut().remove(index);
                self.compare_with_the_disk(page.id, Some(page.squares.board.clone()), None);
                let mut nearest_first = (index..self.pages.len()).chain((0..index).rev());
                self.page = nearest_first.find(|&other| self.has_squares(other)).unwrap_or(0);
                Change::Insert { index, page }
            }
        }
    }

    /// For a page that has changed from `old` to `new`, where `None` is not to exist.
    fn compare_with_the_disk(
        &mut self,
        id: PageId,
        old: Option<Arc<Board>>,
        new: Option<Arc<Board>>,
    ) {
        if *self.on_disk.entry(id).or_insert(old) == new {
            self.on_disk.remove(&id);
        }
    }
}
