//! `queens count`: what the contest's program prints.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::options::{Options, Source};
use super::{input, progress, results};

pub fn run(files: &[PathBuf], source: &Source, options: &Options) -> Result<()> {
    let (solver, mut out) = (options.solver(), results());
    input::each_board(files, source, options, |board| {
        writeln!(out, "{}", progress::counting(&solver, &board, |solver| solver.count(&board))?)?;
        Ok(out.flush()?)
    })
}
