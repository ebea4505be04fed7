//! Two colours by listing each one's placements and trying them in pairs.
//!
//! On a tight board a single placement is hard to find, and searching for both colours at once
//! multiplies the two efforts. Such a board has few placements, so listing them only adds.

use super::search::{Outcome, Search, Verdict, searcher};
use crate::board::{Colour, Solution};
use crate::solver::{Problem, Solver};

/// A board with more placements than this is loose enough for the other searches.
const MOST_PLACEMENTS: usize = 2000;

pub struct Pairing {
    /// Black's, then white's. One serves for both if they have the same squares.
    lists: Vec<List>,
    turns: usize,
}

struct List {
    /// `None` once every placement is found.
    search: Option<Box<dyn Search>>,
    found: Vec<Solution>,
}

impl Pairing {
    /// `None` with one colour.
    pub fn new(solver: &Solver, problem: &Problem) -> Option<Self> {
        let alike = problem.rival(Colour::Black)? == problem.masks(Colour::Black);
        let list = |&colour| List {
            search: Some(searcher(solver, &problem.alone(colour))),
            found: Vec::new(),
        };
        Some(Self {
            lists: problem.colours().iter().take(if alike { 1 } else { 2 }).map(list).collect(),
            turns: 0,
        })
    }

    pub fn advance(&mut self, nodes: usize) -> Verdict {
        self.turns += 1;
        let own = self.turns % self.lists.len();
        let rival = (self.turns + 1) % self.lists.len();
        let list = &mut self.lists[own];
        let Some(search) = list.search.as_mut().filter(|_| list.found.len() < MOST_PLACEMENTS)
        else {
            return Verdict::Pending;
        };
        match search.run(nodes) {
            Outcome::Unfinished => Verdict::Pending,
            Outcome::Exhausted => {
                list.search = None;
                let hopeless = list.found.is_empty() || self.lists[rival].search.is_none();
                if hopeless { Verdict::Known(None) } else { Verdict::Pending }
            }
            Outcome::Found => {
                let new = search.solution();
                list.found.push(new.clone());
                match self.lists[rival].found.iter().find(|old| old.is_apart_from(&new)) {
                    None => Verdict::Pending,
                    Some(old) if own == 0 => Verdict::Known(Some(new.paired_with(old))),
                    Some(old) => Verdict::Known(Some(old.paired_with(&new))),
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::board::Mode;
    use crate::solver::testing::{boards, is_solution, seeded};

    proptest! {
        #![proptest_config(seeded(300))]

        /// On boards this small the thorough search would always answer first.
        #[test]
        fn alone_it_reaches_the_right_verdict(board in boards(1..=8)) {
            let solver = Solver::new();
            let board = board.with_mode(Mode::TwoColours);
            let mut pairing = Pairing::new(&solver, &Problem::new(&board)).unwrap();
            let found = loop {
                if let Verdict::Known(found) = pairing.advance(7) {
                    break found;
                }
            };
            let solvable = solver.count(&board).unwrap() > 0;
            prop_assert_eq!(found.map(|found| is_solution(&board, &found)), solvable.then_some(true));
        }
    }
}
