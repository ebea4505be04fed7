//! A list to choose from: help, the presets, or the answers to a question.

use super::actions::InMenu;
use super::choice::Choice;
use crate::format::Preset;
use crate::search::Direction::{Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::{Action, Key, Shortcut, Tab};

pub struct Menu {
    pub title: String,
    pub note: Option<String>,
    pub items: Vec<Item>,
    pub selected: usize,
}

pub struct Item {
    /// Shown once above the items that share it.
    pub heading: Option<String>,
    /// Shown before the label: its keys, or a name.
    pub tag: String,
    pub label: String,
    pub choice: Choice,
    /// The keys that choose it without selecting it first.
    keys: Vec<Key>,
}

impl Item {
    /// One answer to a question.
    fn answer(action: InMenu, label: String, choice: Choice) -> Self {
        Self { heading: None, tag: action.key_name(), label, choice, keys: vec![action.key()] }
    }

    fn shortcut(lang: Lang, Shortcut { heading, keys, label }: Shortcut) -> Self {
        const MOST_KEYS_SHOWN: usize = 2;
        let names: Vec<_> = keys.iter().take(MOST_KEYS_SHOWN).map(Key::to_string).collect();
        Self {
            heading: Some(heading(lang)),
            tag: names.join(" "),
            label: label(lang),
            choice: Choice::Run(keys[0]),
            keys,
        }
    }

    fn preset(lang: Lang, preset: Preset) -> Self {
        Self {
            heading: None,
            tag: preset.name().into(),
            label: lang.preset(preset),
            choice: Choice::Open(preset),
            keys: Vec::new(),
        }
    }
}

impl Menu {
    fn new(title: String, note: Option<String>, items: Vec<Item>) -> Self {
        Self { title, note, items, selected: 0 }
    }

    pub fn help(lang: Lang, tab: Tab, shortcuts: Vec<Shortcut>) -> Self {
        let items = shortcuts.into_iter().map(|shortcut| Item::shortcut(lang, shortcut)).collect();
        Self::new(lang.help_title(&(tab.name)(lang)), None, items)
    }

    pub fn presets(lang: Lang) -> Self {
        let items = Preset::ALL.iter().map(|&preset| Item::preset(lang, preset)).collect();
        Self::new(lang.presets_title(), None, items)
    }

    /// For the open file, which has unsaved edits.
    pub fn save_before_quitting(lang: Lang, warning: String) -> Self {
        let items = vec![
            Item::answer(InMenu::Yes, lang.save_and_quit(), Choice::SaveAndQuit),
            Item::answer(InMenu::No, lang.quit_unsaved(), Choice::Quit),
            Item::answer(InMenu::Close, lang.keep_editing(), Choice::Nothing),
        ];
        Self::new(lang.quit_title(), Some(warning), items)
    }

    /// For a file that was left for another input, and so cannot be saved until it is back.
    pub fn quit_without_saving(lang: Lang, warning: String) -> Self {
        let items = vec![
            Item::answer(InMenu::Close, lang.keep_editing(), Choice::Nothing),
            Item::answer(InMenu::No, lang.quit_unsaved(), Choice::Quit),
        ];
        Self::new(lang.quit_title(), Some(warning), items)
    }

    /// The safe answer is the one that Enter gives.
    pub fn replace(lang: Lang, warning: String, replace: Choice) -> Self {
        let items = vec![
            Item::answer(InMenu::No, lang.keep_the_file(), Choice::Nothing),
            Item::answer(InMenu::Yes, lang.replace_the_file(), replace),
        ];
        Self::new(lang.replace_title(), Some(warning), items)
    }

    pub fn problem(lang: Lang, title: String, problem: String) -> Self {
        let close = Item::answer(InMenu::Run, lang.close(), Choice::Nothing);
        Self::new(title, Some(problem), vec![close])
    }

    pub(super) fn press(&mut self, key: Key) -> Option<Choice> {
        match InMenu::of_key(key.unshifted()) {
            Some(InMenu::Run) => self.choice(self.selected),
            Some(InMenu::Close) => Some(Choice::Nothing),
            Some(InMenu::Yes | InMenu::No) | None => {
                self.choice_by_key(key).or_else(|| self.choice_by_key(key.unshifted()))
            }
            Some(movement) => {
                self.selected = moved(self.selected, self.items.len(), movement);
                None
            }
        }
    }

    pub(super) fn choice(&self, index: usize) -> Option<Choice> {
        self.items.get(index).map(|item| item.choice.clone())
    }

    fn choice_by_key(&self, key: Key) -> Option<Choice> {
        self.choice(self.items.iter().position(|item| item.keys.contains(&key))?)
    }
}

/// Which of `count` items is selected after an action. A single step wraps around.
fn moved(selected: usize, count: usize, action: InMenu) -> usize {
    const PAGE: usize = 10;
    match action {
        InMenu::Move(Backward) => (selected + count - 1) % count,
        InMenu::Move(Forward) => (selected + 1) % count,
        InMenu::Page(Backward) => selected.saturating_sub(PAGE),
        InMenu::Page(Forward) => (selected + PAGE).min(count - 1),
        InMenu::End(Backward) => 0,
        InMenu::End(Forward) => count - 1,
        InMenu::Run | InMenu::Close | InMenu::Yes | InMenu::No => selected,
    }
}
