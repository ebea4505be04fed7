//! `queens count`: what the contest's program prints.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::options::{Options, Source};
use super::output::results;
use super::{input, progress};

pub fn run(files: &[PathBuf], source: &Source, options: &Options) -> Result<()> {
    let (solver, mut out) = (options.solver(), results());
    input::each_board(files, source, options, |board| {
        let count = progress::counting(&board, |progress| {
            solver.clone().report_to(progress.clone()).count(&board)
        })?;
        writeln!(out, "{count}")?;
        Ok(out.flush()?)
    })
}
