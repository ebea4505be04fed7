//! The one table of keys. Dispatch, the hints, the help menu and the manual's page all read it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::{Action, Edit, General, Solve, View, Watch, Way};
use crate::board::Colour;
use crate::format::ascii_twin;
use crate::solver::Direction::{Backward, Forward};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    Shift(KeyCode),
}

use Key::{Char, Code, Ctrl, Shift};
use KeyCode::{
    Backspace, Delete, Down, End, Enter, Esc, F, Home, Left, PageDown, PageUp, Right, Tab, Up,
};

/// In the order of the help menu. An action's first key is the one that hints show.
#[rustfmt::skip]
pub const BINDINGS: &[(Action, &[Key])] = &[
    (Action::Edit(Edit::Block),              &[Char(' ')]),
    (Action::Edit(Edit::Pin(Colour::Black)), &[Char('b')]),
    (Action::Edit(Edit::Pin(Colour::White)), &[Char('w')]),
    (Action::Edit(Edit::Clear),              &[Char('x'), Code(Delete), Code(Backspace)]),
    (Action::Edit(Edit::Select),             &[Char('v')]),
    (Action::Edit(Edit::Solve),              &[Code(Enter)]),
    (Action::Edit(Edit::Undo),               &[Char('u')]),
    (Action::Edit(Edit::Redo),               &[Char('U'), Ctrl('r')]),
    (Action::Edit(Edit::Presets),            &[Char('p')]),
    (Action::Edit(Edit::Grow),               &[Char('+'), Char('=')]),
    (Action::Edit(Edit::Shrink),             &[Char('-')]),
    (Action::Edit(Edit::Size),               &[Char('n')]),
    (Action::Edit(Edit::Mode),               &[Char('c')]),
    (Action::Edit(Edit::Heat),               &[Char('m')]),
    (Action::Edit(Edit::Repair),             &[Char('o')]),
    (Action::Edit(Edit::Puzzle),             &[Char('g')]),
    (Action::Edit(Edit::Hint),               &[Char('t')]),
    (Action::Edit(Edit::Invert),             &[Char('i')]),
    (Action::Edit(Edit::Rotate),             &[Char('r')]),
    (Action::Edit(Edit::Mirror),             &[Char('f')]),
    (Action::Edit(Edit::Random),             &[Char('R')]),
    (Action::Edit(Edit::ClearAll),           &[Char('X')]),
    (Action::Edit(Edit::Copy),               &[Char('y')]),
    (Action::Edit(Edit::Page(Backward)),     &[Code(PageUp), Char('[')]),
    (Action::Edit(Edit::Page(Forward)),      &[Code(PageDown), Char(']')]),
    (Action::Edit(Edit::Move(Way::Left)),    &[Code(Left), Char('h')]),
    (Action::Edit(Edit::Move(Way::Down)),    &[Code(Down), Char('j')]),
    (Action::Edit(Edit::Move(Way::Up)),      &[Code(Up), Char('k')]),
    (Action::Edit(Edit::Move(Way::Right)),   &[Code(Right), Char('l')]),

    (Action::Solve(Solve::Step(Forward)),      &[Code(Right)]),
    (Action::Solve(Solve::Step(Backward)),     &[Code(Left)]),
    (Action::Solve(Solve::Page(Forward)),      &[Code(PageDown)]),
    (Action::Solve(Solve::Page(Backward)),     &[Code(PageUp)]),
    (Action::Solve(Solve::First),              &[Code(Home)]),
    (Action::Solve(Solve::Follow),             &[Code(End)]),
    (Action::Solve(Solve::GoTo),               &[Char('g')]),
    (Action::Solve(Solve::Pause),              &[Char(' ')]),
    (Action::Solve(Solve::Faster),             &[Char('+'), Char('=')]),
    (Action::Solve(Solve::Slower),             &[Char('-')]),
    (Action::Solve(Solve::FlatOut),            &[Code(Enter)]),
    (Action::Solve(Solve::Watch),              &[Char('w')]),
    (Action::Solve(Solve::Unique),             &[Char('u')]),
    (Action::Solve(Solve::Copy),               &[Char('y')]),
    (Action::Solve(Solve::Scroll(Way::Up)),    &[Code(Up), Char('k')]),
    (Action::Solve(Solve::Scroll(Way::Down)),  &[Code(Down), Char('j')]),
    (Action::Solve(Solve::Scroll(Way::Left)),  &[Char('h'), Shift(Left)]),
    (Action::Solve(Solve::Scroll(Way::Right)), &[Char('l'), Shift(Right)]),

    (Action::Watch(Watch::Play),                 &[Char(' ')]),
    (Action::Watch(Watch::Reverse),              &[Char('r')]),
    (Action::Watch(Watch::Step(Forward)),        &[Code(Right), Code(PageDown)]),
    (Action::Watch(Watch::Step(Backward)),       &[Code(Left), Code(PageUp)]),
    (Action::Watch(Watch::Over),                 &[Code(Down)]),
    (Action::Watch(Watch::Out),                  &[Code(Up)]),
    (Action::Watch(Watch::ToSolution(Forward)),  &[Char(']')]),
    (Action::Watch(Watch::ToSolution(Backward)), &[Char('[')]),
    (Action::Watch(Watch::ToSquare),             &[Char('t')]),
    (Action::Watch(Watch::ToStep),               &[Char('g')]),
    (Action::Watch(Watch::Faster),               &[Char('+'), Char('=')]),
    (Action::Watch(Watch::Slower),               &[Char('-')]),
    (Action::Watch(Watch::Restart),              &[Code(Home)]),
    (Action::Watch(Watch::Browse(Backward)),     &[Char(',')]),
    (Action::Watch(Watch::Browse(Forward)),      &[Char('.')]),
    (Action::Watch(Watch::Panel),                &[Char('v')]),
    (Action::Watch(Watch::PauseOnSolution),      &[Char('s')]),
    (Action::Watch(Watch::HideRefusals),         &[Char('h')]),

    (Action::General(General::Show(View::Edit)),  &[Char('1')]),
    (Action::General(General::Show(View::Solve)), &[Char('2')]),
    (Action::General(General::Show(View::Watch)), &[Char('3')]),
    (Action::General(General::NextView),          &[Code(Tab)]),
    (Action::General(General::Back),              &[Code(Esc)]),
    (Action::General(General::Help),              &[Char('?'), Code(F(1))]),
    (Action::General(General::Open),              &[Ctrl('o')]),
    (Action::General(General::Save),              &[Ctrl('s')]),
    (Action::General(General::SaveAs),            &[Char('S')]),
    (Action::General(General::Suspend),           &[Ctrl('z')]),
    (Action::General(General::Interrupt),         &[Ctrl('c')]),
    (Action::General(General::Quit),              &[Char('q')]),
    (Action::General(General::Language),          &[Code(F(2)), Char('L')]),
];

pub fn action(view: View, key: Key) -> Option<Action> {
    let bound = |&&(action, keys): &&(Action, &[Key])| {
        action.view().is_none_or(|own| own == view) && keys.contains(&key)
    };
    match (BINDINGS.iter().find(bound), key) {
        (None, Shift(code)) => action(view, Code(code)),
        (binding, _) => binding.map(|&(action, _)| action),
    }
}

/// The key that hints show for an action.
pub fn key(action: Action) -> String {
    let keys =
        BINDINGS.iter().filter(|(bound, _)| *bound == action).flat_map(|(_, keys)| keys.first());
    keys.map(Key::to_string).collect()
}

/// The character that a key types, if it types one. AltGr arrives on Windows as Ctrl with Alt.
pub fn typed(event: KeyEvent) -> Option<char> {
    let held = |modifier| event.modifiers.contains(modifier);
    event.code.as_char().filter(|_| held(KeyModifiers::CONTROL) == held(KeyModifiers::ALT))
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        match (typed(event), event.code) {
            // Shift is already in the character, though Windows reports it as well.
            (Some(c), _) => Char(ascii_twin(c)),
            (None, KeyCode::Char(c)) if event.modifiers.contains(KeyModifiers::CONTROL) => {
                Ctrl(c.to_ascii_lowercase())
            }
            (None, code) if event.modifiers == KeyModifiers::SHIFT => Shift(code),
            (None, code) => Code(code),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Char(' ') => f.write_str("Space"),
            Char(c) => write!(f, "{c}"),
            Ctrl(c) => write!(f, "^{}", c.to_ascii_uppercase()),
            Shift(code) => write!(f, "Shift-{}", Code(code)),
            Code(Left) => f.write_str("←"),
            Code(Right) => f.write_str("→"),
            Code(Up) => f.write_str("↑"),
            Code(Down) => f.write_str("↓"),
            Code(PageUp) => f.write_str("PgUp"),
            Code(PageDown) => f.write_str("PgDn"),
            Code(F(number)) => write!(f, "F{number}"),
            // The variant's name, which unlike its `Display` is the same on every system.
            Code(code) => write!(f, "{code:?}"),
        }
    }
}
