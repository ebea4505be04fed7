//! Colours and emphasis.
//!
//! Squares set both foreground and background; other text sits on the terminal's own background, in mid tones that
//! read on dark and light. Without colour nothing may set one: crossterm would turn it into a full
//! reset, and cancel the bold and reverse that then carry the meaning.

use ratatui::style::{Color, Style};

use super::palette::*;

#[derive(Clone, Copy)]
pub struct Theme {
    pub colour: bool,
    pub ascii: bool,
}

impl Theme {
    /// Whether half a cell can stand for a square, which it does by its colour alone.
    pub fn has_pixels(self) -> bool {
        self.colour && !self.ascii
    }

    /// Plain without colour.
    pub fn ink(self, ink: u8) -> Style {
        if self.colour { Style::new().fg(Color::Indexed(ink)) } else { Style::new() }
    }

    /// Plain without colour.
    pub fn ink_on(self, ink: u8, paper: u8) -> Style {
        if self.colour { self.ink(ink).bg(Color::Indexed(paper)) } else { Style::new() }
    }

    /// Reversed without colour.
    pub fn block(self, ink: u8, paper: u8) -> Style {
        if self.colour { self.ink_on(ink, paper) } else { Style::new().reversed() }
    }

    pub fn plain(self) -> Style {
        Style::new()
    }

    pub fn strong(self) -> Style {
        Style::new().bold()
    }

    pub fn quiet(self) -> Style {
        self.ink(GREY)
    }

    pub fn rule(self) -> Style {
        self.ink(DARK_GREY)
    }

    /// Titles and keys.
    pub fn accent(self) -> Style {
        self.ink(OCEAN).bold()
    }

    pub fn good(self) -> Style {
        self.ink(PINE).bold()
    }

    /// The colour that a filter's square has too.
    pub fn filter(self) -> Style {
        self.ink(VIOLET).bold()
    }

    pub fn problem(self) -> Style {
        self.ink(RED).bold()
    }

    /// The current tab, line or item.
    pub fn lit(self) -> Style {
        self.block(BLACK, TEAL).bold()
    }

    /// The words of a lesson's point.
    pub fn lesson(self) -> Style {
        self.block(WHITE, DEEP_TEAL).bold()
    }

    /// The same, once the screen has moved on from them.
    pub fn lesson_left(self) -> Style {
        self.ink_on(ASH, SHADOW)
    }

    pub fn lesson_number(self) -> Style {
        self.ink(GOLD).bold()
    }

    pub fn bars(self) -> Style {
        self.ink(PINE)
    }

    /// The chosen solution's mark.
    pub fn chosen(self) -> Style {
        self.ink(AMBER).bold()
    }

    /// Good news that has just come.
    pub fn lit_as_good(self) -> Style {
        self.block(WHITE, LEAF).bold()
    }

    /// The current line or item, when it is a refusal.
    pub fn lit_as_problem(self) -> Style {
        self.block(WHITE, RED).bold()
    }
}
