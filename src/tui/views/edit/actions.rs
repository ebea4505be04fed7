//! What can be asked of Edit, and by which keys.

use crossterm::event::KeyCode::{
    Backspace, Delete, Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up,
};

use crate::board::{Colour, Square};
use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code, Ctrl};
use crate::tui::keys::WithOneColour::{Called, LeftOut};
use crate::tui::keys::{Action, Section, Subject, Tab, also, bind, section};
use crate::tui::way::Way;

pub const TAB: Tab = Tab { key: '1', name: Lang::edit_view, subject: Subject::Board };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move(Way),
    ToTheFirst,
    ToTheLast,
    GoTo,
    Brush,
    TypeRows,
    Block,
    Pin(Colour),
    Clear,
    Select,
    Grow,
    Shrink,
    Size,
    Mode,
    Undo,
    Redo,
    Heat,
    Solve,
    Repair,
    Puzzle,
    Invert,
    ClearAll,
    Page(Direction),
    Boards,
    Copy,
}

#[rustfmt::skip]
impl Action for Edit {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_squares, &[
            bind(Self::Move(Way::Left),    &[Code(Left), Char('h')],         Lang::key_move_cursor),
            also(Self::Move(Way::Down),    &[Code(Down), Char('j')]),
            also(Self::Move(Way::Up),      &[Code(Up), Char('k')]),
            also(Self::Move(Way::Right),   &[Code(Right), Char('l')]),
            bind(Self::GoTo,               &[Char('g')],                     Lang::key_go_to_square),
            also(Self::ToTheFirst,         &[Code(Home)]),
            also(Self::ToTheLast,          &[Code(End)]),
            bind(Self::Block,              &[Char(' ')],                     Lang::key_edit_block),
            bind(Self::Pin(Colour::Black), &[Char('b')],                     Lang::key_edit_pin_black)
                .with_one_colour(Called(Lang::key_edit_pin)),
            bind(Self::Pin(Colour::White), &[Char('w')],                     Lang::key_edit_pin_white)
                .with_one_colour(LeftOut),
            bind(Self::Brush,              &[Char('s')],                     Lang::key_edit_brush),
            bind(Self::Select,             &[Char('v')],                     Lang::key_edit_select),
            bind(Self::TypeRows,           &[Char('e')],                     Lang::key_edit_type_rows),
            bind(Self::ClearAll,           &[Char('X')],                     Lang::key_edit_clear_all),
            also(Self::Clear,              &[Code(Delete), Code(Backspace)]),
            bind(Self::Undo,               &[Char('u')],                     Lang::key_edit_undo),
            also(Self::Redo,               &[Char('U'), Ctrl('r')]),
        ]),
        section(Lang::group_board, &[
            bind(Self::Solve,          &[Code(Enter)],               Lang::key_edit_solve),
            bind(Self::Size,           &[Char('n')],                 Lang::key_edit_size),
            also(Self::Grow,           &[Char('+'), Char('=')]),
            also(Self::Shrink,         &[Char('-')]),
            bind(Self::Mode,           &[Char('c')],                 Lang::key_edit_mode),
            bind(Self::Invert,         &[Char('i')],                 Lang::key_edit_invert),
            bind(Self::Heat,           &[Char('m')],                 Lang::key_edit_heat),
            bind(Self::Repair,         &[Char('o')],                 Lang::key_edit_repair),
            bind(Self::Puzzle,         &[Char('z')],                 Lang::key_edit_puzzle),
            bind(Self::Copy,           &[Char('y')],                 Lang::key_edit_copy),
            bind(Self::Boards,         &[Char('B')],                 Lang::key_boards),
            also(Self::Page(Backward), &[Code(PageUp)]),
            also(Self::Page(Forward),  &[Code(PageDown)]),
        ]),
    ];
}

/// While rows are being typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InRow {
    Type(Square),
    NextRow,
    Back,
    Move(Way),
}

const BLACK_PIN: Square = Square::Pinned(Colour::Black);
const WHITE_PIN: Square = Square::Pinned(Colour::White);

#[rustfmt::skip]
impl Action for InRow {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_squares, &[
            bind(Self::Type(Square::Open),    &[Char('.'), Char('1'), Char('。')], Lang::key_type_open).for_typing(),
            bind(Self::Type(Square::Blocked), &[Char('#'), Char('0')],            Lang::key_type_blocked),
            bind(Self::Type(BLACK_PIN),       &[Char('b'), Char('B'), Char('Q')], Lang::key_type_black)
                .with_one_colour(Called(Lang::key_type_queen)),
            bind(Self::Type(WHITE_PIN),       &[Char('w'), Char('W')],            Lang::key_type_white)
                .with_one_colour(LeftOut),
            bind(Self::NextRow,               &[Code(Enter)],                     Lang::key_next_row),
            bind(Self::Back,                  &[Code(Backspace)],                 Lang::key_square_back),
            bind(Self::Move(Way::Left),       &[Code(Left)],                      Lang::key_move_cursor),
            also(Self::Move(Way::Down),       &[Code(Down)]),
            also(Self::Move(Way::Up),         &[Code(Up)]),
            also(Self::Move(Way::Right),      &[Code(Right)]),
        ]),
    ];
}
