//! Queens in fractions: each row's queen spread thinly over its squares.
//!
//! A line that holds more than one queen in all has its shares scaled down and its *toll* raised,
//! over and over (iterative proportional fitting, or Sinkhorn scaling). If the board has room for
//! fractional queens the shares settle, and then say where whole queens are likely to stand. If it
//! has none the tolls rise without end, and become the proof that [`super::tolls`] checks.
//!
//! The shares decide which solution is found, so they must be the same on every machine. That is
//! why `exp` and `log` come from `libm` and not from the system.

use super::Problem;
use super::tolls::{Candidate, Family, Tolls};
use crate::board::{Colour, Position};

#[derive(Clone)]
pub struct Spread {
    /// Row by row, and all of black's before white's.
    candidates: Vec<Candidate>,
    /// How much of a queen each candidate is.
    shares: Vec<f64>,
    families: &'static [Family],
    tolls: Tolls,
    /// The tolls before the last round of [`Self::settle`].
    earlier_tolls: Tolls,
    rounds: u32,
}

impl Spread {
    pub fn even(problem: &Problem) -> Self {
        let candidates = Candidate::all(problem);
        let tolls = Tolls::none(problem.size());
        Self {
            shares: vec![1.0; candidates.len()],
            candidates,
            families: if problem.has_two_colours() { &Family::ALL } else { &Family::LINES },
            earlier_tolls: tolls.clone(),
            tolls,
            rounds: 0,
        }
    }

    /// How often [`Self::settle`] has been called.
    pub fn rounds(&self) -> u32 {
        self.rounds
    }

    /// True only if the problem has no solution.
    pub fn is_priced_out(&self) -> bool {
        self.tolls.are_too_dear_for(&self.candidates)
    }

    /// As [`Self::level`], but the tolls first go on the way that they were going (Nesterov's
    /// momentum). A board that is a twentieth of a queen short then takes a thousand rounds, and
    /// not tens of thousands.
    pub fn settle(&mut self) -> f64 {
        self.rounds += 1;
        let momentum = f64::from(self.rounds) / f64::from(self.rounds + 3);
        for &family in self.families {
            for (toll, earlier) in
                self.tolls[family].iter_mut().zip(&mut self.earlier_tolls[family])
            {
                let ahead = *toll + momentum * (*toll - *earlier);
                *earlier = *toll;
                *toll = ahead.max(family.least_toll());
            }
        }
        self.share_by_price();
        self.level()
    }

    /// Gives each square the less of its row's queen, the dearer it is.
    fn share_by_price(&mut self) {
        /// A share that fell to zero could never be scaled up again.
        const MOST_EXTRA: f64 = 100.0;
        self.shares.clear();
        for row in Candidate::by_row(&self.candidates) {
            let start = self.shares.len();
            self.shares.extend(row.iter().map(|candidate| self.tolls.price(candidate)));
            let prices = &mut self.shares[start..];
            let cheapest = prices.iter().copied().fold(f64::INFINITY, f64::min);
            for price in prices {
                *price = libm::exp(-(*price - cheapest).min(MOST_EXTRA));
            }
        }
    }

    /// Scales each family of lines in turn. Returns how much of a queen that moved in all, beyond
    /// filling the rows: nothing once the shares have settled.
    pub fn level(&mut self) -> f64 {
        self.scale(Family::Row);
        self.families[1..].iter().map(|&family| self.scale(family)).sum()
    }

    /// Brings each line to one queen, or as near as its toll allows.
    fn scale(&mut self, family: Family) -> f64 {
        let tolls = &mut self.tolls[family];
        let mut loads = vec![0.0; tolls.len()];
        for (candidate, share) in self.candidates.iter().zip(&self.shares) {
            loads[candidate.line(family)] += share;
        }
        let mut moved = 0.0;
        let mut factors = vec![1.0; tolls.len()];
        for ((&load, toll), factor) in loads.iter().zip(tolls).zip(&mut factors) {
            let has_room = load <= 1.0 && *toll == family.least_toll();
            if has_room || !load.is_normal() {
                continue;
            }
            let raised = *toll + libm::log(load);
            *factor = if raised < family.least_toll() { libm::exp(*toll) } else { 1.0 / load };
            *toll = raised.max(family.least_toll());
            moved += (load - load * *factor).abs();
        }
        for (candidate, share) in self.candidates.iter().zip(&mut self.shares) {
            *share *= factors[candidate.line(family)];
        }
        moved
    }

    /// The shares of one colour alone, on the squares that it may still use.
    pub fn alone(&self, colour: Colour, problem: &Problem) -> Self {
        let mut alone = Self { families: &Family::LINES, ..self.clone() };
        alone.keep(|candidate| candidate.colour == colour && problem.allows(colour, candidate.at));
        alone
    }

    /// Leaves the shares of the other queens, when one stands here. For one colour.
    pub fn place(&mut self, queen: Position) {
        self.keep(|candidate| candidate.at != queen && !candidate.at.attacks(queen));
    }

    fn keep(&mut self, is_kept: impl Fn(&Candidate) -> bool) {
        let mut verdicts = self.candidates.iter().map(&is_kept);
        self.shares.retain(|_| verdicts.next() == Some(true));
        self.candidates.retain(is_kept);
    }

    pub fn shares(&self) -> impl Iterator<Item = (Position, f64)> {
        self.candidates.iter().map(|candidate| candidate.at).zip(self.shares.iter().copied())
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::board::{Board, Mode, Square, Symmetry};
    use crate::solver::Solver;
    use crate::solver::testing::{boards, plain_solutions, seeded};

    fn is_priced_out_within(rounds: usize, problem: &Problem) -> bool {
        let mut spread = Spread::even(problem);
        (0..rounds).any(|_| {
            spread.settle();
            spread.is_priced_out()
        })
    }

    /// A diamond, a triangle and a blocked cross. Each passes the matchings.
    fn crowded_boards() -> [Board; 3] {
        let shapes: [fn(usize, usize) -> bool; 3] = [
            |row, column| (2 * row).abs_diff(39) + (2 * column).abs_diff(39) <= 48,
            |row, column| column <= row + 13,
            |row, column| row.abs_diff(column).min((row + column).abs_diff(39)) > 5,
        ];
        shapes.map(|is_open| {
            Board::from_fn(40, |at| {
                if is_open(at.row, at.column) { Square::Open } else { Square::Blocked }
            })
        })
    }

    #[test]
    fn no_small_board_with_a_solution_is_priced_out() {
        let beyond_matching = Cell::new(0);
        let beyond_one_colour = Cell::new(0);
        let outcome = TestRunner::new(seeded(1000)).run(&boards(1..=7), |board| {
            let problem = Problem::new(&board);
            if is_priced_out_within(60, &problem) {
                assert_eq!(plain_solutions(&board), [], "{board}");
                let fits_alone = |&colour| !is_priced_out_within(60, &problem.alone(colour));
                let each_fits = problem.colours().iter().all(fits_alone);
                beyond_matching.update(|boards| boards + usize::from(problem.narrowed().is_some()));
                beyond_one_colour.update(|boards| boards + usize::from(each_fits));
            }
            Ok(())
        });
        assert!(outcome.is_ok(), "{outcome:?}");
        assert!(beyond_matching.get() > 0 && beyond_one_colour.get() > 0);
    }

    #[test]
    fn crowded_shapes_are_decided() {
        for board in crowded_boards() {
            assert!(Problem::new(&board).narrowed().is_some());
            assert_eq!(Solver::new().solve(&board), Ok(None));
            assert_eq!(Solver::new().count(&board), Ok(0));
        }
    }

    #[test]
    fn a_crowded_shape_with_a_solution_planted_in_it_is_not_priced_out() {
        for mode in [Mode::OneColour, Mode::TwoColours] {
            let open = Board::open(40).unwrap().with_mode(mode);
            let solution = Solver::new().solve(&open).unwrap().unwrap();
            for board in crowded_boards() {
                for symmetry in [Symmetry::Identity, Symmetry::Mirror, Symmetry::Clockwise] {
                    let planted = solution.transformed(symmetry);
                    let board = board.with(planted.queens().map(|(_, at)| at), Square::Open);
                    assert!(!is_priced_out_within(150, &Problem::new(&board.with_mode(mode))));
                }
            }
        }
    }

    #[test]
    fn settled_shares_fill_each_row_and_column_and_crowd_no_diagonal() {
        let board = Board::open(12).unwrap().with_mode(Mode::OneColour);
        let mut spread = Spread::even(&Problem::new(&board));
        assert!((0..500).any(|_| spread.settle() < 1e-4));
        let load = |is_on_line: &dyn Fn(Position) -> bool| -> f64 {
            spread.shares().filter(|&(at, _)| is_on_line(at)).map(|(_, share)| share).sum()
        };
        for line in 0..12 {
            assert!((load(&|at| at.row == line) - 1.0).abs() < 1e-3);
            assert!((load(&|at| at.column == line) - 1.0).abs() < 1e-3);
            assert!(load(&|at| at.row + at.column == line) < 1.001);
        }
    }
}
