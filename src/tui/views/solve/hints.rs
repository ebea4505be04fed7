//! The keys that matter in Solve just now.

use super::actions::{OnSquare, Solve};
use super::run::Run;
use crate::board::{Colour, Mode};
use crate::search::Direction::{Backward, Forward};
use crate::text::Lang;
use crate::tui::canvas::KeyHint;
use crate::tui::general::General;

pub fn while_browsing(run: &Run, lang: Lang) -> Vec<KeyHint> {
    let any = !run.has_no_solution();
    let is_filtered = !run.filters.is_empty();
    let pause = match (run.is_finished(), run.is_paused) {
        (true, _) => lang.hint_search_again(),
        (false, true) => lang.hint_resume(),
        (false, false) => lang.hint_pause(),
    };
    vec![
        KeyHint::new([Backward, Forward].map(Solve::Step), lang.hint_browse()).only_if(any),
        KeyHint::new([Solve::Distinct], lang.hint_all()).only_if(run.shows_only_distinct()),
        KeyHint::new([Solve::Unfilter], lang.hint_unfilter()).only_if(is_filtered),
        KeyHint::new([Solve::Pause], pause),
        KeyHint::new([Solve::Faster, Solve::Slower], lang.hint_speed()).only_if(!run.is_finished()),
        KeyHint::new([Solve::Filter], lang.hint_filter()).only_if(any),
        KeyHint::new([Solve::Watch], lang.hint_watch_it_found()).only_if(any),
        KeyHint::new([Solve::Watch], lang.hint_watch()).only_if(!any && !is_filtered),
        KeyHint::new([Solve::Save], lang.hint_save()).only_if(any),
        KeyHint::new([Solve::GoTo], lang.hint_go_to()).only_if(any),
        KeyHint::new([General::Back], lang.hint_edit()),
    ]
}

pub fn while_choosing(run: &Run, lang: Lang) -> Vec<KeyHint> {
    let has_two = run.board.mode() == Mode::TwoColours;
    let want = |queen, label| KeyHint::new([OnSquare::Want(queen)], label);
    let black = if has_two { lang.colour(Colour::Black) } else { lang.hint_a_queen() };
    vec![
        want(Some(Colour::Black), black),
        want(Some(Colour::White), lang.colour(Colour::White)).only_if(has_two),
        want(None, lang.hint_no_queen()),
        KeyHint::new([OnSquare::KeepAsShown], lang.hint_as_shown()).only_if(run.filters.is_empty()),
        KeyHint::new([OnSquare::TakeOff], lang.hint_unfilter()).only_if(!run.filters.is_empty()),
        KeyHint::new([General::Back], lang.hint_cancel()),
    ]
}
