//! Naming a node, and telling whether the search has been there.

use crate::search::engine::{Last, Search};

/// For each queen from the top, how far along her line she stands.
pub type Path = Vec<u8>;

/// Where a search is in its tree.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub path: Path,
    /// The tries at the end of the path that are over are those left of this one.
    pub passed: usize,
    pub is_finished: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Standing {
    Done,
    /// Its queen stands now.
    Current,
    ToCome,
}

impl Place {
    /// Of a node, or of a refused try.
    pub fn standing(&self, path: &[u8]) -> Standing {
        let shared = self.path.iter().zip(path).take_while(|(a, b)| a == b).count();
        let Some(&turn) = path.get(shared) else { return Standing::Current };
        let reached = self.path.get(shared).map_or(self.passed, |&index| index.into());
        if usize::from(turn) < reached { Standing::Done } else { Standing::ToCome }
    }

    /// Whether the search has seen all that there is at and below a node.
    pub fn has_explored(&self, path: &[u8], size: usize) -> bool {
        self.standing(path) == Standing::Done
            || (path == self.path && (self.passed >= size || self.is_finished))
    }
}

impl Search {
    pub fn place(&self) -> Place {
        let path =
            self.choices[..self.depth].iter().map(|choice| self.node.column(choice.slot) as u8);
        let passed = match self.last {
            Last::Start | Last::Place => 0,
            Last::Refuse(column) | Last::Lift(column) => column + 1,
            Last::Dead | Last::Solution => self.order().size,
        };
        Place { path: path.collect(), passed, is_finished: self.is_finished() }
    }
}
