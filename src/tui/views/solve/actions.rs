//! What can be asked of Solve, and by which keys.

use crossterm::event::KeyCode::{
    Backspace, Delete, Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up,
};

use crate::board::Colour;
use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::WithOneColour::{Called, LeftOut};
use crate::tui::keys::{Action, Section, Subject, Tab, also, bind, section};
use crate::tui::way::Way;

pub const TAB: Tab = Tab { key: '2', name: Lang::solve_view, subject: Subject::Board };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solve {
    Step(Direction),
    Page(Direction),
    First,
    Last,
    GoTo,
    Filter,
    Unfilter,
    /// A search that has ended starts again.
    Pause,
    Faster,
    Slower,
    Watch,
    Unique,
    Distinct,
    Copy,
    Save,
}

#[rustfmt::skip]
impl Action for Solve {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_solutions, &[
            bind(Self::Step(Forward),  &[Code(Right), Char('l'), Code(Down), Char('j')], Lang::key_solve_step),
            also(Self::Step(Backward), &[Code(Left), Char('h'), Code(Up), Char('k')]),
            bind(Self::Page(Forward),  &[Code(PageDown)],  Lang::key_solve_page),
            also(Self::Page(Backward), &[Code(PageUp)]),
            bind(Self::GoTo,           &[Char('g')],       Lang::key_solve_go_to),
            also(Self::First,          &[Code(Home)]),
            also(Self::Last,           &[Code(End)]),
            bind(Self::Filter,         &[Char('f')],       Lang::key_solve_filter),
            bind(Self::Unfilter,       &[Code(Backspace)], Lang::key_solve_unfilter),
            bind(Self::Distinct,       &[Char('d')],       Lang::key_solve_distinct),
            bind(Self::Watch,          &[Code(Enter)],     Lang::key_solve_watch),
            bind(Self::Unique,         &[Char('z')],       Lang::key_solve_unique),
            bind(Self::Copy,           &[Char('y')],       Lang::key_solve_copy),
            bind(Self::Save,           &[Char('S')],       Lang::key_solve_save),
        ]),
        section(Lang::group_search, &[
            bind(Self::Pause,  &[Char(' ')],            Lang::key_solve_pause),
            bind(Self::Faster, &[Char('+'), Char('=')], Lang::key_speed),
            also(Self::Slower, &[Char('-')]),
        ]),
    ];
}

/// While a square is being chosen for a filter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnSquare {
    Move(Way),
    /// `None` wants it empty.
    Want(Option<Colour>),
    KeepAsShown,
    TakeOff,
}

#[rustfmt::skip]
impl Action for OnSquare {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_squares, &[
            bind(Self::Move(Way::Left),           &[Code(Left), Char('h')],  Lang::key_move_cursor),
            also(Self::Move(Way::Down),           &[Code(Down), Char('j')]),
            also(Self::Move(Way::Up),             &[Code(Up), Char('k')]),
            also(Self::Move(Way::Right),          &[Code(Right), Char('l')]),
            bind(Self::Want(Some(Colour::Black)), &[Char('b')],              Lang::key_want_black)
                .with_one_colour(Called(Lang::key_want_a_queen)),
            bind(Self::Want(Some(Colour::White)), &[Char('w')],              Lang::key_want_white)
                .with_one_colour(LeftOut),
            bind(Self::Want(None),                &[Char(' ')],              Lang::key_want_nothing),
            bind(Self::KeepAsShown,               &[Code(Enter)],            Lang::key_keep_as_shown),
            bind(Self::TakeOff,                   &[Code(Delete), Code(Backspace)], Lang::key_take_off),
        ]),
    ];
}
