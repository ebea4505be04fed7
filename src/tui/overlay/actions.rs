//! What can be asked of each kind of overlay, and by which keys.

use crossterm::event::KeyCode::{
    Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
};

use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::{Action, Section, bind, section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InMenu {
    Move(Direction),
    Page(Direction),
    Column(Direction),
    End(Direction),
    Run,
    Yes,
    No,
    Close,
}

#[rustfmt::skip]
impl Action for InMenu {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_dialogs, &[
            bind(Self::Move(Backward),   &[Code(Up), Char('k')],           Lang::key_previous_item),
            bind(Self::Move(Forward),    &[Code(Down), Code(Tab), Char('j')], Lang::key_next_item),
            bind(Self::Column(Backward), &[Code(Left), Char('h')],         Lang::key_left_column),
            bind(Self::Column(Forward),  &[Code(Right), Char('l')],        Lang::key_right_column),
            bind(Self::Page(Backward),   &[Code(PageUp)],                  Lang::key_items_back),
            bind(Self::Page(Forward),    &[Code(PageDown)],                Lang::key_items_on),
            bind(Self::End(Backward),    &[Code(Home)],                    Lang::key_first_item),
            bind(Self::End(Forward),     &[Code(End)],                     Lang::key_last_item),
            bind(Self::Run,              &[Code(Enter)],                   Lang::key_run_item),
            bind(Self::Yes,              &[Char('y')],                     Lang::key_yes),
            bind(Self::No,               &[Char('n')],                     Lang::key_no),
            bind(Self::Close,            &[Code(Esc), Code(F(1)), Char('q'), Char('?')], Lang::close),
        ]),
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InPrompt {
    Confirm,
    Complete,
    Cancel,
}

#[rustfmt::skip]
impl Action for InPrompt {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_dialogs, &[
            bind(Self::Confirm,  &[Code(Enter)], Lang::key_confirm),
            bind(Self::Complete, &[Code(Tab)],   Lang::key_complete),
            bind(Self::Cancel,   &[Code(Esc)],   Lang::key_cancel),
        ]),
    ];
}
