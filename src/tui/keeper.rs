//! Writes the draft and the games on a thread of its own, so that a slow disk never holds up a key.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::document::{Document, write_own_file};
use super::draft::{Draft, create_state_folder};
use super::games::KeptFile;
use crate::board::Board;
use crate::format::saved_file;

enum DraftChange {
    Keep(Vec<Arc<Board>>),
    /// Its boards are in the document, so it can go once they are in our own draft.
    Replace(Draft),
    Game(KeptFile),
}

pub struct Keeper {
    changes: Sender<DraftChange>,
    writer: JoinHandle<bool>,
    revision: u64,
}

impl Keeper {
    /// `complain` is called for the first failure only.
    pub fn start(
        folder: PathBuf,
        complain: impl FnOnce(io::Error) + Send + 'static,
    ) -> io::Result<Self> {
        let (changes, received) = mpsc::channel();
        let writer = thread::Builder::new()
            .name("draft".into())
            .spawn(move || write_drafts(&received, &folder, complain))?;
        Ok(Self { changes, writer, revision: 0 })
    }

    pub fn keep_up(&mut self, document: &Document) {
        if self.revision != document.revision() {
            self.revision = document.revision();
            let _ = self.changes.send(DraftChange::Keep(document.unsaved()));
        }
    }

    pub fn keep_games(&self, games: Vec<KeptFile>) {
        for game in games {
            let _ = self.changes.send(DraftChange::Game(game));
        }
    }

    pub fn replace(&mut self, draft: Draft, document: &Document) {
        self.keep_up(document);
        let _ = self.changes.send(DraftChange::Replace(draft));
    }

    /// For edits that the user has been given in some other way.
    pub fn drop_the_draft(&self) {
        let _ = self.changes.send(DraftChange::Keep(Vec::new()));
    }

    /// Waits for the writing to end, and says whether the draft is up to date.
    pub fn finish(self) -> bool {
        drop(self.changes);
        self.writer.join().unwrap_or(false)
    }
}

/// Says whether the last draft was written.
fn write_drafts(
    changes: &Receiver<DraftChange>,
    folder: &Path,
    complain: impl FnOnce(io::Error),
) -> bool {
    let mut own = None;
    let mut replaced = Vec::new();
    let mut complain = Some(complain);
    let mut is_written = true;
    while let Ok(first) = changes.recv() {
        let mut latest = None;
        let mut games: Vec<KeptFile> = Vec::new();
        for change in std::iter::once(first).chain(changes.try_iter()) {
            match change {
                DraftChange::Keep(boards) => latest = Some(boards),
                DraftChange::Replace(draft) => replaced.push(draft),
                DraftChange::Game(game) => {
                    games.retain(|older| older.name != game.name);
                    games.push(game);
                }
            }
        }
        let mut outcome = games.iter().try_for_each(|game| {
            create_state_folder(folder)?;
            write_own_file(&folder.join(&game.name), &game.text)
        });
        if let Some(boards) = latest {
            let draft = write(&mut own, folder, &boards);
            is_written = draft.is_ok();
            outcome = draft.and(outcome);
        }
        if let Err(error) = outcome
            && let Some(complain) = complain.take()
        {
            complain(error);
        }
        if is_written {
            replaced.drain(..).for_each(Draft::remove);
        }
    }
    is_written
}

fn write(own: &mut Option<Draft>, folder: &Path, boards: &[Arc<Board>]) -> io::Result<()> {
    if boards.is_empty() {
        if let Some(draft) = own.take() {
            draft.remove();
        }
        return Ok(());
    }
    let draft = own.take().map_or_else(|| Draft::new(folder), Ok)?;
    write_own_file(&own.insert(draft).path, &saved_file(boards.iter().map(Arc::as_ref)))
}
