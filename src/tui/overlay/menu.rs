//! A list to choose from: help, the presets, or the answers to a question.

use unicode_width::UnicodeWidthStr;

use super::actions::InMenu;
use super::choice::Choice;
use crate::format::Preset;
use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;
use crate::tui::keys::{Action, Key, Shortcut, Tab, joined};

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

#[derive(Clone, Copy, PartialEq)]
pub(super) enum MenuRow<'a> {
    Heading(&'a str),
    Item(usize),
}

impl MenuRow<'_> {
    pub fn item(self) -> Option<usize> {
        match self {
            Self::Heading(_) => None,
            Self::Item(index) => Some(index),
        }
    }
}

impl Item {
    /// One answer to a question.
    fn answer(action: InMenu, label: String, choice: Choice) -> Self {
        Self { heading: None, tag: action.key_name(), label, choice, keys: vec![action.key()] }
    }

    fn shortcut(lang: Lang, shortcut: Shortcut) -> Self {
        let keys = shortcut.keys();
        Self {
            heading: Some((shortcut.heading)(lang)),
            tag: key_names(&keys, shortcut.actions.len()),
            label: (shortcut.label)(lang),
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
                self.selected = self.moved(movement);
                None
            }
        }
    }

    pub(super) fn choice(&self, index: usize) -> Option<Choice> {
        self.items.get(index).map(|item| item.choice.clone())
    }

    fn choice_by_key(&self, key: Key) -> Option<Choice> {
        match &self.items.iter().find(|item| item.keys.contains(&key))?.choice {
            // A row may stand for several actions.
            Choice::Run(_) => Some(Choice::Run(key)),
            choice => Some(choice.clone()),
        }
    }

    /// The lines of a menu, in order.
    pub(super) fn rows(&self) -> Vec<MenuRow<'_>> {
        let mut rows = Vec::new();
        let mut last_heading = None;
        for (index, item) in self.items.iter().enumerate() {
            if let Some(heading) = &item.heading
                && last_heading != Some(heading)
            {
                last_heading = Some(heading);
                rows.push(MenuRow::Heading(heading));
            }
            rows.push(MenuRow::Item(index));
        }
        rows
    }

    /// The row that starts the second column, for a menu that is long enough to have one.
    pub(super) fn second_column(&self) -> Option<usize> {
        const LONGEST_COLUMN: usize = 22;
        let rows = self.rows();
        if rows.len() <= LONGEST_COLUMN {
            return None;
        }
        // A group stays in one column if it can.
        let fitting = (rows.len() - LONGEST_COLUMN..=LONGEST_COLUMN)
            .filter(|&row| matches!(rows[row], MenuRow::Heading(_)));
        Some(
            fitting
                .min_by_key(|&row| row.abs_diff(rows.len() / 2))
                .unwrap_or(rows.len().div_ceil(2)),
        )
    }

    /// The item that is level with the selected one, or nearest to that, in the other column.
    fn across(&self, direction: Direction) -> Option<usize> {
        let rows = self.rows();
        let height = self.second_column()?;
        let own = rows.iter().position(|&row| row == MenuRow::Item(self.selected))?;
        let level = match direction {
            Backward => own.checked_sub(height)?.min(height - 1),
            Forward if own < height => own + height,
            Forward => return None,
        };
        rows[level.min(rows.len() - 1)..].iter().find_map(|row| row.item())
    }

    /// Which item is selected after an action. A single step wraps around.
    fn moved(&self, action: InMenu) -> usize {
        const PAGE: usize = 10;
        let count = self.items.len();
        match action {
            InMenu::Move(Backward) => (self.selected + count - 1) % count,
            InMenu::Move(Forward) => (self.selected + 1) % count,
            InMenu::Column(direction) => self.across(direction).unwrap_or(self.selected),
            InMenu::Page(Backward) => self.selected.saturating_sub(PAGE),
            InMenu::Page(Forward) => (self.selected + PAGE).min(count - 1),
            InMenu::End(Backward) => 0,
            InMenu::End(Forward) => count - 1,
            InMenu::Run | InMenu::Close | InMenu::Yes | InMenu::No => self.selected,
        }
    }
}

/// The first keys of so many actions, and their second keys too if that is short.
fn key_names(keys: &[Key], actions: usize) -> String {
    const WIDEST: usize = 9;

    let names: Vec<_> = keys.chunks_exact(actions).take(2).map(|keys| joined(keys, " ")).collect();
    let both = names.join(" ");
    if both.width() <= WIDEST { both } else { names[0].clone() }
}
