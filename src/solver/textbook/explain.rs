//! The textbook search's position in the board's own terms: the last step and its reason, the
//! queens, the marks and the branches. Written to be obvious, since it runs once a frame.

use super::{Last, Textbook};
use crate::board::{Colour, Mode, Position, Solution, Square};

/// A queen that is tried on a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Try {
    pub colour: Colour,
    pub at: Position,
    /// How many queens stand above her.
    pub depth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    Start,
    Place(Try),
    Refuse(Try, Reason),
    Lift(Try),
    /// With its number.
    Solution(u128),
}

/// Why a try is refused. The first that holds, in this order, is the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Taken,
    Blocked,
    /// The colour's queen for this row is pinned to that square.
    Pinned(Position),
    Attacked(Line, Position),
}

/// A line along which queens attack. Each has an array of marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Row,
    Column,
    Slash,
    Backslash,
}

impl Line {
    /// A square's index in this line's array of marks.
    pub fn index(self, at: Position, size: usize) -> usize {
        match self {
            Self::Row => at.row,
            Self::Column => at.column,
            Self::Slash => at.slash(),
            Self::Backslash => at.backslash(size),
        }
    }
}

impl Step {
    pub fn tried(self) -> Option<Try> {
        match self {
            Self::Place(tried) | Self::Refuse(tried, _) | Self::Lift(tried) => Some(tried),
            Self::Start | Self::Solution(_) => None,
        }
    }
}

impl Textbook {
    pub fn step(&self) -> Step {
        match self.last {
            Last::Start => Step::Start,
            Last::Solution => Step::Solution(self.solutions),
            Last::Place => {
                Step::Place(self.try_at(self.depth - 1, self.columns[self.depth - 1].into()))
            }
            Last::Lift(column) => Step::Lift(self.try_at(self.depth, column)),
            Last::Refuse(column) => {
                let tried = self.try_at(self.depth, column);
                // Every square that is not free has a reason, as the tests check.
                Step::Refuse(tried, self.reason(tried.colour, tried.at).unwrap_or(Reason::Blocked))
            }
        }
    }

    /// The try that the search makes at this depth, this far along its row (or column).
    pub fn try_at(&self, depth: usize, index: usize) -> Try {
        let (colour, row) = self.problem.level(depth);
        Try { colour, at: self.oriented(Position::new(row, index)), depth }
    }

    /// Between the board's terms and the search's, in which it always fills rows.
    pub fn oriented(&self, at: Position) -> Position {
        if self.board.mode() == Mode::ByColumn { at.transposed() } else { at }
    }

    /// The queens that stand, in the order that they were placed.
    pub fn queens(&self) -> impl Iterator<Item = Try> {
        (0..self.depth).map(|depth| self.try_at(depth, self.columns[depth].into()))
    }

    /// The queens as a solution, when they all stand.
    pub fn solution(&self) -> Solution {
        Solution::from_queens(
            self.board.size(),
            self.problem.colours().len(),
            self.queens().map(|queen| (queen.colour, queen.at)),
        )
    }

    /// A bit for each try that would succeed at this depth, which is at most the current one.
    pub fn free_at(&self, depth: usize) -> u64 {
        self.free[depth]
    }

    /// The lines that the search marks, in the order that it tests them.
    pub fn lines(&self) -> [Line; 3] {
        let straight = if self.board.mode() == Mode::ByColumn { Line::Row } else { Line::Column };
        [straight, Line::Slash, Line::Backslash]
    }

    /// The squares from which this colour attacks: its queens, and its pins from the start.
    pub fn attackers(&self, colour: Colour) -> impl Iterator<Item = Position> {
        self.queens()
            .filter(move |queen| queen.colour == colour)
            .map(|queen| queen.at)
            .chain(self.board.pins(colour))
    }

    /// For each square, whether this colour could stand there as things are.
    pub fn open_to(&self, colour: Colour) -> impl Fn(Position) -> bool {
        let problem = (0..self.depth).fold(self.problem.clone(), |problem, depth| {
            let (colour, row) = problem.level(depth);
            problem.with_queen(colour, Position::new(row, self.columns[depth].into()))
        });
        move |at| problem.allows(colour, self.oriented(at))
    }

    fn reason(&self, colour: Colour, at: Position) -> Option<Reason> {
        let square = self.board.get(at)?;
        if square == Square::Pinned(colour.other()) || self.queens().any(|queen| queen.at == at) {
            return Some(Reason::Taken);
        }
        if square == Square::Blocked {
            return Some(Reason::Blocked);
        }
        let attackers: Vec<_> = self.attackers(colour).filter(|&from| from != at).collect();
        let size = self.board.size();
        let along = |line: Line| {
            attackers.iter().copied().find(|&from| line.index(from, size) == line.index(at, size))
        };
        let own_line = if self.board.mode() == Mode::ByColumn { Line::Column } else { Line::Row };
        let attacked =
            || self.lines().into_iter().find_map(|line| Some(Reason::Attacked(line, along(line)?)));
        along(own_line).map(Reason::Pinned).or_else(attacked)
    }
}
