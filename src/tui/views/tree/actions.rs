//! What can be asked of Tree besides playing the search, and by which keys.

use crossterm::event::KeyCode::{Down, Enter, Left, Right, Up};

use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code, Shift};
use crate::tui::keys::{Action, Section, Subject, Tab, also, bind, section};
use crate::tui::way::Way;

pub const TAB: Tab = Tab { key: '4', name: Lang::tree_view, subject: Subject::Search };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InTree {
    Choose(Way),
    GoThere,
    Step(Direction),
    HideFuture,
    ShowRefusals,
}

#[rustfmt::skip]
impl Action for InTree {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_tree, &[
            bind(Self::Choose(Way::Left),  &[Code(Left), Char('h')],  Lang::key_node),
            also(Self::Choose(Way::Down),  &[Code(Down), Char('j')]),
            also(Self::Choose(Way::Up),    &[Code(Up), Char('k')]),
            also(Self::Choose(Way::Right), &[Code(Right), Char('l')]),
            bind(Self::GoThere,            &[Code(Enter)],            Lang::key_go_there),
            bind(Self::HideFuture,         &[Char('F')],              Lang::key_hide_future),
            bind(Self::ShowRefusals,       &[Char('x')],              Lang::key_refusals),
        ]),
        section(Lang::group_playing, &[
            bind(Self::Step(Forward),      &[Char('>'), Shift(Right)], Lang::key_watch_step),
            also(Self::Step(Backward),     &[Char('<'), Shift(Left)]),
        ]),
    ];
}
