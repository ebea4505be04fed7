//! One step of a search, in the board's own terms. It prints as a line of `queens trace`, which is data and so is never
//! translated.

use std::fmt;

use super::engine::{Last, Search};
use super::order::Slot;
use crate::board::{Axis, Colour, Position, Solution, SolutionNumber, Square};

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
    /// A search that looks ahead has found this slot without a free square.
    Dead(Slot),
    /// It has no number after a jump that lost the count.
    Solution(Option<SolutionNumber>),
}

/// Why a try is refused. The first that holds, in this order, is the reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    Taken,
    Blocked,
    /// The colour's queen for this row is pinned to that square.
    Pinned(Axis, Position),
    Attacked(Axis, Position),
}

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("start"),
            Self::Place(queen) => write!(f, "place {queen}"),
            Self::Refuse(queen, reason) => write!(f, "refuse {queen} {reason}"),
            Self::Lift(queen) => write!(f, "lift {queen}"),
            Self::Dead(slot) => write!(f, "dead {} {}", name(slot.colour), slot.line),
            Self::Solution(Some(number)) => write!(f, "solution {number}"),
            Self::Solution(None) => f.write_str("solution"),
        }
    }
}

impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", name(self.colour), self.at.row, self.at.column)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Taken => "taken",
            Self::Blocked => "blocked",
            Self::Pinned(..) => "pinned",
            Self::Attacked(Axis::Row, _) => "row",
            Self::Attacked(Axis::Column, _) => "column",
            Self::Attacked(Axis::Slash, _) => "slash",
            Self::Attacked(Axis::Backslash, _) => "backslash",
        })
    }
}

fn name(colour: Colour) -> &'static str {
    if colour == Colour::Black { "black" } else { "white" }
}

impl Search {
    pub fn step(&self) -> Step {
        match self.last {
            Last::Start => Step::Start,
            Last::Solution => Step::Solution(self.solutions().and_then(SolutionNumber::last_of)),
            Last::Dead => Step::Dead(self.choice().slot.slot()),
            Last::Place => Step::Place(self.queen(self.depth - 1)),
            Last::Lift(column) => Step::Lift(self.try_at(self.depth, column)),
            Last::Refuse(column) => {
                let tried = self.try_at(self.depth, column);
                // Every square that is not free has a reason, as the tests check.
                Step::Refuse(tried, self.reason(tried.colour, tried.at).unwrap_or(Reason::Blocked))
            }
        }
    }

    pub fn standing(&self) -> Vec<(Colour, Position)> {
        self.queens().map(|queen| (queen.colour, queen.at)).collect()
    }

    /// The queens as a solution, when they all stand.
    pub fn solution(&self) -> Solution {
        Solution::from_queens(self.order().size, self.order().colours.len(), self.standing())
    }

    pub(super) fn try_at(&self, depth: usize, column: usize) -> Try {
        let Slot { colour, line } = self.choices[depth].slot.slot();
        Try { colour, at: self.order().square(line, column), depth }
    }

    fn queen(&self, depth: usize) -> Try {
        self.try_at(depth, self.node.column(self.choices[depth].slot))
    }

    pub(super) fn queens(&self) -> impl Iterator<Item = Try> {
        (0..self.depth).map(|depth| self.queen(depth))
    }

    fn attackers(&self, colour: Colour) -> impl Iterator<Item = Position> {
        let own = self.queens().filter(move |queen| queen.colour == colour);
        own.map(|queen| queen.at).chain(self.board().pins(colour))
    }

    pub(super) fn reason(&self, colour: Colour, at: Position) -> Option<Reason> {
        let order = self.order();
        let square = self.board().get(at)?;
        if square == Square::Pinned(colour.other()) || self.queens().any(|queen| queen.at == at) {
            return Some(Reason::Taken);
        }
        if square == Square::Blocked {
            return Some(Reason::Blocked);
        }
        let attackers: Vec<_> = self.attackers(colour).filter(|&from| from != at).collect();
        let along = |axis: Axis| {
            let line = axis.index(at, order.size);
            attackers.iter().copied().find(|&from| axis.index(from, order.size) == line)
        };
        let pinned = along(order.filled()).map(|pin| Reason::Pinned(order.filled(), pin));
        let attacked = |axis| Some(Reason::Attacked(axis, along(axis)?));
        pinned.or_else(|| order.tested().into_iter().find_map(attacked))
    }
}
