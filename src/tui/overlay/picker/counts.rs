//! How many solutions the boards in sight have.

use std::collections::HashMap;
use std::sync::Arc;

use crate::board::Board;
use crate::search::Figure;
use crate::survey::{Answer, quick_count};
use crate::tui::jobs::{Job, Jobs};

#[derive(Default)]
pub struct Counts {
    finished: HashMap<Arc<Board>, Answer<Figure>>,
    counter: Option<Counter>,
}

/// One board is counted at a time, so that the next is always the one that is wanted most.
struct Counter {
    board: Arc<Board>,
    job: Job<Answer<Figure>>,
}

impl Counts {
    pub fn of(&self, board: &Board) -> Answer<Figure> {
        self.finished.get(board).cloned().unwrap_or_default()
    }

    /// Works on the first of these boards that has no count yet, and on nothing else.
    pub fn want(&mut self, boards: &[Arc<Board>], jobs: &Jobs) {
        let next = boards.iter().find(|&board| !self.finished.contains_key(board));
        if next == self.counter.as_ref().map(|counter| &counter.board) {
            return;
        }
        self.counter = next.map(|board| {
            let counted = board.clone();
            let job =
                jobs.spawn("glance", move |link| link.send(quick_count(&link.solver, &counted)));
            Counter { board: board.clone(), job }
        });
    }

    pub fn is_working(&self) -> bool {
        self.counter.is_some()
    }

    /// Takes in a count, and says whether one has come.
    pub fn poll(&mut self) -> bool {
        let Some(counter) = &self.counter else { return false };
        let Some(count) = counter.job.arrived().next() else { return false };
        self.finished.insert(counter.board.clone(), count);
        self.counter = None;
        true
    }
}
