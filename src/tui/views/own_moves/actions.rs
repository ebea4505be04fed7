//! What can be asked of a program's own moves, and by which keys. They are those of Watch.

use crossterm::event::KeyCode::{Down, End, Home, Left, PageDown, PageUp, Right, Up};

use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::{Action, Section, bind, section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InReplay {
    Step(Direction),
    Play(Direction),
    ToTheWrongMove,
    ToSolution(Direction),
    ToMove,
    Restart,
    Finish,
    Faster,
    Slower,
    RightSearch,
}

#[rustfmt::skip]
impl Action for InReplay {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_own_moves, &[
            bind(Self::Step(Forward),        &[Code(Right), Code(Down), Code(PageDown)], Lang::key_watch_step_forward).common(),
            bind(Self::Step(Backward),       &[Code(Left), Code(Up), Code(PageUp)],      Lang::key_watch_step_backward).common(),
            bind(Self::ToTheWrongMove,       &[Char('!')],                               Lang::key_wrong_move).common(),
            bind(Self::RightSearch,          &[Char('a')],                               Lang::key_right_search).common(),
            bind(Self::Play(Forward),        &[Char(' ')],                               Lang::key_watch_play).common(),
            bind(Self::Play(Backward),       &[Char('r')],                               Lang::key_watch_reverse),
            bind(Self::Faster,               &[Char('+'), Char('=')],                    Lang::key_watch_faster),
            bind(Self::Slower,               &[Char('-')],                               Lang::key_watch_slower),
            bind(Self::ToSolution(Forward),  &[Char(']')],                               Lang::key_watch_to_solution_forward),
            bind(Self::ToSolution(Backward), &[Char('[')],                               Lang::key_watch_to_solution_backward),
            bind(Self::ToMove,               &[Char('g')],                               Lang::key_to_move),
            bind(Self::Restart,              &[Code(Home)],                              Lang::key_watch_restart),
            bind(Self::Finish,               &[Code(End)],                               Lang::key_watch_finish),
        ]),
    ];
}
