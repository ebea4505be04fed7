//! What can be asked of Solve, and by which keys.

use crossterm::event::KeyCode::{
    Backspace, Delete, Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up,
};

use crate::board::Colour;
use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code, Shift};
use crate::tui::keys::WithOneColour::{Called, LeftOut};
use crate::tui::keys::{Action, Section, Subject, Tab, also, bind, section};
use crate::tui::way::Way;

pub const TAB: Tab = Tab { key: '2', name: Lang::solve_view, subject: Subject::Board };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solve {
    Step(Direction),
    Page(Direction),
    First,
    Follow,
    GoTo,
    Filter,
    Unfilter,
    Pause,
    Faster,
    Slower,
    FlatOutOrAgain,
    Watch,
    Unique,
    Distinct,
    Copy,
    Scroll(Way),
}

#[rustfmt::skip]
impl Action for Solve {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_solutions, &[
            bind(Self::Step(Forward),  &[Code(Down), Char('j'), Code(Right)], Lang::key_solve_step_forward).common(),
            bind(Self::Step(Backward), &[Code(Up), Char('k'), Code(Left)],    Lang::key_solve_step_backward).common(),
            bind(Self::Page(Forward),  &[Code(PageDown)], Lang::key_solve_page_forward),
            bind(Self::Page(Backward), &[Code(PageUp)],   Lang::key_solve_page_backward),
            bind(Self::First,          &[Code(Home)],     Lang::key_solve_first),
            bind(Self::Follow,         &[Code(End)],      Lang::key_solve_follow),
            bind(Self::Filter,         &[Char('f')],      Lang::key_solve_filter).common(),
            bind(Self::Unfilter,       &[Code(Backspace)], Lang::key_solve_unfilter).common(),
            bind(Self::GoTo,           &[Char('g')],      Lang::key_solve_go_to).common(),
            bind(Self::Distinct,       &[Char('d')],      Lang::key_solve_distinct),
        ]),
        section(Lang::group_search, &[
            bind(Self::Pause,          &[Char(' ')],            Lang::key_solve_pause).common(),
            bind(Self::Faster,         &[Char('+'), Char('=')], Lang::key_faster),
            bind(Self::Slower,         &[Char('-')],            Lang::key_slower),
            bind(Self::FlatOutOrAgain, &[Code(Enter)],          Lang::key_solve_flat_out),
        ]),
        section(Lang::group_this_solution, &[
            bind(Self::Watch,  &[Char('W')], Lang::key_solve_watch),
            bind(Self::Unique, &[Char('z')], Lang::key_solve_unique),
            bind(Self::Copy,   &[Char('y')], Lang::key_solve_copy),
        ]),
        section(Lang::group_scrolling, &[
            bind(Self::Scroll(Way::Up),    &[Char('K'), Shift(Up)],    Lang::key_solve_scroll_up),
            bind(Self::Scroll(Way::Down),  &[Char('J'), Shift(Down)],  Lang::key_solve_scroll_down),
            bind(Self::Scroll(Way::Left),  &[Char('h'), Shift(Left)],  Lang::key_solve_scroll_left),
            bind(Self::Scroll(Way::Right), &[Char('l'), Shift(Right)], Lang::key_solve_scroll_right),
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
            bind(Self::Move(Way::Left),           &[Code(Left), Char('h')],  Lang::key_move_cursor).common(),
            also(Self::Move(Way::Down),           &[Code(Down), Char('j')]),
            also(Self::Move(Way::Up),             &[Code(Up), Char('k')]),
            also(Self::Move(Way::Right),          &[Code(Right), Char('l')]),
            bind(Self::Want(Some(Colour::Black)), &[Char('b')],              Lang::key_want_black).common()
                .with_one_colour(Called(Lang::key_want_a_queen)),
            bind(Self::Want(Some(Colour::White)), &[Char('w')],              Lang::key_want_white).common()
                .with_one_colour(LeftOut),
            bind(Self::Want(None),                &[Char(' ')],              Lang::key_want_nothing).common(),
            bind(Self::KeepAsShown,               &[Code(Enter)],            Lang::key_keep_as_shown).common(),
            bind(Self::TakeOff,                   &[Code(Delete), Code(Backspace)], Lang::key_take_off).common(),
        ]),
    ];
}
