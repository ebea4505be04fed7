//! Cuts a term's list out of a chunk, whose placements also stand for their mirror images.

use super::chunks::Chunk;
use super::packed::Packed;
use super::terms::Term;
use crate::board::{Bitboard, Position, Symmetry};
use crate::solver::vector::widened;
use crate::solver::{Solver, Stopped};

/// Hands over a term's list in pieces of about `most` placements, and says if a piece is all of it.
pub fn each_piece<Whole: Packed, Cut: Packed>(
    solver: &Solver,
    chunk: &Chunk<Whole>,
    term: &Term,
    most: usize,
    mut take: impl FnMut(&[Cut], bool) -> Result<(), Stopped>,
) -> Result<(), Stopped> {
    /// Few enough to stay in the fastest cache while each symmetry takes its turn.
    const BLOCK: usize = 512;
    let cutters: Vec<_> =
        chunk.symmetries.iter().map(|&way| Cutter::new::<Whole>(term, way)).collect();
    let mut cuts = Vec::new();
    let mut is_whole = true;
    for (placements, images) in chunk.placements.chunks(BLOCK).zip(chunk.images.chunks(BLOCK)) {
        solver.check()?;
        if cuts.len() >= most {
            is_whole = false;
            take(&cuts, is_whole)?;
            cuts.clear();
        }
        widened(
            solver.tuning.vectors,
            #[inline(always)]
            || {
                for cutter in &cutters {
                    for (placements, images) in placements.chunks(64).zip(images.chunks(64)) {
                        for index in cutter.on_the_square(placements) {
                            if images[index].contains(cutter.symmetry) {
                                cuts.push(cutter.cut(&placements[index]));
                            }
                        }
                    }
                }
            },
        );
    }
    if cuts.is_empty() { Ok(()) } else { take(&cuts, is_whole) }
}

/// Turns a placement by one symmetry, keeps a term's rows, and closes up the column of its square.
struct Cutter<Cut> {
    symmetry: Symmetry,
    /// The square that the symmetry takes to the term's.
    source: Option<Position>,
    /// What a queen on each square adds to the cut placement.
    pieces: Vec<Cut>,
}

impl<Cut: Packed> Cutter<Cut> {
    fn new<Whole: Packed>(term: &Term, symmetry: Symmetry) -> Self {
        let back = |at| symmetry.inverse().apply(at, term.size);
        let mut pieces = vec![Cut::ZERO; Whole::COLUMNS * Whole::COLUMNS];
        for (cut_row, &row) in term.rows.iter().enumerate() {
            let is_left = |&column: &usize| term.square.is_none_or(|at| at.column != column);
            for (cut_column, column) in (0..term.size).filter(is_left).enumerate() {
                let from = back(Position::new(row, column));
                pieces[from.row * Whole::COLUMNS + from.column] = Cut::single(cut_row, cut_column);
            }
        }
        Self { symmetry, source: term.square.map(back), pieces }
    }

    /// Of up to 64 placements, those whose image has a queen on the term's square.
    #[inline(always)]
    fn on_the_square(&self, placements: &[impl Packed]) -> Bitboard {
        let Some(at) = self.source else { return Bitboard::below(placements.len()) };
        let mut found = 0;
        for (index, placement) in placements.iter().enumerate() {
            found |= u64::from(placement.column(at.row) == at.column) << index;
        }
        Bitboard(found)
    }

    #[inline(always)]
    fn cut<Whole: Packed>(&self, placement: &Whole) -> Cut {
        let pieces = &self.pieces[..Whole::COLUMNS * Whole::COLUMNS];
        let mut cut = Cut::ZERO;
        for row in 0..Whole::COLUMNS {
            cut = cut.joined(pieces[row * Whole::COLUMNS + placement.column(row)]);
        }
        cut
    }
}
