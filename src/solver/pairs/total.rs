//! The number of pairs alone, which is all that a count needs.
//!
//! Nothing is carried back to each placement, and in one list (a, b) also stands for (b, a).
//!
//! The recursion has the same shape as that of `partners`, whose counts would sum to the same total.
//! Both are kept because this one is quicker: the benchmark counts `blocked-15.txt` both ways.

use std::ops::Range;

use super::head::DirectRows;
use super::packed::Packed;
use super::part::{Meeting, Part};
use super::scratch::{Scratch, Sorted, Tables};
use super::{bitset, histogram};
use crate::solver::Stopped;

/// The pairs of one of ours and one of theirs that differ in each of the first `rows` rows.
pub fn apart<P: Packed>(part: Part<P>, rows: usize) -> Result<u64, Stopped> {
    let (pairs, head) = apart_in_head(part, rows, &mut Tables::default())?;
    Ok(pairs - first_meeting_in(part, head..rows)?)
}

/// The pairs that agree in one of these rows, and in none before them.
pub fn first_meeting_in<P: Packed>(part: Part<P>, rows: Range<usize>) -> Result<u64, Stopped> {
    if rows.is_empty() {
        part.solver.advance(part.share);
        return Ok(0);
    }
    let sums = part.solver.share_out(
        &part.tasks(rows),
        |(sum, scratch): &mut (u64, Scratch<P>), &(part, meeting)| {
            *sum += pairs_of(part, meeting, scratch)?;
            Ok(())
        },
    )?;
    Ok(sums.iter().map(|(sum, _)| sum).sum())
}

/// The pairs that differ in some of the first rows, and how many rows that is.
fn apart_in_head<P: Packed>(
    part: Part<P>,
    rows: usize,
    tables: &mut Tables,
) -> Result<(u64, usize), Stopped> {
    part.solver.check()?;
    let head = DirectRows::choose(part, rows, part.is_one_list());
    let all = part.ours.len() as u64 * part.theirs.len() as u64;
    let pairs = match head {
        DirectRows::Empty => all,
        DirectRows::Bitset(rows) => all - bitset::clashes(part, rows, tables)?,
        DirectRows::Histogram(rows) => {
            let mut pairs = 0;
            histogram::each_count(part, rows, |_, count| pairs += u64::from(count));
            pairs
        }
    };
    Ok((pairs, head.rows()))
}

fn pairs_of<P: Packed>(
    part: Part<P>,
    meeting: Meeting,
    scratch: &mut Scratch<P>,
) -> Result<u64, Stopped> {
    let Some(division) = part.divide(meeting, 0) else {
        return part.halves().0.into_iter().map(|half| pairs_of(half, meeting, scratch)).sum();
    };
    let mut sorted = scratch.sorted.pop().unwrap_or_else(Sorted::new);
    let mut sum = 0;
    for (bucket, _) in division.parts(&mut sorted) {
        let (pairs, head) = apart_in_head(bucket, meeting.row, &mut scratch.tables)?;
        sum += pairs;
        for inner in (head..meeting.row).map(Meeting::anywhere_in) {
            sum -= pairs_of(Part { share: 0.0, ..bucket }, inner, scratch)?;
        }
        part.solver.advance(bucket.share);
    }
    scratch.sorted.push(sorted);
    Ok(sum)
}
