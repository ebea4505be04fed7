//! What can be asked of the search in both Watch and Tree, and by which keys.

use crossterm::event::KeyCode::{Down, End, Home, Left, PageDown, PageUp, Right, Up};

use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::{Action, Section, bind, section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Play {
    ForwardOrPause,
    Reverse,
    Step(Direction),
    Over,
    Out,
    ToSolution(Direction),
    ToStep,
    Faster,
    Slower,
    Restart,
    Finish,
    Compare,
}

#[rustfmt::skip]
impl Action for Play {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_playing, &[
            bind(Self::ForwardOrPause,  &[Char(' ')],            Lang::key_watch_play).common(),
            bind(Self::Reverse,         &[Char('r')],            Lang::key_watch_reverse),
            bind(Self::Faster,          &[Char('+'), Char('=')], Lang::key_watch_faster),
            bind(Self::Slower,          &[Char('-')],            Lang::key_watch_slower),
            bind(Self::Compare,         &[Char('a')],            Lang::key_compare).common(),
        ]),
        section(Lang::group_stepping, &[
            bind(Self::Step(Forward),        &[Code(Right), Code(PageDown)], Lang::key_watch_step_forward).common(),
            bind(Self::Step(Backward),       &[Code(Left), Code(PageUp)],    Lang::key_watch_step_backward).common(),
            bind(Self::Over,                 &[Code(Down)],                  Lang::key_watch_over),
            bind(Self::Out,                  &[Code(Up)],                    Lang::key_watch_out),
            bind(Self::ToSolution(Forward),  &[Char(']')],                   Lang::key_watch_to_solution_forward).common(),
            bind(Self::ToSolution(Backward), &[Char('[')],                   Lang::key_watch_to_solution_backward),
            bind(Self::ToStep,               &[Char('g')],                   Lang::key_watch_to_step),
            bind(Self::Restart,              &[Code(Home)],                  Lang::key_watch_restart),
            bind(Self::Finish,               &[Code(End)],                   Lang::key_watch_finish),
        ]),
    ];
}
