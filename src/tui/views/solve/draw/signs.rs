//! What Solve can draw on its boards and its timeline.

use super::timeline::{CHOSEN, SEARCH, SEARCHED, UNKNOWN};
use crate::board::{Colour, Mode};
use crate::picture::Mark;
use crate::text::Lang;
use crate::tui::canvas::Sign;
use crate::tui::canvas::board::Pixel;
use crate::tui::theme::Theme;

pub fn signs(mode: Mode) -> Vec<Sign> {
    let mut signs = vec![
        Sign::block(),
        Sign::pin(),
        Sign::large_dot(),
        Sign::small_dot(),
        Sign::busy_lines(mode),
        Sign::marked_queen(Mark::Arrived, Lang::sign_moved),
        Sign::mark(Mark::Lifted(Colour::Black), Lang::sign_lifted),
        Sign::mark(Mark::Refused, Lang::sign_refused),
        Sign::marked_queen(Mark::Wanted, Lang::sign_wanted),
        Sign::mark(Mark::WantedEmpty, Lang::sign_wanted_empty),
        bars(),
        Sign::text(CHOSEN, Theme::chosen, Lang::sign_chosen),
        Sign::text(SEARCH, Theme::accent, Lang::sign_search),
        searched(),
        unknown(),
        Sign::pixel(Pixel::MuchTried, Lang::sign_tried_pixel),
    ];
    if mode == Mode::TwoColours {
        signs.push(Sign::pixel(Pixel::BothColours, Lang::sign_both_colours));
    }
    signs
}

pub fn bars() -> Sign {
    Sign::text("▂▆▃", Theme::bars, Lang::sign_bars)
}

pub fn searched() -> Sign {
    Sign::text(SEARCHED, Theme::accent, Lang::sign_searched)
}

pub fn unknown() -> Sign {
    Sign::text(UNKNOWN, Theme::rule, Lang::sign_unknown)
}
