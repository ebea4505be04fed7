//! A line of typed text: a path, a size or a number.

use std::path::{MAIN_SEPARATOR, PathBuf, is_separator};

use crossterm::event::{KeyCode, KeyEvent};

use super::App;
use super::files::Then;
use super::overlay::Overlay;
use crate::format::ascii_twin;
use crate::text::Lang;
use crate::tui::jobs::watch::Command;
use crate::tui::keys::{self, Key};

#[derive(Clone, Copy)]
pub enum Purpose {
    Open,
    SaveAs(Then),
    Size,
    Solution,
    Step,
}

pub struct Prompt {
    pub purpose: Purpose,
    /// Why the question is being asked.
    pub note: Option<String>,
    /// Why the last answer was refused.
    pub problem: Option<String>,
    /// The text on each side of the cursor.
    pub before: String,
    pub after: String,
    /// The text is only a suggestion, which typing replaces.
    pub is_suggestion: bool,
}

impl Prompt {
    pub fn new(purpose: Purpose, note: Option<String>, suggestion: &str) -> Self {
        Self {
            purpose,
            note,
            problem: None,
            before: suggestion.into(),
            after: String::new(),
            is_suggestion: true,
        }
    }

    pub fn with_problem(self, problem: String) -> Self {
        Self { problem: Some(problem), ..self }
    }

    pub fn title(&self, lang: Lang) -> String {
        match self.purpose {
            Purpose::Open => lang.open_title(),
            Purpose::SaveAs(_) => lang.save_title(),
            Purpose::Size => lang.size_title(),
            Purpose::Solution => lang.solution_title(),
            Purpose::Step => lang.step_title(),
        }
    }

    pub fn is_for_a_path(&self) -> bool {
        matches!(self.purpose, Purpose::Open | Purpose::SaveAs(_))
    }

    pub fn insert(&mut self, text: &str) {
        const LONGEST: usize = 4096;
        if std::mem::take(&mut self.is_suggestion) {
            self.before.clear();
        }
        self.before.extend(
            text.chars()
                .filter(|c| !c.is_control())
                .take(LONGEST.saturating_sub(self.before.len())),
        );
    }

    fn edit(&mut self, key: Key) {
        self.is_suggestion = false;
        let first_after = |after: &mut String| (!after.is_empty()).then(|| after.remove(0));
        match key {
            Key::Code(KeyCode::Backspace) | Key::Ctrl('h') => drop(self.before.pop()),
            Key::Code(KeyCode::Delete) => drop(first_after(&mut self.after)),
            Key::Code(KeyCode::Left) => {
                self.after = self.before.pop().into_iter().chain(self.after.chars()).collect()
            }
            Key::Code(KeyCode::Right) => self.before.extend(first_after(&mut self.after)),
            Key::Code(KeyCode::Home) | Key::Ctrl('a') => {
                self.after.insert_str(0, &std::mem::take(&mut self.before))
            }
            Key::Code(KeyCode::End) | Key::Ctrl('e') => {
                self.before += &std::mem::take(&mut self.after)
            }
            Key::Ctrl('u') => self.before.clear(),
            Key::Code(KeyCode::Tab) if self.is_for_a_path() => {
                self.before += &completion(&self.before).unwrap_or_default()
            }
            _ => {}
        }
    }
}

/// A dragged file arrives in quotes, and no shell is here to expand `~`.
fn path(text: &str) -> PathBuf {
    let text = text.trim();
    let text = ['"', '\'']
        .iter()
        .find_map(|&quote| text.strip_prefix(quote)?.strip_suffix(quote))
        .unwrap_or(text);
    let in_home =
        || Some(std::env::home_dir()?.join(text.strip_prefix('~')?.strip_prefix(is_separator)?));
    in_home().unwrap_or_else(|| text.into())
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
fn number<T: std::str::FromStr>(text: &str) -> Option<T> {
    text.chars().map(ascii_twin).filter(|c| !", _".contains(*c)).collect::<String>().parse().ok()
}

impl App {
    pub(super) fn ask(&mut self, purpose: Purpose) {
        self.overlay = Some(Overlay::Prompt(Prompt::new(purpose, None, "")));
    }

    pub(super) fn press_in_prompt(&mut self, mut prompt: Prompt, event: KeyEvent) {
        prompt.problem = None;
        match (keys::typed(event), Key::from(event)) {
            (Some(c), _) => prompt.insert(c.encode_utf8(&mut [0; 4])),
            (_, Key::Code(KeyCode::Esc)) => return,
            (_, Key::Code(KeyCode::Enter)) => {
                match self.answer(prompt.purpose, &format!("{}{}", prompt.before, prompt.after)) {
                    Ok(()) => return,
                    Err(problem) => prompt.problem = Some(problem),
                }
            }
            (_, key) => prompt.edit(key),
        }
        self.overlay = Some(Overlay::Prompt(prompt));
    }

    fn answer(&mut self, purpose: Purpose, text: &str) -> Result<(), String> {
        let not_a_number = self.lang.not_a_number();
        match purpose {
            Purpose::Open | Purpose::SaveAs(_) if text.trim().is_empty() => {
                Err(self.lang.needs_a_name())
            }
            Purpose::Open => self.open_path(&path(text)),
            Purpose::SaveAs(then) => self.save_as(path(text), then),
            Purpose::Size => self.resize(number(text).unwrap_or(0)),
            Purpose::Solution => self.go_to_solution(number(text).ok_or(not_a_number)?),
            Purpose::Step => {
                let step = number(text).ok_or(not_a_number)?;
                self.watching
                    .iter_mut()
                    .for_each(|watching| watching.command(Command::ToStep(step)));
                Ok(())
            }
        }
    }
}
