//! One row of a picker.

use std::collections::BTreeMap;
use std::path::{MAIN_SEPARATOR_STR, Path, PathBuf};
use std::sync::Arc;

use crate::board::Board;
use crate::format::{Preset, printable};
use crate::text::Lang;
use crate::tui::overlay::list::{List, Match, Query};
use crate::tui::overlay::unfinished::Unfinished;
use crate::tui::store::document::Pages;

#[derive(Clone, PartialEq)]
pub enum Entry {
    /// The folder above the one that is listed.
    Parent(PathBuf),
    Folder(PathBuf),
    File(PathBuf),
    Unfinished(Unfinished),
    Preset {
        preset: Preset,
        board: Arc<Board>,
    },
    /// A board of the open file. `page` is counted from 0.
    Board {
        page: usize,
        board: Arc<Board>,
        name: Option<Arc<str>>,
    },
}

/// All the rows of a picker.
pub enum Entries {
    Listed(Vec<Entry>),
    /// Each is made when it is asked for, since a file may have a million.
    Boards(Pages),
}

impl Entries {
    pub fn len(&self) -> usize {
        match self {
            Self::Listed(entries) => entries.len(),
            Self::Boards(boards) => boards.len(),
        }
    }

    pub fn get(&self, index: usize) -> Option<Entry> {
        match self {
            Self::Listed(entries) => entries.get(index).cloned(),
            Self::Boards(boards) => {
                let page = boards.get(index)?;
                Some(Entry::Board {
                    page: index,
                    board: page.board().clone(),
                    name: page.name.clone(),
                })
            }
        }
    }

    /// Leaves in the list what matches. A board also matches its own number, when that is typed whole.
    pub fn filter(&self, list: &mut List, typed: &str) {
        let query = Query::new(typed);
        let match_of = |index: usize| query.find_in(&self.get(index)?.searched());
        let Self::Boards(pages) = self else { return list.filter(match_of) };
        let number: Option<usize> = typed.parse().ok();
        // Boards without names match alike if their sizes are equal, so each size is searched once.
        let mut by_size = BTreeMap::new();
        list.filter(|index| {
            let page = pages.get(index)?;
            if number == Some(index + 1) {
                Some(Match::Exact)
            } else if page.name.is_some() {
                match_of(index)
            } else {
                *by_size.entry(page.board().size()).or_insert_with(|| match_of(index))
            }
        });
    }
}

impl Entry {
    pub fn presets() -> Vec<Self> {
        let entry =
            |preset: Preset| Some(Self::Preset { preset, board: preset.board().ok()?.into() });
        Preset::ALL.into_iter().filter_map(entry).collect()
    }

    pub fn name(&self) -> String {
        match self {
            Self::Parent(_) => "..".into(),
            Self::Unfinished(work) => {
                work.file().and_then(Path::file_name).unwrap_or_default().to_string_lossy().into()
            }
            Self::Folder(path) | Self::File(path) => {
                path.file_name().unwrap_or_default().to_string_lossy().into()
            }
            Self::Preset { preset, .. } => preset.name().into(),
            Self::Board { page, .. } => (page + 1).to_string(),
        }
    }

    /// Its name as the screen shows it.
    pub fn label(&self) -> String {
        let name = printable(&self.name());
        match self {
            Self::Parent(_) | Self::Folder(_) => name + MAIN_SEPARATOR_STR,
            Self::File(_) | Self::Unfinished(_) | Self::Preset { .. } | Self::Board { .. } => name,
        }
    }

    /// Its label, or a word for having none.
    pub fn title(&self, lang: Lang) -> String {
        Some(self.label()).filter(|label| !label.is_empty()).unwrap_or_else(|| lang.untitled())
    }

    /// What the filter looks through. A size is written with `x`, since few keyboards have a `×`.
    fn searched(&self) -> String {
        match self {
            Self::Parent(_) | Self::Folder(_) | Self::File(_) | Self::Unfinished(_) => self.name(),
            Self::Preset { preset, board } => {
                let descriptions = Lang::ALL.map(|lang| lang.preset(*preset)).join(" ");
                format!("{} {descriptions} {1}x{1}", preset.name(), board.size())
            }
            Self::Board { board, name, .. } => {
                format!("{0}x{0} {1}", board.size(), name.as_deref().unwrap_or_default())
            }
        }
    }

    pub fn is_a_file(&self) -> bool {
        matches!(self, Self::File(_))
    }
}
