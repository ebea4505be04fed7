//! The board: a square grid, and the puzzle that it poses.

use super::{Clash, Colour, MAX_SIZE, Mode, Position, Square, Symmetry};

/// An n×n board with its blocked squares, pins and [`Mode`].
///
/// A board parses from any supported file format, and prints as a picture.
///
/// ```
/// use queens::{Board, Position, Square};
///
/// let mut board = Board::open(4)?;
/// board.set(Position::new(0, 1), Square::Blocked)?;
/// assert_eq!(board, ".#../..../..../....".parse()?);
/// assert_eq!(board.to_string(), ".#..\n....\n....\n....\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: usize,
    squares: Vec<Square>,
    mode: Mode,
}

/// Why a board could not be made or changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// The size asked for is over 64.
    #[error("size {0} is over the limit of {MAX_SIZE}")]
    TooLarge(usize),
    /// The square is not on the board.
    #[error("{0} is off the board")]
    OffBoard(Position),
}

impl Board {
    /// A two-colour board with every square open.
    ///
    /// Size 0 is allowed because the contest's input allows it; it has one, empty, solution.
    pub fn open(size: usize) -> Result<Self, BoardError> {
        if size > MAX_SIZE {
            return Err(BoardError::TooLarge(size));
        }
        Ok(Self::from_fn(size, |_| Square::Open))
    }

    /// The caller keeps `size` within [`MAX_SIZE`].
    pub(crate) fn from_fn(size: usize, square: impl FnMut(Position) -> Square) -> Self {
        debug_assert!(size <= MAX_SIZE);
        Self { size, squares: positions(size).map(square).collect(), mode: Mode::default() }
    }

    /// The number of rows, which is also the number of columns.
    pub fn size(&self) -> usize {
        self.size
    }

    /// Which puzzle this board poses.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The same squares as another puzzle.
    #[must_use]
    pub fn with_mode(self, mode: Mode) -> Self {
        Self { mode, ..self }
    }

    /// The square at a position, or `None` off the board.
    pub fn get(&self, at: Position) -> Option<Square> {
        self.index(at).map(|index| self.squares[index])
    }

    /// Changes one square.
    pub fn set(&mut self, at: Position, square: Square) -> Result<(), BoardError> {
        let index = self.index(at).ok_or(BoardError::OffBoard(at))?;
        self.squares[index] = square;
        Ok(())
    }

    fn index(&self, at: Position) -> Option<usize> {
        (at.row < self.size && at.column < self.size).then(|| at.row * self.size + at.column)
    }

    /// Every square, in reading order.
    pub fn squares(&self) -> impl Iterator<Item = (Position, Square)> {
        positions(self.size).zip(self.squares.iter().copied())
    }

    /// Where the board holds this kind of square, in reading order.
    pub(crate) fn all(&self, wanted: Square) -> impl Iterator<Item = Position> {
        self.squares().filter(move |&(_, square)| square == wanted).map(|(at, _)| at)
    }

    pub(crate) fn pins(&self, colour: Colour) -> impl Iterator<Item = Position> {
        self.all(Square::Pinned(colour))
    }

    /// Whether each colour has as many pins as a solution has queens.
    pub(crate) fn is_full(&self) -> bool {
        self.mode.colours().iter().all(|&colour| self.pins(colour).count() == self.size)
    }

    pub(crate) fn has_pins(&self) -> bool {
        self.squares.iter().any(|square| matches!(square, Square::Pinned(_)))
    }

    /// Whether swapping the colours of a solution always gives another.
    pub(crate) fn colours_swap(&self) -> bool {
        self.mode == Mode::TwoColours && !self.has_pins()
    }

    /// The pins that attack each other, in reading order.
    pub(crate) fn clashes(&self) -> Vec<Clash> {
        let of = |&colour: &Colour| {
            Clash::among(colour, &self.pins(colour).collect::<Vec<_>>()).collect::<Vec<_>>()
        };
        self.mode.colours().iter().flat_map(of).collect()
    }

    /// The board with each square passed through `change`.
    pub(crate) fn map(&self, mut change: impl FnMut(Position, Square) -> Square) -> Self {
        Self { squares: self.squares().map(|(at, square)| change(at, square)).collect(), ..*self }
    }

    /// The board with `square` on each of `places`.
    pub(crate) fn with(&self, places: impl IntoIterator<Item = Position>, square: Square) -> Self {
        let mut board = self.clone();
        for index in places.into_iter().filter_map(|at| self.index(at)) {
            board.squares[index] = square;
        }
        board
    }

    /// Every square open, with the same size and mode.
    pub(crate) fn cleared(&self) -> Self {
        self.map(|_, _| Square::Open)
    }

    /// Open and blocked squares swapped; pins stay.
    pub(crate) fn inverted(&self) -> Self {
        self.map(|_, square| match square {
            Square::Open => Square::Blocked,
            Square::Blocked => Square::Open,
            pin => pin,
        })
    }

    /// Cut or extended at the bottom and the right.
    pub(crate) fn resized(&self, size: usize) -> Self {
        Self::from_fn(size, |at| self.get(at).unwrap_or(Square::Open)).with_mode(self.mode)
    }

    pub(crate) fn transformed(&self, symmetry: Symmetry) -> Self {
        let mut image = self.clone();
        for (at, square) in self.squares() {
            let to = symmetry.apply(at, self.size);
            image.squares[to.row * self.size + to.column] = square;
        }
        image
    }
}

fn positions(size: usize) -> impl Iterator<Item = Position> {
    (0..size).flat_map(move |row| (0..size).map(move |column| Position::new(row, column)))
}
