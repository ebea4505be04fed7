//! The keys that matter in Solve just now.

use super::actions::{OnSquare, Solve};
use super::run::Run;
use crate::board::{Colour, Mode};
use crate::search::Direction::{Backward, Forward};
use crate::text::Lang;
use crate::tui::canvas::{Canvas, KeyHint};
use crate::tui::general::General;
use crate::tui::way::Way;

pub fn while_browsing(run: &Run, canvas: &Canvas) -> Vec<KeyHint> {
    let lang = canvas.lang;
    let any = !run.has_no_solution();
    let is_running = !run.is_finished;
    let scroll = [Way::Left, Way::Down, Way::Up, Way::Right].map(Solve::Scroll);
    let pause = if run.is_paused { lang.hint_resume() } else { lang.hint_pause() };
    vec![
        KeyHint::new([Backward, Forward].map(Solve::Step), lang.hint_browse()).only_if(any),
        KeyHint::new(scroll, lang.hint_scroll()).only_if(canvas.viewport.is_cropped()),
        KeyHint::new([Solve::Distinct], lang.hint_all()).only_if(run.shows_only_distinct()),
        KeyHint::new([Solve::Filter], lang.hint_filter()).only_if(any),
        KeyHint::new([Solve::Unfilter], lang.hint_unfilter()).only_if(!run.filters.is_empty()),
        KeyHint::new([Solve::GoTo], lang.hint_go_to()).only_if(any),
        KeyHint::new([Solve::Pause], pause).only_if(is_running),
        KeyHint::new([Solve::Watch], lang.hint_watch()).only_if(any || run.filters.is_empty()),
        KeyHint::new([Solve::Distinct], lang.hint_distinct())
            .only_if(any && !run.shows_only_distinct()),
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
