//! What a search's loop, or a player, leaves on a square that has been ruled out.

use crate::board::ByColour;

#[derive(Clone, Copy, PartialEq)]
pub enum Trace {
    Refused,
    /// A queen has stood here, and was lifted.
    Tried,
    Attacked,
}

#[derive(Clone, Copy, Default)]
pub struct Traces {
    /// Where there is one colour. It has the square to itself.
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
