//! A row on each line, in digits or as a picture, with a size above it or without.
//!
//! A row of the wrong length is an error, and is never reflowed into a different board.

use std::io::BufRead;

use crate::board::MAX_SIZE;
use crate::format::SavedForm;
use crate::format::read::block::{Block, Distance, Given};
use crate::format::read::cells;
use crate::format::read::error::{Fault, Read};
use crate::format::read::line::{Kind, Line};
use crate::format::read::lines::Lines;
use crate::format::read::squares::{self, Alphabet, Parsed, Squares};
use crate::format::spelling::{signs, square};

pub fn read(
    block: &Block,
    is_labelled: bool,
    lines: &mut Lines<impl BufRead>,
    squares: Squares,
) -> Read<Parsed> {
    let mut rows = Rows { block, is_labelled, lines, squares };
    match &block.above.size {
        Some(size) => rows.below_a_size(size)?,
        None => rows.without_a_size()?,
    }
    rows.squares.finish().map_err(|fault| fault.at(&block.first))
}

struct Rows<'a, R> {
    block: &'a Block,
    is_labelled: bool,
    lines: &'a mut Lines<R>,
    squares: Squares,
}

impl<R: BufRead> Rows<'_, R> {
    /// Each line holds whole rows, or else every line holds one value.
    fn below_a_size(&mut self, stated: &Given<usize>) -> Read<()> {
        let size = stated.value;
        let mut last = stated.line.clone();
        let mut is_one_to_a_line = None;
        while self.squares.count() < size * size {
            let alphabet = self.squares.alphabet;
            let Some(row) = self.lines.next_row(|line| is_filler(line, alphabet, size))? else {
                return Err(Fault::CutShort { found: self.squares.count(), size }.at(&last));
            };
            let found = self.add(&row)?;
            let unit = if *is_one_to_a_line.get_or_insert(found == 1) {
                found == 1
            } else {
                found.is_multiple_of(size)
            };
            if !unit || self.squares.count() > size * size {
                return Err(Fault::Ragged { found, size }.at(&row));
            }
            let is_as_we_write = match self.block.above.header {
                Some(_) => row.text.chars().all(|c| ".#BWQ".contains(c)),
                None => row.text.split_whitespace().all(|value| matches!(value, "0" | "1")),
            };
            if !is_as_we_write {
                self.lines.notes.saw(SavedForm::Other);
            }
            last = row;
        }
        Ok(())
    }

    /// The first row gives the size.
    fn without_a_size(&mut self) -> Read<()> {
        self.lines.notes.saw(SavedForm::Other);
        let mut last = self.block.first.clone();
        if let Some(above) = self.block.above.rows_within(Distance::Touching) {
            return Err(Fault::ExtraRow { size: above.size }.at(&last));
        }
        self.lines.next()?;
        let size = self.add(&last)?;
        if size > MAX_SIZE {
            return Err(Fault::BadSize(size.to_string()).at(&last));
        }
        let mut widest_gap = 0;
        for rows in 1..size {
            widest_gap = widest_gap.max(self.blank_lines(usize::MAX)?);
            let alphabet = self.squares.alphabet;
            let row = self.lines.next_row(|line| is_filler(line, alphabet, size))?;
            last = row.ok_or_else(|| Fault::NotSquare { rows, size }.at(&last))?;
            let found = self.add(&last)?;
            if found != size {
                return Err(Fault::Ragged { found, size }.at(&last));
            }
        }
        self.refuse_an_extra_row(size, widest_gap)?;
        if size == 1 { self.refuse_a_fragment() } else { Ok(()) }
    }

    /// Returns how many squares the line has.
    fn add(&mut self, line: &Line) -> Read<usize> {
        let text = match self.is_labelled {
            true => cells::labelled(&line.text).ok_or_else(|| Fault::NoLabel.at(line))?.row,
            false => &line.text,
        };
        self.squares.extend(&squares::values(line, text)?).map_err(|fault| fault.at(line))
    }

    /// How many come next, counted no further than `most`.
    fn blank_lines(&mut self, most: usize) -> Read<usize> {
        let mut count = 0;
        while count < most && self.lines.peek(count)?.is_some_and(|line| line.kind == Kind::Blank) {
            count += 1;
        }
        Ok(count)
    }

    /// Without a size only what follows shows that the board has ended: anything but another row, or
    /// more blank lines than there were between its own rows.
    fn refuse_an_extra_row(&mut self, size: usize, widest_gap: usize) -> Read<()> {
        let gap = self.blank_lines(widest_gap)?;
        let Some(next) = self.lines.peek(gap)? else { return Ok(()) };
        let is_a_size =
            squares::size(&next.text).is_ok() && !(size == 2 && next.is_pair_of_digits());
        let is_labels = cells::column_labels(&next.text).is_some();
        let is_row = next.kind == Kind::Values || is_drawn_row(&next, self.squares.alphabet, size);
        if is_row && !is_a_size && !is_labels {
            Err(Fault::ExtraRow { size }.at(&next))
        } else {
            Ok(())
        }
    }

    /// One square is a board only below a header, or if it is all that there is.
    fn refuse_a_fragment(&mut self) -> Read<()> {
        let Block { first, above, .. } = self.block;
        let is_first = above.previous.is_none() && above.title.is_none();
        let rest = self.blank_lines(usize::MAX)?;
        let is_all = is_first
            && !first.written.contains('/')
            && first.text.chars().count() == 1
            && self.lines.peek(rest)?.is_none();
        if is_all || above.header.is_some() { Ok(()) } else { Err(Fault::Fragment.at(first)) }
    }
}

fn is_filler(line: &Line, alphabet: Alphabet, size: usize) -> bool {
    line.is_filler() && !is_drawn_row(line, alphabet, size)
}

/// Where a dash or an `o` is an empty square, what looks like a ruler or a word may be a row.
fn is_drawn_row(line: &Line, alphabet: Alphabet, size: usize) -> bool {
    let Alphabet::EmptyIs(empty) = alphabet else { return false };
    signs(&line.text).all(|sign| sign == empty || square(sign).is_some())
        && signs(&line.text).count() == size
}
