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
            bind(Self::Move(Backward), &[Code(Up), Char('k'), Code(Left)],    Lang::key_search_above),
            bind(Self::Move(Forward),  &[Code(Down), Char('j'), Code(Right)], Lang::key_search_below),
            bind(Self::Watch,          &[Code(Enter)],                        Lang::key_watch_chosen),
        ]),
    ];
}
