//! Backtracking in batches, with the rows in the order that prunes best.
//!
//! Ordinary backtracking spends its time on branches that the processor cannot predict. Here each
//! depth has a [`Frontier`] of partial placements, and a step extends a whole batch of them with
//! no branch at all. The search goes deeper whenever a batch is ready there, so memory stays
//! fixed, and then empties the frontiers from the top down.

use super::frontier::{
    self, BACKSLASHES, BATCH, COLUMNS, Extension, Frontier, MOST_FIELDS, PATH, QUEENS_PER_FIELD,
    Row, SLASHES, UNTRIED,
};
use super::lanes;
use crate::board::Position;
use crate::solver::masks::Masks;
use crate::solver::vector::with_vectors;
use crate::solver::{Solver, Stopped};

/// Receives the column of each row.
pub type Visit<'a> = &'a mut dyn FnMut(&[u8]) -> Result<(), Stopped>;

#[derive(Default)]
pub struct Sweep {
    frontiers: Vec<Frontier>,
}

/// The undecided rows, in the order to fill them: central rows attack the most squares, and rows
/// with few squares branch the least.
pub fn row_order(masks: &Masks) -> Vec<usize> {
    let mut rows: Vec<_> = masks.undecided_rows().collect();
    let off_centre = |row: usize| (2 * row).abs_diff(masks.size() - 1);
    rows.sort_by_key(|&row| 4 * masks.rows()[row].len() + off_centre(row));
    rows
}

/// A square that must be decided first, because no bit records its diagonal.
///
/// From 18×18 the diagonals near two corners fall off a 32-bit field. That is harmless once each
/// has only one usable square.
fn unguarded_square(masks: &Masks, top: usize, bottom: usize) -> Option<Position> {
    // The rows are given from the corner's own, so the diagonal runs towards the last column.
    let on_one_diagonal = |from_corner: usize, rows: &mut dyn Iterator<Item = usize>| {
        let squares = rows.zip(masks.size() - 1 - from_corner..masks.size());
        let mut usable =
            squares.map(|(row, column)| Position::new(row, column)).filter(|&at| masks.allows(at));
        usable.next().and(usable.last())
    };
    let unrecorded = (bottom - top + masks.size()).saturating_sub(u32::BITS as usize);
    (1..unrecorded).rev().find_map(|from_corner| {
        on_one_diagonal(from_corner, &mut (top..=bottom))
            .or_else(|| on_one_diagonal(from_corner, &mut (top..=bottom).rev()))
    })
}

impl Sweep {
    /// Counts the placements, and visits them if asked to.
    pub fn run(
        &mut self,
        solver: &Solver,
        mut masks: Masks,
        visit: &mut Option<Visit>,
    ) -> Result<u64, Stopped> {
        if !masks.place_forced_queens() {
            return Ok(0);
        }
        let mut placement: Vec<u8> = masks.first_columns().collect();
        let Some(top) = masks.undecided_rows().next() else {
            if let Some(visit) = visit {
                visit(&placement)?;
            }
            return Ok(1);
        };
        let bottom = masks.undecided_rows().next_back().unwrap_or(top);
        if let Some(at) = unguarded_square(&masks, top, bottom) {
            solver.check()?;
            let mut with_queen = masks.clone();
            with_queen.place(at);
            masks.forbid(at);
            return Ok(self.run(solver, with_queen, visit)? + self.run(solver, masks, visit)?);
        }

        let order = row_order(&masks);
        let row = |&row: &usize| Row {
            open: masks.rows()[row].0 as u32,
            slash: (row - top) as u32,
            backslash: (bottom - row) as u32,
        };
        let rows: Vec<_> = order.iter().map(row).collect();
        let steps = Extension::all(&rows);
        self.start(rows.len(), rows[0].open);

        let mut pass = Pass {
            solver,
            steps: &steps,
            order: &order,
            placement: &mut placement,
            visit,
            found: 0,
            batches: 0,
        };
        let frontiers = &mut self.frontiers[..order.len()];
        match pass.visit {
            None => pass.finish::<PATH>(frontiers),
            Some(_) if steps.len() <= 2 * QUEENS_PER_FIELD => {
                pass.finish::<{ PATH + 2 }>(frontiers)
            }
            Some(_) if steps.len() <= 3 * QUEENS_PER_FIELD => {
                pass.finish::<{ PATH + 3 }>(frontiers)
            }
            Some(_) => pass.finish::<MOST_FIELDS>(frontiers),
        }
    }

    fn start(&mut self, depths: usize, first_row: u32) {
        if self.frontiers.len() < depths {
            self.frontiers.resize(depths, Frontier::EMPTY);
        }
        self.frontiers.iter_mut().for_each(|frontier| frontier.len = 0);
        let root = &mut self.frontiers[0];
        for field in [COLUMNS, SLASHES, BACKSLASHES].into_iter().chain(PATH..MOST_FIELDS) {
            root.fields[field][0] = 0;
        }
        root.fields[UNTRIED][0] = first_row;
        root.len = 1;
    }
}

struct Pass<'a, 'v> {
    solver: &'a Solver,
    steps: &'a [Extension<'a>],
    order: &'a [usize],
    placement: &'a mut [u8],
    visit: &'a mut Option<Visit<'v>>,
    found: u64,
    batches: u32,
}

impl Pass<'_, '_> {
    fn finish<const FIELDS: usize>(&mut self, frontiers: &mut [Frontier]) -> Result<u64, Stopped> {
        for depth in 0..frontiers.len() {
            self.drain::<FIELDS>(&mut frontiers[depth..], depth, 1)?;
        }
        Ok(self.found)
    }

    /// Works on the first frontier until it has fewer than `least` placements.
    fn drain<const FIELDS: usize>(
        &mut self,
        frontiers: &mut [Frontier],
        depth: usize,
        least: usize,
    ) -> Result<(), Stopped> {
        let [parents, deeper @ ..] = frontiers else { return Ok(()) };
        let Some(step) = self.steps.get(depth) else { return self.harvest(parents) };
        while parents.len >= least {
            with_vectors!(
                self.solver.tuning.vectors,
                simd => lanes::extend::<_, FIELDS>(simd, parents, &mut deeper[0], step),
                else frontier::extend::<FIELDS>(parents, &mut deeper[0], step)
            );
            if deeper[0].len >= BATCH {
                self.drain::<FIELDS>(deeper, depth + 1, BATCH)?;
            }
            self.batches = self.batches.wrapping_add(1);
            if self.batches.is_multiple_of(1024) {
                self.solver.check()?;
            }
        }
        Ok(())
    }

    /// One column is left for the last row, so whatever reaches it is a whole placement.
    fn harvest(&mut self, complete: &mut Frontier) -> Result<(), Stopped> {
        let count = std::mem::take(&mut complete.len);
        self.found += count as u64;
        let (Some(visit), Some((&last, rows))) = (&mut self.visit, self.order.split_last()) else {
            return Ok(());
        };
        for index in 0..count {
            for (depth, &row) in rows.iter().enumerate() {
                self.placement[row] = complete.queen(index, depth);
            }
            self.placement[last] = complete.fields[UNTRIED][index].trailing_zeros() as u8;
            visit(self.placement)?;
        }
        Ok(())
    }
}
