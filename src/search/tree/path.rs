//! Naming a node of the tree, and telling whether the search has been there.
//!
//! A search visits nodes in the dictionary order of their paths. So its own path, and how far along
//! the next line it has got, divide the whole tree into what is done and what is to come.

use crate::search::engine::{Last, Search};

/// For each queen from the top, how far along her line she stands.
pub type Path = Vec<u8>;

/// Where a search is in its tree.
///
/// Say that queens stand in columns 1 and 3, and columns 0 and 1 of the next row have been tried.
/// Then `path` is `[1, 3]` and `next_try` is 2.
#[derive(Clone, Debug, PartialEq)]
pub struct TreePosition {
    /// The queens that stand.
    pub path: Path,
    /// The first square of the next line that the search has not finished with.
    pub next_try: usize,
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NodeStatus {
    Done,
    /// Its queen stands now.
    Current,
    ToCome,
}

impl TreePosition {
    /// How far along its line the search has got at this depth of its own path.
    pub fn reached_at(&self, depth: usize) -> usize {
        self.path.get(depth).map_or(self.next_try, |&index| index.into())
    }

    /// Of a node, or of a refused try.
    pub fn status_of(&self, path: &[u8]) -> NodeStatus {
        let shared = self.path.iter().zip(path).take_while(|(own, other)| own == other).count();
        // The first queen in which the node differs from the search decides.
        match path.get(shared) {
            None => NodeStatus::Current,
            Some(&index) if usize::from(index) < self.reached_at(shared) => NodeStatus::Done,
            Some(_) => NodeStatus::ToCome,
        }
    }

    /// Whether the search has seen all that there is at and below a node.
    pub fn has_explored(&self, path: &[u8], board_size: usize) -> bool {
        let has_tried_the_whole_line = self.next_try >= board_size || self.is_finished;
        self.status_of(path) == NodeStatus::Done || (path == self.path && has_tried_the_whole_line)
    }
}

impl Search {
    pub fn position(&self) -> TreePosition {
        let filled = &self.choices[..self.depth];
        let path = filled.iter().map(|choice| self.node.column(choice.slot) as u8).collect();
        let next_try = match self.last {
            Last::Start | Last::Place => 0,
            Last::Refuse(column) | Last::Lift(column) => column + 1,
            Last::Dead | Last::Solution => self.order().size,
        };
        TreePosition { path, next_try, is_finished: self.is_finished() }
    }
}
