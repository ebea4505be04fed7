//! The boards of an input, as what it had when it was read or saved, and what differs from that.
//!
//! So an edit, a copy and a draft all cost only as much as the changes, however many boards there are.

use std::ops::Range;
use std::sync::Arc;

use crate::board::Board;
use crate::format::{Named, ReadError, Reading};

/// A board with its name.
#[derive(Clone, PartialEq)]
pub struct Page {
    pub squares: Squares,
    pub name: Option<Arc<str>>,
}

impl Page {
    pub fn new(board: Board, name: Option<&str>) -> Self {
        Self { squares: Squares::new(board), name: name.map(Arc::from) }
    }

    /// Of a text that the app has written.
    pub fn all_in(text: &[u8]) -> Result<Vec<Self>, ReadError> {
        let mut reader = Reading::default().boards(text);
        let mut pages = Vec::new();
        while let Some(board) = reader.next().transpose()? {
            pages.push(Self::new(board, reader.name()));
        }
        Ok(pages)
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.squares.board
    }

    /// The judge format allows boards of size 0. They are kept, but cannot be opened.
    pub fn has_squares(&self) -> bool {
        self.board().size() > 0
    }

    fn is_saved_like(&self, other: &Self) -> bool {
        self.board() == other.board() && self.name == other.name
    }
}

impl<'a> From<&'a Page> for Named<'a> {
    fn from(page: &'a Page) -> Self {
        Self { board: page.board(), name: page.name.as_deref() }
    }
}

#[derive(Clone)]
pub struct Pages {
    base: Arc<Vec<Page>>,
    /// In order. None is empty.
    pieces: Vec<Piece>,
}

#[derive(Clone)]
pub enum Piece {
    /// These pages of the base.
    Base(Range<usize>),
    Own(Page),
}

impl Pages {
    pub fn new(base: Vec<Page>) -> Self {
        let mut pages = Self { base: Arc::default(), pieces: Vec::new() };
        pages.extend(base);
        pages
    }

    /// `None` unless every piece has pages, and the base has those that it is asked for.
    pub fn of_pieces(base: Vec<Page>, pieces: Vec<Piece>) -> Option<Self> {
        let is_sound = |piece: &Piece| match piece {
            Piece::Base(range) => !range.is_empty() && range.end <= base.len(),
            Piece::Own(_) => true,
        };
        pieces.iter().all(is_sound).then(|| Self { base: base.into(), pieces })
    }

    pub fn base(&self) -> &Arc<Vec<Page>> {
        &self.base
    }

    pub fn pieces(&self) -> &[Piece] {
        &self.pieces
    }

    /// The pages that are not the base's.
    pub fn own(&self) -> impl Iterator<Item = &Page> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Base(_) => None,
            Piece::Own(page) => Some(page),
        })
    }

    /// A copy that leaves out the end of the base, as far as that is unchanged.
    pub fn up_to_the_last_change(&self) -> Self {
        let mut pieces = self.pieces.clone();
        let mut end = self.base.len();
        if let Some(Piece::Base(last)) = pieces.last_mut()
            && last.end == end
        {
            // One board stays, in case all that came before it has been deleted.
            let first_with_squares = last.clone().find(|&index| self.base[index].has_squares());
            end = first_with_squares.map_or(end, |index| index + 1);
            last.end = end;
        }
        Self { base: self.base[..end].to_vec().into(), pieces }
    }

    /// With these pages in place of the first `count`.
    pub fn with_another_start(&self, count: usize, start: &Self) -> Self {
        let rest = Some(count..self.base.len()).filter(|rest| !rest.is_empty());
        let pieces = start.iter().cloned().map(Piece::Own).chain(rest.map(Piece::Base));
        Self { base: self.base.clone(), pieces: pieces.collect() }
    }

    /// For pages that are read after the others.
    pub fn extend(&mut self, more: Vec<Page>) {
        let added = self.base.len()..self.base.len() + more.len();
        Arc::make_mut(&mut self.base).extend(more);
        match self.pieces.last_mut() {
            Some(Piece::Base(last)) if last.end == added.start => last.end = added.end,
            _ if added.is_empty() => {}
            _ => self.pieces.push(Piece::Base(added)),
        }
    }

    fn runs(&self) -> impl Iterator<Item = &[Page]> {
        self.pieces.iter().map(|piece| match piece {
            Piece::Base(range) => &self.base[range.clone()],
            Piece::Own(page) => std::slice::from_ref(page),
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = &Page> {
        self.runs().flatten()
    }

    pub fn len(&self) -> usize {
        self.runs().map(<[Page]>::len).sum()
    }

    pub fn get(&self, index: usize) -> Option<&Page> {
        let mut left = index;
        for run in self.runs() {
            match run.get(left) {
                Some(page) => return Some(page),
                None => left -= run.len(),
            }
        }
        None
    }

    /// The first page from this one on that has squares, or else the last before it.
    pub fn nearest_with_squares(&self, index: usize) -> Option<usize> {
        let mut nearest_first = (index..self.len()).chain((0..index.min(self.len())).rev());
        nearest_first.find(|&other| self.get(other).is_some_and(Page::has_squares))
    }

    /// The index of the first page that is not as the base has it. It may be one past the last.
    pub fn first_change(&self) -> Option<usize> {
        let mut index = 0;
        for piece in &self.pieces {
            index = match piece {
                Piece::Base(range) if range.start == index => range.end,
                Piece::Own(page)
                    if self.base.get(index).is_some_and(|it| it.is_saved_like(page)) =>
                {
                    index + 1
                }
                _ => return Some(index),
            };
        }
        (index != self.base.len()).then_some(index)
    }

    /// The page nearest to the first change that can be opened.
    pub fn first_to_show(&self) -> usize {
        self.nearest_with_squares(self.first_change().unwrap_or(0)).unwrap_or(0)
    }

    pub fn insert(&mut self, index: usize, page: Page) {
        let place = self.cut_before(index);
        self.pieces.insert(place, Piece::Own(page));
    }

    pub fn remove(&mut self, index: usize) -> Page {
        let place = self.cut_before(index);
        self.cut_before(index + 1);
        match self.pieces.remove(place) {
            Piece::Base(range) => self.base[range.start].clone(),
            Piece::Own(page) => page,
        }
    }

    /// Makes a piece begin at this page, and returns the place of that piece.
    fn cut_before(&mut self, index: usize) -> usize {
        let mut left = index;
        for place in 0..self.pieces.len() {
            match &mut self.pieces[place] {
                _ if left == 0 => return place,
                Piece::Base(range) if left < range.len() => {
                    let second_half = range.start + left..range.end;
                    range.end = second_half.start;
                    self.pieces.insert(place + 1, Piece::Base(second_half));
                    return place + 1;
                }
                Piece::Base(range) => left -= range.len(),
                Piece::Own(_) => left -= 1,
            }
        }
        self.pieces.len()
    }
}

#[derive(Clone, PartialEq)]
pub struct Squares {
    /// Shared, so that a list of 100,000 boards is quick to copy.
    pub board: Arc<Board>,
    /// The larger board that it was cut from, for growing to bring back. It is never saved.
    uncut: Option<Arc<Board>>,
}

impl Squares {
    pub fn new(board: Board) -> Self {
        Self { board: Arc::new(board), uncut: None }
    }

    /// The same board with some squares changed, so what was cut off still belongs to it.
    pub fn edited(&self, board: Board) -> Self {
        Self { board: Arc::new(board), uncut: self.uncut.clone() }
    }

    pub fn resized(&self, size: usize) -> Self {
        let whole = match &self.uncut {
            Some(uncut) => uncut.map(|at, old| self.board.get(at).unwrap_or(old)),
            None => Board::clone(&self.board),
        };
        let board = Arc::new(whole.resized(size).with_mode(self.board.mode()));
        Self { board, uncut: (size < whole.size()).then(|| Arc::new(whole)) }
    }
}
