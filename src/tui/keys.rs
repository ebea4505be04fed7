//! Keys, and the tables that give them meaning.
//!
//! Each view and each overlay has an enum of its actions, with one table of their keys. Dispatch,
//! the hints and the help all read that table.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::board::Mode;
use crate::format::ascii_twin;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Char(char),
    Ctrl(char),
    Code(KeyCode),
    Shift(KeyCode),
}

/// An entry of the catalogue, to be put into a language later.
pub type Words = fn(Lang) -> String;

/// An enum of what can be asked for in one place.
pub trait Action: Copy + PartialEq + 'static {
    /// In the order of the help menu. Every action has a row.
    const SECTIONS: &[Section<Self>];

    fn bindings() -> impl Iterator<Item = &'static Binding<Self>> {
        Self::SECTIONS.iter().flat_map(|section| section.bindings)
    }

    fn all_keys() -> Vec<Key> {
        Self::bindings().flat_map(|binding| binding.keys).copied().collect()
    }

    fn of_key(key: Key) -> Option<Self> {
        Self::bindings().find(|binding| binding.keys.contains(&key)).map(|binding| binding.action)
    }

    /// The first of its keys, which is the one that hints show.
    fn key(self) -> Key {
        let binding = Self::bindings().find(|binding| binding.action == self);
        binding.expect("every action should have a row in its table").keys[0]
    }

    fn key_name(self) -> String {
        self.key().to_string()
    }

    /// The table without its type, to be listed beside others.
    fn shortcuts() -> Vec<Shortcut> {
        let mut shortcuts: Vec<Shortcut> = Vec::new();
        for section in Self::SECTIONS {
            for binding in section.bindings {
                let keys = binding.keys.to_vec();
                match (binding.label, shortcuts.last_mut()) {
                    (Some(label), _) => shortcuts.push(Shortcut {
                        heading: section.heading,
                        actions: vec![keys],
                        label,
                        is_for_typing: binding.is_for_typing,
                        with_one_colour: binding.with_one_colour,
                    }),
                    (None, Some(above)) => above.actions.push(keys),
                    (None, None) => {}
                }
            }
        }
        shortcuts
    }
}

pub struct Section<A: 'static> {
    heading: Words,
    bindings: &'static [Binding<A>],
}

pub struct Binding<A> {
    action: A,
    keys: &'static [Key],
    /// What the help calls it; `None` if it shares the row above.
    label: Option<Words>,
    is_for_typing: bool,
    with_one_colour: WithOneColour,
}

/// How the help shows a row on a board that has no black and white.
#[derive(Clone, Copy)]
pub enum WithOneColour {
    Same,
    Called(Words),
    LeftOut,
}

impl<A> Binding<A> {
    pub const fn with_one_colour(mut self, row: WithOneColour) -> Self {
        self.with_one_colour = row;
        self
    }

    /// While a view has such a row, a pasted line counts as typed, and no letter or digit is a
    /// general command.
    pub const fn for_typing(mut self) -> Self {
        self.is_for_typing = true;
        self
    }
}

pub const fn section<A>(heading: Words, bindings: &'static [Binding<A>]) -> Section<A> {
    Section { heading, bindings }
}

/// For keys that no help lists. Each of its rows is an [`also`].
pub const fn unlisted<A>(bindings: &'static [Binding<A>]) -> Section<A> {
    section(|_| String::new(), bindings)
}

pub const fn bind<A>(action: A, keys: &'static [Key], label: Words) -> Binding<A> {
    let mut binding = also(action, keys);
    binding.label = Some(label);
    binding
}

/// An action that shares a row of the help with the one before it. The menu runs only the first of
/// a row, so this needs a key that is no letter.
pub const fn also<A>(action: A, keys: &'static [Key]) -> Binding<A> {
    Binding {
        action,
        keys,
        label: None,
        is_for_typing: false,
        with_one_colour: WithOneColour::Same,
    }
}

/// A row of any table.
pub struct Shortcut {
    pub heading: Words,
    /// The keys of each of its actions, of which most rows have one.
    pub actions: Vec<Vec<Key>>,
    pub label: Words,
    pub is_for_typing: bool,
    with_one_colour: WithOneColour,
}

impl Shortcut {
    pub fn of_tabs(tabs: impl Iterator<Item = Tab>) -> Self {
        let actions = tabs.map(|tab| vec![Key::Char(tab.key)]).collect();
        Self {
            heading: Lang::group_everywhere,
            actions,
            label: Lang::key_show_view,
            is_for_typing: false,
            with_one_colour: WithOneColour::Same,
        }
    }

    /// The row as it is for a board in this mode, if it applies there.
    pub fn in_mode(self, mode: Mode) -> Option<Self> {
        match self.with_one_colour {
            _ if mode == Mode::TwoColours => Some(self),
            WithOneColour::Same => Some(self),
            WithOneColour::Called(label) => Some(Self { label, ..self }),
            WithOneColour::LeftOut => None,
        }
    }

    /// The first key of every action, then the second of every action, and so on.
    pub fn keys(&self) -> Vec<Key> {
        let most = self.actions.iter().map(Vec::len).max().unwrap_or(0);
        (0..most)
            .flat_map(|choice| {
                self.actions.iter().filter_map(move |keys| keys.get(choice).copied())
            })
            .collect()
    }
}

/// A view's place in the top line, by which it is also named.
#[derive(Clone, Copy)]
pub struct Tab {
    pub key: char,
    pub name: Words,
    pub subject: Subject,
}

/// What a view shows of the workspace, which keeps only that one running.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Board,
    /// The watched search plays.
    Search,
    /// The game's clock runs, and another board does not lead back to Edit.
    Game,
}

impl Tab {
    /// A view with any other key is opened from another, and has a tab only while it is in sight.
    pub fn is_numbered(self) -> bool {
        self.key.is_ascii_digit()
    }
}

impl PartialEq for Tab {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// Four keys, for the four ways, need no separator: they read as a word, such as hjkl.
pub fn joined(keys: &[Key], separator: &str) -> String {
    let names: Vec<_> = keys.iter().map(Key::to_string).collect();
    names.join(if keys.len() == 4 { "" } else { separator })
}

/// The character that a key types, if it types one. AltGr arrives on Windows as Ctrl with Alt.
pub fn typed(event: KeyEvent) -> Option<char> {
    let has_control = event.modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = event.modifiers.contains(KeyModifiers::ALT);
    if has_control == has_alt { event.code.as_char() } else { None }
}

impl Key {
    /// Where Shift gives a key no meaning of its own, it is ignored.
    pub fn unshifted(self) -> Self {
        match self {
            Self::Shift(code) => Self::Code(code),
            key => key,
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Shift is already in the character, though Windows reports it as well.
        if let Some(c) = typed(event) {
            return Self::Char(ascii_twin(c));
        }
        match event.code {
            KeyCode::Char(c) if event.modifiers.contains(KeyModifiers::CONTROL) => {
                Self::Ctrl(c.to_ascii_lowercase())
            }
            code if event.modifiers == KeyModifiers::SHIFT => Self::Shift(code),
            code => Self::Code(code),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Char(' ') => f.write_str("Space"),
            Self::Char(c) => write!(f, "{c}"),
            Self::Ctrl(c) => write!(f, "^{}", c.to_ascii_uppercase()),
            Self::Shift(code) => write!(f, "Shift-{}", Self::Code(code)),
            // Crossterm's own names for these are long, or differ between systems.
            Self::Code(KeyCode::Left) => f.write_str("←"),
            Self::Code(KeyCode::Right) => f.write_str("→"),
            Self::Code(KeyCode::Up) => f.write_str("↑"),
            Self::Code(KeyCode::Down) => f.write_str("↓"),
            Self::Code(KeyCode::PageUp) => f.write_str("PgUp"),
            Self::Code(KeyCode::PageDown) => f.write_str("PgDn"),
            Self::Code(KeyCode::Enter) => f.write_str("Enter"),
            Self::Code(KeyCode::Delete) => f.write_str("Delete"),
            Self::Code(KeyCode::Backspace) => f.write_str("Backspace"),
            Self::Code(code) => write!(f, "{code}"),
        }
    }
}
