//! A line of typed text: a path, a size or a number.

use std::path::{MAIN_SEPARATOR, Path, PathBuf, is_separator};

use crossterm::event::{Event, KeyEvent};
use tui_input::backend::crossterm::EventHandler;
use tui_input::{Input, InputRequest};

use super::actions::InPrompt;
use super::choice::{Choice, Purpose};
use crate::format::ascii_twin;
use crate::text::Lang;
use crate::tui::keys::{self, Action, Key};

pub struct Prompt {
    pub purpose: Purpose,
    /// Why the question is being asked.
    pub note: Option<String>,
    /// Why the last answer was refused.
    pub problem: Option<String>,
    pub input: Input,
    /// The text is only a suggestion, which typing replaces.
    pub is_suggestion: bool,
}

impl Prompt {
    pub fn new(purpose: Purpose, note: Option<String>, suggestion: &str) -> Self {
        Self { purpose, note, problem: None, input: suggestion.into(), is_suggestion: true }
    }

    pub fn with_problem(self, problem: String) -> Self {
        Self { problem: Some(problem), ..self }
    }

    pub fn title(&self, lang: Lang) -> String {
        match self.purpose {
            Purpose::Open => lang.open_title(),
            Purpose::SaveAs(_) => lang.save_title(),
            Purpose::Picture => lang.picture_title(),
            Purpose::ForTheView { title } => title(lang),
        }
    }

    pub fn is_for_a_path(&self) -> bool {
        matches!(self.purpose, Purpose::Open | Purpose::SaveAs(_) | Purpose::Picture)
    }

    pub fn insert(&mut self, text: &str) {
        const LONGEST: usize = 4096;
        if self.is_suggestion {
            self.is_suggestion = false;
            self.input.reset();
        }
        let room = LONGEST.saturating_sub(self.input.value().len());
        for c in text.chars().filter(|c| !c.is_control()).take(room) {
            self.input.handle(InputRequest::InsertChar(c));
        }
    }

    pub(super) fn press(&mut self, event: KeyEvent) -> Option<Choice> {
        match InPrompt::of_key(Key::from(event).unshifted()) {
            Some(InPrompt::Confirm) => {
                return Some(Choice::Typed(self.purpose, self.input.value().into()));
            }
            Some(InPrompt::Cancel) => return Some(Choice::Nothing),
            Some(InPrompt::Complete) => self.complete(),
            None => self.edit(event),
        }
        None
    }

    fn edit(&mut self, event: KeyEvent) {
        self.problem = None;
        if let Some(c) = keys::typed(event) {
            return self.insert(c.encode_utf8(&mut [0; 4]));
        }
        self.is_suggestion = false;
        self.input.handle_event(&Event::Key(event));
    }

    fn complete(&mut self) {
        self.is_suggestion = false;
        self.problem = None;
        if self.is_for_a_path() {
            self.insert(&completion(self.around_cursor().0).unwrap_or_default());
        }
    }

    /// The text on each side of the cursor.
    pub fn around_cursor(&self) -> (&str, &str) {
        let text = self.input.value();
        let cursor = text.char_indices().nth(self.input.cursor());
        text.split_at(cursor.map_or(text.len(), |(start, _)| start))
    }
}

/// A dragged file arrives in quotes or with backslashes, and no shell is here to expand `~`.
pub fn path(text: &str) -> PathBuf {
    let text = text.trim();
    let text = ['"', '\'']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text);
    if cfg!(unix)
        && !Path::new(text).exists()
        && let Some(plain) = unescaped(text).filter(|plain| Path::new(plain).exists())
    {
        return plain.into();
    }
    let in_home =
        || Some(std::env::home_dir()?.join(text.strip_prefix('~')?.strip_prefix(is_separator)?));
    in_home().unwrap_or_else(|| text.into())
}

fn unescaped(text: &str) -> Option<String> {
    let mut chars = text.chars();
    std::iter::from_fn(|| chars.next().map(|c| if c == '\\' { chars.next() } else { Some(c) }))
        .collect()
}

/// What every name that starts with the typed text goes on with.
fn completion(typed: &str) -> Option<String> {
    let (folder, start) = typed.split_at(typed.rfind(is_separator).map_or(0, |index| index + 1));
    let rest = |entry: std::fs::DirEntry| {
        let rest = entry.file_name().to_str()?.strip_prefix(start)?.to_owned();
        Some(if entry.path().is_dir() { format!("{rest}{MAIN_SEPARATOR}") } else { rest })
    };
    let shared = |a: String, b: String| {
        a.chars().zip(b.chars()).take_while(|(a, b)| a == b).map(|(c, _)| c).collect()
    };
    path(folder).join(".").read_dir().ok()?.flatten().filter_map(rest).reduce(shared)
}

/// Accepts the thousands separators that the screen shows, and full-width digits.
pub fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.chars().map(ascii_twin).filter(|c| !", _".contains(*c)).collect::<String>().parse().ok()
}
