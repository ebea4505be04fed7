//! What can be asked of each kind of overlay, and by which keys.

use crossterm::event::KeyCode::{
    Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
};

use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code, Ctrl, Shift};
use crate::tui::keys::{Action, Section, bind, section};

/// In a question with a few answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InMenu {
    Move(Direction),
    Run,
    Yes,
    No,
    Discard,
    Close,
}

#[rustfmt::skip]
impl Action for InMenu {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_dialogs, &[
            bind(Self::Move(Backward), &[Code(Up), Char('k')],              Lang::key_previous_item),
            bind(Self::Move(Forward),  &[Code(Down), Code(Tab), Char('j')], Lang::key_next_item),
            bind(Self::Run,            &[Code(Enter)],                      Lang::key_run_item),
            bind(Self::Yes,            &[Char('y')],                        Lang::key_yes),
            bind(Self::No,             &[Char('n')],                        Lang::key_no),
            bind(Self::Discard,        &[Char('d')],                        Lang::key_discard_draft),
            bind(Self::Close,          &[Code(Esc), Char('q')],             Lang::close),
        ]),
    ];
}

/// In a list that typing filters, where letters are therefore no commands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InList {
    Move(Movement),
    Choose,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Movement {
    Step(Direction),
    Page(Direction),
    ToTheEnd(Direction),
}

impl Movement {
    /// Which of `count` items is selected afterwards. A single step wraps around.
    pub fn applied_to(self, selected: usize, count: usize) -> usize {
        const PAGE: usize = 10;
        let Some(last) = count.checked_sub(1) else { return 0 };
        match self {
            Self::Step(Backward) => selected.checked_sub(1).unwrap_or(last),
            Self::Step(Forward) => (selected + 1) % count,
            Self::Page(Backward) => selected.saturating_sub(PAGE),
            Self::Page(Forward) => (selected + PAGE).min(last),
            Self::ToTheEnd(Backward) => 0,
            Self::ToTheEnd(Forward) => last,
        }
    }
}

#[rustfmt::skip]
impl Action for InList {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_dialogs, &[
            bind(Self::Move(Movement::Step(Backward)),     &[Code(Up)],       Lang::key_previous_item),
            bind(Self::Move(Movement::Step(Forward)),      &[Code(Down)],     Lang::key_next_item),
            bind(Self::Move(Movement::Page(Backward)),     &[Code(PageUp)],   Lang::key_items_back),
            bind(Self::Move(Movement::Page(Forward)),      &[Code(PageDown)], Lang::key_items_on),
            bind(Self::Move(Movement::ToTheEnd(Backward)), &[Code(Home)],     Lang::key_first_item),
            bind(Self::Move(Movement::ToTheEnd(Forward)),  &[Code(End)],      Lang::key_last_item),
            bind(Self::Choose,                             &[Code(Enter)],    Lang::key_run_item),
            bind(Self::Close,                              &[Code(Esc)],      Lang::close),
        ]),
    ];
}

/// What the help has besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InHelp {
    Column(Direction),
    Close,
}

#[rustfmt::skip]
impl Action for InHelp {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_dialogs, &[
            bind(Self::Column(Backward), &[Code(Left)],            Lang::key_left_column),
            bind(Self::Column(Forward),  &[Code(Right)],           Lang::key_right_column),
            bind(Self::Close,            &[Char('?'), Code(F(1))], Lang::key_close_help),
        ]),
    ];
}

/// What the list of a folder's files has besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InFiles {
    Complete,
    /// Only while nothing is typed. Backspace would overshoot when it is held to clear the line.
    Up,
}

#[rustfmt::skip]
impl Action for InFiles {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_dialogs, &[
            bind(Self::Complete, &[Code(Tab)],  Lang::key_complete),
            bind(Self::Up,       &[Code(Left)], Lang::key_folder_above),
        ]),
    ];
}

/// What the list of a file's boards has besides, on the same keys as Edit. A letter is a command
/// only while nothing is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InBoards {
    Rename,
    Move(Direction),
    Add,
    Duplicate,
    Delete,
    Undo,
    Redo,
}

#[rustfmt::skip]
impl Action for InBoards {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_boards, &[
            bind(Self::Rename,         &[Ctrl('t')],               Lang::key_rename_board),
            bind(Self::Move(Backward), &[Shift(Up), Ctrl('b')],    Lang::key_move_board_up),
            bind(Self::Move(Forward),  &[Shift(Down), Ctrl('f')],  Lang::key_move_board_down),
            bind(Self::Add,            &[Ctrl('a')],               Lang::key_add_board),
            bind(Self::Duplicate,      &[Ctrl('d')],               Lang::key_duplicate_board),
            bind(Self::Delete,         &[Ctrl('x'), Code(Delete)], Lang::key_delete_board),
            bind(Self::Undo,           &[Char('u')],               Lang::key_edit_undo),
            bind(Self::Redo,           &[Char('U'), Ctrl('r')],    Lang::key_edit_redo),
        ]),
    ];
}

/// What the list of drafts has besides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InDrafts {
    Discard,
}

impl Action for InDrafts {
    const SECTIONS: &[Section<Self>] = &[section(
        Lang::group_dialogs,
        &[bind(Self::Discard, &[Ctrl('x'), Code(Delete)], Lang::key_discard_draft)],
    )];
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
