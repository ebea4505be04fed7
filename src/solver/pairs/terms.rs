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
        let mut total = 0;
        self.in_pieces(blacks, &[Symmetry::Identity], our_most, |ours: &[Cut], weights| {
            self.in_pieces(whites, &Symmetry::ALL, their_most, |theirs, _| {
                let columns = (self.size - 1).max(1);
                let counts =
                    partners::count(solver, columns, self.at.row, ours, theirs, room / 2, 0.0)?;
                total += counts
                    .iter()
                    .zip(weights)
                    .map(|(&count, &weight)| u128::from(count) * u128::from(weight))
                    .sum::<u128>();
                Ok(())
            })
        })?;
        Ok(total)
    }

    /// Hands over the images that have a queen on the term's square, at most `most` at a time, with
    /// the weights of their sources.
    fn in_pieces<Whole: Packed, Cut: Packed>(
        self,
        chunk: &Chunk<Whole>,
        symmetries: &[Symmetry],
        most: usize,
        mut take: impl FnMut(&[Cut], &[u8]) -> Result<(), Stopped>,
    ) -> Result<(), Stopped> {
        const BLOCK: usize = 256;
        let cutters: Vec<_> =
            symmetries.iter().map(|&symmetry| Cutter::new(self, symmetry)).collect();
        let (mut cuts, mut weights) = (Vec::new(), Vec::new());
        for (placements, images) in chunk.placements.chunks(BLOCK).zip(chunk.images.chunks(BLOCK)) {
            for cutter in &cutters {
                // One placement in n is wanted, at random, so they are picked out without a branch.
                let (mut wanted, mut found) = ([0; BLOCK], 0);
                for (index, placement) in placements.iter().enumerate() {
                    wanted[found % BLOCK] = index as u8;
                    found +=
                        usize::from(placement.column(cutter.source.row) == cutter.source.column);
                }
                for index in wanted[..found].iter().map(|&index| usize::from(index)) {
                    if images[index].contains(cutter.symmetry) {
                        cuts.push(cutter.cut(&placements[index]));
                        weights.push(images[index].weight());
                    }
                }
            }
            if cuts.len() >= most {
                take(&cuts, &weights)?;
                cuts.clear();
                weights.clear();
            }
        }
        if cuts.is_empty() { Ok(()) } else { take(&cuts, &weights) }
    }
}

/// Turns a placement by a symmetry, keeps the rows above a term's square, and closes up its column.
struct Cutter {
    term: Term,
    symmetry: Symmetry,
    /// The square that the symmetry takes to the term's.
    source: Position,
    /// Where each square goes, row by row.
    targets: Vec<[(u8, u8); MAX_SIZE]>,
}

impl Cutter {
    fn new(term: Term, symmetry: Symmetry) -> Self {
        let Term { size, at } = term;
        let target = |row, column: usize| {
            let to = symmetry.apply(Position::new(row, column.min(size - 1)), size);
            (to.row as u8, (to.column - usize::from(to.column > at.column)) as u8)
        };
        let targets =
            (0..size).map(|row| std::array::from_fn(|column| target(row, column))).collect();
        Self { term, symmetry, source: symmetry.inverse().apply(at, size), targets }
    }

    #[inline(always)]
    fn cut<Cut: Packed>(&self, placement: &impl Packed) -> Cut {
        let mut columns = [0; MAX_SIZE];
        for (targets, column) in self.targets.iter().zip(placement.columns()) {
            let (row, column) = targets[column % MAX_SIZE];
            columns[usize::from(row) % MAX_SIZE] = column;
        }
        Cut::pack(&columns[..self.term.at.row])
    }
}
