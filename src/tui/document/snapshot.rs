//! The boards of an input as they were at one time.

use std::sync::Arc;

use super::squares::Squares;
use crate::board::Board;

/// Unlike its index, this stays with a page when others are added or deleted.
pub(super) type PageId = usize;

#[derive(Clone)]
pub(super) struct Page {
    pub id: PageId,
    pub squares: Squares,
}

/// It costs nothing to take, however many boards there are: the next edit copies the list, and
/// only if the snapshot is still held.
#[derive(Clone)]
pub struct Snapshot(pub(super) Arc<Vec<Page>>);

impl Snapshot {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    /// `page` is counted from 0.
    pub fn board(&self, page: usize) -> Option<&Arc<Board>> {
        self.0.get(page).map(|page| &page.squares.board)
    }
}
