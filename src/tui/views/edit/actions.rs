//! What can be asked of Edit, and by which keys.

use crossterm::event::KeyCode::{
    Backspace, Delete, Down, End, Enter, Home, Left, PageDown, PageUp, Right, Up,
};

use crate::board::{Colour, Square};
use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::Key::{Char, Code, Ctrl, InHelp, Shift};
use crate::tui::keys::WithOneColour::{Called, LeftOut};
use crate::tui::keys::{Action, Section, Subject, Tab, also, bind, section};
use crate::tui::way::Way;

pub const TAB: Tab = Tab { key: '1', name: Lang::edit_view, subject: Subject::Board };

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    Move(Way),
    /// Down, and this way too.
    Slant(Way),
    Edge(Way),
    /// Up or down, and then left or right.
    Corner(Way, Way),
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
    Rotate,
    Mirror,
    Random,
    Page(Direction),
    AddBoard,
    DuplicateBoard,
    DeleteBoard,
    Copy,
}

#[rustfmt::skip]
impl Action for Edit {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_squares, &[
            bind(Self::Move(Way::Left),    &[Code(Left), Char('h')],         Lang::key_move_cursor).common(),
            also(Self::Move(Way::Down),    &[Code(Down), Char('j')]),
            also(Self::Move(Way::Up),      &[Code(Up), Char('k')]),
            also(Self::Move(Way::Right),   &[Code(Right), Char('l')]),
            bind(Self::Block,              &[Char(' ')],                     Lang::key_edit_block).common(),
            bind(Self::Brush,              &[Char('s')],                     Lang::key_edit_brush).common(),
            bind(Self::Pin(Colour::Black), &[Char('b')],                     Lang::key_edit_pin_black).common()
                .with_one_colour(Called(Lang::key_edit_pin)),
            bind(Self::Pin(Colour::White), &[Char('w')],                     Lang::key_edit_pin_white).common()
                .with_one_colour(LeftOut),
            bind(Self::TypeRows,           &[Char('e')],                     Lang::key_edit_type_rows).common(),
            bind(Self::Clear,              &[Code(Delete), Code(Backspace)], Lang::key_edit_clear),
            bind(Self::Select,             &[Char('v')],                     Lang::key_edit_select),
            bind(Self::Undo,               &[Char('u')],                     Lang::key_edit_undo).common(),
            bind(Self::Redo,               &[Char('U'), Ctrl('r')],          Lang::key_edit_redo),
        ]),
        section(Lang::group_moving, &[
            bind(Self::Slant(Way::Right),             &[Char('\\')],             Lang::key_slant),
            also(Self::Slant(Way::Left),              &[Char('/')]),
            bind(Self::Edge(Way::Left),               &[Shift(Left)],            Lang::key_left_edge),
            bind(Self::Edge(Way::Right),              &[Shift(Right)],           Lang::key_right_edge),
            bind(Self::Edge(Way::Up),                 &[Shift(Up)],              Lang::key_top_edge),
            bind(Self::Edge(Way::Down),               &[Shift(Down)],            Lang::key_bottom_edge),
            bind(Self::Corner(Way::Up, Way::Left),    &[Code(Home)],             Lang::key_top_left),
            bind(Self::Corner(Way::Down, Way::Right), &[Code(End)],              Lang::key_bottom_right),
            bind(Self::Corner(Way::Up, Way::Right),   &[InHelp("top right")],    Lang::key_top_right),
            bind(Self::Corner(Way::Down, Way::Left),  &[InHelp("bottom left")],  Lang::key_bottom_left),
            bind(Self::GoTo,                          &[Char('g')],              Lang::key_go_to_square),
        ]),
        section(Lang::group_board, &[
            bind(Self::Grow,           &[Char('+'), Char('=')],    Lang::key_edit_grow).common(),
            also(Self::Shrink,         &[Char('-')]),
            bind(Self::Size,           &[Char('n')],               Lang::key_edit_size),
            bind(Self::Mode,           &[Char('c')],               Lang::key_edit_mode).common(),
            bind(Self::Invert,         &[InHelp("invert")],        Lang::key_edit_invert),
            bind(Self::Rotate,         &[InHelp("rotate")],        Lang::key_edit_rotate),
            bind(Self::Mirror,         &[InHelp("mirror")],        Lang::key_edit_mirror),
            bind(Self::Random,         &[InHelp("random")],        Lang::key_edit_random),
            bind(Self::ClearAll,       &[Char('X')],               Lang::key_edit_clear_all),
            bind(Self::Copy,           &[Char('y')],               Lang::key_edit_copy),
        ]),
        section(Lang::group_boards, &[
            bind(Self::Page(Backward), &[Code(PageUp), Char('[')], Lang::key_edit_page_backward),
            also(Self::Page(Forward),  &[Code(PageDown), Char(']')]),
            bind(Self::AddBoard,       &[Ctrl('a')],               Lang::key_add_board),
            bind(Self::DuplicateBoard, &[Ctrl('d')],               Lang::key_duplicate_board),
            bind(Self::DeleteBoard,    &[Ctrl('x')],               Lang::key_delete_board),
        ]),
        section(Lang::group_answers, &[
            bind(Self::Solve,  &[Code(Enter)], Lang::key_edit_solve).common(),
            bind(Self::Heat,   &[Char('m')],   Lang::key_edit_heat),
            bind(Self::Repair, &[Char('o')],   Lang::key_edit_repair),
            bind(Self::Puzzle, &[Char('z')],   Lang::key_edit_puzzle),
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
            bind(Self::Type(Square::Open),    &[Char('.'), Char('1'), Char('。')], Lang::key_type_open).common().for_typing(),
            bind(Self::Type(Square::Blocked), &[Char('#'), Char('0')],            Lang::key_type_blocked).common(),
            bind(Self::Type(BLACK_PIN),       &[Char('b'), Char('B'), Char('Q')], Lang::key_type_black).common()
                .with_one_colour(Called(Lang::key_type_queen)),
            bind(Self::Type(WHITE_PIN),       &[Char('w'), Char('W')],            Lang::key_type_white).common()
                .with_one_colour(LeftOut),
            bind(Self::NextRow,               &[Code(Enter)],                     Lang::key_next_row).common(),
            bind(Self::Back,                  &[Code(Backspace)],                 Lang::key_square_back).common(),
            bind(Self::Move(Way::Left),       &[Code(Left)],                      Lang::key_move_cursor).common(),
            also(Self::Move(Way::Down),       &[Code(Down)]),
            also(Self::Move(Way::Up),         &[Code(Up)]),
            also(Self::Move(Way::Right),      &[Code(Right)]),
        ]),
    ];
}
