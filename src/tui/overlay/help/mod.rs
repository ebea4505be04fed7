//! Every action of the view in sight, in groups, to be read or run, and then every sign that the view
//! draws. Typing filters them.

mod draw;

use crossterm::event::KeyEvent;
use unicode_width::UnicodeWidthStr;

use super::actions::InHelp;
use super::choice::Choice;
use super::line::TypedLine;
use super::list::{List, Match, Pressed, Query};
use crate::search::Direction;
use crate::text::Lang;
use crate::tui::canvas::Sign;
use crate::tui::keys::{Action, Key, Shortcut, Tab, joined};

pub struct Help {
    title: String,
    line: TypedLine,
    items: Vec<Item>,
    list: List,
    /// The rows in a column, as last drawn.
    column_height: usize,
}

struct Item {
    heading: String,
    keys: Vec<Key>,
    key_names: String,
    /// It has this in place of keys.
    sign: Option<Sign>,
    label: String,
    /// The label in every language, since English is quicker to type than Chinese.
    searched: String,
}

#[derive(Clone, Copy, PartialEq)]
enum Row<'a> {
    Heading(&'a str),
    Item(usize),
}

impl Item {
    fn new(shortcut: &Shortcut, lang: Lang) -> Self {
        let keys = shortcut.keys();
        Self {
            heading: (shortcut.heading)(lang),
            key_names: key_names(&keys, shortcut.actions.len()),
            keys,
            sign: None,
            label: (shortcut.label)(lang),
            searched: Lang::ALL.map(shortcut.label).join(" "),
        }
    }

    fn of_a_sign(sign: Sign, lang: Lang) -> Self {
        Self {
            heading: lang.group_signs(),
            keys: Vec::new(),
            key_names: String::new(),
            sign: Some(sign),
            label: (sign.meaning)(lang),
            searched: Lang::ALL.map(sign.meaning).join(" "),
        }
    }

    fn key_named(&self, name: &str) -> Option<Key> {
        self.keys.iter().copied().find(|key| !name.is_empty() && key.to_string() == name)
    }
}

impl Help {
    pub fn new(lang: Lang, tab: Tab, shortcuts: &[Shortcut], signs: &[Sign]) -> Self {
        let actions = shortcuts.iter().map(|shortcut| Item::new(shortcut, lang));
        let items: Vec<_> =
            actions.chain(signs.iter().map(|&sign| Item::of_a_sign(sign, lang))).collect();
        Self {
            title: lang.help_title(&(tab.name)(lang)),
            line: TypedLine::default(),
            list: List::new(items.len(), 0),
            column_height: items.len(),
            items,
        }
    }

    pub(super) fn press(&mut self, event: KeyEvent) -> Option<Choice> {
        match InHelp::of_key(Key::from(event).unshifted()) {
            Some(InHelp::Close) => return Some(Choice::Nothing),
            Some(InHelp::Column(direction)) => _ = self.list.select(self.across(direction)?),
            None => match self.list.press(event, &mut self.line)? {
                Pressed::Choose => return self.choice(self.list.selected()?),
                Pressed::Close => return Some(Choice::Nothing),
                Pressed::Filter => self.filter(),
            },
        }
        None
    }

    pub(super) fn insert(&mut self, text: &str) {
        self.line.insert(text);
        self.filter();
    }

    pub(super) fn choice(&self, index: usize) -> Option<Choice> {
        let item = self.items.get(index)?;
        // A row may stand for several actions, and the key that was typed then says which.
        let key = item.key_named(self.line.text()).or(item.keys.first().copied());
        Some(key.map_or(Choice::Nothing, Choice::Run))
    }

    /// No match is better than the action of a key that has been typed.
    fn filter(&mut self) {
        let typed = self.line.text();
        let query = Query::new(typed);
        self.list.filter(|index| {
            let item = &self.items[index];
            item.key_named(typed).map(|_| Match::Exact).or_else(|| query.find_in(&item.searched))
        });
    }

    /// These items as a newspaper would set them. Each column starts with a heading.
    fn columns(&self, shown: &[usize], height: usize) -> Vec<Vec<Row<'_>>> {
        /// A heading, and enough of its items that it does not look stranded.
        const SHORTEST_GROUP: usize = 3;
        let mut columns = Vec::new();
        let mut column = Vec::new();
        let mut last_heading = None;
        for &index in shown {
            let heading = self.items[index].heading.as_str();
            let starts_a_group = last_heading != Some(heading);
            let needed = if starts_a_group { SHORTEST_GROUP } else { 1 };
            if !column.is_empty() && column.len() + needed > height {
                columns.push(std::mem::take(&mut column));
            }
            if starts_a_group || column.is_empty() {
                column.push(Row::Heading(heading));
            }
            column.push(Row::Item(index));
            last_heading = Some(heading);
        }
        columns.push(column);
        columns
    }

    /// The item that is level with the selected one, or nearest to that, in the next column.
    fn across(&self, direction: Direction) -> Option<usize> {
        let columns = self.columns(self.list.shown(), self.column_height);
        let selected = Row::Item(self.list.selected()?);
        let own = columns.iter().position(|column| column.contains(&selected))?;
        let level = columns[own].iter().position(|&row| row == selected)?;
        let next = match direction {
            Direction::Backward => &columns[own.checked_sub(1)?],
            Direction::Forward => columns.get(own + 1)?,
        };
        next.iter().take(level + 1).rev().find_map(|row| match *row {
            Row::Heading(_) => None,
            Row::Item(index) => Some(index),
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
