//! The boards being edited, with unlimited undo.
//!
//! Every input opened is kept as it was read. A point in history is then only a choice of input
//! and the boards that differ from it, so opening a file can be undone, and editing one board of
//! a hundred thousand copies only that one.

mod disk;

use std::collections::BTreeMap;
use std::path::Path;
use std::rc::Rc;

pub use disk::{Contents, Origin, Reading, modified, write_atomically};

use crate::board::Board;
use crate::format::SavedForm;
use crate::search::Direction;

/// Boards by their index in the input.
type Edits = BTreeMap<usize, Rc<Board>>;

pub struct Document {
    sources: Vec<Source>,
    now: Sheet,
    past: Vec<Sheet>,
    future: Vec<Sheet>,
}

struct Source {
    contents: Contents,
    /// The edits that are on disk.
    saved: Edits,
}

#[derive(Clone)]
struct Sheet {
    source: usize,
    edits: Edits,
    page: usize,
}

impl Source {
    fn board<'a>(&'a self, edits: &'a Edits, page: usize) -> &'a Board {
        edits.get(&page).map_or(&self.contents.boards[page], Rc::as_ref)
    }

    fn unsaved<'a>(&'a self, edits: &'a Edits) -> impl Iterator<Item = &'a Board> {
        let touched =
            edits.keys().chain(self.saved.keys().filter(|page| !edits.contains_key(page)));
        touched
            .filter(|&&page| self.board(edits, page) != self.board(&self.saved, page))
            .map(|&page| self.board(edits, page))
    }
}

impl Sheet {
    /// The judge format allows boards of size 0. They are kept, but there is nothing to show.
    fn first(source: usize, contents: &Contents) -> Self {
        Self {
            source,
            edits: Edits::new(),
            page: contents.boards.iter().position(|board| board.size() > 0).unwrap_or(0),
        }
    }
}

impl Document {
    pub fn new(contents: Contents) -> Self {
        Self {
            now: Sheet::first(0, &contents),
            sources: vec![Source { contents, saved: Edits::new() }],
            past: Vec::new(),
            future: Vec::new(),
        }
    }

    fn source(&self) -> &Source {
        &self.sources[self.now.source]
    }

    pub fn board(&self) -> &Board {
        self.source().board(&self.now.edits, self.now.page)
    }

    pub fn boards(&self) -> impl Iterator<Item = &Board> {
        (0..self.pages()).map(|page| self.source().board(&self.now.edits, page))
    }

    pub fn origin(&self) -> &Origin {
        &self.source().contents.origin
    }

    pub fn form_on_disk(&self) -> Option<SavedForm> {
        self.source().contents.form
    }

    /// Counted from 0.
    pub fn page(&self) -> usize {
        self.now.page
    }

    pub fn pages(&self) -> usize {
        self.source().contents.boards.len()
    }

    pub fn is_modified(&self) -> bool {
        self.source().unsaved(&self.now.edits).next().is_some()
    }

    /// Each input as it was last edited, latest input first. Opening another leaves its edits behind.
    fn latest(&self) -> impl Iterator<Item = (&Source, &Edits)> {
        let sheets = self.past.iter().chain([&self.now]);
        let last_of_each: BTreeMap<_, _> =
            sheets.map(|sheet| (sheet.source, &sheet.edits)).collect();
        last_of_each.into_iter().rev().map(|(source, edits)| (&self.sources[source], edits))
    }

    /// Every edited board that is not on disk.
    pub fn unsaved(&self) -> Vec<&Board> {
        self.latest().flat_map(|(source, edits)| source.unsaved(edits)).collect()
    }

    /// The latest file to have edits that are not on disk.
    pub fn unsaved_file(&self) -> Option<&Path> {
        let mut modified =
            self.latest().filter(|(source, edits)| source.unsaved(edits).next().is_some());
        modified.find_map(|(source, _)| source.contents.origin.path())
    }

    pub fn edit(&mut self, board: Board) {
        if board != *self.board() {
            self.checkpoint();
            self.amend(board);
        }
    }

    /// Extends the last edit, so that one undo takes back both.
    pub fn amend(&mut self, board: Board) {
        self.now.edits.insert(self.now.page, Rc::new(board));
    }

    pub fn open(&mut self, contents: Contents) {
        self.checkpoint();
        self.now = Sheet::first(self.sources.len(), &contents);
        self.sources.push(Source { contents, saved: Edits::new() });
    }

    fn checkpoint(&mut self) {
        self.past.push(self.now.clone());
        self.future.clear();
    }

    /// Undoes or redoes. False if there is nothing that way.
    pub fn undo_or_redo(&mut self, direction: Direction) -> bool {
        let (from, to) = match direction {
            Direction::Backward => (&mut self.past, &mut self.future),
            Direction::Forward => (&mut self.future, &mut self.past),
        };
        let Some(sheet) = from.pop() else { return false };
        let mut left = std::mem::replace(&mut self.now, sheet);
        if left.source == self.now.source {
            // The way back then shows the board that changes, whatever was paged to in between.
            left.page = self.now.page;
        }
        to.push(left);
        true
    }

    /// False if there is no board that way.
    pub fn turn_page(&mut self, direction: Direction) -> bool {
        let has_squares = |&page: &usize| self.source().contents.boards[page].size() > 0;
        let page = match direction {
            Direction::Forward => (self.now.page + 1..self.pages()).find(has_squares),
            Direction::Backward => (0..self.now.page).rfind(has_squares),
        };
        self.now.page = page.unwrap_or(self.now.page);
        page.is_some()
    }

    pub fn mark_saved(&mut self, origin: Origin) {
        let form = Some(SavedForm::of(self.boards()));
        let source = &mut self.sources[self.now.source];
        (source.contents.origin, source.contents.form, source.saved) =
            (origin, form, self.now.edits.clone());
    }
}
