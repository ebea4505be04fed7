//! Each placement's own number of partners, which the heat map and solution number k need.

use std::sync::Mutex;

use super::head::DirectRows;
use super::packed::Packed;
use super::part::{Meeting, Part};
use super::scratch::{Scratch, Sorted, Tables};
use super::{bitset, histogram};
use crate::solver::Stopped;
use crate::solver::control::lock;

/// For each of ours, how many of theirs differ from it in each of the first `rows` rows.
pub fn count<P: Packed>(part: Part<P>, rows: usize) -> Result<Vec<u32>, Stopped> {
    let mut counts = vec![0; part.ours.len()];
    let tasks = part.tasks(count_head(part, rows, &mut counts, &mut Tables::new())?..rows);
    if tasks.is_empty() {
        part.solver.advance(part.share);
    }
    let shared = Mutex::new(&mut counts[..]);
    part.solver.share_out(&tasks, |scratch, &(part, meeting)| {
        subtract(part, meeting, &shared, 0, scratch)
    })?;
    Ok(counts)
}

/// Sets `counts` to the partners within some of the first rows, and says how many rows that is.
fn count_head<P: Packed>(
    part: Part<P>,
    rows: usize,
    counts: &mut [u32],
    tables: &mut Tables,
) -> Result<usize, Stopped> {
    part.solver.check()?;
    let head = DirectRows::choose(part, rows, false);
    counts.fill(part.theirs.len() as u32);
    match head {
        DirectRows::Empty => {}
        DirectRows::Bitset(rows) => bitset::subtract_clashes(part, rows, counts, tables)?,
        DirectRows::Histogram(rows) => {
            histogram::each_count(part, rows, |index, count| counts[index] = count);
        }
    }
    Ok(head.rows())
}

/// Takes the pairs of this meeting from `counts[offset..]`.
fn subtract<P: Packed>(
    part: Part<P>,
    meeting: Meeting,
    counts: &Mutex<&mut [u32]>,
    offset: usize,
    scratch: &mut Scratch<P>,
) -> Result<(), Stopped> {
    let Some(division) = part.divide(meeting, size_of::<u32>()) else {
        let ([first, second], skipped) = part.halves();
        subtract(first, meeting, counts, offset, scratch)?;
        return subtract(second, meeting, counts, offset + skipped, scratch);
    };
    let mut sorted = scratch.sorted.pop().unwrap_or_else(Sorted::new);
    let mut meeting_counts = vec![0; division.ours.slots()];
    for (bucket, place) in division.parts(&mut sorted) {
        let counts = &mut meeting_counts[place];
        let head = count_head(bucket, meeting.row, counts, &mut scratch.tables)?;
        let counts = Mutex::new(counts);
        for inner in (head..meeting.row).map(Meeting::anywhere_in) {
            subtract(Part { share: 0.0, ..bucket }, inner, &counts, 0, scratch)?;
        }
        part.solver.advance(bucket.share);
    }
    for (count, slot) in lock(counts)[offset..].iter_mut().zip(division.ours.slots_of(part.ours)) {
        *count -= meeting_counts[slot];
    }
    scratch.sorted.push(sorted);
    Ok(())
}
