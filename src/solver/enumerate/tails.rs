//! The last rows, from a sorted list of each colour's ways to finish.
//!
//! A sorted list is a trie: the tails that agree on the rows so far are a range of it. Splitting a
//! black and a white range by the next row, and pairing the parts in order, is the textbook search
//! with every one-colour dead end left out. Once either range is a single tail, its partners are
//! already in order.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::Arc;

use crate::board::{Bitboard, Colour, Solution};
use crate::solver::placements::Worker;
use crate::solver::{Problem, Solver, Stopped};

/// A byte for each row, the first row highest, so that numeric order is the search's order.
type Tail = u128;

/// A tail has at most a byte for each row, so no more columns than that are left to choose from.
/// One more entry marks where the last part ends.
const PART_STARTS: usize = size_of::<Tail>() + 1;

fn byte(tail: Tail, row: usize) -> u8 {
    tail.to_be_bytes()[row]
}

pub struct Tails {
    head_rows: usize,
    /// The latest solution. Only its tail changes until the next problem is loaded.
    solution: Solution,
    lists: [Arc<[Tail]>; 2],
    /// A 1 in the byte of each row in use; zero with one colour, where nothing can clash.
    ones: Tail,
    /// Ranges still to pair, last first.
    pending: Vec<Pairing>,
    ready: Vec<[Tail; 2]>,
    taken: usize,
    /// A colour's tails depend on its own upper rows alone, and those recur under the other's.
    known: HashMap<Vec<Bitboard>, Arc<[Tail]>>,
    known_bytes: usize,
    worker: Worker,
}

struct Pairing {
    black: Range<usize>,
    white: Range<usize>,
    row: usize,
}

impl Tails {
    pub fn new(head_rows: usize) -> Self {
        Self {
            head_rows,
            solution: Solution::blank(0, 1),
            lists: Default::default(),
            ones: 0,
            pending: Vec::new(),
            ready: Vec::new(),
            taken: 0,
            known: HashMap::new(),
            known_bytes: 0,
            worker: Worker::default(),
        }
    }

    /// Starts on a problem whose upper rows each have one square left.
    pub fn load(&mut self, solver: &Solver, problem: &Problem) -> Result<(), Stopped> {
        self.solution = Solution::blank(problem.size(), problem.colours().len());
        self.lists[1] = Arc::new([0]);
        for &colour in problem.colours() {
            self.lists[colour as usize] = self.list(solver, problem, colour)?;
            if self.lists[colour as usize].is_empty() {
                return Ok(());
            }
            for (column, first) in self
                .solution
                .columns_mut(colour)
                .iter_mut()
                .zip(problem.masks(colour).first_columns())
            {
                *column = first;
            }
        }
        let rows = if problem.colours().len() == 2 { problem.size() - self.head_rows } else { 0 };
        self.ones = Tail::from_be_bytes(std::array::from_fn(|row| u8::from(row < rows)));
        self.pending.push(Pairing {
            black: 0..self.lists[0].len(),
            white: 0..self.lists[1].len(),
            row: 0,
        });
        Ok(())
    }

    fn list(
        &mut self,
        solver: &Solver,
        problem: &Problem,
        colour: Colour,
    ) -> Result<Arc<[Tail]>, Stopped> {
        const MOST_KNOWN_BYTES: usize = 16 << 20;
        let masks = problem.masks(colour);
        if let Some(list) = self.known.get(masks.rows()) {
            return Ok(list.clone());
        }
        let mut list = Vec::new();
        self.worker.list(solver, masks, &mut |placement| {
            let mut bytes = [0; size_of::<Tail>()];
            bytes[..placement.len() - self.head_rows].copy_from_slice(&placement[self.head_rows..]);
            list.push(Tail::from_be_bytes(bytes));
            Ok(())
        })?;
        list.sort_unstable();
        let list: Arc<[Tail]> = list.into();
        if problem.colours().len() == 2 {
            self.known_bytes += size_of_val(&*list) + size_of_val(masks.rows()) + 128;
            if self.known_bytes > MOST_KNOWN_BYTES {
                self.known = HashMap::new();
                self.known_bytes = 0;
            }
            self.known.insert(masks.rows().to_vec(), list.clone());
        }
        Ok(list)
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
        let [black, white] = self.ready[self.taken];
        self.taken += 1;
        self.solution.set_rows_from(Colour::Black, self.head_rows, &black.to_be_bytes());
        self.solution.set_rows_from(Colour::White, self.head_rows, &white.to_be_bytes());
        &self.solution
    }

    /// Prepares the next few solutions. False if the loaded problem has no more.
    pub fn refill(&mut self) -> bool {
        const HANDFUL: usize = 256;
        self.ready.clear();
        self.taken = 0;
        for _ in 0..HANDFUL {
            let Some(pairing) = self.pending.pop() else { break };
            if pairing.black.len() == 1 || pairing.white.len() == 1 {
                self.pair_up(pairing);
            } else {
                self.split(pairing);
            }
        }
        !self.is_spent()
    }

    fn pair_up(&mut self, pairing: Pairing) {
        for &black in &self.lists[0][pairing.black] {
            for &white in &self.lists[1][pairing.white.clone()] {
                // Columns are below 128, so a byte gains its top bit only by being zero.
                let clash = (black ^ white).wrapping_sub(self.ones) & self.ones << 7 != 0;
                if !clash {
                    self.ready.push([black, white]);
                }
            }
        }
    }

    fn split(&mut self, Pairing { black, white, row }: Pairing) {
        let parts =
            |list: &'_ [Tail], range: Range<usize>, parts: &mut [(u8, usize); PART_STARTS]| {
                let mut count = 0;
                let mut previous = u8::MAX;
                for index in range.clone() {
                    let column = byte(list[index], row);
                    parts[count] = (column, index);
                    count += usize::from(column != previous);
                    previous = column;
                }
                parts[count] = (0, range.end);
                count
            };
        let mut blacks = [(0, 0); PART_STARTS];
        let mut whites = [(0, 0); PART_STARTS];
        let black_parts = parts(&self.lists[0], black, &mut blacks);
        let white_parts = parts(&self.lists[1], white, &mut whites);
        for black in blacks[..=black_parts].windows(2).rev() {
            for white in
                whites[..=white_parts].windows(2).rev().filter(|white| white[0].0 != black[0].0)
            {
                self.pending.push(Pairing {
                    black: black[0].1..black[1].1,
                    white: white[0].1..white[1].1,
                    row: row + 1,
                });
            }
        }
    }
}
