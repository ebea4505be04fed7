//! Menus and prompts, which take the keys away from the view behind them.
//!
//! A dialog only finds out what is wanted, as a [`Choice`] or a text. The app then does it.

mod draw;
mod menu;
mod prompt;

pub use menu::{Choice, Menu};
pub use prompt::{Prompt, Purpose, Then, number, path};

pub enum Dialog {
    Menu(Menu),
    Prompt(Prompt),
}

impl Dialog {
    /// Whether it would make no sense on another board, or in Edit.
    pub fn is_about_the_board(&self) -> bool {
        match self {
            Self::Menu(menu) => menu.items.iter().any(|item| matches!(item.choice, Choice::Act(_))),
            Self::Prompt(prompt) => matches!(prompt.purpose, Purpose::Solution | Purpose::Step),
        }
    }
}
