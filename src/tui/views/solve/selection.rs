//! Which solution is selected, and which is on the board meanwhile.

use std::time::{Duration, Instant};

use super::run::Run;
use super::side_list::{Listed, Sequence, SideList};
use crate::board::SolutionNumber;
use crate::search::Direction;
use crate::text::{Count, Lang};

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
        self.selected_at = Instant::now();
        self.browser.is_following = false;
        self.browser.select(number.min(self.last()));
    }

    pub(super) fn step(&mut self, direction: Direction, by: u128) {
        let stepped = |from: SolutionNumber| match direction {
            Direction::Forward => from.plus(by),
            Direction::Backward => from.minus(by),
        };
        if let Some(list) = &mut self.side_list {
            list.select(stepped(list.browser.selected()));
        } else if direction == Direction::Forward && self.is_stuck() {
            self.side_list = Some(SideList::new(Sequence::AnyOrder));
        } else {
            self.select(stepped(self.browser.selected()));
        }
    }

    pub(super) fn follow(&mut self) {
        let newest = SolutionNumber::last_of(self.found).unwrap_or(SolutionNumber::FIRST);
        self.select(newest);
        self.browser.is_following = true;
    }

    /// `number` is as it was typed, from 1.
    pub(super) fn go_to(&mut self, number: u128, lang: Lang) -> Result<(), String> {
        if let Some(total) = self.total()
            && number > total
        {
            return Err(lang.only_so_many(Count(total)));
        }
        let number = SolutionNumber::from_one(number).ok_or_else(|| lang.numbered_from_one())?;
        self.select(number);
        Ok(())
    }

    pub(super) fn shows_only_distinct(&self) -> bool {
        self.side_list.as_ref().is_some_and(|list| list.sequence == Sequence::Distinct)
    }

    /// Leaving the essentially different solutions stays on the one that is shown.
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
