//! How a node looks, in either kind of picture.

use ratatui::style::Style;

use crate::search::{NodeStatus, Wanted};
use crate::tui::palette::*;
use crate::tui::theme::Theme;

pub const SOLUTION: &str = "✓";
pub const DEAD_END: &str = "×";
pub const REFUSED: &str = "·";

/// In the order of drawing, so that an edge that matters more is on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    ToCome,
    /// Searched, without a solution.
    Barren,
    Fruitful,
    Current,
    Chosen,
}

impl Look {
    pub fn of(wanted: &Wanted, path: &[u8], has_solutions: bool) -> Self {
        match wanted.position.status_of(path) {
            _ if wanted.chosen.as_deref() == Some(path) => Self::Chosen,
            NodeStatus::ToCome => Self::ToCome,
            NodeStatus::Current => Self::Current,
            NodeStatus::Done if has_solutions => Self::Fruitful,
            NodeStatus::Done => Self::Barren,
        }
    }

    /// Without colour: the path is reversed, the chosen node underlined, and what is to come dim.
    pub fn node(self, theme: Theme) -> Style {
        match self {
            Self::ToCome => self.edge(theme),
            Self::Barren => theme.ink_on(SILVER, IRON),
            Self::Fruitful => theme.ink_on(BLACK, MOSS).bold(),
            Self::Current => theme.lit(),
            Self::Chosen => theme.block(BLACK, GOLD).bold().underlined(),
        }
    }

    pub fn edge(self, theme: Theme) -> Style {
        match self {
            Self::ToCome if theme.colour => theme.rule(),
            Self::ToCome => Style::new().dim(),
            Self::Barren => theme.plain(),
            Self::Fruitful => theme.good(),
            Self::Current => theme.accent(),
            Self::Chosen => theme.ink(AMBER).bold(),
        }
    }
}
