//! A step as a line of `queens trace`. This is a data format, so it is never translated.

use std::fmt;

use super::{Line, Reason, Step, Try};
use crate::board::Colour;

impl fmt::Display for Step {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start => f.write_str("start"),
            Self::Place(queen) => write!(f, "place {queen}"),
            Self::Refuse(queen, reason) => write!(f, "refuse {queen} {reason}"),
            Self::Lift(queen) => write!(f, "lift {queen}"),
            Self::Solution(number) => write!(f, "solution {number}"),
        }
    }
}

impl fmt::Display for Try {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let colour = if self.colour == Colour::Black { "black" } else { "white" };
        write!(f, "{colour} {} {}", self.at.row, self.at.column)
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Taken => "taken",
            Self::Blocked => "blocked",
            Self::Pinned(_) => "pinned",
            Self::Attacked(Line::Row, _) => "row",
            Self::Attacked(Line::Column, _) => "column",
            Self::Attacked(Line::Slash, _) => "slash",
            Self::Attacked(Line::Backslash, _) => "backslash",
        })
    }
}
