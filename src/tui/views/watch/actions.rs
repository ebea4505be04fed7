//! What can be asked of Watch besides playing the search, and by which keys.

use crate::text::Lang;
use crate::tui::keys::Key::Char;
use crate::tui::keys::{Action, Section, Tab, bind, section};

pub const TAB: Tab = Tab { key: '3', name: Lang::watch_view, purpose: Lang::key_show_watch };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Watch {
    HideRefusals,
    Copy,
}

#[rustfmt::skip]
impl Action for Watch {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_watch, &[
            bind(Self::HideRefusals,     &[Char('x')], Lang::key_refusals),
            bind(Self::Copy,             &[Char('y')], Lang::key_copy_program),
        ]),
    ];
}
