//! What can be asked of Watch besides playing the search, and by which keys.

use crossterm::event::KeyCode::{Backspace, Down, Enter, Left, Right, Up};

use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::{Action, Section, Subject, Tab, also, bind, section};
use crate::tui::way::Way;

pub const TAB: Tab = Tab { key: '3', name: Lang::watch_view, subject: Subject::Search };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepping {
    Step(Direction),
    Over,
    Out,
}

#[rustfmt::skip]
impl Action for Stepping {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_playing, &[
            bind(Self::Step(Forward),  &[Code(Right), Char('>')], Lang::key_watch_step),
            also(Self::Step(Backward), &[Code(Left), Char('<')]),
            bind(Self::Over,           &[Code(Down)],             Lang::key_watch_over),
            also(Self::Out,            &[Code(Up)]),
        ]),
    ];
}

/// Only for a search of our own, and not for a checked program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    YourTurn,
    HideRefusals,
    Copy,
}

#[rustfmt::skip]
impl Action for Watch {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_playing, &[
            bind(Self::YourTurn,     &[Code(Enter)], Lang::key_your_turn),
            bind(Self::HideRefusals, &[Char('x')],   Lang::key_refusals),
            bind(Self::Copy,         &[Char('y')],   Lang::key_copy_program),
        ]),
    ];
}

/// These take the place of all the others while it is the student's turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InQuiz {
    Move(Way),
    Land,
    GoBack,
}

#[rustfmt::skip]
impl Action for InQuiz {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::your_turn, &[
            bind(Self::Move(Way::Left),  &[Code(Left), Char('h')],  Lang::key_move_cursor),
            also(Self::Move(Way::Down),  &[Code(Down), Char('j')]),
            also(Self::Move(Way::Up),    &[Code(Up), Char('k')]),
            also(Self::Move(Way::Right), &[Code(Right), Char('l')]),
            bind(Self::Land,             &[Code(Enter), Char(' ')], Lang::key_guess_square),
            bind(Self::GoBack,           &[Code(Backspace)],        Lang::key_guess_back),
        ]),
    ];
}
