//! What a view asks of the app around it. A view changes nothing but itself.

use super::action::{View, Way};
use super::dialog::{Dialog, Menu, Prompt, Purpose};
use crate::board::{Solution, SolutionNumber};
use crate::search::Strategy;

#[must_use]
pub enum Effect {
    None,
    Say(String),
    Complain(String),
    /// Shows Edit, and says what has been done to the document.
    Edited(String),
    Open(Dialog),
    Show(View),
    Copy(String),
    Scroll(Way),
    /// With its number in the order of `list`, where that is known.
    WatchFrom(Option<SolutionNumber>, Solution),
    /// Watch and Tree are to show this search.
    Search(Strategy),
    MakePuzzle(Solution),
    Quit,
}

impl Effect {
    pub fn ask(purpose: Purpose) -> Self {
        Prompt::new(purpose, None, "").into()
    }
}

impl From<Menu> for Effect {
    fn from(menu: Menu) -> Self {
        Self::Open(Dialog::Menu(menu))
    }
}

impl From<Prompt> for Effect {
    fn from(prompt: Prompt) -> Self {
        Self::Open(Dialog::Prompt(prompt))
    }
}

/// How soon the screen should be drawn again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    No,
    /// A search has moved on, as it will again in a moment.
    NextTick,
    Now,
}
