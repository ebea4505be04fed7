//! Solutions in the textbook order, from a sorted list of each colour's ways to finish.
//!
//! A sorted list is a trie: the endings that agree on the rows so far are a range of it. Splitting a
//! black and a white range by the next row, and pairing the parts in order, is the textbook search
//! with every one-colour dead end left out. Once either range is a single ending, its partners are
//! already in order.

use std::ops::Range;
use std::sync::Arc;

use crate::board::{ByColour, Colour, MAX_SIZE, Solution};

/// One colour's columns, from some row to the last. Endings sort in the textbook order, and their
/// rows are counted from their own first. The default one has no queens.
pub trait Ending: Default {
    fn column(&self, row: usize) -> u8;

    /// Whether the two share a square in these rows. They share none before them.
    fn meets(&self, other: &Self, rows: Range<usize>) -> bool;

    fn write_to(&self, solution: &mut Solution, colour: Colour, first_row: usize);
}

pub struct Walk<E> {
    /// The latest solution. Only the rows from `first_row` on change from one to the next.
    solution: Solution,
    first_row: usize,
    /// With one colour, white has a single ending with no queens.
    lists: ByColour<Arc<[E]>>,
    /// How many rows a black and a white ending could meet in: none with one colour.
    shared_rows: usize,
    /// The branches still to walk, last first.
    pending: Vec<RangePair>,
    /// The next solutions, as an index into each list, and how many have been taken.
    ready: Vec<ByColour<usize>>,
    taken: usize,
    /// Kept only to spare each split the cost of making them.
    groups: Box<ByColour<Groups>>,
}

/// A range of each list. Within each, the endings agree on the rows above `row`.
struct RangePair {
    black: Range<usize>,
    white: Range<usize>,
    row: usize,
}

impl<E: Ending> Walk<E> {
    /// A walk with no solutions, until it is started.
    pub fn new() -> Self {
        Self {
            solution: Solution::blank(0, 1),
            first_row: 0,
            lists: ByColour::default(),
            shared_rows: 0,
            pending: Vec::new(),
            ready: Vec::new(),
            taken: 0,
            groups: Box::new(ByColour::from_fn(|_| Groups::new())),
        }
    }

    /// Starts on the solutions that have the queens of `upper_rows` above `first_row`.
    pub fn start(
        &mut self,
        upper_rows: Solution,
        first_row: usize,
        black: Arc<[E]>,
        white: Option<Arc<[E]>>,
    ) {
        self.shared_rows = if white.is_some() { upper_rows.size() - first_row } else { 0 };
        self.solution = upper_rows;
        self.first_row = first_row;
        let white = white.unwrap_or_else(|| Arc::new([E::default()]));
        if !black.is_empty() && !white.is_empty() {
            self.pending.push(RangePair { black: 0..black.len(), white: 0..white.len(), row: 0 });
        }
        self.lists = ByColour { black, white };
    }

    pub fn is_spent(&self) -> bool {
        self.ready.is_empty() && self.pending.is_empty()
    }

    pub fn has_ready(&self) -> bool {
        self.taken < self.ready.len()
    }

    /// The next solution; the caller has checked [`Self::has_ready`].
    #[inline]
    pub fn take_ready(&mut self) -> &Solution {
        let ByColour { black, white } = self.ready[self.taken];
        self.taken += 1;
        self.lists.black[black].write_to(&mut self.solution, Colour::Black, self.first_row);
        self.lists.white[white].write_to(&mut self.solution, Colour::White, self.first_row);
        &self.solution
    }

    /// Works for a moment towards the next few solutions. False if there are no more.
    pub fn refill(&mut self) -> bool {
        const ENDINGS_IN_A_MOMENT: usize = 4000;
        self.ready.clear();
        self.taken = 0;
        let mut endings_seen = 0;
        while endings_seen < ENDINGS_IN_A_MOMENT
            && let Some(branch) = self.pending.pop()
        {
            endings_seen += branch.black.len() + branch.white.len();
            if branch.black.len() == 1 || branch.white.len() == 1 {
                self.pair_up(branch);
            } else {
                self.split(branch);
            }
        }
        !self.is_spent()
    }

    fn pair_up(&mut self, branch: RangePair) {
        let blacks = &self.lists.black[branch.black.clone()];
        let whites = &self.lists.white[branch.white.clone()];
        for (black, black_ending) in branch.black.zip(blacks) {
            for (white, white_ending) in branch.white.clone().zip(whites) {
                if !black_ending.meets(white_ending, branch.row..self.shared_rows) {
                    self.ready.push(ByColour { black, white });
                }
            }
        }
    }

    /// Adds a branch for each two different columns that black and white can take in the row.
    fn split(&mut self, RangePair { black, white, row }: RangePair) {
        self.groups.black.divide(&self.lists.black, black, row);
        self.groups.white.divide(&self.lists.white, white, row);
        for (black_column, black) in self.groups.black.last_first() {
            for (white_column, white) in self.groups.white.last_first() {
                if black_column != white_column {
                    self.pending.push(RangePair { black: black.clone(), white, row: row + 1 });
                }
            }
        }
    }
}

/// A range of a list, divided by the column in one row.
struct Groups {
    columns: [u8; MAX_SIZE + 1],
    /// Where each group starts, and then where the last one ends.
    starts: [usize; MAX_SIZE + 1],
    len: usize,
}

impl Groups {
    fn new() -> Self {
        Self { columns: [0; MAX_SIZE + 1], starts: [0; MAX_SIZE + 1], len: 0 }
    }

    /// Every ending is written down as the start of a group, and is overwritten by the next unless
    /// its column is new. That spares the loop a branch that the processor could not predict.
    /// Most ranges are so short that a call would slow a listing by several percent.
    #[inline(always)]
    fn divide<E: Ending>(&mut self, list: &[E], range: Range<usize>, row: usize) {
        let mut len = 0;
        let mut previous = None;
        for (index, ending) in range.clone().zip(&list[range.clone()]) {
            let column = ending.column(row);
            self.columns[len] = column;
            self.starts[len] = index;
            len += usize::from(previous != Some(column));
            previous = Some(column);
        }
        self.starts[len] = range.end;
        self.len = len;
    }

    /// Each group's column and range.
    fn last_first(&self) -> impl Iterator<Item = (u8, Range<usize>)> {
        let ranges = self.starts[..=self.len].windows(2).map(|ends| ends[0]..ends[1]);
        self.columns[..self.len].iter().copied().zip(ranges).rev()
    }
}
