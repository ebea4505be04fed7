//! Partners in linear time, when so few rows are left that all their columns index one table.
//!
//! The table starts as the number of rival placements with *these* columns. Replacing each entry
//! by the sum of the others along one axis turns that row's "this column" into "any other column".
//! After every axis, an entry is the number of placements that differ in every row.

use std::ops::{AddAssign, Sub};

use super::packed::Packed;
use super::part::Part;
use crate::solver::vector::widened;

/// The most rows whose table fits in `room` bytes, and stays near the processor.
pub fn most_rows<P: Packed>(room: usize) -> usize {
    (room / size_of::<u32>()).clamp(1, 1 << 20).ilog(P::COLUMNS) as usize
}

pub fn cycles<P: Packed>(rows: usize, ours: f64, theirs: f64) -> f64 {
    let cells = P::COLUMNS.pow(rows as u32);
    let per_placement = if cells > 1 << 16 { 6.0 } else { 2.0 };
    let per_cell = if theirs <= f64::from(u16::MAX) { 0.15 } else { 0.3 };
    per_placement * (ours + theirs) + per_cell * (cells * (rows + 1)) as f64
}

/// Gives `take` the index of each of ours, and its number of partners within the first rows.
pub fn each_count<P: Packed>(part: Part<P>, rows: usize, take: impl FnMut(usize, u32)) {
    widened(
        part.solver.tuning.vectors,
        #[inline(always)]
        || match u16::try_from(part.theirs.len()) {
            Ok(_) => by_table::<P, u16>(part, rows, take),
            Err(_) => by_table::<P, u32>(part, rows, take),
        },
    );
}

/// No entry or sum is ever more than the number of rivals, which a `Cell` must hold.
#[inline(always)]
fn by_table<P: Packed, Cell>(part: Part<P>, rows: usize, mut take: impl FnMut(usize, u32))
where
    Cell: Copy + From<u8> + Into<u32> + AddAssign + Sub<Output = Cell>,
{
    let base = P::COLUMNS;
    let zero = Cell::from(0);
    let mut table = vec![zero; base.pow(rows as u32)];
    for placement in part.theirs {
        table[placement.leading(rows)] += Cell::from(1);
    }

    // In two passes, which the compiler vectorises where it would not one.
    let mut sums = vec![zero; table.len() / base];
    for (line, sum) in table.chunks_exact(base).zip(&mut sums) {
        line.iter().for_each(|&entry| *sum += entry);
    }
    for (line, sum) in table.chunks_exact_mut(base).zip(sums) {
        line.iter_mut().for_each(|entry| *entry = sum - *entry);
    }
    for stride in (1..rows).map(|axis| base.pow(axis as u32)) {
        let mut sums = vec![zero; stride];
        for block in table.chunks_exact_mut(stride * base) {
            sums.fill(zero);
            for slice in block.chunks_exact(stride) {
                sums.iter_mut().zip(slice).for_each(|(sum, &entry)| *sum += entry);
            }
            for slice in block.chunks_exact_mut(stride) {
                slice.iter_mut().zip(&sums).for_each(|(entry, &sum)| *entry = sum - *entry);
            }
        }
    }

    for (index, placement) in part.ours.iter().enumerate() {
        take(index, table[placement.leading(rows)].into());
    }
}
