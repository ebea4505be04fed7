//! The two-colour count as a sum of independent terms, one for each square.
//!
//! ```text
//! solutions = all pairs - sum over squares of the pairs that first meet on that square
//! ```
//!
//! A term needs only the placements that have a queen on its square, and only their rows above it.
//! So it is about n times smaller than the whole, and has a column less to store. The terms depend
//! on the board alone, which is what lets shards of a count run on different machines.

use super::chunks::{self, Chunk};
use super::packed::{Nibbles, Packed};
use super::partners;
use crate::board::{Colour, MAX_SIZE, Position, Symmetry};
use crate::solver::placements::Plan;
use crate::solver::{Problem, Shard, Solver, Stopped};

/// The size at which whole placements outgrow [`Nibbles`], but those of a term still fit.
pub const BEST_SIZE: usize = Nibbles::COLUMNS + 1;

/// The shard's terms, signed. The first shard also has the number of all pairs.
pub fn sum(solver: &Solver, problem: &Problem, shard: Shard) -> Result<i128, Stopped> {
    let run = match problem.size() {
        ..BEST_SIZE => sum_as::<Nibbles, Nibbles>,
        BEST_SIZE => sum_as::<[u8; BEST_SIZE], Nibbles>,
        18..=24 => sum_as::<[u8; 24], [u8; 24]>,
        _ => sum_as::<[u8; 64], [u8; 64]>,
    };
    run(solver, problem, shard)
}

fn sum_as<Whole: Packed, Cut: Packed>(
    solver: &Solver,
    problem: &Problem,
    shard: Shard,
) -> Result<i128, Stopped> {
    let size = problem.size();
    // Lower rows have more rows above them and cost more, so they start first.
    let squares =
        shard.pick((0..size * size).rev().map(|index| Position::new(index / size, index % size)));
    let effort = |at: &Position| (at.row.pow(3) + 1) as f64;
    let whole: f64 = squares.iter().map(effort).sum();
    // A quarter of the budget for each colour's chunk, and the rest shared by the running terms.
    let most = solver.tuning.memory / 4 / (size_of::<Whole>() + 1);
    let (alone, room) = (solver.clone().threads(1), solver.tuning.memory / 2 / solver.threads);
    let are_alike = problem.masks(Colour::Black) == problem.masks(Colour::White);

    let mut total = 0;
    let plan = |colour| Plan::symmetric(solver, problem, colour);
    chunks::each(solver, &plan(Colour::Black), most, 0.0, &mut |blacks: &Chunk<Whole>| {
        let mut against = |whites: &Chunk<Whole>| {
            let terms = solver.share_out(&squares, |sum: &mut u128, at| {
                let share = blacks.share * whites.share * effort(at) / whole;
                *sum += Term { size, at: *at }.count::<Whole, Cut>(&alone, blacks, whites, room)?;
                solver.advance(share);
                Ok(())
            })?;
            total -= terms.iter().sum::<u128>() as i128;
            if shard.is_first() {
                total += weight(blacks) * weight(whites);
            }
            Ok(())
        };
        if are_alike && blacks.is_whole {
            against(blacks)
        } else {
            chunks::each(solver, &plan(Colour::White), most, 0.0, &mut against)
        }
    })?;
    Ok(total)
}

fn weight<P>(chunk: &Chunk<P>) -> i128 {
    chunk.images.iter().map(|images| i128::from(images.weight())).sum()
}

#[derive(Clone, Copy)]
struct Term {
    size: usize,
    at: Position,
}

impl Term {
    /// Black's placements keep their weights; white's are turned into all that they stand for.
    fn count<Whole: Packed, Cut: Packed>(
        self,
        solver: &Solver,
        blacks: &Chunk<Whole>,
        whites: &Chunk<Whole>,
        room: usize,
    ) -> Result<u128, Stopped> {
        let (our_most, their_most) =
            (room / 6 / (size_of::<Cut>() + 5) + 1, room / 3 / size_of::<Cut>() + 1);
        let mut ours = self.images::<Whole, Cut>(blacks, &[Symmetry::Identity]).peekable();
        let mut total = 0;
        while ours.peek().is_some() {
            let (ours, weights): (Vec<_>, Vec<_>) = ours.by_ref().take(our_most).unzip();
            let mut theirs = self.images::<Whole, Cut>(whites, &Symmetry::ALL).peekable();
            while theirs.peek().is_some() {
                let theirs: Vec<_> = theirs.by_ref().take(their_most).map(|(cut, _)| cut).collect();
                let counts = partners::count(
                    solver,
                    (self.size - 1).max(1),
                    self.at.row,
                    &ours,
                    &theirs,
                    room / 2,
                    0.0,
                )?;
                total += counts
                    .iter()
                    .zip(&weights)
                    .map(|(&count, &weight)| u128::from(count) * u128::from(weight))
                    .sum::<u128>();
            }
        }
        Ok(total)
    }

    /// The images that have a queen on the term's square, cut down, each with its source's weight.
    fn images<Whole: Packed, Cut: Packed>(
        self,
        chunk: &Chunk<Whole>,
        symmetries: &[Symmetry],
    ) -> impl Iterator<Item = (Cut, u8)> {
        symmetries.iter().flat_map(move |&symmetry| {
            let source = symmetry.inverse().apply(self.at, self.size);
            let on_source =
                chunk.placements.iter().zip(&chunk.images).filter(move |(placement, images)| {
                    placement.column(source.row) == source.column && images.contains(symmetry)
                });
            on_source
                .map(move |(placement, images)| (self.cut(placement, symmetry), images.weight()))
        })
    }

    /// The rows above the square, with the square's column closed up.
    fn cut<Whole: Packed, Cut: Packed>(self, placement: &Whole, symmetry: Symmetry) -> Cut {
        let mut columns = [0; MAX_SIZE];
        for (row, column) in (0..self.size).zip(placement.columns()) {
            let to = symmetry.apply(Position::new(row, column), self.size);
            columns[to.row] = (to.column - usize::from(to.column > self.at.column)) as u8;
        }
        Cut::pack(&columns[..self.at.row])
    }
}
