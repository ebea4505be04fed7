//! Stepping through some other sequence than all the solutions in order.

use crate::board::{Board, Solution, SolutionNumber};
use crate::search::Direction;
use crate::solver::{Stopped, Symmetries};
use crate::tui::jobs::{Job, Jobs, Link};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    /// The first of each class of symmetric solutions.
    Distinct,
    /// Whichever come quickest, while the next in order does not come.
    Unnumbered,
}

type Entry = (Option<SolutionNumber>, Solution);

/// It keeps what has been stepped through, and its job waits on a full channel for the next step.
pub struct Detour {
    pub kind: Kind,
    seen: Vec<Entry>,
    wanted: usize,
    /// `None` is the end of the sequence.
    job: Option<Job<Option<Entry>>>,
}

impl Detour {
    pub fn start(jobs: &Jobs, board: &Board, kind: Kind) -> Self {
        let board = board.clone();
        let job = jobs.spawn("detour", move |link| {
            send_all(link, &board, kind).and_then(|()| link.send(None))
        });
        Self { kind, seen: Vec::new(), wanted: 0, job: Some(job) }
    }

    /// Its place in the sequence, counted from 1, and the solution.
    pub fn shown(&self) -> Option<(usize, &Entry)> {
        let index = self.wanted.min(self.seen.len().checked_sub(1)?);
        Some((index + 1, &self.seen[index]))
    }

    pub fn previous(&self) -> Option<&Solution> {
        Some(&self.seen[self.shown()?.0.checked_sub(2)?].1)
    }

    pub fn awaits_answer(&self) -> bool {
        self.job.is_some() && self.wanted >= self.seen.len()
    }

    pub fn step(&mut self, direction: Direction, by: usize) {
        self.wanted = if direction == Direction::Forward {
            self.wanted + by
        } else {
            self.wanted.saturating_sub(by)
        };
        self.poll();
    }

    /// Says whether there was news.
    pub fn poll(&mut self) -> bool {
        let before = (self.seen.len(), self.job.is_some());
        while self.awaits_answer()
            && let Some(entry) = self.job.as_ref().and_then(|job| job.arrived().next())
        {
            self.job.take_if(|_| entry.is_none());
            self.seen.extend(entry);
        }
        if self.job.is_none() {
            self.wanted = self.wanted.min(self.seen.len().saturating_sub(1));
        }
        before != (self.seen.len(), self.job.is_some())
    }
}

fn send_all(link: &Link<Option<Entry>>, board: &Board, kind: Kind) -> Result<(), Stopped> {
    if kind == Kind::Unnumbered {
        return link
            .solver
            .solutions_in_any_order(board)
            .try_for_each(|solution| link.send(Some((None, solution?))));
    }
    let symmetries = Symmetries::of(board);
    for (number, solution) in (0..).map(SolutionNumber::after).zip(link.solver.solutions(board)) {
        let solution = solution?;
        if symmetries.is_first_of_its_class(&solution) {
            link.send(Some((Some(number), solution)))?;
        }
    }
    Ok(())
}
