//! What a square can be marked as, and the traces that a search's loop or a player leaves on it.
//! Each has a sign, so nothing is told by colour alone.

use crate::board::{Axis, ByColour, Colour};
use crate::tui::palette::*;

pub const HEAT_LEVELS: u8 = HEAT.len() as u8;

#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    Selected,
    /// Part of the reason for a zero or for a refusal.
    Trouble,
    /// A block that the repair would open.
    Mend,
    /// A queen that has just come here.
    Arrived,
    /// A queen of this colour stood here in the solution before.
    Stood(Colour),
    /// A filter keeps the solutions that have this queen.
    Wanted,
    /// A filter keeps the solutions that have no queen here.
    WantedEmpty,
    /// A queen of this colour that has just left.
    Lifted(Colour),
    Refused,
    /// Between a refused square and the queen that attacks it.
    Attack(Axis),
    /// Still open to the colour being placed.
    Free,
    /// Was free until the last queen was placed.
    Struck,
    /// One that the running call is about to try.
    InTurn,
    /// In a line that has nothing left.
    Dead,
    /// A program has passed it over, though it leads to a solution.
    Skipped,
    /// No queen of the colour in hand can stand here.
    Closed,
    /// In the row or column that a hint is about.
    InLine,
    /// A hint supposes a queen here.
    Perhaps,
    /// A queen that the supposed one forces, counted from 1.
    Step(usize),
    Unused,
    Used {
        level: u8,
        percent: u8,
    },
    AlwaysUsed,
}

impl Mark {
    pub fn sign(self) -> char {
        match self {
            Self::Selected => ':',
            Self::Trouble => '!',
            Self::Mend => '+',
            Self::Arrived => '*',
            Self::Stood(_) => '○',
            Self::Wanted => '=',
            Self::Lifted(_) => '↑',
            Self::Refused | Self::Unused | Self::Struck | Self::WantedEmpty => '×',
            Self::Dead => '!',
            Self::Skipped | Self::Perhaps => '?',
            // These two show the square's traces.
            Self::Closed | Self::InLine => ' ',
            Self::Step(number) => char::from(b'0' + (number % 10) as u8),
            Self::Attack(Axis::Row) => '─',
            Self::Attack(Axis::Column) => '│',
            Self::Attack(Axis::Slash) => '╱',
            Self::Attack(Axis::Backslash) => '╲',
            Self::Free | Self::InTurn => '•',
            Self::Used { level, .. } => char::from(b'0' + level),
            Self::AlwaysUsed => '★',
        }
    }

    /// Ink and paper; `None` leaves the square's own.
    pub fn colours(self, is_dark: bool) -> Option<(u8, u8)> {
        Some(match self {
            Self::InLine => (BLACK, SEA),
            Self::Selected | Self::InTurn => (BLACK, if is_dark { SEA } else { PALE_CYAN }),
            Self::Dead if is_dark => (WHITE, BRICK),
            Self::Trouble | Self::Refused | Self::Dead => (WHITE, RED),
            Self::Wanted | Self::WantedEmpty | Self::Perhaps => (WHITE, VIOLET),
            Self::Skipped => (BLACK, GOLD),
            Self::Closed => (BLACK, if is_dark { GREY } else { PEBBLE }),
            Self::Mend => (WHITE, PINE),
            Self::Arrived => (WHITE, LEAF),
            Self::Lifted(_) | Self::Unused | Self::Step(_) => (WHITE, SLATE_BLUE),
            Self::Attack(_) | Self::Struck => (WHITE, BRICK),
            Self::Free | Self::Stood(_) => return None,
            Self::Used { level, .. } => (BLACK, HEAT[usize::from(level) - 1]),
            Self::AlwaysUsed => (WHITE, BRIGHT_RED),
        })
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    Refused,
    /// A queen has stood here, and was lifted.
    Tried,
    Attacked,
}

#[derive(Clone, Copy, Default)]
pub struct Traces {
    /// Where only one colour matters. It has the square to itself.
    pub only: Option<Trace>,
    /// Where there are two. Black's is drawn at the left, and white's at the right.
    pub by_colour: ByColour<Option<Trace>>,
}

impl Traces {
    pub fn all(self) -> impl Iterator<Item = Trace> {
        [self.only, self.by_colour.black, self.by_colour.white].into_iter().flatten()
    }
}

impl Trace {
    pub fn sign(self) -> char {
        match self {
            Self::Refused => '×',
            Self::Tried => '○',
            Self::Attacked => '•',
        }
    }

    /// The rows of its picture, for a square of this height.
    pub(super) fn picture(self, height: u16) -> &'static [&'static str] {
        match (self, height) {
            (Self::Refused, 1) => &["×"],
            (Self::Refused, 2 | 4) => &["╲╱", "╱╲"],
            (Self::Refused, 3 | 5) => &["╲ ╱", "╳", "╱ ╲"],
            (Self::Refused, _) => &["╲  ╱", "╲╱", "╱╲", "╱  ╲"],
            (Self::Attacked, _) => &["•"],
            (Self::Tried, 1) => &["○"],
            (Self::Tried, 2 | 4) => &["╭─╮", "╰─╯"],
            (Self::Tried, 3 | 5) => &["╭───╮", "│   │", "╰───╯"],
            (Self::Tried, _) => &["╭──────╮", "│      │", "│      │", "╰──────╯"],
        }
    }
}
