//! The files that make up a draft in the state folder.
//!
//! They differ only in their endings. `draft-x.txt` is the draft, and an app that is working on it
//! holds a lock on `draft-x.lock`. A draft whose lock is free was left behind.

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::text;
use crate::tui::store::files::is_one_file;
use crate::tui::store::state::{create_state_folder, files_in, modified};

/// A draft that no running app is working on.
#[derive(Clone, PartialEq)]
pub struct LeftDraft {
    pub path: PathBuf,
    pub modified: SystemTime,
    /// The file that it belongs in.
    pub file: Option<PathBuf>,
}

impl LeftDraft {
    /// The newest first. Of equal drafts, all but the newest are removed.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let mut found: Vec<_> = files_in(folder, "draft-").filter_map(Self::at).collect();
        found.sort_by_key(|draft| std::cmp::Reverse(draft.modified));
        let mut drafts = Vec::new();
        let mut texts = HashSet::new();
        for draft in found {
            let has_a_twin = fs::read_to_string(&draft.path)
                .is_ok_and(|text| !texts.insert(text::without_the_board_to_show(&text).to_owned()));
            if !has_a_twin {
                drafts.push(draft);
            } else if let Ok(twin) = Draft::hold(draft.path) {
                twin.remove();
            }
        }
        drafts
    }

    fn at(path: PathBuf) -> Option<Self> {
        if path.extension()? == "base" {
            remove_if_left_alone(&path);
        }
        if path.extension()? != "txt" || is_held(&path) {
            return None;
        }
        let mut lines = BufReader::new(File::open(&path).ok()?).lines().map_while(Result::ok);
        let file = lines.next().zip(lines.next()).and_then(|(one, two)| text::file_in(&one, &two));
        Some(Self { modified: modified(&path)?, path, file })
    }

    pub fn is_of(&self, file: &Path) -> bool {
        self.file.as_deref().is_some_and(|own| is_one_file(own, file))
    }
}

/// It needs no right to write, so that a folder that has become read-only still gives up its drafts.
fn is_held(draft: &Path) -> bool {
    let lock = File::open(draft.with_extension("lock"));
    lock.is_ok_and(|lock| matches!(lock.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// An app that was killed can leave a base whose edits had all been undone.
fn remove_if_left_alone(base: &Path) {
    let draft = base.with_extension("").with_extension("txt");
    if !draft.exists()
        && let Ok(held) = Draft::hold(draft.clone())
        && !draft.exists()
    {
        held.remove();
    }
}

/// A draft that no other app will touch while this value lives.
pub struct Draft {
    pub path: PathBuf,
    /// The hash of its base, if it has one.
    pub base: Option<u64>,
    lock: Lock,
}

struct Lock(File);

impl Drop for Lock {
    /// Closing is not enough while a process that is being started has a copy of the handle.
    fn drop(&mut self) {
        let _ = self.0.unlock();
    }
}

impl Draft {
    pub fn new(folder: &Path) -> io::Result<Self> {
        create_state_folder(folder)?;
        let name = tempfile::Builder::new().prefix("draft-").suffix(".lock").tempfile_in(folder)?;
        Self::hold(name.keep()?.1.with_extension("txt"))
    }

    /// Fails if an app that is still running holds the draft.
    pub fn hold(path: PathBuf) -> io::Result<Self> {
        let lock = File::options()
            .write(true)
            .create(true)
            .truncate(false)
            .open(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, base: None, lock: Lock(lock) })
    }

    /// It is offered no more. The last one to go is kept under another name, in case the key was
    /// pressed by mistake.
    pub fn discard(self) -> io::Result<()> {
        let outcome = fs::rename(&self.path, self.path.with_file_name("discarded.txt"));
        self.remove();
        outcome
    }

    /// With every file that belongs to it.
    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
        // Windows removes no file that is open.
        drop(self.lock);
        let start = self.path.with_extension("");
        let start = start.file_name().unwrap_or_default().to_string_lossy() + ".";
        for file in files_in(self.path.parent().unwrap_or(&self.path), &start) {
            let _ = fs::remove_file(file);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_draft_is_let_go_although_its_lock_has_been_inherited() {
        let folder = tempfile::tempdir().unwrap();
        let draft = Draft::new(folder.path()).unwrap();
        let path = draft.path.clone();
        let _inherited = draft.lock.0.try_clone().unwrap();
        assert!(is_held(&path));
        drop(draft);
        assert!(!is_held(&path));
    }
}
