//! What can be asked in every view, and by which keys. Each view has its own key as well.

use crossterm::event::KeyCode::{Esc, F};

use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code, Ctrl};
use crate::tui::keys::{Action, Section, also, bind, section};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum General {
    Back,
    Help,
    Save,
    SaveAs,
    Picture,
    Open,
    New,
    Presets,
    Language,
    Recover,
    OwnMoves,
    Suspend,
    Quit,
    Interrupt,
}

#[rustfmt::skip]
impl Action for General {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_everywhere, &[
            bind(Self::Back,      &[Code(Esc)],             Lang::key_back),
            bind(Self::Help,      &[Char('?'), Code(F(1))], Lang::key_help),
            bind(Self::Presets,   &[Char('p')],             Lang::key_presets),
            bind(Self::Open,      &[Ctrl('o')],             Lang::key_open),
            also(Self::New,       &[Ctrl('n')]),
            bind(Self::Recover,   &[Char('D')],             Lang::key_recover),
            bind(Self::OwnMoves,  &[Char('M')],             Lang::key_own_moves),
            bind(Self::Save,      &[Ctrl('s')],             Lang::key_save),
            bind(Self::SaveAs,    &[Char('S')],             Lang::key_save_as),
            bind(Self::Picture,   &[Char('P')],             Lang::key_picture),
            bind(Self::Suspend,   &[Ctrl('z')],             Lang::key_suspend),
            bind(Self::Quit,      &[Char('q')],             Lang::key_quit),
            also(Self::Interrupt, &[Ctrl('c')]),
            bind(Self::Language,  &[Code(F(2)), Char('L')], Lang::key_language),
        ]),
    ];
}
