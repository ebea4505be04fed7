//! One row of a picker.

use std::sync::Arc;

use crate::board::Board;
use crate::format::Preset;
use crate::text::Lang;

#[derive(Clone)]
pub enum Entry {
    Preset { preset: Preset, board: Arc<Board> },
}

impl Entry {
    pub fn presets() -> Vec<Self> {
        let entry =
            |preset: Preset| Some(Self::Preset { preset, board: preset.board().ok()?.into() });
        Preset::ALL.into_iter().filter_map(entry).collect()
    }

    /// Typing exactly this selects the entry.
    pub fn name(&self) -> String {
        match self {
            Self::Preset { preset, .. } => preset.name().into(),
        }
    }

    /// What the filter looks through.
    pub fn searched(&self) -> String {
        let words = match self {
            Self::Preset { preset, .. } => Lang::ALL.map(|lang| lang.preset(*preset)).join(" "),
        };
        // Few keyboards have a `×`.
        format!("{} {words} {}", self.name(), words.replace('×', "x"))
    }

    pub fn board(&self) -> Option<&Arc<Board>> {
        match self {
            Self::Preset { board, .. } => Some(board),
        }
    }
}
