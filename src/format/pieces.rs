//! The input as classified pieces, with look-ahead: a piece is a line, or the part of one between
//! slashes.

use std::collections::VecDeque;
use std::io::BufRead;
use std::sync::Arc;

use super::drawn::Drawn;
use super::error::{Read, SourceLine};
use super::facts::NAMES;
use super::line::{self, LineKind, Squares};
use super::source::LineSource;
use super::{Fault, ReadError, SavedForm};

pub struct Piece {
    pub kind: LineKind,
    /// Normalised.
    pub text: String,
    pub line: Arc<SourceLine>,
}

impl Piece {
    pub fn fault(&self, fault: Fault) -> ReadError {
        fault.at(&self.line)
    }

    pub fn values(&self) -> Read<Vec<&str>> {
        line::values(&self.text).map_err(|fault| self.fault(fault))
    }

    /// Returns how many squares it has.
    pub fn add_to(&self, squares: &mut Squares) -> Read<usize> {
        squares.extend(&self.values()?).map_err(|fault| self.fault(fault))
    }

    /// A row of a 2×2 grid, which could be taken for a size.
    pub fn is_pair_of_digits(&self) -> bool {
        matches!(self.text.trim_matches(line::is_separator), "00" | "01" | "10" | "11")
    }

    /// What may stand between the rows of a board: a comment, a code fence or a table's ruler.
    pub fn is_decoration(&self) -> bool {
        self.kind == LineKind::Note
            && (line::is_ruler(&self.text) || line::is_comment_or_fence(&self.text))
    }
}

pub struct Pieces<R> {
    pub source: LineSource<R>,
    /// The form of what has been read so far.
    pub form: SavedForm,
    /// Split from a line or put back, to be read before the next line.
    ahead: VecDeque<Piece>,
    drawn: Drawn,
}

impl<R: BufRead> Pieces<R> {
    pub fn new(input: R) -> Self {
        Self {
            source: LineSource::new(input),
            form: SavedForm::Judge,
            ahead: VecDeque::new(),
            drawn: Drawn::default(),
        }
    }

    pub fn saw(&mut self, form: SavedForm) {
        self.form = self.form.max(form);
    }

    pub fn next(&mut self) -> Read<Option<Piece>> {
        if self.ahead.is_empty() {
            let Some(next) = self.source.next()? else { return Ok(None) };
            let plain = self.drawn.plain(&next, &mut self.source)?;
            if plain.is_some() {
                self.saw(SavedForm::Other);
            }
            let text = plain.unwrap_or(next.text);
            let line = next.line;
            if self.source.has_comments {
                self.saw(SavedForm::Annotated);
            }
            let kind =
                if self.starts_data(&text)? { LineKind::Facts } else { line::classify(&text) };
            if kind != LineKind::Values || !text.contains('/') {
                return Ok(Some(Piece { kind, text, line }));
            }
            self.saw(SavedForm::Other);
            // The line's own end is a wider break than a slash, so a board may end with it.
            for text in text.split('/').chain([""]) {
                let kind =
                    if text.chars().all(line::is_separator) { LineKind::Blank } else { kind };
                self.ahead.push_back(Piece { kind, text: text.to_owned(), line: line.clone() });
            }
        }
        Ok(self.ahead.pop_front())
    }

    /// `n = 8` is a title, unless one of CSPLib's names is given a value on the next line.
    fn starts_data(&mut self, text: &str) -> Read<bool> {
        let name = |text: &str| {
            text.split_once('=').map(|(name, _)| name.trim().to_owned()).unwrap_or_default()
        };
        Ok(name(text) == "n"
            && self.source.peek(0)?.is_some_and(|next| NAMES.contains(&name(next).as_str())))
    }

    pub fn put_back(&mut self, piece: Piece) {
        self.ahead.push_front(piece);
    }

    /// The next piece that is not blank, and the number of blank ones before it.
    pub fn next_filled(&mut self) -> Read<Option<(Piece, usize)>> {
        let mut gap = 0;
        while let Some(piece) = self.next()? {
            if piece.kind != LineKind::Blank {
                return Ok(Some((piece, gap)));
            }
            gap += 1;
        }
        Ok(None)
    }

    /// As [`Self::next_filled`], within a board that has begun; `None` if another begins first.
    pub fn next_row(&mut self) -> Read<Option<(Piece, usize)>> {
        while let Some((piece, gap)) = self.next_filled()? {
            if !piece.is_decoration() {
                let is_row = !matches!(piece.kind, LineKind::Header(_) | LineKind::Facts);
                return Ok(is_row.then_some((piece, gap)));
            }
            self.saw(SavedForm::Annotated);
        }
        Ok(None)
    }

    /// Looks at the next piece that is not blank, and leaves it to be read.
    pub fn next_is(&mut self, test: impl FnOnce(&Piece) -> bool) -> Read<bool> {
        let Some((next, _)) = self.next_filled()? else { return Ok(false) };
        let passes = test(&next);
        self.put_back(next);
        Ok(passes)
    }
}
