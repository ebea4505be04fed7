//! What can be asked of Tree besides playing the search, and by which keys.

use crossterm::event::KeyCode::{Down, Enter, Left, Right, Up};

use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code, Shift};
use crate::tui::keys::{Action, Section, Subject, Tab, bind, section};
use crate::tui::way::Way;

pub const TAB: Tab = Tab { key: '4', name: Lang::tree_view, subject: Subject::Search };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InTree {
    Choose(Way),
    GoThere,
    HideFuture,
    ShowRefusals,
}

#[rustfmt::skip]
impl Action for InTree {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_tree, &[
            bind(Self::Choose(Way::Left),  &[Char('h'), Shift(Left)],  Lang::key_node_left),
            bind(Self::Choose(Way::Down),  &[Char('j'), Shift(Down)],  Lang::key_node_down),
            bind(Self::Choose(Way::Up),    &[Char('k'), Shift(Up)],    Lang::key_node_up),
            bind(Self::Choose(Way::Right), &[Char('l'), Shift(Right)], Lang::key_node_right),
            bind(Self::GoThere,            &[Code(Enter)],             Lang::key_go_there),
            bind(Self::HideFuture,         &[Char('F')],               Lang::key_hide_future),
            bind(Self::ShowRefusals,       &[Char('x')],               Lang::key_refusals),
        ]),
    ];
}
