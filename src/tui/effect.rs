//! What a view or an overlay asks of the app around it.
//!
//! A view changes itself and the workspace directly. Whatever else it wants, such as a notice,
//! another view or the clipboard, it returns as an [`Effect`].

use super::keys::Tab;
use super::overlay::{Menu, Overlay, Picker, Prompt, Purpose, Question};

#[must_use]
pub enum Effect {
    None,
    Say(String),
    Complain(String),
    ClearNotice,
    /// Shows Edit, and says what has been done to the document.
    Edited(String),
    Open(Overlay),
    Show(Tab),
    /// Shows a view from which going back leads here again, perhaps with a remark.
    Visit(Tab, Option<String>),
    /// Shows the view from which this one was opened, perhaps with a remark.
    Return(Option<String>),
    Copy(String),
    Quit,
}

impl Effect {
    /// Opens a prompt whose text goes back to the view that asks.
    pub fn ask(question: Question) -> Self {
        Prompt::new(Purpose::ForTheView(question), None, "").into()
    }
}

impl From<Menu> for Effect {
    fn from(menu: Menu) -> Self {
        Self::Open(Overlay::Menu(menu))
    }
}

impl From<Picker> for Effect {
    fn from(picker: Picker) -> Self {
        Self::Open(Overlay::Picker(Box::new(picker)))
    }
}

impl From<Prompt> for Effect {
    fn from(prompt: Prompt) -> Self {
        Self::Open(Overlay::Prompt(prompt))
    }
}

/// How soon the screen should be drawn again.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Redraw {
    No,
    /// A job has sent something, as it may again in a moment.
    NextTick,
    Now,
}
