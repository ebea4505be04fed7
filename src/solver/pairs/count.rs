//! The two-colour count: lists the placements, and adds up the terms within the memory budget.

use super::chunks::{self, Chunk};
use super::cut::each_piece;
use super::packed::{Nibbles, Packed};
use super::part::Part;
use super::terms::Term;
use crate::board::Colour;
use crate::solver::placements::Plan;
use crate::solver::{Problem, Shard, Solver, Stopped};

/// The shard's part of the count. The first shard also has the number of all pairs.
pub fn count(solver: &Solver, problem: &Problem, shard: Shard) -> Result<i128, Stopped> {
    let run = match problem.size() {
        ..=16 => count_as::<Nibbles, Nibbles>,
        17 => count_as::<[u8; 17], Nibbles>,
        18..=24 => count_as::<[u8; 24], [u8; 24]>,
        _ => count_as::<[u8; 64], [u8; 64]>,
    };
    run(solver, problem, shard)
}

/// Placements are listed as `Whole`, and paired as `Cut`, which may hold a row and a column less.
fn count_as<Whole: Packed, Cut: Packed>(
    solver: &Solver,
    problem: &Problem,
    shard: Shard,
) -> Result<i128, Stopped> {
    /// The share of the progress that listing is taken to be.
    const LISTING: f64 = 0.02;
    // A quarter of the budget for each colour's chunk, and half for the terms.
    let most = solver.tuning.memory / 4 / (size_of::<Whole>() + 1);
    let are_alike = problem.masks(Colour::Black) == problem.masks(Colour::White);
    let plan = |colour| Plan::symmetric(solver, problem, colour);
    let black_plan = plan(Colour::Black);

    let mut total = 0;
    chunks::each(solver, &black_plan, most, LISTING, &mut |blacks: &Chunk<Whole>| {
        // Equal terms are equal only over all chunks together, so all must choose alike.
        let is_few = blacks.is_whole && blacks.weight() < solver.tuning.terms_from;
        let by_squares = shard != Shard::WHOLE
            || problem.size() > Cut::COLUMNS
            || !is_few && Term::are_fewer_by_symmetry(problem);
        let terms = if by_squares {
            shard.pick(Term::of_squares(problem))
        } else {
            vec![Term::whole(problem)]
        };
        let mut against = |whites: &Chunk<Whole>| {
            if by_squares && shard.is_first() {
                total += i128::from(blacks.weight()) * i128::from(whites.weight());
            }
            let share = (1.0 - LISTING) * blacks.share * whites.share;
            total += ChunkPair { problem, blacks, whites }.sum::<Cut>(solver, &terms, share)?;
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

/// A chunk of each colour, which may be the same one.
struct ChunkPair<'a, Whole> {
    problem: &'a Problem,
    blacks: &'a Chunk<Whole>,
    whites: &'a Chunk<Whole>,
}

impl<Whole: Packed> ChunkPair<'_, Whole> {
    fn sum<Cut: Packed>(
        &self,
        solver: &Solver,
        terms: &[Term],
        share: f64,
    ) -> Result<i128, Stopped> {
        /// The terms differ too much in cost to keep more threads busy; the rest work within them.
        const MOST_AT_ONCE: usize = 8;
        /// Each of a term's two lists may take this part of its room.
        const LIST: usize = 4;
        let memory = solver.tuning.memory / 2;
        let breadth = self.problem.masks(Colour::Black).breadth();
        let longest = self.blacks.weight().max(self.whites.weight()) as usize / breadth + 1;
        let fitting = memory / (LIST * longest * size_of::<Cut>());
        let at_once = fitting.min(terms.len()).min(solver.threads).clamp(1, MOST_AT_ONCE);
        let room = memory / at_once;
        let within = solver.clone().threads(solver.threads.div_ceil(at_once));
        let most = room / LIST / size_of::<Cut>() + 1;

        let effort: f64 = terms.iter().map(Term::effort).sum();
        let sums = solver.clone().threads(at_once).share_out(terms, |sum: &mut i128, term| {
            let share = share * term.effort() / effort;
            let mut left = share;
            each_piece(solver, self.blacks, term, most, |ours: &[Cut], is_all_ours| {
                let mut against = |theirs: &[Cut], is_all_theirs| {
                    let share =
                        if is_all_ours && is_all_theirs { std::mem::take(&mut left) } else { 0.0 };
                    let room = room / 2 / within.threads;
                    *sum +=
                        term.value(Part { solver: &within, ours, theirs, breadth, room, share })?;
                    Ok(())
                };
                if is_all_ours && std::ptr::eq(self.blacks, self.whites) {
                    against(ours, true)
                } else {
                    each_piece(solver, self.whites, term, most, against)
                }
            })?;
            solver.advance(left);
            Ok(())
        })?;
        Ok(sums.iter().sum())
    }
}
