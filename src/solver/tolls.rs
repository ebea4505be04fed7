//! A proof that there is no placement, for shapes that crowd all the lines at once.
//!
//! Put a toll on each column and diagonal, and let a queen pay for the three that she stands on. A
//! placement uses no line twice, so it pays at most the sum of all tolls. If even the cheapest
//! square of each row adds up to more, there is no placement. A diamond or a triangle fails in this
//! way, though any two families of its lines can be matched.
//!
//! The tolls are a solution of the dual of the placement's linear-programming relaxation, and so a
//! certificate in the sense of Farkas' lemma.
//!
//! To find the tolls, each row's queen is spread thinly over its squares. A line that holds more
//! than one queen in all then has its shares scaled down and its toll raised, over and over
//! (iterative proportional fitting, or Sinkhorn scaling). The tolls only suggest a proof, which is
//! checked in whole numbers.

use super::Problem;
use super::masks::Masks;
use crate::board::{Axis, Position};

const TOLLED: [Axis; 3] = [Axis::Column, Axis::Slash, Axis::Backslash];

impl Problem {
    /// True only if some colour has no placement. It takes some milliseconds on the largest board.
    pub(super) fn is_priced_out(&self) -> bool {
        let mut masks: Vec<_> = self.colours().iter().map(|&colour| self.masks(colour)).collect();
        masks.dedup();
        masks.into_iter().any(is_priced_out)
    }
}

fn is_priced_out(masks: &Masks) -> bool {
    /// The shapes that we tried needed under fifty.
    const ROUNDS: usize = 100;
    let mut spread = Spread::even(masks);
    let mut tolls = TOLLED.map(|axis| vec![0.0; axis.lines(masks.size())]);
    (0..ROUNDS).any(|_| {
        let loads = spread.loads(Axis::Row);
        spread.divide(Axis::Row, &loads);
        for (axis, tolls) in TOLLED.into_iter().zip(&mut tolls) {
            let mut divisors = spread.loads(axis);
            for (divisor, toll) in divisors.iter_mut().zip(tolls) {
                // Every column is used, so its toll may be negative. A diagonal may stay empty.
                let least = if axis == Axis::Column { -100.0 } else { 0.0 };
                let raised = (*toll + divisor.ln()).max(least);
                *divisor = (raised - *toll).exp();
                *toll = raised;
            }
            spread.divide(axis, &divisors);
        }
        are_too_dear(&spread.squares, masks.size(), &tolls)
    })
}

/// Whether the cheapest squares of the rows cost more than all the tolls.
fn are_too_dear(squares: &[Position], size: usize, tolls: &[Vec<f64>; 3]) -> bool {
    let whole = |&toll: &f64| i64::from((toll * 1024.0) as i32);
    let tolls: [Vec<_>; 3] = tolls.each_ref().map(|tolls| tolls.iter().map(whole).collect());
    let price = |&at: &Position| -> i64 {
        TOLLED.iter().zip(&tolls).map(|(axis, tolls)| tolls[axis.index(at, size)]).sum()
    };
    let rows = squares.chunk_by(|a, b| a.row == b.row);
    rows.filter_map(|row| row.iter().map(price).min()).sum::<i64>() > tolls.iter().flatten().sum()
}

/// A share of a queen on each usable square.
struct Spread {
    size: usize,
    squares: Vec<Position>,
    shares: Vec<f64>,
}

impl Spread {
    fn even(masks: &Masks) -> Self {
        let squares: Vec<_> = masks.squares().collect();
        Self { size: masks.size(), shares: vec![1.0; squares.len()], squares }
    }

    /// How much of a queen each line of this family holds.
    fn loads(&self, axis: Axis) -> Vec<f64> {
        let mut loads = vec![0.0; axis.lines(self.size)];
        for (&at, share) in self.squares.iter().zip(&self.shares) {
            loads[axis.index(at, self.size)] += share;
        }
        loads
    }

    fn divide(&mut self, axis: Axis, divisors: &[f64]) {
        for (&at, share) in self.squares.iter().zip(&mut self.shares) {
            *share /= divisors[axis.index(at, self.size)];
        }
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use proptest::test_runner::TestRunner;

    use super::*;
    use crate::board::{Board, Square};
    use crate::solver::Solver;
    use crate::solver::testing::{boards, plain_solutions, seeded};

    #[test]
    fn no_board_with_a_solution_is_priced_out() {
        let beyond_matching = Cell::new(0);
        let outcome = TestRunner::new(seeded(1000)).run(&boards(1..=7), |board| {
            let problem = Problem::new(&board);
            if problem.is_priced_out() {
                assert_eq!(plain_solutions(&board), [], "{board}");
                beyond_matching.update(|boards| boards + usize::from(problem.narrowed().is_some()));
            }
            Ok(())
        });
        assert!(outcome.is_ok() && beyond_matching.get() > 0, "{outcome:?}");
    }

    #[test]
    fn a_diamond_a_triangle_and_a_blocked_cross_are_decided() {
        let shapes: [fn(usize, usize) -> bool; 3] = [
            |row, column| (2 * row).abs_diff(39) + (2 * column).abs_diff(39) <= 48,
            |row, column| column <= row + 13,
            |row, column| row.abs_diff(column).min((row + column).abs_diff(39)) > 5,
        ];
        for is_open in shapes {
            let square = |at: Position| {
                if is_open(at.row, at.column) { Square::Open } else { Square::Blocked }
            };
            let board = Board::from_fn(40, square);
            assert!(
                Problem::new(&board).narrowed().is_some() && Problem::new(&board).is_priced_out()
            );
            assert_eq!(Solver::new().solve(&board), Ok(None));
            assert_eq!(Solver::new().count(&board), Ok(0));
        }
    }
}
