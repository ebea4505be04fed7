//! Counts partners in less than quadratic time, by inclusion and exclusion.
//!
//! A partner of placement a differs from it in each of the first k rows. Any other member of B
//! agrees with a in some *first* such row i, and differs in all rows before it. So
//!
//! ```text
//! partners(a, B, k) = |B| - sum over i < k of partners(a, {b in B: b[i] = a[i]}, i)
//! ```
//!
//! Sorting both lists by row i makes each term about n times smaller on both sides, with fewer
//! rows left. The terms are independent, so the top level is shared among the threads.

use std::sync::Mutex;

use super::buckets::{Buckets, census};
use super::packed::Packed;
use super::{bitset, histogram};
use crate::solver::control::lock;
use crate::solver::masks::bits;
use crate::solver::tuning::PairMethod;
use crate::solver::vector::widened;
use crate::solver::{Solver, Stopped};

/// For each of `ours`, how many of `theirs` share no square with it in the first `rows` rows of a
/// board of `size` columns. Uses at most `room` bytes beside the result,
/// and advances the solver's progress by `share`.
pub fn count<P: Packed>(
    solver: &Solver,
    size: usize,
    rows: usize,
    ours: &[P],
    theirs: &[P],
    room: usize,
    share: f64,
) -> Result<Vec<u32>, Stopped> {
    let part = Part { solver, size, ours, theirs, room: room / solver.threads, share };
    let mut counts = vec![theirs.len() as u32; ours.len()];
    if part.method(rows) != PairMethod::Divide {
        part.count(rows, &mut counts, &mut Vec::new())?;
        solver.advance(share);
        return Ok(counts);
    }

    // Later rows have more rows before them and cost more, so they start first.
    // Each group of columns scans both lists again, which only long lists repay.
    let groups = solver
        .threads
        .div_ceil(if ours.len().max(theirs.len()) < 100_000 { 4 } else { 1 })
        .min(size);
    let columns = |group: usize| {
        (group..size).step_by(groups).fold(0, |columns, column| columns | 1 << column)
    };
    let tasks: Vec<(usize, u64)> = (0..rows)
        .rev()
        .flat_map(|row| (0..groups).map(move |group| (row, columns(group))))
        .collect();
    let effort = |row: usize| (row * row + 1) as f64;
    let whole: f64 = tasks.iter().map(|&(row, _)| effort(row)).sum();
    let shared = Mutex::new(&mut counts[..]);
    solver.share_out(&tasks, |scratch: &mut Vec<Scratch<P>>, &(row, columns)| {
        Part { share: share * effort(row) / whole, ..part }
            .subtract_agreeing(row, columns, &shared, 0, scratch)
    })?;
    Ok(counts)
}

#[derive(Clone, Copy)]
struct Part<'a, P> {
    solver: &'a Solver,
    size: usize,
    ours: &'a [P],
    theirs: &'a [P],
    room: usize,
    share: f64,
}

/// The sorted copies of one depth, kept in a stack so that they are allocated once.
struct Scratch<P> {
    ours: Vec<P>,
    theirs: Vec<P>,
    counts: Vec<u32>,
}

impl<P> Scratch<P> {
    const EMPTY: Self = Self { ours: Vec::new(), theirs: Vec::new(), counts: Vec::new() };

    fn bytes(ours: usize, theirs: usize) -> usize {
        (ours + theirs) * size_of::<P>() + ours * size_of::<u32>()
    }
}

impl<P: Packed> Part<'_, P> {
    /// Sets `counts` to the partners within the first `rows` rows.
    fn count(
        self,
        rows: usize,
        counts: &mut [u32],
        scratch: &mut Vec<Scratch<P>>,
    ) -> Result<(), Stopped> {
        self.solver.check()?;
        counts.fill(self.theirs.len() as u32);
        let vectors = self.solver.tuning.vectors;
        match self.method(rows) {
            _ if rows == 0 => {}
            PairMethod::Bitset => {
                bitset::subtract_clashes(self.solver, rows, self.ours, self.theirs, counts)?
            }
            PairMethod::Histogram => widened(
                vectors,
                #[inline(always)]
                || histogram::count(rows, self.ours, self.theirs, counts),
            ),
            PairMethod::Divide => {
                let counts = Mutex::new(counts);
                (0..rows).try_for_each(|row| {
                    self.subtract_agreeing(row, u64::MAX, &counts, 0, scratch)
                })?;
            }
        }
        Ok(())
    }

    /// Takes from `counts[offset..]` the pairs that first agree in `row`, on one of `columns`.
    fn subtract_agreeing(
        self,
        row: usize,
        columns: u64,
        counts: &Mutex<&mut [u32]>,
        offset: usize,
        scratch: &mut Vec<Scratch<P>>,
    ) -> Result<(), Stopped> {
        // Without pins or symmetry the two lists are one, at every depth, and are sorted once.
        let is_one_list = std::ptr::eq(self.ours, self.theirs);
        let our_census = census(self.ours, row);
        let their_census = if is_one_list { our_census } else { census(self.theirs, row) };
        let in_both = |&column: &usize| our_census[column] > 0 && their_census[column] > 0;
        let columns =
            bits(columns).filter(in_both).fold(0u64, |columns, column| columns | 1 << column);
        let (ours, theirs) =
            (Buckets::new(row, our_census, columns), Buckets::new(row, their_census, columns));

        // Half of the room is for this depth and half for all below it.
        let room = self.room / 2;
        if Scratch::<P>::bytes(ours.slots(), theirs.slots()) > room
            && self.ours.len() + self.theirs.len() > 2
        {
            let ([first, second], skipped) = self.halves();
            first.subtract_agreeing(row, columns, counts, offset, scratch)?;
            return second.subtract_agreeing(row, columns, counts, offset + skipped, scratch);
        }

        let mut sorted = scratch.pop().unwrap_or(Scratch::EMPTY);
        ours.sort(self.ours, &mut sorted.ours);
        if !is_one_list {
            theirs.sort(self.theirs, &mut sorted.theirs);
        }
        let sorted_theirs = if is_one_list { &sorted.ours } else { &sorted.theirs };
        sorted.counts.clear();
        sorted.counts.resize(ours.slots(), 0);
        for column in bits(columns) {
            let bucket = Part {
                ours: &sorted.ours[ours.range(column)],
                theirs: &sorted_theirs[theirs.range(column)],
                room,
                share: 0.0,
                ..self
            };
            bucket.count(row, &mut sorted.counts[ours.range(column)], scratch)?;
            self.solver.advance(self.share / f64::from(columns.count_ones()));
        }
        for (count, slot) in lock(counts)[offset..].iter_mut().zip(ours.slots_of(self.ours)) {
            *count -= sorted.counts[slot];
        }
        scratch.push(sorted);
        Ok(())
    }

    /// The longer list cut in two, and how many of ours the second half skips.
    fn halves(self) -> ([Self; 2], usize) {
        let half = Self { share: self.share / 2.0, ..self };
        if self.ours.len() > self.theirs.len() {
            let (first, second) = self.ours.split_at(self.ours.len() / 2);
            ([first, second].map(|ours| Self { ours, ..half }), first.len())
        } else {
            let (first, second) = self.theirs.split_at(self.theirs.len() / 2);
            ([first, second].map(|theirs| Self { theirs, ..half }), 0)
        }
    }

    /// The method that should take the fewest cycles, looking one division ahead.
    fn method(self, rows: usize) -> PairMethod {
        const SORT_CYCLES: f64 = 10.0;
        const BUCKET_CYCLES: f64 = 300.0;
        let histogram = |rows| {
            histogram::cells::<P>(rows).filter(|cells| cells * size_of::<u32>() <= self.room)
        };
        match self.solver.tuning.pair_method {
            Some(PairMethod::Histogram) if histogram(rows).is_none() => return PairMethod::Divide,
            Some(method) => return method,
            None => {}
        }
        let direct = |ours: f64, theirs: f64, rows: usize| {
            let by_bitset = bitset::cycles::<P>(rows, ours, theirs);
            match histogram(rows).map(|cells| histogram::cycles(cells, rows, ours, theirs)) {
                Some(cycles) if cycles < by_bitset => (cycles, PairMethod::Histogram),
                _ => (by_bitset, PairMethod::Bitset),
            }
        };
        let (ours, theirs, size) =
            (self.ours.len() as f64, self.theirs.len() as f64, self.size as f64);
        let term = |row| {
            SORT_CYCLES * (ours + theirs)
                + size * (BUCKET_CYCLES + direct(ours / size, theirs / size, row).0)
        };
        let (cycles, method) = direct(ours, theirs, rows);
        if (0..rows).map(term).sum::<f64>() < cycles { PairMethod::Divide } else { method }
    }
}
