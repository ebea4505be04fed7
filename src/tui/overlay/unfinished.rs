//! What the list behind `D` holds.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use crate::board::Board;
use crate::tui::store::document::{InputId, Unsaved};
use crate::tui::store::drafts::LeftDraft;
use crate::tui::store::games::LeftGame;

#[derive(Clone, PartialEq)]
pub enum Unfinished {
    Edits(OwnEdits),
    Draft(LeftDraft),
    Game(Arc<LeftGame>),
}

/// An input of this run that has unsaved edits.
#[derive(Clone, PartialEq)]
pub struct OwnEdits {
    pub id: InputId,
    pub file: Option<PathBuf>,
    /// The first that was changed.
    pub board: Arc<Board>,
}

impl OwnEdits {
    pub fn of(Unsaved { id, origin, pages, .. }: Unsaved) -> Option<Self> {
        let shown = pages.get(pages.first_to_show())?;
        Some(Self { id, file: origin.path().map(Path::to_owned), board: shown.board().clone() })
    }
}

impl Unfinished {
    /// The file that it is from.
    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Edits(edits) => edits.file.as_deref(),
            Self::Draft(draft) => draft.file.as_deref(),
            Self::Game(left) => left.game.file.as_deref(),
        }
    }

    /// `None` for what is being worked on in this run.
    pub fn modified(&self) -> Option<SystemTime> {
        match self {
            Self::Edits(_) => None,
            Self::Draft(draft) => Some(draft.modified),
            Self::Game(left) => Some(left.modified),
        }
    }
}
