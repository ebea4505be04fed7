//! Which solution is selected, and which is on the board meanwhile.

use std::time::{Duration, Instant};

use super::run::Run;
use super::side_list::{Listed, Sequence, SideList};
use crate::board::{Solution, SolutionNumber};
use crate::search::Direction;

impl Run {
    pub(super) fn total(&self) -> Option<u128> {
        if self.is_finished { Some(self.found) } else { self.outlook.count.known().copied() }
    }

    /// The total, or else its estimate.
    pub(super) fn rough_total(&self) -> Option<f64> {
        self.total().map(|total| total as f64).or(self.outlook.estimate)
    }

    /// Whether the board is so large that the next solution in order may never come.
    pub(super) fn is_large(&self) -> bool {
        const ALWAYS_QUICK_UP_TO: usize = 20;
        self.board.size() > ALWAYS_QUICK_UP_TO
    }

    pub(super) fn has_no_solution(&self) -> bool {
        self.is_finished && self.found == 0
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
        let has_waited = self.found == 0 || self.selected_at.elapsed() > PATIENCE;
        self.is_seeking() && self.is_large() && has_waited
    }

    pub(super) fn select(&mut self, number: SolutionNumber) {
        if let Some(solution) = self.browser.solution() {
            self.last_shown = Some((self.browser.selected(), solution.clone()));
        }
        self.side_list = None;
        self.has_stepped_back = false;
        self.selected_at = Instant::now();
        self.browser.is_following = false;
        self.browser.select(number.min(self.last()));
    }

    /// Where the selection is, in the list that is being stepped through.
    pub(super) fn place(&self) -> SolutionNumber {
        self.side_list.as_ref().map_or(self.browser.selected(), |list| list.browser.selected())
    }

    /// The solution at a place in that list, if it has come.
    pub(super) fn at(&self, place: SolutionNumber) -> Option<&Solution> {
        match &self.side_list {
            Some(list) => Some(&list.browser.get(place)?.solution),
            None => self.browser.get(place),
        }
    }

    /// The neighbour from which the selection has stepped, or else the one above it.
    pub(super) fn shown_before(&self) -> Option<&Solution> {
        self.at(self.place())?;
        self.at(if self.has_stepped_back {
            self.place().plus(1)
        } else {
            self.place().previous()?
        })
    }

    pub(super) fn go_to_place(&mut self, place: SolutionNumber) {
        let left = self.place();
        match &mut self.side_list {
            Some(list) => list.select(place),
            None => self.select(place),
        }
        self.has_stepped_back = left == place.plus(1);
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

    pub(super) fn follow(&mut self) {
        let newest = SolutionNumber::last_of(self.found).unwrap_or(SolutionNumber::FIRST);
        self.select(newest);
        self.browser.is_following = true;
    }

    pub(super) fn shows_only_distinct(&self) -> bool {
        self.side_list.as_ref().is_some_and(|list| list.sequence == Sequence::Distinct)
    }

    /// Leaving the distinct solutions stays on the one that is shown.
    pub(super) fn toggle_distinct(&mut self) {
        if !self.shows_only_distinct() {
            self.browser.is_following = false;
            self.side_list = Some(SideList::new(Sequence::Distinct));
        } else if let Some((_, listed)) = self.shown_of_side_list()
            && let Listed { number: Some(number), solution } = listed.clone()
        {
            self.select(number);
            self.browser.take_in_newest(vec![(number, solution)]);
        } else {
            self.select(SolutionNumber::FIRST);
        }
    }
}
