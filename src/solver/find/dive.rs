//! A probe that follows the fractional queens of a [`Spread`].
//!
//! Near the size at which a shape leaves no solution, nearly every choice of the first queens is
//! wrong, and a search finds that out only at the bottom. A dive puts each queen where the share is
//! large and levels the shares again, until so few are left that a short search can finish.

use super::search::{Verdict, searcher};
use crate::board::{Colour, Position, Solution};
use crate::solver::spread::Spread;
use crate::solver::{Problem, Random, Solver};

const ROUNDS_FOR_EACH_QUEEN: usize = 5;
const NODES_TO_FINISH: usize = 20_000;
/// White gets this many dives, beyond those that black needed, before black is placed afresh.
const SPARE_DIVES: usize = 10;

/// Places black, and then white on the squares that black leaves.
pub struct Diver {
    random: Random,
    black: Option<Solution>,
    /// Counted up by black's dives, and down by white's.
    dives: usize,
}

impl Diver {
    pub fn new() -> Self {
        Self { random: Random::new(0), black: None, dives: 0 }
    }

    /// One dive, for one colour.
    pub fn advance(
        &mut self,
        solver: &Solver,
        problem: &Problem,
        spread: &Spread,
    ) -> Option<Solution> {
        let Some(black) = self.black.take() else {
            self.black = self.dive(solver, problem, spread, Colour::Black);
            self.dives += if self.black.is_some() { SPARE_DIVES } else { 1 };
            return self.black.take_if(|_| !problem.has_two_colours());
        };
        let mut rest = problem.clone();
        for (_, at) in black.queens() {
            rest.forbid(Colour::White, at);
        }
        if let Some(white) = self.dive(solver, &rest, spread, Colour::White) {
            return Some(black.paired_with(&white));
        }
        self.dives -= 1;
        if self.dives > 0 {
            self.black = Some(black);
        }
        None
    }

    fn dive(
        &mut self,
        solver: &Solver,
        problem: &Problem,
        spread: &Spread,
        colour: Colour,
    ) -> Option<Solution> {
        let mut spread = spread.alone(colour, problem);
        let mut masks = problem.masks(colour).clone();
        for _ in solver.tuning.searched_after_a_dive..problem.size() {
            for _ in 0..ROUNDS_FOR_EACH_QUEEN {
                spread.level();
            }
            let queen = self.likely_square(&spread)?;
            spread.place(queen);
            masks.place(queen);
        }
        match searcher(solver, &Problem::one_colour(&masks)).take_turn(NODES_TO_FINISH) {
            Verdict::Known(placement) => placement,
            Verdict::Pending => None,
        }
    }

    /// One with at least half the largest share, so that no two dives are alike.
    fn likely_square(&mut self, spread: &Spread) -> Option<Position> {
        const STEPS: usize = 1024;
        let mut luck = || (STEPS + self.random.below(STEPS)) as f64;
        let scores = spread.shares().map(|(at, share)| (at, share * luck()));
        scores.max_by(|(_, a), (_, b)| a.total_cmp(b)).map(|(at, _)| at)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::testing::{boards, is_solution, plain_solutions, seeded};

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn dives_find_solutions_and_nothing_else(board in boards(1..=7)) {
            let mut solver = Solver::new();
            solver.tuning.searched_after_a_dive = board.size().saturating_sub(2);
            let problem = Problem::new(&board);
            let spread = Spread::even(&problem);
            let mut diver = Diver::new();
            let found = (0..300).find_map(|_| diver.advance(&solver, &problem, &spread));
            match found {
                Some(found) => prop_assert!(is_solution(&board, &found)),
                // A dive never takes a square of small share, so it can miss rare solutions.
                None => prop_assert!(plain_solutions(&board).len() <= 4),
            }
        }
    }
}
