//! Playing the watched search, which Watch and Tree do by the same keys.

use crossterm::event::KeyCode::{End, Home};

use super::compare;
use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::canvas::KeyHint;
use crate::tui::effect::Effect;
use crate::tui::general::General;
use crate::tui::jobs::pace::Speed;
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::{Action, Key, Section, also, bind, section};
use crate::tui::overlay::{self, Question};
use crate::tui::watched::{Activity, Command, Jump, Scene, SearchSource, WatchedSearch};
use crate::tui::workspace::Workspace;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InPlayback {
    ForwardOrPause,
    Reverse,
    ToSolution(Direction),
    ToStep,
    Faster,
    Slower,
    Restart,
    Finish,
    Compare,
}

#[rustfmt::skip]
impl Action for InPlayback {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_playing, &[
            bind(Self::ToSolution(Forward),  &[Char(']')],            Lang::key_watch_to_solution),
            also(Self::ToSolution(Backward), &[Char('[')]),
            bind(Self::ToStep,               &[Char('g')],            Lang::key_watch_to_step),
            also(Self::Restart,              &[Code(Home)]),
            also(Self::Finish,               &[Code(End)]),
            bind(Self::ForwardOrPause,       &[Char(' ')],            Lang::key_watch_play),
            bind(Self::Reverse,              &[Char('r')],            Lang::key_watch_reverse),
            bind(Self::Faster,               &[Char('+'), Char('=')], Lang::key_speed),
            also(Self::Slower,               &[Char('-')]),
            bind(Self::Compare,              &[Char('a')],            Lang::key_compare),
        ]),
    ];
}

/// Runs the action that a key stands for in both views, if there is one.
pub fn act(key: Key, watched: &mut WatchedSearch) -> Option<Effect> {
    // Going back first lets go of a chosen node, and only then leaves the view.
    if General::of_key(key) == Some(General::Back) && watched.explorer.chosen().is_some() {
        watched.explorer.choose(None);
        return Some(Effect::None);
    }
    let is_reversing = watched.activity() == Activity::Playing(Backward);
    match InPlayback::of_key(key)? {
        InPlayback::ForwardOrPause if is_reversing => watched.play(Command::Pause),
        InPlayback::ForwardOrPause => watched.play(Command::Play(Forward)),
        InPlayback::Reverse => watched.play(Command::Play(Backward)),
        InPlayback::ToSolution(direction) => watched.play(Command::ToSolution(direction)),
        InPlayback::Restart => watched.go_to(Jump::Start),
        InPlayback::Finish => watched.go_to(Jump::Share(1.0)),
        InPlayback::Faster => watched.change_speed(Speed::faster),
        InPlayback::Slower => watched.change_speed(Speed::slower),
        InPlayback::ToStep if watched.source == SearchSource::Program => {
            return Some(Effect::ask(Question::Move));
        }
        InPlayback::ToStep => return Some(Effect::ask(Question::Step)),
        InPlayback::Compare => return Some(Effect::Show(compare::TAB)),
    }
    Some(Effect::None)
}

/// The number is read as a float, so that `1e20` can be typed for a tree that large.
pub fn go_to_typed_step(text: &str, workspace: &mut Workspace) -> Result<Effect, String> {
    let is_a_step = |step: &f64| *step >= 0.0 && step.fract() == 0.0;
    let step = overlay::number(text).filter(is_a_step).ok_or(workspace.lang.not_a_number())?;
    workspace.watch().go_to(Jump::Step(step));
    Ok(Effect::None)
}

/// For playing or pausing, and for finding a program's wrong move again.
pub fn play_hints(watched: &WatchedSearch, lang: Lang) -> Vec<KeyHint> {
    let play = match watched.activity() {
        _ if watched.scene().is_finished() => {
            KeyHint::new([InPlayback::Restart], lang.hint_restart())
        }
        Activity::Paused => KeyHint::new([InPlayback::ForwardOrPause], lang.hint_play()),
        Activity::Playing(_) | Activity::Running(..) => {
            KeyHint::new([InPlayback::ForwardOrPause], lang.hint_pause())
        }
    };
    let has_left_the_wrong_move = matches!(watched.scene(), Scene::Program(replay)
        if replay.recording.wrong_place().is_some() && !replay.is_at_the_wrong_move());
    vec![
        play,
        KeyHint::new([General::OwnMoves], lang.hint_wrong_move()).only_if(has_left_the_wrong_move),
    ]
}

/// The speed matters while the search plays, and the choice of search while it does not.
pub fn speed_or_search_hint(watched: &WatchedSearch, lang: Lang) -> KeyHint {
    match (watched.activity(), watched.source) {
        (Activity::Paused, SearchSource::Program) => {
            KeyHint::new([InPlayback::Compare], lang.hint_right_search())
        }
        (Activity::Paused, SearchSource::Search(_)) => {
            KeyHint::new([InPlayback::Compare], lang.hint_search())
        }
        _ => KeyHint::new([InPlayback::Faster, InPlayback::Slower], lang.hint_speed()),
    }
}
