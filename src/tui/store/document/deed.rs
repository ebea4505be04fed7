//! What an undo has taken back, or a redo has done again.

use super::pages::Page;
use crate::board::Position;
use crate::text::Lang;

pub enum Deed {
    Squares(Vec<Position>),
    Size,
    Colours,
    Naming,
    Adding,
    Deleting,
    Moving,
    /// Of a file, a preset or a paste of several boards.
    Opening,
}

impl Deed {
    /// The largest difference between two states of a page.
    pub(super) fn between(one: &Page, other: &Page) -> Self {
        let [first, second] = [one, other].map(Page::board);
        let differing = first.squares().filter(|&(at, square)| second.get(at) != Some(square));
        let squares: Vec<_> = differing.map(|(at, _)| at).collect();
        if first.size() != second.size() {
            Self::Size
        } else if !squares.is_empty() {
            Self::Squares(squares)
        } else if first.mode() != second.mode() {
            Self::Colours
        } else if one.name != other.name {
            Self::Naming
        } else {
            // Only the squares that shrinking had cut off differ.
            Self::Size
        }
    }

    pub fn name(&self, lang: Lang) -> String {
        match self {
            Self::Squares(squares) => lang.change_to(&lang.which_squares(squares)),
            Self::Size => lang.change_of_size(),
            Self::Colours => lang.change_of_colours(),
            Self::Naming => lang.naming_a_board(),
            Self::Adding => lang.adding_a_board(),
            Self::Deleting => lang.deleting_a_board(),
            Self::Moving => lang.moving_a_board(),
            Self::Opening => lang.opening_other_boards(),
        }
    }
}
