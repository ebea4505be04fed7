//! A selected solution and its neighbours, out of any number.
//!
//! Only a window around the selection is kept. Streamed solutions are taken in as they pass
//! through it, and whatever else it comes to need is fetched again, so every solution stays
//! reachable in fixed memory.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use crate::board::{Board, Solution};
use crate::tui::jobs::fetch::{self, Fetched, Request};
use crate::tui::jobs::{Batch, Job, Jobs};

/// How far to each side is kept.
const KEPT: u128 = 500;
/// How far to each side is needed: more than a page, so that paging never waits.
const NEEDED: u128 = 150;
/// As many as a list on the screen can show.
const IN_SIGHT: u128 = 40;
/// Up to this distance, walking from a known solution beats counting.
const WALKABLE: u128 = 50_000;

pub struct Browser {
    /// Counted from 1.
    selected: u128,
    pub is_following: bool,
    window: BTreeMap<u128, Solution>,
    fetch: Option<Fetch>,
}

struct Fetch {
    around: RangeInclusive<u128>,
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
        Self { selected: 1, is_following, window: BTreeMap::new(), fetch: None }
    }

    pub fn selected(&self) -> u128 {
        self.selected
    }

    pub fn get(&self, number: u128) -> Option<&Solution> {
        self.window.get(&number)
    }

    pub fn solution(&self) -> Option<&Solution> {
        self.get(self.selected)
    }

    pub fn select(&mut self, number: u128) {
        // The headroom keeps the arithmetic around the selection from overflowing.
        self.selected = number.clamp(1, u128::MAX / 2);
        self.fetch.take_if(|fetch| fetch.job.is_none() || !fetch.around.contains(&self.selected));
    }

    /// Stops a fetch, which may be counting for ever.
    pub fn stop_fetching(&mut self) {
        self.fetch = None;
    }

    fn around(&self, reach: u128) -> RangeInclusive<u128> {
        self.selected.saturating_sub(reach).max(1)..=self.selected + reach
    }

    pub fn take_in(&mut self, batch: Batch) {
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

    /// Fetches what is missing near the selection, up to solution number `last`.
    pub fn fill_up_to(&mut self, last: u128, jobs: &Jobs, board: &Board) {
        let needed = self.around(if self.is_following { 1 } else { NEEDED });
        let is_whole = (*needed.start()..=last.min(*needed.end()))
            .all(|number| self.window.contains_key(&number));
        if is_whole || self.fetch.is_some() || self.selected > last {
            return;
        }
        let (wanted, kept) = (self.selected, self.around(KEPT));
        let around = *kept.start()..=last.min(*kept.end());
        let nearest = self.window.iter().min_by_key(|(number, _)| number.abs_diff(wanted));
        let anchor = nearest
            .filter(|(number, _)| number.abs_diff(wanted) <= WALKABLE)
            .map(|(&number, solution)| (number, solution.clone()));
        let job =
            fetch::start(jobs, board.clone(), Request { wanted, around: around.clone(), anchor });
        self.fetch = Some(Fetch { around, job: Some(job) });
    }
}
