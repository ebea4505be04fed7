//! The search that Solve shows. It is always at a real position of the textbook search.
//!
//! It gets there in one of two ways. It can *step*, as Watch does. Or it can *skim*: the solver
//! lists the next solutions, and the search leaps to the last of them, over the dead ends between.

use super::fetch::Batch;
use crate::board::{Board, Solution, SolutionNumber};
use crate::search::{Direction, Exposure, Goal, Search, Strategy};
use crate::solver::{Advance, Solutions, Solver, Stopped};

pub struct LiveSearch {
    pub search: Search,
    /// The solutions that have been found, and not yet taken away.
    pub harvest: Batch,
    pub is_finished: bool,
    /// Since the start.
    pub whole_exposure: Exposure,
    exposure: Exposure,
    found: u128,
    latest: Option<Solution>,
    /// What comes after `latest`, while it skims.
    lister: Option<Solutions>,
}

impl LiveSearch {
    pub fn new(board: &Board) -> Self {
        Self {
            search: Search::new(board, Strategy::Textbook),
            harvest: Batch::new(),
            is_finished: false,
            whole_exposure: Exposure::new(board.size(), &[]),
            exposure: Exposure::new(board.size(), &[]),
            found: 0,
            latest: None,
            lister: None,
        }
    }

    /// Takes at most so many steps, and returns how many.
    pub fn step(&mut self, most: u64, stops_at_a_solution: bool) -> u64 {
        let mut taken = 0;
        while taken < most && !self.is_finished {
            taken += self.step_towards_a_solution(most - taken);
            if self.harvest_where_it_stands() && stops_at_a_solution {
                break;
            }
        }
        self.take_a_sample();
        taken
    }

    /// Leaps over at most so many solutions, and returns how many. It returns in a moment, even
    /// if the next is far away.
    pub fn skim(&mut self, solver: &Solver, most: u64) -> Result<u64, Stopped> {
        let board = self.search.board();
        let lister = self.lister.get_or_insert_with(|| match &self.latest {
            Some(latest) => solver.solutions_after(board, latest),
            None => solver.solutions(board),
        });
        let mut taken = 0;
        while taken < most {
            match lister.advance()? {
                Advance::Found(solution) => {
                    self.harvest.push((SolutionNumber::after(self.found), solution.clone()));
                    self.found += 1;
                    taken += 1;
                }
                Advance::Working => break,
                Advance::Finished => {
                    self.is_finished = true;
                    break;
                }
            }
        }
        if taken > 0
            && let Some((number, solution)) = self.harvest.last()
        {
            self.search = self.search.at_solution(*number, solution);
            self.latest = Some(solution.clone());
            self.take_a_sample();
        }
        Ok(taken)
    }

    /// Gives the picture some steps while the solver looks for the next solution. If they reach it
    /// first, they wait there, because to restart the solver beyond it would waste its work.
    pub fn step_meanwhile(&mut self) {
        const SAMPLES: usize = 60;
        const STEPS_APART: u64 = 500;
        for _ in 0..SAMPLES {
            self.step_towards_a_solution(STEPS_APART);
            self.take_a_sample();
        }
    }

    /// True if the search stands at a solution that had not been found.
    pub fn harvest_where_it_stands(&mut self) -> bool {
        if !self.is_at_a_new_solution() {
            return false;
        }
        let solution = self.search.solution();
        self.harvest.push((SolutionNumber::after(self.found), solution.clone()));
        self.found += 1;
        self.latest = Some(solution);
        self.lister = None;
        true
    }

    /// Returns all that happened since the last call.
    pub fn end_the_exposure(&mut self) -> Exposure {
        let next = self.still_picture();
        std::mem::replace(&mut self.exposure, next)
    }

    pub fn still_picture(&self) -> Exposure {
        Exposure::new(self.search.order().size, &self.search.standing())
    }

    fn is_at_a_new_solution(&self) -> bool {
        self.search.solutions() > Some(self.found)
    }

    fn step_towards_a_solution(&mut self, most: u64) -> u64 {
        if self.is_at_a_new_solution() {
            return 0;
        }
        let taken =
            self.search.run(Direction::Forward, most, |search| search.is_at(Goal::Solution));
        self.is_finished = self.search.is_finished();
        taken
    }

    fn take_a_sample(&mut self) {
        let standing = self.search.standing();
        self.exposure.record(&standing);
        self.whole_exposure.record(&standing);
    }
}

#[cfg(test)]
mod tests {
    use proptest::{prop_assert, prop_assert_eq, proptest};

    use super::*;
    use crate::search::Sighting;
    use crate::search::testing::plain_positions;
    use crate::solver::Random;
    use crate::solver::testing::{boards, plain_solutions, seeded};

    proptest! {
        #![proptest_config(seeded(150))]

        #[test]
        fn each_frame_is_true_however_it_steps_and_skims(board in boards(4..=6), seed: u64) {
            let positions = plain_positions(&board, Strategy::Textbook);
            let mut random = Random::new(seed);
            let mut live = LiveSearch::new(&board);
            // It leaps over nothing, and so knows the number of the step at which a frame ends.
            let mut walked = Search::new(&board, Strategy::Textbook);
            let mut start = 0;
            while !live.is_finished {
                for _ in 0..random.below(5) {
                    match random.below(20) {
                        _ if live.is_finished => {}
                        0 => live.step_meanwhile(),
                        1..8 => _ = live.skim(&Solver::new(), 1 + random.below(3) as u64).unwrap(),
                        _ => _ = live.step(1 + random.below(300) as u64, random.below(2) == 0),
                    }
                }
                while (walked.position(), walked.step()) != (live.search.position(), live.search.step()) {
                    prop_assert!(walked.forward());
                }
                let end = walked.counted_steps().unwrap() as usize;
                let frame = &positions[start..=end];
                let exposure = live.end_the_exposure();
                for (at, _) in board.squares() {
                    match exposure.at(at) {
                        Some(Sighting::Steady(colour)) => prop_assert!(frame.iter().all(|queens| queens.contains(&(colour, at)))),
                        Some(Sighting::Passing { colour, .. }) => prop_assert!(frame.iter().any(|queens| queens.contains(&(colour, at)))),
                        None => {}
                    }
                }
                start = end;
            }
            let found: Vec<_> = live.harvest.into_iter().map(|(_, solution)| solution).collect();
            prop_assert_eq!(found, plain_solutions(&board));
        }
    }
}
