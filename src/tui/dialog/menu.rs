//! A list to choose from: help, the presets, or the answers to a question.

use std::path::PathBuf;

use super::prompt::Then;
use crate::format::Preset;
use crate::search::Direction::{Backward, Forward};
use crate::text::Lang;
use crate::tui::action::{Action, Edit, General, InMenu, Scope, View};
use crate::tui::keys::{self, Key};

pub struct Menu {
    pub title: String,
    pub note: Option<String>,
    pub items: Vec<Item>,
    pub selected: usize,
}

pub struct Item {
    /// On the first item of a group.
    pub heading: Option<String>,
    /// The keys that do the same, or a name.
    pub tag: String,
    pub label: String,
    pub choice: Choice,
}

#[derive(Clone)]
pub enum Choice {
    Act(Action),
    Open(Preset),
    SaveAndQuit,
    Quit,
    Replace(PathBuf, Then),
    ReplacePicture(PathBuf),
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
            .map(|(tag, label, choice)| Item { heading: None, tag: tag.to_string(), label, choice })
            .collect();
        Self { title, note, items, selected: 0 }
    }

    pub fn help(lang: Lang, view: View) -> Self {
        let tag =
            |keys: &[Key]| keys.iter().take(2).map(Key::to_string).collect::<Vec<_>>().join(" ");
        // Windows has no job control.
        let is_offered = |action: Action| {
            action.works_in(Scope::View(view)) && (cfg!(unix) || action != General::Suspend.into())
        };
        let mut items = Vec::new();
        for (heading, bindings) in keys::GROUPS {
            let mut heading = Some(heading(lang));
            for binding in bindings.iter().filter(|binding| is_offered(binding.action)) {
                let label = (binding.label)(lang);
                let choice = Choice::Act(binding.action);
                items.push(Item { heading: heading.take(), tag: tag(binding.keys), label, choice });
            }
        }
        Self { title: lang.help_title(&view.name(lang)), note: None, items, selected: 0 }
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
            (key(InMenu::Yes), lang.save_and_quit(), Choice::SaveAndQuit),
            (key(InMenu::No), lang.quit_unsaved(), Choice::Quit),
            (key(InMenu::Close), lang.keep_editing(), Choice::Nothing),
        ];
        if is_open {
            return Self::new(lang.quit_title(), Some(lang.has_unsaved_edits(name)), items);
        }
        let note = lang.was_left_unsaved(name, &keys::key(Action::Edit(Edit::Undo)));
        Self::new(lang.quit_title(), Some(note), items.into_iter().skip(1).rev())
    }

    /// The safe answer is the one that Enter gives.
    pub fn replace(lang: Lang, warning: String, replace: Choice) -> Self {
        let items = [
            (key(InMenu::No), lang.keep_the_file(), Choice::Nothing),
            (key(InMenu::Yes), lang.replace_the_file(), replace),
        ];
        Self::new(lang.replace_title(), Some(warning), items)
    }

    pub fn problem(lang: Lang, title: String, problem: String) -> Self {
        Self::new(title, Some(problem), [(key(InMenu::Run), lang.close(), Choice::Nothing)])
    }

    /// Returns the choice, if the key makes one. An item is also chosen by its own key.
    pub fn press(&mut self, pressed: Key, view: View) -> Option<Choice> {
        const PAGE: usize = 10;
        let count = self.items.len();
        let selected = self.selected;
        let in_menu = match keys::action(Scope::Menu, pressed) {
            Some(Action::Menu(action)) => Some(action),
            _ => None,
        };
        self.selected = match in_menu {
            Some(InMenu::Run) => return self.choice(selected),
            Some(InMenu::Close) => return Some(Choice::Nothing),
            Some(InMenu::Move(Backward)) => (selected + count - 1) % count,
            Some(InMenu::Move(Forward)) => (selected + 1) % count,
            Some(InMenu::Page(Backward)) => selected.saturating_sub(PAGE),
            Some(InMenu::Page(Forward)) => (selected + PAGE).min(count - 1),
            Some(InMenu::End(Backward)) => 0,
            Some(InMenu::End(Forward)) => count - 1,
            Some(InMenu::Yes | InMenu::No) | None => {
                let action = keys::action(Scope::View(view), pressed);
                let is_its_key = |item: &Item| match item.choice {
                    Choice::Act(own) => Some(own) == action,
                    _ => in_menu.is_some_and(|answer| item.tag == key(answer)),
                };
                return self.choice(self.items.iter().position(is_its_key)?);
            }
        };
        None
    }

    pub fn choice(&self, index: usize) -> Option<Choice> {
        self.items.get(index).map(|item| item.choice.clone())
    }
}

fn key(action: InMenu) -> String {
    keys::key(Action::Menu(action))
}
