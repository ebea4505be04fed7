//! The boards being edited, with unlimited undo.
//!
//! Every input opened is kept with its own history, so opening a file can be undone.

mod contents;
mod disk;
mod fingerprint;
mod input;
mod loading;
mod pages;
mod source;
mod squares;
#[cfg(test)]
mod tests;

use std::mem::replace;
use std::path::Path;
use std::sync::Arc;

pub use contents::{Contents, Origin};
pub use disk::{ensure_regular, write_own_file, write_safely};
pub use fingerprint::Fingerprint;
use input::{Change, OpenedInput};
pub use pages::{Page, Pages};
pub use source::{Source, Unsettled};
use squares::Squares;

use crate::board::Board;
use crate::format::{ReadError, SavedForm};
use crate::search::Direction;
use crate::tui::jobs::Jobs;

pub struct Document {
    now: OpenedInput,
    /// The inputs that undo and redo lead to, once the present one's own history runs out.
    earlier: Vec<OpenedInput>,
    later: Vec<OpenedInput>,
    revision: u64,
    jobs: Jobs,
}

impl Document {
    pub fn new(contents: Contents, jobs: &Jobs) -> Self {
        Self {
            now: OpenedInput::new(contents, jobs),
            earlier: Vec::new(),
            later: Vec::new(),
            revision: 0,
            jobs: jobs.clone(),
        }
    }

    pub fn board(&self) -> &Board {
        self.now.page().board()
    }

    pub fn name(&self) -> Option<&str> {
        self.now.page().name.as_deref()
    }

    pub fn pages(&self) -> &Pages {
        &self.now.pages
    }

    pub fn origin(&self) -> &Origin {
        &self.now.origin
    }

    pub fn form_on_disk(&self) -> Option<SavedForm> {
        self.now.form
    }

    /// Counted from 0.
    pub fn page(&self) -> usize {
        self.now.index()
    }

    pub fn is_modified(&self) -> bool {
        self.now.is_modified()
    }

    pub fn is_loading(&self) -> bool {
        self.now.is_loading()
    }

    /// Takes in the boards that have been read, and says whether the open input has gained any. The
    /// error is what has stopped the reading of that input.
    pub fn poll(&mut self) -> Result<bool, ReadError> {
        let mut outcome = Ok(false);
        for input in self.earlier.iter_mut().chain(&mut self.later).chain([&mut self.now]) {
            let was_loading = input.is_loading();
            outcome = input.poll();
            self.revision += u64::from(was_loading != input.is_loading());
        }
        outcome
    }

    /// For when the app ends, so that each draft holds all of its file.
    pub fn finish_loading(&mut self) {
        let inputs = self.earlier.iter_mut().chain(&mut self.later).chain([&mut self.now]);
        inputs.filter(|input| input.is_modified()).for_each(OpenedInput::finish_loading);
        self.revision += 1;
    }

    /// Changes whenever [`Self::unsaved`] may have.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// The latest first. Opening another input leaves the edits of the last behind.
    fn inputs(&self) -> impl Iterator<Item = &OpenedInput> {
        self.earlier.iter().chain([&self.now]).rev()
    }

    /// The boards of every input that is not on disk.
    pub fn unsaved(&self) -> Vec<Arc<Board>> {
        let modified = self.inputs().filter(|input| input.is_modified());
        modified.flat_map(|input| input.pages.iter()).map(|page| page.board().clone()).collect()
    }

    /// The latest file to have edits that are not on disk.
    pub fn unsaved_file(&self) -> Option<&Path> {
        self.inputs().filter(|input| input.is_modified()).find_map(|input| input.origin.path())
    }

    /// For a change to some of the board's squares, or to its mode.
    pub fn edit(&mut self, board: Board) {
        self.put(self.now.page().squares.edited(board));
    }

    /// For another board altogether, to which the squares that were cut off this one do not belong.
    pub fn replace(&mut self, board: Board) {
        self.put(Squares::new(board));
    }

    /// Growing brings back the squares that shrinking cut off.
    pub fn resize(&mut self, size: usize) {
        self.put(self.now.page().squares.resized(size));
    }

    fn put(&mut self, squares: Squares) {
        self.put_page(Page { squares, ..self.now.page().clone() });
    }

    /// An empty name takes the name off.
    pub fn rename(&mut self, name: &str) {
        let name = Some(name.trim()).filter(|name| !name.is_empty()).map(Arc::from);
        self.put_page(Page { name, ..self.now.page().clone() });
    }

    fn put_page(&mut self, page: Page) {
        if page != *self.now.page() {
            self.record(Change::Replace { index: self.page(), page });
        }
    }

    fn record(&mut self, change: Change) {
        self.forget_the_future();
        self.now.record(change);
    }

    /// Extends the last edit, so that one undo takes back both.
    pub fn amend(&mut self, board: Board) {
        self.forget_the_future();
        let page = self.now.page();
        self.now.amend(Page { squares: page.squares.edited(board), ..page.clone() });
    }

    /// Puts a board after the open one, and turns to it.
    pub fn add_board(&mut self, board: Board) {
        self.record(Change::Insert { index: self.page() + 1, page: Page::new(board, None) });
    }

    /// False if the open board is the last that way.
    pub fn move_board(&mut self, direction: Direction) -> bool {
        let from = self.page();
        let to = match direction {
            Direction::Backward => from.checked_sub(1),
            Direction::Forward => Some(from + 1).filter(|&to| to < self.pages().len()),
        };
        if let Some(to) = to {
            self.record(Change::Move { from, to });
        }
        to.is_some()
    }

    /// False if it is the only one, which stays.
    pub fn delete_board(&mut self) -> bool {
        let ways = [Direction::Backward, Direction::Forward];
        let has_others = ways.into_iter().any(|way| self.now.neighbour(way).is_some());
        if has_others {
            self.record(Change::Remove { index: self.page() });
        }
        has_others
    }

    pub fn open(&mut self, contents: Contents) {
        self.forget_the_future();
        self.earlier.push(replace(&mut self.now, OpenedInput::new(contents, &self.jobs)));
    }

    fn forget_the_future(&mut self) {
        self.revision += 1;
        self.now.forget_the_future();
        self.later.clear();
    }

    /// Undoes or redoes. False if there is nothing that way.
    pub fn undo_or_redo(&mut self, direction: Direction) -> bool {
        self.revision += 1;
        if self.now.undo_or_redo(direction) {
            return true;
        }
        let (from, to) = match direction {
            Direction::Backward => (&mut self.earlier, &mut self.later),
            Direction::Forward => (&mut self.later, &mut self.earlier),
        };
        let Some(input) = from.pop() else { return false };
        to.push(replace(&mut self.now, input));
        true
    }

    pub fn has_page(&self, direction: Direction) -> bool {
        self.now.neighbour(direction).is_some()
    }

    /// False if there is no board that way.
    pub fn turn_page(&mut self, direction: Direction) -> bool {
        self.now.neighbour(direction).is_some_and(|page| self.turn_to(page))
    }

    /// False if that board has no squares to show.
    pub fn turn_to(&mut self, page: usize) -> bool {
        self.now.turn_to(page)
    }

    /// For boards that exist nowhere else.
    pub fn mark_unsaved(&mut self) {
        self.now.is_nowhere_else = true;
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        self.revision += 1;
        self.now.mark_saved(origin);
    }
}
