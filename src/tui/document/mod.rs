//! The boards being edited, with unlimited undo.
//!
//! Every input opened is kept with its own history, so opening a file can be undone. An edit
//! remembers only the board that it replaced.

mod contents;
mod disk;

use std::collections::BTreeMap;
use std::mem::replace;
use std::path::Path;

pub use contents::{Contents, Origin};
pub use disk::{Fingerprint, write_safely};

use crate::board::Board;
use crate::format::SavedForm;
use crate::search::Direction;

pub struct Document {
    now: OpenedInput,
    /// The inputs that undo and redo lead to, once the present one's own history runs out.
    earlier: Vec<OpenedInput>,
    later: Vec<OpenedInput>,
    revision: u64,
}

struct OpenedInput {
    contents: Contents,
    page: usize,
    /// For each page that is unsaved, the board that is on disk, if there is one.
    on_disk: BTreeMap<usize, Option<Board>>,
    past: Vec<Replaced>,
    future: Vec<Replaced>,
}

struct Replaced {
    page: usize,
    board: Board,
}

impl OpenedInput {
    fn new(contents: Contents) -> Self {
        let page = contents.first_page();
        Self { contents, page, on_disk: BTreeMap::new(), past: Vec::new(), future: Vec::new() }
    }

    /// Turns to a page and puts a board there.
    fn put(&mut self, page: usize, board: Board) -> Replaced {
        self.page = page;
        let old = replace(&mut self.contents.boards[page], board);
        let on_disk = self.on_disk.entry(page).or_insert_with(|| Some(old.clone()));
        if on_disk.as_ref() == Some(&self.contents.boards[page]) {
            self.on_disk.remove(&page);
        }
        Replaced { page, board: old }
    }

    fn unsaved(&self) -> impl Iterator<Item = &Board> {
        self.on_disk.keys().map(|&page| &self.contents.boards[page])
    }

    fn history(&mut self, direction: Direction) -> &mut Vec<Replaced> {
        match direction {
            Direction::Backward => &mut self.past,
            Direction::Forward => &mut self.future,
        }
    }
}

impl Document {
    pub fn new(contents: Contents) -> Self {
        Self {
            now: OpenedInput::new(contents),
            earlier: Vec::new(),
            later: Vec::new(),
            revision: 0,
        }
    }

    pub fn board(&self) -> &Board {
        &self.now.contents.boards[self.now.page]
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        self.now.contents.boards.iter()
    }

    pub fn origin(&self) -> &Origin {
        &self.now.contents.origin
    }

    pub fn form_on_disk(&self) -> Option<SavedForm> {
        self.now.contents.form
    }

    /// Counted from 0.
    pub fn page(&self) -> usize {
        self.now.page
    }

    pub fn pages(&self) -> usize {
        self.now.contents.boards.len()
    }

    pub fn is_modified(&self) -> bool {
        !self.now.on_disk.is_empty()
    }

    /// Changes whenever [`Self::unsaved`] may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The latest first. Opening another input leaves the edits of the last behind.
    fn inputs(&self) -> impl Iterator<Item = &OpenedInput> {
        self.earlier.iter().chain([&self.now]).rev()
    }

    /// Every edited board that is not on disk.
    pub fn unsaved(&self) -> Vec<&Board> {
        self.inputs().flat_map(OpenedInput::unsaved).collect()
    }

    /// The latest file to have edits that are not on disk.
    pub fn unsaved_file(&self) -> Option<&Path> {
        self.inputs()
            .filter(|input| !input.on_disk.is_empty())
            .find_map(|input| input.contents.origin.path())
    }

    pub fn edit(&mut self, board: Board) {
        if board != *self.board() {
            self.forget_the_future();
            let replaced = self.now.put(self.now.page, board);
            self.now.past.push(replaced);
        }
    }

    /// Extends the last edit, so that one undo takes back both.
    pub fn amend(&mut self, board: Board) {
        if self.now.past.last().is_none_or(|last| last.page != self.now.page) {
            return self.edit(board);
        }
        self.forget_the_future();
        self.now.put(self.now.page, board);
    }

    pub fn open(&mut self, contents: Contents) {
        self.forget_the_future();
        self.earlier.push(replace(&mut self.now, OpenedInput::new(contents)));
    }

    fn forget_the_future(&mut self) {
        self.revision += 1;
        self.now.future.clear();
        self.later.clear();
    }

    /// Undoes or redoes. False if there is nothing that way.
    pub fn undo_or_redo(&mut self, direction: Direction) -> bool {
        self.revision += 1;
        let (from, to, back) = match direction {
            Direction::Backward => (&mut self.earlier, &mut self.later, Direction::Forward),
            Direction::Forward => (&mut self.later, &mut self.earlier, Direction::Backward),
        };
        if let Some(Replaced { page, board }) = self.now.history(direction).pop() {
            let replaced = self.now.put(page, board);
            self.now.history(back).push(replaced);
        } else if let Some(input) = from.pop() {
            to.push(replace(&mut self.now, input));
        } else {
            return false;
        }
        true
    }

    /// False if there is no board that way.
    pub fn turn_page(&mut self, direction: Direction) -> bool {
        let has_squares = |&page: &usize| self.now.contents.boards[page].size() > 0;
        let page = match direction {
            Direction::Forward => (self.now.page + 1..self.pages()).find(has_squares),
            Direction::Backward => (0..self.now.page).rfind(has_squares),
        };
        self.now.page = page.unwrap_or(self.now.page);
        page.is_some()
    }

    /// For boards that exist nowhere else.
    pub fn mark_unsaved(&mut self) {
        self.now.on_disk = (0..self.pages()).map(|page| (page, None)).collect();
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        self.revision += 1;
        self.now.contents.form = Some(SavedForm::of(self.boards()));
        self.now.contents.origin = origin;
        self.now.on_disk.clear();
    }
}
