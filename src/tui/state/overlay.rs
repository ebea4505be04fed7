//! What can take the keys away from a view: a menu, a prompt, or the choosing of a square.

use std::path::PathBuf;

use crossterm::event::KeyCode;

use super::files::Then;
use super::prompt::{Prompt, Purpose};
use super::{App, Request};
use crate::board::Position;
use crate::format::Preset;
use crate::text::Lang;
use crate::tui::action::{Action, Edit, General, View};
use crate::tui::geometry::moved;
use crate::tui::keys::{self, Key};

pub enum Overlay {
    Menu(Menu),
    Prompt(Prompt),
    /// Watch is asking which square to run to.
    Aim(Position),
}

impl Overlay {
    /// Whether it would make no sense on another board, or in Edit.
    pub fn is_about_the_board(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.items.iter().any(|item| matches!(item.choice, Choice::Act(_))),
            Self::Prompt(prompt) => matches!(prompt.purpose, Purpose::Solution | Purpose::Step),
            Self::Aim(_) => true,
        }
    }
}

pub struct Menu {
    pub title: String,
    pub note: Option<String>,
    pub items: Vec<Item>,
    pub selected: usize,
}

pub struct Item {
    /// The keys that do the same, or a name.
    pub tag: String,
    pub label: String,
    choice: Choice,
}

enum Choice {
    Act(Action),
    Open(Preset),
    SaveAndQuit,
    Quit,
    Replace(PathBuf, Then),
    Nothing,
}

impl Menu {
    fn new(
        title: String,
        note: Option<String>,
        items: impl IntoIterator<Item = (impl ToString, String, Choice)>,
    ) -> Self {
        let items = items
            .into_iter()
            .map(|(tag, label, choice)| Item { tag: tag.to_string(), label, choice })
            .collect();
        Self { title, note, items, selected: 0 }
    }

    pub fn help(lang: Lang, view: View) -> Self {
        let tag =
            |keys: &[Key]| keys.iter().take(2).map(Key::to_string).collect::<Vec<_>>().join(" ");
        Self::new(
            lang.help_title(&view.name(lang)),
            None,
            keys::bindings(view).map(|binding| {
                (tag(binding.keys), (binding.label)(lang), Choice::Act(binding.action))
            }),
        )
    }

    pub fn presets(lang: Lang) -> Self {
        Self::new(
            lang.presets_title(),
            None,
            Preset::ALL
                .iter()
                .map(|&preset| (preset.name(), lang.preset(preset), Choice::Open(preset))),
        )
    }

    /// A file that was left for another input cannot be saved until it is back.
    pub fn quit(lang: Lang, name: &str, is_open: bool) -> Self {
        let items = [
            ("y", lang.save_and_quit(), Choice::SaveAndQuit),
            ("n", lang.quit_unsaved(), Choice::Quit),
            ("Esc", lang.keep_editing(), Choice::Nothing),
        ];
        if is_open {
            return Self::new(lang.quit_title(), Some(lang.has_unsaved_edits(name)), items);
        }
        let note = lang.was_left_unsaved(name, &keys::key(Action::Edit(Edit::Undo)));
        Self::new(lang.quit_title(), Some(note), items.into_iter().skip(1).rev())
    }

    /// The safe answer is the one that Enter gives.
    pub fn replace(lang: Lang, warning: String, path: PathBuf, then: Then) -> Self {
        let items = [
            ("n", lang.keep_the_file(), Choice::Nothing),
            ("y", lang.replace_the_file(), Choice::Replace(path, then)),
        ];
        Self::new(lang.replace_title(), Some(warning), items)
    }

    pub fn problem(lang: Lang, title: String, problem: String) -> Self {
        Self::new(title, Some(problem), [("Enter", lang.close(), Choice::Nothing)])
    }
}

impl App {
    pub(super) fn press_in_menu(&mut self, mut menu: Menu, key: Key) {
        const PAGE: usize = 10;
        let count = menu.items.len();
        let is_question = menu.note.is_some();
        menu.selected = match key {
            Key::Code(KeyCode::Enter) => return self.choose(menu),
            Key::Code(KeyCode::Esc | KeyCode::F(1)) | Key::Char('q' | '?') => return,
            Key::Code(KeyCode::Up) | Key::Char('k') => (menu.selected + count - 1) % count,
            Key::Code(KeyCode::Down | KeyCode::Tab) | Key::Char('j') => (menu.selected + 1) % count,
            Key::Code(KeyCode::PageUp) => menu.selected.saturating_sub(PAGE),
            Key::Code(KeyCode::PageDown) => (menu.selected + PAGE).min(count - 1),
            Key::Code(KeyCode::Home) => 0,
            Key::Code(KeyCode::End) => count - 1,
            _ => {
                let action = keys::action(self.view, key);
                let is_its_key = |item: &Item| {
                    matches!(item.choice, Choice::Act(own) if Some(own) == action)
                        || (is_question && item.tag == key.to_string())
                };
                match menu.items.iter().position(is_its_key) {
                    Some(selected) => return self.choose(Menu { selected, ..menu }),
                    None => menu.selected,
                }
            }
        };
        self.overlay = Some(Overlay::Menu(menu));
    }

    pub(super) fn choose(&mut self, mut menu: Menu) {
        match menu.items.swap_remove(menu.selected).choice {
            Choice::Act(action) => self.act(action),
            Choice::Open(preset) => self.open_preset(preset),
            Choice::SaveAndQuit => self.save(Then::Quit),
            Choice::Quit => self.requests.push(Request::Exit(0)),
            Choice::Replace(path, then) => self.write_or_ask_again(path, then),
            Choice::Nothing => {}
        }
    }

    /// The square is moved with Edit's keys.
    pub(super) fn press_in_aim(&mut self, at: Position, key: Key) {
        match keys::action(View::Edit, key) {
            Some(Action::Edit(Edit::Move(way))) => {
                self.overlay = Some(Overlay::Aim(moved(at, way, 1, self.board().size())))
            }
            Some(Action::Edit(Edit::Solve | Edit::Block)) => self.run_to_square(at),
            Some(Action::General(General::Back | General::Quit)) => {}
            _ => self.overlay = Some(Overlay::Aim(at)),
        }
    }
}
