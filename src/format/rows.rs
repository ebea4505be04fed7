//! The three ways that plain values make a board: below a size, without one, and after one.
//!
//! In each, a row of the wrong length is an error, and is never reflowed into a different board.

use std::collections::VecDeque;
use std::io::BufRead;

use super::error::Read;
use super::line::{self, LineKind, Squares};
use super::pieces::{Piece, Pieces};
use super::{Fault, SavedForm};
use crate::board::MAX_SIZE;

/// Below a size that stands alone, on `last`: whole rows on each line, or one value on each.
pub fn below_size(
    pieces: &mut Pieces<impl BufRead>,
    size: usize,
    mut last: Piece,
    has_header: bool,
) -> Read<Squares> {
    let mut squares = Squares::default();
    let mut one_to_a_line = None;
    while squares.read.len() < size * size {
        let short = Fault::CutShort { found: squares.read.len(), size };
        let Some((row, _)) = pieces.next_row()? else { return Err(last.fault(short)) };
        let found = row.add_to(&mut squares)?;
        let fits = if *one_to_a_line.get_or_insert(found == 1) {
            found == 1
        } else {
            found.is_multiple_of(size)
        };
        if !fits || squares.read.len() > size * size {
            return Err(row.fault(Fault::Ragged { found, size }));
        }
        if !has_header && !row.text.split_whitespace().all(|value| matches!(value, "0" | "1")) {
            pieces.saw(SavedForm::Other);
        }
        last = row;
    }
    Ok(squares)
}

/// The first row gives the size.
pub fn without_size(pieces: &mut Pieces<impl BufRead>, first: Piece) -> Read<Squares> {
    pieces.saw(SavedForm::Other);
    let mut squares = Squares::default();
    let size = first.add_to(&mut squares)?;
    if size > MAX_SIZE {
        return Err(first.fault(Fault::BadSize(size.to_string())));
    }
    let mut last = first;
    let mut widest_gap = 0;
    for rows in 1..size {
        let Some((row, gap)) = pieces.next_row()? else {
            return Err(last.fault(Fault::NotSquare { rows, size }));
        };
        let found = row.add_to(&mut squares)?;
        if found != size {
            return Err(row.fault(Fault::Ragged { found, size }));
        }
        last = row;
        widest_gap = widest_gap.max(gap);
    }
    refuse_extra_row(pieces, size, widest_gap).map(|()| squares)
}

/// Without a size only what follows shows that the board has ended: anything but another row, or
/// more blank lines than there were between its own rows.
fn refuse_extra_row(pieces: &mut Pieces<impl BufRead>, size: usize, widest_gap: usize) -> Read<()> {
    for gap in 0..=widest_gap {
        let Some(next) = pieces.next()? else { break };
        if next.kind == LineKind::Blank && gap < widest_gap {
            continue;
        }
        let is_size = line::size(&next.text).is_ok() && !(size == 2 && next.is_pair_of_digits());
        if next.kind == LineKind::Values && !is_size {
            return Err(next.fault(Fault::ExtraRow { size }));
        }
        pieces.put_back(next);
        break;
    }
    Ok(())
}

/// Values that flow freely over lines, as the contest's program reads them.
pub struct JudgeStream {
    values: VecDeque<String>,
    piece: Piece,
}

impl JudgeStream {
    pub fn new(piece: Piece) -> Read<Self> {
        Ok(Self { values: piece.values()?.into_iter().map(str::to_owned).collect(), piece })
    }

    /// The board whose size is the next value; `None` if the line has no more.
    pub fn next_board(&mut self, pieces: &mut Pieces<impl BufRead>) -> Read<Option<Squares>> {
        let Some(size) = self.values.pop_front() else { return Ok(None) };
        let size = line::size(&size).map_err(|fault| self.piece.fault(fault))?;
        let mut squares = Squares::default();
        while squares.read.len() < size * size {
            let Some(value) = self.values.pop_front() else {
                let short = Fault::CutShort { found: squares.read.len(), size };
                *self = Self::new(pieces.next_row()?.ok_or_else(|| self.piece.fault(short))?.0)?;
                continue;
            };
            let found = squares.extend(&[&value]).map_err(|fault| self.piece.fault(fault))?;
            if found != 1 && (found != size || !squares.read.len().is_multiple_of(size)) {
                return Err(self.piece.fault(Fault::Ragged { found, size }));
            }
        }
        Ok(Some(squares))
    }
}
