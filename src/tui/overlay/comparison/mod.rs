//! The four searches side by side, which is also where one is chosen.

mod draw;

use super::actions::InMenu;
use super::choice::Choice;
use super::menu::moved;
use crate::board::Board;
use crate::search::{Growth, SearchCost, Strategy, compare};
use crate::tui::jobs::{Job, Jobs};
use crate::tui::keys::{Action, Key};

const SIZES: std::ops::RangeInclusive<usize> = 4..=16;

pub struct Comparison {
    pub chosen: Strategy,
    /// Empty until they have all been run.
    pub costs: Vec<SearchCost>,
    pub growth: Vec<Growth>,
    jobs: [Job<Finding>; 2],
}

enum Finding {
    Costs(Vec<SearchCost>),
    Growth(Vec<Growth>),
}

impl Comparison {
    pub fn start(jobs: &Jobs, board: &Board, chosen: Strategy) -> Self {
        let own = board.clone();
        let open = board.cleared();
        let jobs = [
            jobs.spawn("compare", move |link| {
                link.send(Finding::Costs(compare(&link.solver, &own)?))
            }),
            jobs.spawn("growth", move |link| {
                let grown = |size| link.solver.check().map(|()| Growth::of(&open.resized(size)));
                link.send(Finding::Growth(SIZES.map(grown).collect::<Result<_, _>>()?))
            }),
        ];
        Self { chosen, costs: Vec::new(), growth: Vec::new(), jobs }
    }

    pub fn awaits_answer(&self) -> bool {
        self.costs.is_empty() || self.growth.is_empty()
    }

    /// Says whether there was news.
    pub fn poll(&mut self) -> bool {
        let mut has_news = false;
        for finding in self.jobs.iter().flat_map(Job::arrived) {
            has_news = true;
            match finding {
                Finding::Costs(costs) => self.costs = costs,
                Finding::Growth(growth) => self.growth = growth,
            }
        }
        has_news
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Choice> {
        match InMenu::of_key(key.unshifted())? {
            InMenu::Run => Some(Choice::Search(self.chosen)),
            InMenu::Close => Some(Choice::Nothing),
            action => {
                self.chosen =
                    Strategy::ALL[moved(self.chosen as usize, Strategy::ALL.len(), action)];
                None
            }
        }
    }

    pub(super) fn choice(index: usize) -> Option<Choice> {
        Strategy::ALL.get(index).copied().map(Choice::Search)
    }
}
