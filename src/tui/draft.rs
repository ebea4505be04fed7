//! A copy of the unsaved edits in the state folder, for when the app is killed.
//!
//! Each running app has a draft of its own, and holds a lock on a file beside it. A draft whose
//! lock is free was left behind.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::{self, JoinHandle};

use super::document::{Document, write_safely};
use super::games::KeptFile;
use crate::board::Board;
use crate::format::saved_file;

/// The platform's place for what an app keeps between runs.
pub fn state_folder() -> Option<PathBuf> {
    match std::env::var_os("QUEENS_STATE_DIR") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        // Only Linux and its like have a folder for state apart from that for data.
        _ => Some(dirs::state_dir().or_else(dirs::data_local_dir)?.join("queens")),
    }
}

/// A draft that no other app will touch while this value lives.
pub struct Draft {
    pub path: PathBuf,
    lock: File,
}

impl Draft {
    fn new(folder: &Path) -> io::Result<Self> {
        fs::create_dir_all(folder)?;
        let name = tempfile::Builder::new().prefix("draft-").suffix(".lock").tempfile_in(folder)?;
        Self::hold(name.keep()?.1.with_extension("txt"))
    }

    /// Fails if an app that is still running holds the draft.
    fn hold(path: PathBuf) -> io::Result<Self> {
        let lock = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, lock })
    }

    /// The newest draft of an app that is no longer running.
    pub fn left_behind(folder: &Path) -> Option<Self> {
        let is_draft = |entry: &fs::DirEntry| {
            entry
                .file_name()
                .to_str()
                .is_some_and(|name| name.starts_with("draft-") && name.ends_with(".txt"))
        };
        let mut drafts: Vec<_> = folder.read_dir().ok()?.flatten().filter(is_draft).collect();
        drafts.sort_by_cached_key(|entry| {
            entry.metadata().and_then(|metadata| metadata.modified()).ok()
        });
        drafts.iter().rev().find_map(|entry| Self::hold(entry.path()).ok())
    }

    fn remove(self) {
        let _ = fs::remove_file(&self.path);
        // Windows removes no file that is open.
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

enum DraftChange {
    Keep(Vec<Board>),
    /// Its boards are in the document, so it can go once they are in our own draft.
    Replace(Draft),
    Game(KeptFile),
}

/// Writes the draft and the games on a thread of its own, so that a slow disk never holds up a key.
pub struct Keeper {
    changes: Sender<DraftChange>,
    writer: JoinHandle<()>,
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
            let unsaved = document.unsaved().into_iter().cloned().collect();
            let _ = self.changes.send(DraftChange::Keep(unsaved));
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

    /// Waits for the writing to end. The draft stays unless the edits have been handed over.
    pub fn finish(self, is_handed_over: bool) {
        if is_handed_over {
            let _ = self.changes.send(DraftChange::Keep(Vec::new()));
        }
        drop(self.changes);
        let _ = self.writer.join();
    }
}

fn write_drafts(changes: &Receiver<DraftChange>, folder: &Path, complain: impl FnOnce(io::Error)) {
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
            fs::create_dir_all(folder)?;
            write_safely(&folder.join(&game.name), &game.text)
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
}

fn write(own: &mut Option<Draft>, folder: &Path, boards: &[Board]) -> io::Result<()> {
    if boards.is_empty() {
        if let Some(draft) = own.take() {
            draft.remove();
        }
        return Ok(());
    }
    let draft = own.take().map_or_else(|| Draft::new(folder), Ok)?;
    write_safely(&own.insert(draft).path, &saved_file(boards))
}
