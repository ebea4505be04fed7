//! What can be asked of the comparison, and by which keys.

use crossterm::event::KeyCode::{Down, Enter, Left, Right, Up};

use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code};
use crate::tui::keys::{Action, Section, Subject, Tab, bind, section};

pub const TAB: Tab = Tab { key: 'a', name: Lang::compare_view, subject: Subject::Board };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compare {
    Move(Direction),
    Watch,
}

#[rustfmt::skip]
impl Action for Compare {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::compare_view, &[
            bind(Self::Move(Backward), &[Code(Left), Char('h'), Code(Up)],    Lang::key_search_left),
            bind(Self::Move(Forward),  &[Code(Right), Char('l'), Code(Down)], Lang::key_search_right),
            bind(Self::Watch,          &[Code(Enter)],                        Lang::key_watch_chosen),
        ]),
    ];
}
