//! Every action of the view in sight, in groups, to be read or run. Typing filters them.

mod draw;

use crossterm::event::KeyEvent;
use frizbee::Matching;
use unicode_width::UnicodeWidthStr;

use super::actions::{InHelp, InList};
use super::choice::Choice;
use super::line::TypedLine;
use super::matching::matching;
use crate::search::Direction;
use crate::text::Lang;
use crate::tui::keys::{Action, Key, Shortcut, Tab, joined};

pub struct Help {
    title: String,
    line: TypedLine,
    items: Vec<Item>,
    /// The indices of the items that pass the filter, in order.
    shown: Vec<usize>,
    /// A place in `shown`.
    selected: usize,
    /// The rows in a column, as last drawn.
    column_height: usize,
}

struct Item {
    heading: String,
    keys: Vec<Key>,
    key_names: String,
    label: String,
    /// The label in every language, since English is quicker to type than Chinese.
    searched: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Row<'a> {
    Heading(&'a str),
    /// A place among the items that are shown.
    Item(usize),
}

impl Item {
    fn new(shortcut: &Shortcut, lang: Lang) -> Self {
        let keys = shortcut.keys();
        let heading = if shortcut.is_common { Lang::group_common } else { shortcut.heading };
        Self {
            heading: heading(lang),
            key_names: key_names(&keys, shortcut.actions.len()),
            keys,
            label: (shortcut.label)(lang),
            searched: Lang::ALL.map(shortcut.label).join(" "),
        }
    }

    fn key_named(&self, name: &str) -> Option<Key> {
        self.keys.iter().copied().find(|key| !name.is_empty() && key.to_string() == name)
    }
}

impl Help {
    pub fn new(lang: Lang, tab: Tab, mut shortcuts: Vec<Shortcut>) -> Self {
        shortcuts.sort_by_key(|shortcut| !shortcut.is_common);
        Self {
            title: lang.help_title(&(tab.name)(lang)),
            line: TypedLine::default(),
            items: shortcuts.iter().map(|shortcut| Item::new(shortcut, lang)).collect(),
            shown: (0..shortcuts.len()).collect(),
            selected: 0,
            column_height: shortcuts.len(),
        }
    }

    pub(super) fn press(&mut self, event: KeyEvent) -> Option<Choice> {
        let key = Key::from(event).unshifted();
        match (InList::of_key(key), InHelp::of_key(key)) {
            (Some(InList::Choose), _) => return self.choice(self.selected),
            (Some(InList::Close), _) | (_, Some(InHelp::Close)) => return Some(Choice::Nothing),
            (Some(InList::Move(movement)), _) => {
                self.selected = movement.applied_to(self.selected, self.shown.len());
            }
            (None, Some(InHelp::Column(direction))) => {
                self.selected = self.across(direction).unwrap_or(self.selected);
            }
            (None, None) => {
                self.line.edit(event);
                self.filter();
            }
        }
        None
    }

    pub(super) fn insert(&mut self, text: &str) {
        self.line.insert(text);
        self.filter();
    }

    pub(super) fn choice(&self, place: usize) -> Option<Choice> {
        let item = &self.items[*self.shown.get(place)?];
        // A row may stand for several actions, and the key that was typed then says which.
        Some(Choice::Run(item.key_named(self.line.text()).unwrap_or(item.keys[0])))
    }

    /// The items keep their groups and their order. The best match is selected, and none is better
    /// than the action of a key that has been typed.
    fn filter(&mut self) {
        let query = self.line.text();
        let labels: Vec<String> = self.items.iter().map(|item| item.searched.clone()).collect();
        let by_key = self.items.iter().position(|item| item.key_named(query).is_some());
        let by_label = matching(query, &labels, Matching::Substring);
        self.shown = by_key.into_iter().chain(by_label).collect();
        let best = self.shown.first().copied();
        self.shown.sort_unstable();
        self.shown.dedup();
        self.selected = self.shown.iter().position(|&index| Some(index) == best).unwrap_or(0);
    }

    /// These items as a newspaper would set them. Each column starts with a heading.
    fn columns(&self, shown: &[usize], height: usize) -> Vec<Vec<Row<'_>>> {
        /// A heading, and enough of its items that it does not look stranded.
        const SHORTEST_GROUP: usize = 3;
        let mut columns = Vec::new();
        let mut column = Vec::new();
        let mut last_heading = None;
        for (place, &index) in shown.iter().enumerate() {
            let heading = self.items[index].heading.as_str();
            let starts_a_group = last_heading != Some(heading);
            let needed = if starts_a_group { SHORTEST_GROUP } else { 1 };
            if !column.is_empty() && column.len() + needed > height {
                columns.push(std::mem::take(&mut column));
            }
            if starts_a_group || column.is_empty() {
                column.push(Row::Heading(heading));
            }
            column.push(Row::Item(place));
            last_heading = Some(heading);
        }
        columns.push(column);
        columns
    }

    /// The item that is level with the selected one, or nearest to that, in the next column.
    fn across(&self, direction: Direction) -> Option<usize> {
        let columns = self.columns(&self.shown, self.column_height);
        let selected = Row::Item(self.selected);
        let own = columns.iter().position(|column| column.contains(&selected))?;
        let level = columns[own].iter().position(|&row| row == selected)?;
        let next = match direction {
            Direction::Backward => &columns[own.checked_sub(1)?],
            Direction::Forward => columns.get(own + 1)?,
        };
        next.iter().take(level + 1).rev().find_map(|row| match *row {
            Row::Heading(_) => None,
            Row::Item(place) => Some(place),
        })
    }
}

/// The first keys of so many actions, and their second keys too if that is short.
fn key_names(keys: &[Key], actions: usize) -> String {
    const WIDEST: usize = 9;
    let names: Vec<_> = keys.chunks_exact(actions).take(2).map(|keys| joined(keys, " ")).collect();
    let both = names.join(" ");
    if both.width() <= WIDEST { both } else { names[0].clone() }
}
