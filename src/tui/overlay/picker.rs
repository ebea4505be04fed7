//! A cursor for choosing one square of the board.

use super::actions::InPicker;
use super::choice::Choice;
use crate::board::Position;
use crate::tui::keys::{Action, Key};

pub struct SquarePicker {
    pub at: Position,
    pub board_size: usize,
}

impl SquarePicker {
    pub(super) fn press(&mut self, key: Key) -> Option<Choice> {
        match InPicker::of_key(key.unshifted())? {
            InPicker::Move(way) => {
                self.at = way.step_from(self.at, 1, self.board_size);
                None
            }
            InPicker::Run => Some(Choice::Square(self.at)),
            InPicker::Cancel => Some(Choice::Nothing),
        }
    }
}
