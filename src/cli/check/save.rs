//! `check --save`: the suite as files, for a judge of one's own.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;
use std::slice;

use anyhow::{Context, Result, bail};

use crate::board::Board;
use crate::check::Dialect;
use crate::cli::language::lang;
use crate::cli::output::note;
use crate::cli::progress;
use crate::format::printable_path;
use crate::solver::Solver;
use crate::text::Count;

/// Writes `1.in`, `1.out`, and so on, unless any of them is there already.
pub fn save(suite: &[Board], folder: &Path, dialect: Dialect, solver: &Solver) -> Result<()> {
    let paths =
        |number: usize| ["in", "out"].map(|ending| folder.join(format!("{number}.{ending}")));
    if let Some(taken) =
        (1..=suite.len()).flat_map(paths).find(|path| path.symlink_metadata().is_ok())
    {
        bail!(lang().suite_would_overwrite(&printable_path(&taken)));
    }
    fs::create_dir_all(folder).with_context(|| printable_path(folder))?;
    for (number, board) in (1..).zip(suite) {
        let count =
            progress::during(|progress| solver.clone().report_to(progress.clone()).count(board))?;
        let texts = [dialect.text(slice::from_ref(board)), format!("{count}\n")];
        for (path, text) in paths(number).iter().zip(texts) {
            File::create_new(path)
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .with_context(|| printable_path(path))?;
        }
    }
    note(lang().suite_saved(Count(suite.len() as u128), &printable_path(folder)));
    Ok(())
}
