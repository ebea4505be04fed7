//! How marks and traces look on the screen.
//! Each has a sign, so nothing is told by colour alone.

use crate::board::{Axis, ByColour};
use crate::picture::{Mark, Trace};
use crate::tui::palette::*;

pub const HEAT_LEVELS: u8 = HEAT.len() as u8;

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
