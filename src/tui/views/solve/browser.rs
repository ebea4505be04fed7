//! A selected solution and its neighbours, out of a sequence of any length.
//!
//! Only a window around the selection is kept. Streamed solutions are taken in as they pass
//! through it, and whatever else it comes to need is fetched again, so every solution stays
//! reachable in fixed memory. The owner of a browser says how to fetch from its sequence.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::board::SolutionNumber;
use crate::tui::jobs::Job;

/// How far to each side is kept.
const KEPT: u128 = 500;
/// More than a page, so that paging never waits.
const PAST_A_PAGE: u128 = 150;

/// An `Item` is a solution with whatever goes with it.
pub struct Browser<Item> {
    selected: SolutionNumber,
    window: BTreeMap<SolutionNumber, Item>,
    fetch: Option<Fetch>,
}

struct Fetch {
    around: RangeInclusive<SolutionNumber>,
    /// `None` once it is done. It is not repeated until the selection moves.
    job: Option<Job>,
}

pub struct FetchRequest<Item> {
    pub wanted: SolutionNumber,
    pub around: RangeInclusive<SolutionNumber>,
    /// The nearest known solution, to walk from.
    pub anchor: Option<(SolutionNumber, Item)>,
}

pub enum Fetched<Item> {
    Solutions(Vec<(SolutionNumber, Item)>),
    /// The sequence has no solution here or later. Nothing more is sent.
    PastTheEnd(SolutionNumber),
    Done,
}

impl<Item: Clone> Browser<Item> {
    pub fn new(selected: SolutionNumber) -> Self {
        Self { selected, window: BTreeMap::new(), fetch: None }
    }

    pub fn selected(&self) -> SolutionNumber {
        self.selected
    }

    fn get(&self, place: SolutionNumber) -> Option<&Item> {
        self.window.get(&place)
    }

    /// The selected one, if it has come.
    pub fn solution(&self) -> Option<&Item> {
        self.get(self.selected)
    }

    /// The selected one, or else the nearest that has come.
    pub fn nearest(&self) -> Option<(SolutionNumber, &Item)> {
        let before = self.window.range(..=self.selected).next_back();
        let after = self.window.range(self.selected..).next();
        let candidates = before.into_iter().chain(after).map(|(&place, item)| (place, item));
        candidates.min_by_key(|(place, _)| place.distance(self.selected))
    }

    pub fn select(&mut self, place: SolutionNumber) {
        self.selected = place;
        self.fetch.take_if(|fetch| fetch.job.is_none() || !fetch.around.contains(&place));
    }

    /// Stops a fetch, which may be counting for ever.
    pub fn stop_fetching(&mut self) {
        self.fetch = None;
    }

    fn around(&self, reach: u128) -> RangeInclusive<SolutionNumber> {
        self.selected.minus(reach)..=self.selected.plus(reach)
    }

    pub fn is_fetching(&self) -> bool {
        self.fetch.as_ref().is_some_and(|fetch| fetch.job.is_some())
    }

    /// Keeps those that are near the selection.
    pub fn take_in(&mut self, solutions: Vec<(SolutionNumber, Item)>) {
        let kept = self.around(KEPT);
        self.window.extend(solutions.into_iter().filter(|(place, _)| kept.contains(place)));
        if self.window.len() as u128 > 3 * KEPT {
            self.window.retain(|place, _| kept.contains(place));
        }
    }

    /// Takes in what a fetch has sent. Returns the place that it has found to be past the end, if any.
    pub fn take_in_fetched(&mut self, fetched: Fetched<Item>) -> Option<SolutionNumber> {
        match fetched {
            Fetched::Solutions(solutions) => self.take_in(solutions),
            Fetched::Done => self.end_fetch(),
            Fetched::PastTheEnd(place) => {
                self.end_fetch();
                return Some(place);
            }
        }
        None
    }

    fn end_fetch(&mut self) {
        if let Some(fetch) = &mut self.fetch {
            fetch.job = None;
        }
    }

    /// Starts a fetch if a solution near the selection is missing, up to the `last` that there is.
    pub fn fill_up_to(
        &mut self,
        last: SolutionNumber,
        start: impl FnOnce(FetchRequest<Item>) -> Job,
    ) {
        if self.fetch.is_some() || self.selected > last {
            return;
        }
        let within = |reach| self.selected.minus(reach)..=self.selected.plus(reach).min(last);
        let needed = within(PAST_A_PAGE);
        if needed.start().through(*needed.end()).all(|place| self.window.contains_key(&place)) {
            return;
        }
        let around = within(KEPT);
        let anchor = self.nearest().map(|(place, item)| (place, item.clone()));
        let job = start(FetchRequest { wanted: self.selected, around: around.clone(), anchor });
        self.fetch = Some(Fetch { around, job: Some(job) });
    }
}
