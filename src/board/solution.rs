//! One solution: the column of each queen.

use std::fmt;

use super::{ByColour, Colour, MAX_SIZE, Position, Symmetry};

/// Where the queens of one solution stand.
///
/// ```
/// use queens::{Board, Solver};
///
/// // . B W .
/// // W . . B
/// // B . . W
/// // . W B .
/// let first = Solver::new().solutions(&Board::open(4)?).next().unwrap()?;
/// assert_eq!(first.black(), [1, 3, 0, 2]);
/// assert_eq!(first.white(), Some(&[2, 0, 3, 1][..]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Solution {
    /// Zero wherever there is no queen, so that equal solutions compare equal.
    columns: ByColour<[u8; MAX_SIZE]>,
    size: u8,
    two_colours: bool,
}

impl Solution {
    /// Every queen in column 0, for the caller to move with [`Self::columns_mut`].
    pub(crate) fn blank(size: usize, colours: usize) -> Self {
        let columns = ByColour::from_fn(|_| [0; MAX_SIZE]);
        Self { columns, size: size as u8, two_colours: colours == 2 }
    }

    pub(crate) fn from_queens(
        size: usize,
        colours: usize,
        queens: impl IntoIterator<Item = (Colour, Position)>,
    ) -> Self {
        let mut solution = Self::blank(size, colours);
        for (colour, at) in queens {
            solution.columns_mut(colour)[at.row] = at.column as u8;
        }
        solution
    }

    /// The column of the black queen in each row.
    pub fn black(&self) -> &[u8] {
        self.columns(Colour::Black)
    }

    /// The column of the white queen in each row, or `None` with one colour.
    pub fn white(&self) -> Option<&[u8]> {
        self.two_colours.then(|| self.columns(Colour::White))
    }

    /// Every queen, row by row, black before white.
    pub fn queens(&self) -> impl Iterator<Item = (Colour, Position)> {
        let colours = &[Colour::Black, Colour::White][..self.colours()];
        (0..self.size()).flat_map(move |row| {
            colours
                .iter()
                .map(move |&colour| (colour, Position::new(row, self.columns(colour)[row].into())))
        })
    }

    pub(crate) fn size(&self) -> usize {
        self.size.into()
    }

    fn colours(&self) -> usize {
        1 + usize::from(self.two_colours)
    }

    pub(crate) fn columns(&self, colour: Colour) -> &[u8] {
        &self.columns[colour][..self.size()]
    }

    pub(crate) fn columns_mut(&mut self, colour: Colour) -> &mut [u8] {
        &mut self.columns[colour][..self.size.into()]
    }

    /// Overwrites the rows from `first` on. `columns` must be zero past the end of the board.
    #[inline]
    pub(crate) fn set_rows_from(&mut self, colour: Colour, first: usize, columns: &[u8; 16]) {
        let rows = &mut self.columns[colour][first..];
        match rows.first_chunk_mut() {
            Some(chunk) => *chunk = *columns,
            None => rows.copy_from_slice(&columns[..MAX_SIZE - first]),
        }
    }

    pub(crate) fn queen_at(&self, at: Position) -> Option<Colour> {
        let stands = |columns: &[u8]| columns.get(at.row) == Some(&(at.column as u8));
        if stands(self.black()) {
            Some(Colour::Black)
        } else {
            self.white().is_some_and(stands).then_some(Colour::White)
        }
    }

    /// For two one-colour placements: whether they share no square.
    pub(crate) fn is_apart_from(&self, other: &Self) -> bool {
        self.black().iter().zip(other.black()).all(|(own, other)| own != other)
    }

    /// This one-colour placement as black, and the other as white.
    pub(crate) fn paired_with(&self, white: &Self) -> Self {
        let columns = ByColour { black: self.columns.black, white: white.columns.black };
        Self { columns, size: self.size, two_colours: true }
    }

    /// For two colours.
    pub(crate) fn swapped(&self) -> Self {
        let columns = ByColour::from_fn(|colour| self.columns[colour.other()]);
        Self { columns, ..*self }
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        if symmetry == Symmetry::Identity {
            return self.clone();
        }
        let moved = self.queens().map(|(colour, at)| (colour, symmetry.apply(at, self.size())));
        Self::from_queens(self.size(), self.colours(), moved)
    }
}

impl fmt::Debug for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solution")
            .field("black", &self.black())
            .field("white", &self.white())
            .finish()
    }
}
