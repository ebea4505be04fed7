//! The one table of keys. Dispatch, the hints, the help menu and the manual's page all read it.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::{
    Action, Edit, General, InAim, InMenu, InPrompt, Play, Scope, Solve, Tree, View, Watch, Way,
};
use crate::board::Colour;
use crate::format::ascii_twin;
use crate::search::Direction::{Backward, Forward};
use crate::text::Lang;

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

type Words = fn(Lang) -> String;

pub struct Binding {
    pub action: Action,
    pub keys: &'static [Key],
    /// What the help menu and the manual call it.
    pub label: Words,
}

const fn bind(action: Action, keys: &'static [Key], label: Words) -> Binding {
    Binding { action, keys, label }
}

/// In the order of the help menu, under its headings. An action's first key is the one that hints show.
#[rustfmt::skip]
pub const GROUPS: &[(Words, &[Binding])] = &[
    (Lang::group_squares, &[
        bind(Action::Edit(Edit::Block),                   &[Char(' ')],                    Lang::key_edit_block),
        bind(Action::Edit(Edit::Pin(Colour::Black)),      &[Char('b')],                    Lang::key_edit_pin_black),
        bind(Action::Edit(Edit::Pin(Colour::White)),      &[Char('w')],                    Lang::key_edit_pin_white),
        bind(Action::Edit(Edit::Clear),                   &[Char('x'), Code(Delete), Code(Backspace)], Lang::key_edit_clear),
        bind(Action::Edit(Edit::Select),                  &[Char('v')],                    Lang::key_edit_select),
        bind(Action::Edit(Edit::Undo),                    &[Char('u')],                    Lang::key_edit_undo),
        bind(Action::Edit(Edit::Redo),                    &[Char('U'), Ctrl('r')],         Lang::key_edit_redo),
    ]),
    (Lang::group_board, &[
        bind(Action::Edit(Edit::Presets),                 &[Char('p')],                    Lang::key_edit_presets),
        bind(Action::Edit(Edit::Grow),                    &[Char('+'), Char('=')],         Lang::key_edit_grow),
        bind(Action::Edit(Edit::Shrink),                  &[Char('-')],                    Lang::key_edit_shrink),
        bind(Action::Edit(Edit::Size),                    &[Char('n')],                    Lang::key_edit_size),
        bind(Action::Edit(Edit::Mode),                    &[Char('c')],                    Lang::key_edit_mode),
        bind(Action::Edit(Edit::Invert),                  &[Char('i')],                    Lang::key_edit_invert),
        bind(Action::Edit(Edit::Rotate),                  &[Char('r')],                    Lang::key_edit_rotate),
        bind(Action::Edit(Edit::Mirror),                  &[Char('f')],                    Lang::key_edit_mirror),
        bind(Action::Edit(Edit::Random),                  &[Char('R')],                    Lang::key_edit_random),
        bind(Action::Edit(Edit::ClearAll),                &[Char('X')],                    Lang::key_edit_clear_all),
        bind(Action::Edit(Edit::Copy),                    &[Char('y')],                    Lang::key_edit_copy),
    ]),
    (Lang::group_answers, &[
        bind(Action::Edit(Edit::Solve),                   &[Code(Enter)],                  Lang::key_edit_solve),
        bind(Action::Edit(Edit::Heat),                    &[Char('m')],                    Lang::key_edit_heat),
        bind(Action::Edit(Edit::Repair),                  &[Char('o')],                    Lang::key_edit_repair),
        bind(Action::Edit(Edit::Puzzle),                  &[Char('g')],                    Lang::key_edit_puzzle),
        bind(Action::Edit(Edit::Hint),                    &[Char('t')],                    Lang::key_edit_hint),
        bind(Action::Edit(Edit::Check),                   &[Char('C')],                    Lang::key_edit_check),
    ]),
    (Lang::group_moving, &[
        bind(Action::Edit(Edit::Move(Way::Left)),         &[Code(Left), Char('h')],        Lang::key_edit_move_left),
        bind(Action::Edit(Edit::Move(Way::Down)),         &[Code(Down), Char('j')],        Lang::key_edit_move_down),
        bind(Action::Edit(Edit::Move(Way::Up)),           &[Code(Up), Char('k')],          Lang::key_edit_move_up),
        bind(Action::Edit(Edit::Move(Way::Right)),        &[Code(Right), Char('l')],       Lang::key_edit_move_right),
        bind(Action::Edit(Edit::Page(Backward)),          &[Code(PageUp), Char('[')],      Lang::key_edit_page_backward),
        bind(Action::Edit(Edit::Page(Forward)),           &[Code(PageDown), Char(']')],    Lang::key_edit_page_forward),
    ]),
    (Lang::group_solutions, &[
        bind(Action::Solve(Solve::Step(Forward)),         &[Code(Right)],                  Lang::key_solve_step_forward),
        bind(Action::Solve(Solve::Step(Backward)),        &[Code(Left)],                   Lang::key_solve_step_backward),
        bind(Action::Solve(Solve::Page(Forward)),         &[Code(PageDown)],               Lang::key_solve_page_forward),
        bind(Action::Solve(Solve::Page(Backward)),        &[Code(PageUp)],                 Lang::key_solve_page_backward),
        bind(Action::Solve(Solve::First),                 &[Code(Home)],                   Lang::key_solve_first),
        bind(Action::Solve(Solve::Follow),                &[Code(End)],                    Lang::key_solve_follow),
        bind(Action::Solve(Solve::GoTo),                  &[Char('g')],                    Lang::key_solve_go_to),
        bind(Action::Solve(Solve::Distinct),              &[Char('d')],                    Lang::key_solve_distinct),
    ]),
    (Lang::group_search, &[
        bind(Action::Solve(Solve::Pause),                 &[Char(' ')],                    Lang::key_solve_pause),
        bind(Action::Solve(Solve::Faster),                &[Char('+'), Char('=')],         Lang::key_solve_faster),
        bind(Action::Solve(Solve::Slower),                &[Char('-')],                    Lang::key_solve_slower),
        bind(Action::Solve(Solve::FlatOut),               &[Code(Enter)],                  Lang::key_solve_flat_out),
    ]),
    (Lang::group_this_solution, &[
        bind(Action::Solve(Solve::Watch),                 &[Char('w')],                    Lang::key_solve_watch),
        bind(Action::Solve(Solve::Unique),                &[Char('u')],                    Lang::key_solve_unique),
        bind(Action::Solve(Solve::Copy),                  &[Char('y')],                    Lang::key_solve_copy),
    ]),
    (Lang::group_scrolling, &[
        bind(Action::Solve(Solve::Scroll(Way::Up)),       &[Code(Up), Char('k')],          Lang::key_solve_scroll_up),
        bind(Action::Solve(Solve::Scroll(Way::Down)),     &[Code(Down), Char('j')],        Lang::key_solve_scroll_down),
        bind(Action::Solve(Solve::Scroll(Way::Left)),     &[Char('h'), Shift(Left)],       Lang::key_solve_scroll_left),
        bind(Action::Solve(Solve::Scroll(Way::Right)),    &[Char('l'), Shift(Right)],      Lang::key_solve_scroll_right),
    ]),
    (Lang::group_playing, &[
        bind(Action::Play(Play::Forward),                 &[Char(' ')],                    Lang::key_watch_play),
        bind(Action::Play(Play::Reverse),                 &[Char('r')],                    Lang::key_watch_reverse),
        bind(Action::Play(Play::Faster),                  &[Char('+'), Char('=')],         Lang::key_watch_faster),
        bind(Action::Play(Play::Slower),                  &[Char('-')],                    Lang::key_watch_slower),
        bind(Action::Play(Play::PauseOnSolution),         &[Char('s')],                    Lang::key_watch_pause_on_solution),
        bind(Action::Play(Play::Compare),                 &[Char('a')],                    Lang::key_compare),
    ]),
    (Lang::group_stepping, &[
        bind(Action::Play(Play::Step(Forward)),           &[Code(Right), Code(PageDown)],  Lang::key_watch_step_forward),
        bind(Action::Play(Play::Step(Backward)),          &[Code(Left), Code(PageUp)],     Lang::key_watch_step_backward),
        bind(Action::Play(Play::Over),                    &[Code(Down)],                   Lang::key_watch_over),
        bind(Action::Play(Play::Out),                     &[Code(Up)],                     Lang::key_watch_out),
        bind(Action::Play(Play::ToSolution(Forward)),     &[Char(']')],                    Lang::key_watch_to_solution_forward),
        bind(Action::Play(Play::ToSolution(Backward)),    &[Char('[')],                    Lang::key_watch_to_solution_backward),
        bind(Action::Play(Play::ToStep),                  &[Char('g')],                    Lang::key_watch_to_step),
        bind(Action::Play(Play::Restart),                 &[Code(Home)],                   Lang::key_watch_restart),
    ]),
    (Lang::group_watch, &[
        bind(Action::Watch(Watch::ToSquare),              &[Char('t')],                    Lang::key_watch_to_square),
        bind(Action::Watch(Watch::Browse(Backward)),      &[Char(',')],                    Lang::key_watch_browse_backward),
        bind(Action::Watch(Watch::Browse(Forward)),       &[Char('.')],                    Lang::key_watch_browse_forward),
        bind(Action::Watch(Watch::Panel),                 &[Char('v')],                    Lang::key_watch_panel),
        bind(Action::Watch(Watch::HideRefusals),          &[Char('h')],                    Lang::key_watch_hide_refusals),
    ]),
    (Lang::group_tree, &[
        bind(Action::Tree(Tree::Choose(Way::Left)),       &[Char('h'), Shift(Left)],       Lang::key_node_left),
        bind(Action::Tree(Tree::Choose(Way::Down)),       &[Char('j'), Shift(Down)],       Lang::key_node_down),
        bind(Action::Tree(Tree::Choose(Way::Up)),         &[Char('k'), Shift(Up)],         Lang::key_node_up),
        bind(Action::Tree(Tree::Choose(Way::Right)),      &[Char('l'), Shift(Right)],      Lang::key_node_right),
        bind(Action::Tree(Tree::GoThere),                 &[Code(Enter)],                  Lang::key_go_there),
        bind(Action::Tree(Tree::ZoomIn),                  &[Char('z')],                    Lang::key_zoom_in),
        bind(Action::Tree(Tree::ZoomOut),                 &[Char('Z')],                    Lang::key_zoom_out),
        bind(Action::Tree(Tree::HideFuture),              &[Char('f')],                    Lang::key_hide_future),
        bind(Action::Tree(Tree::ShowRefusals),            &[Char('x')],                    Lang::key_refused_leaves),
    ]),
    (Lang::group_views, &[
        bind(Action::General(General::Show(View::Edit)),  &[Char('1')],                    Lang::key_show_edit),
        bind(Action::General(General::Show(View::Solve)), &[Char('2')],                    Lang::key_show_solve),
        bind(Action::General(General::Show(View::Watch)), &[Char('3')],                    Lang::key_show_watch),
        bind(Action::General(General::Show(View::Tree)),  &[Char('4')],                    Lang::key_show_tree),
        bind(Action::General(General::NextView),          &[Code(Tab)],                    Lang::key_next_view),
        bind(Action::General(General::Back),              &[Code(Esc)],                    Lang::key_back),
        bind(Action::General(General::Help),              &[Char('?'), Code(F(1))],        Lang::key_help),
    ]),
    (Lang::group_files, &[
        bind(Action::General(General::Open),              &[Ctrl('o')],                    Lang::key_open),
        bind(Action::General(General::Recover),           &[Char('D')],                    Lang::key_recover),
        bind(Action::General(General::Save),              &[Ctrl('s')],                    Lang::key_save),
        bind(Action::General(General::SaveAs),            &[Char('S')],                    Lang::key_save_as),
        bind(Action::General(General::Picture),           &[Char('P')],                    Lang::key_picture),
    ]),
    (Lang::group_program, &[
        bind(Action::General(General::Suspend),           &[Ctrl('z')],                    Lang::key_suspend),
        bind(Action::General(General::Interrupt),         &[Ctrl('c')],                    Lang::key_interrupt),
        bind(Action::General(General::Quit),              &[Char('q')],                    Lang::key_quit),
        bind(Action::General(General::Language),          &[Code(F(2)), Char('L')],        Lang::key_language),
    ]),
    (Lang::group_dialogs, &[
        bind(Action::Menu(InMenu::Move(Backward)),        &[Code(Up), Char('k')],          Lang::key_previous_item),
        bind(Action::Menu(InMenu::Move(Forward)),         &[Code(Down), Code(Tab), Char('j')], Lang::key_next_item),
        bind(Action::Menu(InMenu::Page(Backward)),        &[Code(PageUp)],                 Lang::key_items_back),
        bind(Action::Menu(InMenu::Page(Forward)),         &[Code(PageDown)],               Lang::key_items_on),
        bind(Action::Menu(InMenu::End(Backward)),         &[Code(Home)],                   Lang::key_first_item),
        bind(Action::Menu(InMenu::End(Forward)),          &[Code(End)],                    Lang::key_last_item),
        bind(Action::Menu(InMenu::Run),                   &[Code(Enter)],                  Lang::key_run_item),
        bind(Action::Menu(InMenu::Yes),                   &[Char('y')],                    Lang::key_yes),
        bind(Action::Menu(InMenu::No),                    &[Char('n')],                    Lang::key_no),
        bind(Action::Menu(InMenu::Close),                 &[Code(Esc), Code(F(1)), Char('q'), Char('?')], Lang::close),
        bind(Action::Prompt(InPrompt::Confirm),           &[Code(Enter)],                  Lang::key_confirm),
        bind(Action::Prompt(InPrompt::Complete),          &[Code(Tab)],                    Lang::key_complete),
        bind(Action::Prompt(InPrompt::Cancel),            &[Code(Esc)],                    Lang::key_cancel),
        bind(Action::Aim(InAim::Move(Way::Left)),         &[Code(Left), Char('h')],        Lang::key_edit_move_left),
        bind(Action::Aim(InAim::Move(Way::Down)),         &[Code(Down), Char('j')],        Lang::key_edit_move_down),
        bind(Action::Aim(InAim::Move(Way::Up)),           &[Code(Up), Char('k')],          Lang::key_edit_move_up),
        bind(Action::Aim(InAim::Move(Way::Right)),        &[Code(Right), Char('l')],       Lang::key_edit_move_right),
        bind(Action::Aim(InAim::Run),                     &[Code(Enter), Char(' ')],       Lang::key_confirm),
        bind(Action::Aim(InAim::Cancel),                  &[Code(Esc), Char('q')],         Lang::key_cancel),
    ]),
];

pub fn all() -> impl Iterator<Item = &'static Binding> {
    GROUPS.iter().flat_map(|&(_, bindings)| bindings)
}

/// The bindings that work here.
pub fn bindings(scope: Scope) -> impl Iterator<Item = &'static Binding> {
    all().filter(move |binding| binding.action.works_in(scope))
}

pub fn action(scope: Scope, key: Key) -> Option<Action> {
    match (bindings(scope).find(|binding| binding.keys.contains(&key)), key) {
        (None, Shift(code)) => action(scope, Code(code)),
        (binding, _) => binding.map(|binding| binding.action),
    }
}

/// The key that hints show for an action.
pub fn key(action: Action) -> String {
    let binding = all().find(|binding| binding.action == action);
    binding.map(|binding| binding.keys[0].to_string()).unwrap_or_default()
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
