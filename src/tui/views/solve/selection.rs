//! Which solution is selected, and which is on the board meanwhile.

use std::time::{Duration, Instant};

use super::density::SLICES;
use super::fetch;
use super::run::{Located, Run};
use super::side_list::{Sequence, SideList};
use crate::board::SolutionNumber;
use crate::search::Direction;
use crate::tui::jobs::Jobs;
use crate::tui::store::export::Listed;

/// As a share of the timeline. It is less than a column of any screen.
const PRECISION_OF_A_CLICK: f64 = 0.001;

pub struct NotCounted;

impl Run {
    pub(super) fn total(&self) -> Option<u128> {
        if self.is_finished() { Some(self.found) } else { self.outlook.count.known().copied() }
    }

    /// The total, or else its estimate.
    pub(super) fn rough_total(&self) -> Option<f64> {
        self.total().map(|total| total as f64).or(self.outlook.estimate)
    }

    pub(super) fn has_no_solution(&self) -> bool {
        self.total() == Some(0)
    }

    /// The highest number that may be selected.
    pub(super) fn last(&self) -> SolutionNumber {
        match self.total() {
            Some(total) => SolutionNumber::last_of(total).unwrap_or(SolutionNumber::FIRST),
            None => SolutionNumber::MAX,
        }
    }

    /// The solution on the board. Until the selected one comes, that is the last one shown, or any.
    pub fn shown(&self) -> Option<Listed> {
        if let Some((_, listed)) = self.shown_of_side_list() {
            return Some(listed.clone());
        }
        if let Some(solution) = self.browser.solution() {
            return Some(Listed {
                number: Some(self.browser.selected()),
                solution: solution.clone(),
            });
        }
        if let Some((number, solution)) = self.last_shown.clone() {
            return Some(Listed { number: Some(number), solution });
        }
        Some(Listed { number: None, solution: self.outlook.witness.clone()? })
    }

    /// The side list's solution on the board, with its place in that list.
    pub(super) fn shown_of_side_list(&self) -> Option<(SolutionNumber, &Listed)> {
        self.side_list.as_ref()?.browser.nearest()
    }

    /// Whether the selected solution has yet to be found.
    pub(super) fn is_seeking(&self) -> bool {
        self.browser.solution().is_none() && !self.has_no_solution()
    }

    /// Whether the selected solution of a large board is not coming soon.
    fn is_stuck(&self) -> bool {
        const PATIENCE: Duration = Duration::from_millis(500);
        let has_waited = self.last_shown.is_none() || self.selected_at.elapsed() > PATIENCE;
        self.is_seeking() && fetch::is_large(&self.board) && has_waited
    }

    pub(super) fn select(&mut self, number: SolutionNumber) {
        if let Some(solution) = self.browser.solution() {
            self.last_shown = Some((self.browser.selected(), solution.clone()));
        }
        self.side_list = None;
        self.locating = None;
        self.selected_at = Instant::now();
        self.browser.select(number.min(self.last()));
    }

    /// Where the selection is, in the list that is being stepped through.
    pub(super) fn place(&self) -> SolutionNumber {
        self.side_list.as_ref().map_or(self.browser.selected(), |list| list.browser.selected())
    }

    pub(super) fn go_to_place(&mut self, place: SolutionNumber) {
        match &mut self.side_list {
            Some(list) => list.select(place),
            None => self.select(place),
        }
    }

    /// The error is for a list whose end is unknown, or too far to sift to.
    pub(super) fn go_to_the_end(&mut self) -> Result<(), NotCounted> {
        const MOST_TO_SIFT: u128 = 1_000_000;
        let total = self.total().ok_or(NotCounted)?;
        match &mut self.side_list {
            Some(list) if list.sequence == Sequence::Distinct && total <= MOST_TO_SIFT => {
                // The fetch meets the end on its way, and the selection comes back to that.
                list.select(SolutionNumber::after(total));
            }
            Some(_) => return Err(NotCounted),
            None => self.select(self.last()),
        }
        Ok(())
    }

    /// To the first solution from this slice of the timeline on. The error is for a board that is
    /// too large to tell which that is.
    pub(super) fn go_to_slice(&mut self, slice: usize, jobs: &Jobs) -> Result<(), NotCounted> {
        let before = self.density.within(0..slice);
        if before < self.found || self.is_finished() || slice == 0 {
            self.select(SolutionNumber::after(before));
            return Ok(());
        }
        self.total().ok_or(NotCounted)?;
        let board = self.board.clone();
        let branch = self
            .ruler
            .branch_at(slice as f64 / SLICES as f64 + PRECISION_OF_A_CLICK, PRECISION_OF_A_CLICK);
        self.locating = Some(jobs.spawn("locate", move |link| {
            link.send(Located(SolutionNumber::after(link.solver.count_before(&board, &branch)?)))
        }));
        Ok(())
    }

    pub(super) fn step(&mut self, direction: Direction, by: u128) {
        match direction {
            Direction::Forward if self.side_list.is_none() && self.is_stuck() => {
                self.side_list = Some(SideList::new(Sequence::AnyOrder));
            }
            Direction::Forward => self.go_to_place(self.place().plus(by)),
            Direction::Backward => self.go_to_place(self.place().minus(by)),
        }
    }

    pub(super) fn shows_only_distinct(&self) -> bool {
        self.side_list.as_ref().is_some_and(|list| list.sequence == Sequence::Distinct)
    }

    /// Leaving the distinct solutions stays on the one that is shown.
    pub(super) fn toggle_distinct(&mut self) {
        if !self.shows_only_distinct() {
            self.side_list = Some(SideList::new(Sequence::Distinct));
        } else if let Some((_, listed)) = self.shown_of_side_list()
            && let Listed { number: Some(number), solution } = listed.clone()
        {
            self.select(number);
            self.browser.take_in(vec![(number, solution)]);
        } else {
            self.select(SolutionNumber::FIRST);
        }
    }
}
