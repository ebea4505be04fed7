//! How a node and the edge above it look.

use ratatui::style::Style;

use crate::search::{Folded, NodeStatus, Role};
use crate::tui::palette::*;
use crate::tui::theme::Theme;

/// In the order of drawing, so that an edge that matters more is on top.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Look {
    Barren,
    Fruitful,
    /// Its queen stands now.
    Current,
    /// On the way to the chosen node.
    AboveTheChosen,
    Chosen,
}

impl Look {
    pub fn of(node: &Folded, path: &[u8], chosen: Option<&[u8]>) -> Self {
        let is_a_node = !matches!(node.role, Role::Others(_));
        match chosen {
            Some(chosen) if is_a_node && chosen == path => Self::Chosen,
            _ if node.status == NodeStatus::Current => Self::Current,
            Some(chosen) if is_a_node && chosen.starts_with(path) => Self::AboveTheChosen,
            _ if node.shows_solutions() => Self::Fruitful,
            _ => Self::Barren,
        }
    }

    /// Without colour, the search's path is reversed and the chosen node underlined as well.
    pub fn node(self, theme: Theme) -> Style {
        match self {
            Self::Barren => theme.plain(),
            Self::Fruitful => theme.good(),
            Self::Current => theme.lit(),
            Self::AboveTheChosen => self.edge(theme),
            Self::Chosen => theme.block(BLACK, GOLD).bold().underlined(),
        }
    }

    pub fn edge(self, theme: Theme) -> Style {
        match self {
            Self::Barren => theme.rule(),
            Self::Fruitful => theme.ink(PINE),
            Self::Current => theme.accent(),
            Self::AboveTheChosen | Self::Chosen => theme.ink(AMBER).bold(),
        }
    }
}
