//! Making a search's web page, which is for a job since it runs the search.

use std::path::PathBuf;

use crate::board::Board;
use crate::picture::search_page;
use crate::search::Strategy;
use crate::text::Lang;
use crate::tui::jobs::{Job, Jobs};

pub struct WebPage {
    pub path: PathBuf,
    pub board: Board,
    pub strategy: Strategy,
    /// The start of its title.
    pub prefix: String,
    pub lang: Lang,
}

/// What the job sends.
pub struct MadePage {
    pub path: PathBuf,
    pub html: String,
}

impl WebPage {
    pub fn make(self, jobs: &Jobs) -> Job {
        jobs.spawn("page", move |link| {
            let html = search_page(&self.board, self.strategy, &self.prefix, self.lang);
            link.send(MadePage { path: self.path, html })
        })
    }
}
