//! Two queens of one colour that attack each other.

use super::axis::Axis;
use super::square::{Colour, Position};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clash {
    pub colour: Colour,
    pub queens: [Position; 2],
    pub axis: Axis,
}

impl Clash {
    /// Each of these queens that attacks a later one, with the first such.
    pub fn among(colour: Colour, queens: &[Position]) -> impl Iterator<Item = Self> {
        queens.iter().enumerate().filter_map(move |(index, &first)| {
            let with = |&second: &Position| {
                Some(Self { colour, queens: [first, second], axis: Axis::joining(first, second)? })
            };
            queens[index + 1..].iter().find_map(with)
        })
    }

    /// The squares strictly between the two.
    pub fn between(self) -> impl Iterator<Item = Position> {
        let [first, second] = self.queens;
        first.path_to(second).filter(move |&at| at != second)
    }
}
