//! Two colours as pairs: for each placement of one colour, how many of the other's it can share
//! the board with. The count, the heat map and solution number k are all sums of these.
//!
//! The lists come in [`chunks`] that fit the memory budget. A pair of lists is a [`part`], which
//! divides until the [`bitset`] or [`histogram`] method is cheap. A count wants only the [`total`]
//! of each of its [`terms`]; the rest want each placement's own [`partners`].

mod bitset;
mod buckets;
mod chunks;
mod count;
mod cut;
mod head;
mod histogram;
mod packed;
mod part;
mod partners;
mod scratch;
mod terms;
#[cfg(test)]
mod tests;
mod total;

use chunks::Chunk;
pub use count::count;
use packed::{Nibbles, Packed};
use part::Part;

use super::masks::Masks;
use super::placements::Plan;
use super::{Solver, Stopped};

/// Receives a placement's columns on demand, and the number of solutions that it stands for.
pub type PartnerSink<'a> = &'a mut (dyn FnMut(&dyn Fn(usize) -> usize, u64) + Send);

/// Tallies each placement in `plan`, perhaps in several instalments, against those of `rival`.
pub fn tally(
    solver: &Solver,
    plan: &Plan,
    own: &Masks,
    rival: &Masks,
    tally: PartnerSink,
) -> Result<(), Stopped> {
    let run = match own.size() {
        ..=16 => tally_as::<Nibbles>,
        17..=24 => tally_as::<[u8; 24]>,
        _ => tally_as::<[u8; 64]>,
    };
    run(solver, plan, own, rival, tally)
}

fn tally_as<P: Packed>(
    solver: &Solver,
    plan: &Plan,
    own: &Masks,
    rival: &Masks,
    tally: PartnerSink,
) -> Result<(), Stopped> {
    /// The share of the progress that listing is taken to be.
    const LISTING: f64 = 0.02;
    let memory = solver.tuning.memory;
    // A fifth of the budget for our chunk with its weights and counts, a quarter for the rival's,
    // and two fifths for sorting them.
    let own_most = memory / 5 / (size_of::<P>() + 5);
    let rival_most = memory / 4 / size_of::<P>();
    let room = memory / 5 * 2;
    let same_lists = own == rival && plan.symmetries.len() == 1;

    chunks::each(solver, plan, own_most, LISTING, &mut |ours: &Chunk<P>| {
        let mut against = |theirs: &Chunk<P>| {
            let part = Part {
                solver,
                ours: &ours.placements,
                theirs: &theirs.placements,
                breadth: own.breadth(),
                room: room / solver.threads,
                share: (1.0 - LISTING) * ours.share * theirs.share,
            };
            let counts = partners::count(part, own.size())?;
            for ((placement, images), count) in ours.placements.iter().zip(&ours.images).zip(counts)
            {
                tally(&|row| placement.column(row), u64::from(images.weight()) * u64::from(count));
            }
            Ok(())
        };
        if same_lists && ours.is_whole {
            against(ours)
        } else {
            chunks::each(solver, &Plan::plain(solver, rival), rival_most, 0.0, &mut against)
        }
    })
}
