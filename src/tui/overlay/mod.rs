//! What can be open over a view, and takes the keys away from it. At most one is.
//!
//! An overlay only finds out what is wanted, as a [`Choice`]. The app then does it.

mod actions;
mod boxes;
mod choice;
mod comparison;
mod menu;
mod prompt;

pub use actions::{InMenu, InPrompt};
pub use choice::{AfterSaving, Choice, Purpose};
pub use comparison::Comparison;
use crossterm::event::KeyEvent;
pub use menu::Menu;
pub use prompt::{Prompt, number, path};
use ratatui::layout::{Position as Point, Rect};

use super::canvas::{Canvas, Target};

pub enum Overlay {
    Menu(Menu),
    Prompt(Prompt),
    /// It is drawn in place of the view.
    Comparison(Comparison),
}

impl Overlay {
    /// The overlay stays open until there is a choice.
    pub fn press(&mut self, event: KeyEvent) -> Option<Choice> {
        match self {
            Self::Menu(menu) => menu.press(event.into()),
            Self::Prompt(prompt) => prompt.press(event),
            Self::Comparison(comparison) => comparison.press(event.into()),
        }
    }

    /// A menu or a prompt ignores every click outside it. The comparison leaves the tabs working.
    pub fn click(&self, target: Option<Target>) -> Option<Choice> {
        match self {
            Self::Prompt(_) => None,
            Self::Menu(menu) => match target? {
                Target::MenuItem(index) => menu.choice(index),
                _ => None,
            },
            Self::Comparison(_) => match target? {
                Target::MenuItem(index) => Comparison::choice(index),
                Target::Tab(tab) => Some(Choice::Show(tab)),
                _ => None,
            },
        }
    }

    /// Draws a menu or a prompt, and returns where the terminal's cursor belongs, if anywhere.
    pub fn draw_box(&self, canvas: &mut Canvas, screen: Rect) -> Option<Point> {
        match self {
            Self::Menu(menu) => boxes::draw_menu(canvas, screen, menu),
            Self::Prompt(prompt) => return Some(boxes::draw_prompt(canvas, screen, prompt)),
            Self::Comparison(_) => {}
        }
        None
    }

    /// Whether it would make no sense over another view.
    pub fn belongs_to_the_view(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.items.iter().any(|item| matches!(item.choice, Choice::Run(_))),
            Self::Prompt(prompt) => !prompt.is_for_a_path(),
            Self::Comparison(_) => true,
        }
    }

    /// Takes in what its jobs have sent, and says whether there was anything.
    pub fn poll(&mut self) -> bool {
        if let Self::Comparison(comparison) = self { comparison.poll() } else { false }
    }

    pub fn awaits_answer(&self) -> bool {
        matches!(self, Self::Comparison(comparison) if comparison.awaits_answer())
    }
}
