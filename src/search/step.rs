//! One step of a search. It prints as a line of `queens trace`, which is data and so is never
//! translated.

use std::fmt;

use super::order::Slot;
use crate::board::{Axis, Colour, Position, SolutionNumber};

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
