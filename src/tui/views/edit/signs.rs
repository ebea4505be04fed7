//! What Edit can draw on its board.

use crate::board::{Axis, ByColour, Colour, Mode};
use crate::picture::Mark;
use crate::text::Lang;
use crate::tui::canvas::Sign;
use crate::tui::canvas::board::{HEAT_LEVELS, Tile};

pub fn signs(_mode: Mode) -> Vec<Sign> {
    let is_attacked = ByColour { black: true, white: false };
    vec![
        Sign::block(),
        Sign::square(Tile::default().with_queen(Some(Colour::Black)), Lang::sign_pinned),
        Sign::square(Tile { is_attacked, ..Tile::default() }, Lang::sign_attacked_by_a_pin),
        Sign::mark(Mark::Attack(Axis::Row), Lang::sign_clash),
        Sign::mark(Mark::Trouble, Lang::sign_trouble),
        Sign::mark(Mark::Mend, Lang::sign_mend),
        Sign::mark(Mark::Selected, Lang::sign_selected),
        Sign::mark(Mark::Unused, Lang::sign_unused),
        Sign::mark(Mark::Used { level: HEAT_LEVELS, percent: 0 }, Lang::sign_much_used),
        Sign::mark(Mark::AlwaysUsed, Lang::sign_always_used),
    ]
}
