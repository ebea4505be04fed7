//! The order in which a search fills the board.

use crate::board::{Axis, Board, Colour, Mode, Position, Symmetry};

/// How a search picks the next slot, and which of its squares it tries.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Strategy {
    /// Row by row, black and then white.
    #[default]
    Textbook,
    /// All of black's rows, and then all of white's.
    BlackFirst,
    /// Forward checking: as the textbook, but turns back as soon as any slot has no free square.
    Forward,
    /// Minimum remaining values: fills the slot with the fewest free squares.
    Fewest,
}

impl Strategy {
    pub const ALL: [Self; 4] = [Self::Textbook, Self::BlackFirst, Self::Forward, Self::Fewest];

    /// Those that differ from each other in this mode.
    pub fn offered(mode: Mode) -> Vec<Self> {
        Self::ALL.into_iter().filter(|&strategy| strategy.in_mode(mode) == strategy).collect()
    }

    /// With one colour, to place black first is the textbook's search.
    pub fn in_mode(self, mode: Mode) -> Self {
        if self == Self::BlackFirst && mode != Mode::TwoColours { Self::Textbook } else { self }
    }

    /// As `--search` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Textbook => "textbook",
            Self::BlackFirst => "black-first",
            Self::Forward => "forward",
            Self::Fewest => "fewest",
        }
    }

    /// Whether the next slot depends on the queens that stand, and not just on their number.
    pub fn chooses_its_lines(self) -> bool {
        self == Self::Fewest
    }

    /// Whether it keeps every slot's free squares, and so never tries one that it must refuse.
    pub fn looks_ahead(self) -> bool {
        matches!(self, Self::Forward | Self::Fewest)
    }
}

/// One colour's row, which needs one queen. On a board filled by column it is a column.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot {
    pub colour: Colour,
    pub line: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    pub strategy: Strategy,
    pub size: usize,
    pub colours: &'static [Colour],
    /// Between the board and the search's own view of it, in which it always fills rows.
    pub(super) orientation: Symmetry,
}

impl Order {
    pub fn new(board: &Board, strategy: Strategy) -> Self {
        let mode = board.mode();
        Self {
            strategy,
            size: board.size(),
            colours: mode.colours(),
            orientation: mode.orientation(),
        }
    }

    /// The lines that are filled, a queen of each colour to each: rows or columns.
    pub fn filled(self) -> Axis {
        if self.orientation == Symmetry::Identity { Axis::Row } else { Axis::Column }
    }

    /// The lines on which a try is tested, in the order of testing.
    pub fn tested(self) -> [Axis; 3] {
        let across = if self.filled() == Axis::Row { Axis::Column } else { Axis::Row };
        [across, Axis::Slash, Axis::Backslash]
    }

    pub fn has_two_colours(self) -> bool {
        self.colours.len() == 2
    }

    /// How many queens a solution has.
    pub fn full_depth(self) -> usize {
        self.size * self.colours.len()
    }

    /// Whether solutions are met in the order of `list`.
    pub fn is_that_of_list(self) -> bool {
        match self.strategy {
            Strategy::Textbook | Strategy::Forward => true,
            Strategy::BlackFirst => self.colours.len() == 1,
            Strategy::Fewest => false,
        }
    }

    /// Whether all the queens of one colour can stand before the other colour is far along.
    pub fn can_finish_a_colour_early(self) -> bool {
        self.has_two_colours() && matches!(self.strategy, Strategy::BlackFirst | Strategy::Fewest)
    }

    /// Roughly the work of placing a queen, where that of the textbook search is 1.
    pub fn cost_of_a_queen(self) -> u64 {
        if self.strategy.looks_ahead() { 2 + self.full_depth() as u64 / 4 } else { 1 }
    }

    /// The square that is `index` along a filled line.
    pub fn square(self, line: usize, index: usize) -> Position {
        self.orientation.apply(Position::new(line, index), self.size)
    }

    /// The filled line that a square is on.
    pub fn line_of(self, at: Position) -> usize {
        self.orientation.apply(at, self.size).row
    }

    /// How far along its filled line a square is.
    pub fn index_of(self, at: Position) -> usize {
        self.orientation.apply(at, self.size).column
    }
}
