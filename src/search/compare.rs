//! The searches side by side on one board. The same board gives the same figures everywhere.

use super::effort::{self, Effort, Figure};
use super::node::Rules;
use super::order::Strategy;
use crate::board::Board;
use crate::solver::{INSTANT_UP_TO, Random, Solver, Stopped};

/// The work that one search of a comparison may be given, in textbook queens.
const BUDGET: u64 = 30_000_000;

#[derive(Clone, Copy, Debug)]
pub struct SearchCost {
    pub strategy: Strategy,
    pub effort: Effort,
    /// The board's own, and so the same for every search.
    pub solutions: Figure,
    /// Queens placed at the first solution; `None` if there is none within the budget.
    pub first: Option<u64>,
}

pub fn compare(solver: &Solver, board: &Board) -> Result<Vec<SearchCost>, Stopped> {
    let mut measured = Vec::new();
    for strategy in Strategy::ALL {
        solver.check()?;
        let rules = Rules::new(board, strategy);
        let first = effort::placed_before_first(&rules, BUDGET / rules.order.cost_of_a_queen());
        measured.push((strategy, whole_effort(board, strategy, BUDGET), first));
    }
    let solutions = match measured.iter().find(|(_, effort, _)| effort.is_exact) {
        Some((_, effort, _)) => effort.figure(|effort| effort.solutions),
        None if board.size() <= INSTANT_UP_TO => {
            Figure { value: solver.count(board)? as f64, is_exact: true }
        }
        None => Figure { value: solver.estimate(board)?.unwrap_or(0.0), is_exact: false },
    };
    let cost = |(strategy, effort, first)| SearchCost { strategy, effort, solutions, first };
    Ok(measured.into_iter().map(cost).collect())
}

/// Counted if that takes no more than `budget`, and otherwise estimated.
pub fn whole_effort(board: &Board, strategy: Strategy, budget: u64) -> Effort {
    const POPULATION: usize = 4000;
    let rules = Rules::new(board, strategy);
    let queens = budget / rules.order.cost_of_a_queen();
    let estimate = effort::estimate(&rules, &rules.root, POPULATION, &mut Random::new(0));
    let is_worth_counting = !estimate.is_exact && estimate.placed < 2.0 * queens as f64;
    if !is_worth_counting {
        return estimate;
    }
    effort::count(&rules, &rules.root, queens).unwrap_or(estimate)
}

/// What each search costs on the open board of one size.
#[derive(Clone, Copy)]
pub struct Growth {
    pub size: usize,
    /// Queens placed, in the order of [`Strategy::ALL`].
    pub placed: [Figure; Strategy::ALL.len()],
}

impl Growth {
    pub fn of(open: &Board) -> Self {
        let placed =
            |strategy| whole_effort(open, strategy, BUDGET / 8).figure(|effort| effort.placed);

        Self { size: open.size(), placed: Strategy::ALL.map(placed) }
    }
}
