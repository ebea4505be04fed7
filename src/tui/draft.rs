//! Copies of unsaved edits in the state folder, for when the app is killed.
//!
//! Each running app has a draft of its own, and holds a lock on a file beside it. A draft whose
//! lock is free was left behind.

use std::fs::{self, DirBuilder, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[cfg(unix)]
const PRIVATE: u32 = 0o700;

/// The platform's place for what an app keeps between runs.
pub fn state_folder() -> Option<PathBuf> {
    match std::env::var_os("QUEENS_STATE_DIR") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => {
            // Only Linux and its like have a folder for state apart from that for data.
            let folder = dirs::state_dir().or_else(dirs::data_local_dir)?.join("queens");
            // Earlier releases left it open to other users.
            #[cfg(unix)]
            let _ =
                fs::set_permissions(&folder, std::os::unix::fs::PermissionsExt::from_mode(PRIVATE));
            Some(folder)
        }
    }
}

/// Makes the folder, and any above it, for its user alone, as the XDG specification asks.
pub fn create_state_folder(folder: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, PRIVATE);
    builder.recursive(true).create(folder)
}

/// The draft of an app that is no longer running.
#[derive(Clone, PartialEq)]
pub struct LeftDraft {
    pub path: PathBuf,
    pub age: Duration,
}

impl LeftDraft {
    /// The newest first.
    pub fn all_in(folder: &Path) -> Vec<Self> {
        let entries = folder.read_dir().into_iter().flatten().flatten();
        let mut drafts: Vec<_> = entries.filter_map(|entry| Self::at(entry.path())).collect();
        drafts.sort_by_key(|draft| draft.age);
        drafts
    }

    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?;
        if !name.starts_with("draft-") || !name.ends_with(".txt") {
            return None;
        }
        // A clock that has been set back makes a draft look newer than now.
        let age = path.metadata().ok()?.modified().ok()?.elapsed().unwrap_or_default();
        Draft::hold(path.clone()).is_ok().then_some(Self { path, age })
    }
}

/// A draft that no other app will touch while this value lives.
pub struct Draft {
    pub path: PathBuf,
    lock: File,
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
        Ok(Self { path, lock })
    }

    /// It is offered no more. The last one to go is kept under the name that this returns, in case
    /// the key was pressed by mistake.
    pub fn discard(self) -> io::Result<PathBuf> {
        let kept = self.path.with_file_name("discarded.txt");
        fs::rename(&self.path, &kept)?;
        self.remove();
        Ok(kept)
    }

    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
        // Windows removes no file that is open.
        drop(self.lock);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}
