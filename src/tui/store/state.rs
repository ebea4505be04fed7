//! The state folder, which holds the drafts and the games.

use std::fs::{self, DirBuilder};
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[cfg(unix)]
const PRIVATE: u32 = 0o700;

/// The platform's place for what an app keeps between runs.
pub fn state_folder() -> Option<PathBuf> {
    match std::env::var_os("QUEENS_STATE_DIR") {
        Some(folder) if !folder.is_empty() => Some(folder.into()),
        _ => {
            // Only Linux and its like have a folder for state apart from that for data.
            let folder = dirs::state_dir().or_else(dirs::data_local_dir)?.join("queens");
            // It may exist already, and be open to other users.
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

/// Says whether a draft or a game has changed since this was last asked, and so is worth a mention.
pub fn mention(path: &Path) -> bool {
    let marker = path.with_extension("seen");
    let is_new = modified(&marker) < modified(path);
    if is_new {
        // If it cannot be written, the mention comes again.
        let _ = fs::write(marker, "\n");
    }
    is_new
}

pub fn modified(path: &Path) -> Option<SystemTime> {
    path.metadata().and_then(|file| file.modified()).ok()
}

/// Those whose names start so.
pub fn files_in(folder: &Path, start: &str) -> impl Iterator<Item = PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries
        .filter(move |entry| entry.file_name().to_string_lossy().starts_with(start))
        .map(|entry| entry.path())
}
