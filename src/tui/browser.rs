//! A selected solution and its neighbours, out of any number.
//!
//! Only a window around the selection is kept. Streamed solutions are taken in as they pass
//! through it, and whatever else it comes to need is fetched again, so every solution stays
//! reachable in fixed memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::board::{Solution, SolutionNumber};
use crate::tui::jobs::fetch::{self, Fetched, Request, Source};
use crate::tui::jobs::{Batch, Job, Jobs};

/// How far to each side is kept.
const KEPT: u128 = 500;
/// How far to each side is needed: more than a page, so that paging never waits.
const NEEDED: u128 = 150;
/// As many as a list on the screen can show.
const IN_SIGHT: u128 = 40;

pub struct Browser {
    selected: SolutionNumber,
    pub is_following: bool,
    window: BTreeMap<SolutionNumber, Solution>,
    fetch: Option<Fetch>,
}

struct Fetch {
    around: RangeInclusive<SolutionNumber>,
    /// `None` once it is done; a gap that remains is then past the last solution.
    job: Option<Job<Fetched>>,
}

pub enum News {
    None,
    Solutions,
    NoSuchSolution,
}

impl Browser {
    pub fn new(is_following: bool) -> Self {
        Self { selected: SolutionNumber::FIRST, is_following, window: BTreeMap::new(), fetch: None }
    }

    pub fn selected(&self) -> SolutionNumber {
        self.selected
    }

    pub fn get(&self, number: SolutionNumber) -> Option<&Solution> {
        self.window.get(&number)
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.get(self.selected)
    }

    pub fn select(&mut self, number: SolutionNumber) {
        self.selected = number;
        self.fetch.take_if(|fetch| fetch.job.is_none() || !fetch.around.contains(&self.selected));
    }

    /// Stops a fetch, which may be counting for ever.
    pub fn stop_fetching(&mut self) {
        self.fetch = None;
    }

    fn around(&self, reach: u128) -> RangeInclusive<SolutionNumber> {
        self.selected.minus(reach)..=self.selected.plus(reach)
    }

    /// Takes in what a search has just found, and follows it if that is wanted.
    pub fn take_in_newest(&mut self, batch: Batch) {
        if let Some(&(newest, _)) = batch.last().filter(|_| self.is_following) {
            self.select(newest);
        }
        self.take_in(batch);
    }

    fn take_in(&mut self, batch: Batch) {
        let kept = self.around(if self.is_following { IN_SIGHT } else { KEPT });
        self.window.extend(batch.into_iter().filter(|(number, _)| kept.contains(number)));
        if self.window.len() as u128 > 3 * KEPT {
            self.window.retain(|number, _| kept.contains(number));
        }
    }

    pub fn poll(&mut self) -> News {
        let arrived: Vec<_> =
            self.fetch.iter().flat_map(|fetch| &fetch.job).flat_map(Job::arrived).collect();
        let mut news = News::None;
        for fetched in arrived {
            news = News::Solutions;
            match fetched {
                Fetched::Solutions(batch) => self.take_in(batch),
                Fetched::Done => self.fetch.iter_mut().for_each(|fetch| fetch.job = None),
                Fetched::NoSuchSolution => {
                    self.fetch = None;
                    return News::NoSuchSolution;
                }
            }
        }
        news
    }

    /// Fetches what is missing near the selection, among the first `count` solutions.
    pub fn fill_up_to(&mut self, count: u128, jobs: &Jobs, source: Source) {
        let Some(last) = SolutionNumber::last_of(count) else { return };
        // A watched search may take long over each solution, and shows only one at a time.
        let (needed, fetched) = match (source, self.is_following) {
            (Source::Solver(_), false) => (NEEDED, KEPT),
            (Source::Solver(_), true) => (1, KEPT),
            (Source::Search(_), false) => (1, 8),
            (Source::Search(_), true) => (0, 0),
        };
        let needed = self.around(needed);
        let is_whole = needed
            .start()
            .through(last.min(*needed.end()))
            .all(|number| self.window.contains_key(&number));
        if is_whole || self.fetch.is_some() || self.selected > last {
            return;
        }
        let wanted = self.selected;
        let kept = self.around(fetched);
        let around = *kept.start()..=last.min(*kept.end());
        let nearest = self.window.iter().min_by_key(|(number, _)| number.distance(wanted));
        let anchor = nearest.map(|(&number, solution)| (number, solution.clone()));
        let job = fetch::start(jobs, source, Request { wanted, around: around.clone(), anchor });
        self.fetch = Some(Fetch { around, job: Some(job) });
    }
}
