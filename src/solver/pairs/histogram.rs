//! Partners in linear time, when so few rows are left that all their columns index one table.
//!
//! The table starts as the number of rival placements with *these* columns. Replacing each entry
//! by the sum of the others along one axis turns that row's "this column" into "any other column".
//! After every axis, an entry is the number of placements that differ in every row.

use super::packed::Packed;

/// The length of the table, if it is small enough to stay near the processor.
pub fn cells<P: Packed>(rows: usize) -> Option<usize> {
    P::COLUMNS.checked_pow(rows as u32).filter(|&cells| cells <= 1 << 20)
}

pub fn cycles(cells: usize, rows: usize, ours: f64, theirs: f64) -> f64 {
    let per_placement = if cells > 1 << 16 { 10.0 } else { 3.0 };
    per_placement * (ours + theirs) + 0.4 * (cells * (rows + 1)) as f64
}

#[inline(always)]
pub fn count<P: Packed>(rows: usize, ours: &[P], theirs: &[P], counts: &mut [u32]) {
    let base = P::COLUMNS;
    let mut table = vec![0u32; base.pow(rows as u32)];
    theirs.iter().for_each(|placement| table[placement.leading(rows)] += 1);

    for line in table.chunks_exact_mut(base) {
        let sum: u32 = line.iter().sum();
        line.iter_mut().for_each(|entry| *entry = sum - *entry);
    }
    for stride in (1..rows).map(|axis| base.pow(axis as u32)) {
        let mut sums = vec![0; stride];
        for block in table.chunks_exact_mut(stride * base) {
            sums.fill(0);
            for slice in block.chunks_exact(stride) {
                sums.iter_mut().zip(slice).for_each(|(sum, entry)| *sum += entry);
            }
            for slice in block.chunks_exact_mut(stride) {
                slice.iter_mut().zip(&sums).for_each(|(entry, sum)| *entry = sum - *entry);
            }
        }
    }

    for (count, placement) in counts.iter_mut().zip(ours) {
        *count = table[placement.leading(rows)];
    }
}
