//! Two lists of placements to pair, and how they divide into smaller such lists.
//!
//! A partner of placement a differs from it in each of the first k rows. Any other member of B
//! agrees with a in some *first* such row i, and differs in all rows before it. So for any h up to k
//!
//! ```text
//! partners(a, B, k) = partners(a, B, h) - sum over h <= i < k of partners(a, {b in B: b[i] = a[i]}, i)
//! ```
//!
//! The first h rows, the *head*, are counted directly. Sorting both lists by row i makes each other
//! term about n times smaller on both sides, with fewer rows left, and it is solved in the same way.
//! This is complementary counting, with the complement cut into disjoint parts.

use std::ops::Range;

use super::buckets::{Buckets, census};
use super::packed::Packed;
use super::scratch::Sorted;
use crate::board::Bitboard;
use crate::solver::Solver;

#[derive(Clone, Copy)]
pub struct Part<'a, P> {
    pub solver: &'a Solver,
    pub ours: &'a [P],
    pub theirs: &'a [P],
    /// How many columns a row's queen has to choose from, on average.
    pub breadth: usize,
    /// The most bytes that each thread may use.
    pub room: usize,
    /// What this part adds to the solver's progress.
    pub share: f64,
}

/// The pairs that first agree in `row`, on one of `columns`.
#[derive(Clone, Copy)]
pub struct Meeting {
    pub row: usize,
    pub columns: Bitboard,
}

impl Meeting {
    pub fn anywhere_in(row: usize) -> Self {
        Self { row, columns: Bitboard::FULL }
    }
}

impl<'a, P: Packed> Part<'a, P> {
    /// Without pins the two lists can be one. They are then one at every depth, and sorted once.
    pub fn is_one_list(self) -> bool {
        std::ptr::eq(self.ours, self.theirs)
    }

    /// The meetings in these rows as tasks for the threads, each with its share of this part.
    pub fn tasks(self, rows: Range<usize>) -> Vec<(Self, Meeting)> {
        // Each group of columns scans both lists again, which only long lists repay.
        let is_short = self.ours.len().max(self.theirs.len()) < 100_000 && rows.len() > 1;
        let groups = self.solver.threads.div_ceil(if is_short { 4 } else { 1 }).min(self.breadth);
        let columns = |group: usize| (group..P::COLUMNS).step_by(groups).collect();
        let effort = |row: usize| (row * row + 1) as f64;
        let whole = groups as f64 * rows.clone().map(effort).sum::<f64>();
        let task = |row, group| {
            let part = Self { share: self.share * effort(row) / whole, ..self };
            (part, Meeting { row, columns: columns(group) })
        };
        // Later rows have more rows before them and cost more, so they start first.
        rows.rev().flat_map(|row| (0..groups).map(move |group| task(row, group))).collect()
    }

    /// `None` if there is no room for the sorted copies, and the [`Self::halves`] must take turns.
    /// The caller keeps `extra_bytes` beside each of ours.
    pub fn divide(
        self,
        Meeting { row, columns }: Meeting,
        extra_bytes: usize,
    ) -> Option<Division<'a, P>> {
        let our_census = census(self.ours, row);
        let their_census = if self.is_one_list() { our_census } else { census(self.theirs, row) };
        let in_both = (0..P::COLUMNS).filter(|&at| our_census[at] > 0 && their_census[at] > 0);
        let columns = columns & in_both.collect();
        let ours = Buckets::new(row, our_census, columns);
        let theirs = Buckets::new(row, their_census, columns);

        let copied = ours.slots() + if self.is_one_list() { 0 } else { theirs.slots() };
        let bytes = copied * size_of::<P>() + ours.slots() * extra_bytes;
        let is_least = self.ours.len() + self.theirs.len() <= 2;
        // Half of the room is for this depth and half for all below it.
        (bytes <= self.room / 2 || is_least).then_some(Division {
            whole: self,
            columns,
            ours,
            theirs,
        })
    }

    /// The longer list cut in two, and how many of ours the second half skips.
    pub fn halves(self) -> ([Self; 2], usize) {
        let half = Self { share: self.share / 2.0, ..self };
        if self.ours.len() > self.theirs.len() {
            let (first, second) = self.ours.split_at(self.ours.len() / 2);
            ([first, second].map(|ours| Self { ours, ..half }), first.len())
        } else {
            let (first, second) = self.theirs.split_at(self.theirs.len() / 2);
            ([first, second].map(|theirs| Self { theirs, ..half }), 0)
        }
    }
}

/// A part's lists in buckets, one for each column on which they can meet.
pub struct Division<'a, P> {
    whole: Part<'a, P>,
    columns: Bitboard,
    pub ours: Buckets,
    theirs: Buckets,
}

impl<P: Packed> Division<'_, P> {
    /// Sorts the lists, and gives the part for each column with its place in our sorted list.
    pub fn parts<'s>(
        &'s self,
        sorted: &'s mut Sorted<P>,
    ) -> impl Iterator<Item = (Part<'s, P>, Range<usize>)> {
        let whole = self.whole;
        self.ours.sort(whole.ours, &mut sorted.ours);
        if !whole.is_one_list() {
            self.theirs.sort(whole.theirs, &mut sorted.theirs);
        }
        let ours = &sorted.ours;
        let theirs = if whole.is_one_list() { ours } else { &sorted.theirs };
        self.columns.iter().map(move |column| {
            let part = Part {
                ours: &ours[self.ours.range(column)],
                theirs: &theirs[self.theirs.range(column)],
                room: whole.room / 2,
                share: whole.share / self.columns.len() as f64,
                ..whole
            };
            (part, self.ours.range(column))
        })
    }
}
