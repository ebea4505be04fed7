//! `queens count`: what the contest's program prints.

use std::io::Write;

use anyhow::Result;

use super::language::lang;
use super::options::{Inputs, Options};
use super::output::results;
use super::progress;

#[derive(clap::Args, Default)]
pub struct Arguments {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(help = lang().help_count_distinct(), long)]
    pub distinct: bool,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    let (solver, mut out) = (options.solver(), results());
    arguments.inputs.each_board(options, |board| {
        let count = progress::counting(&board, |progress| {
            let count = solver.clone().report_to(progress.clone()).count(&board)?;
            if arguments.distinct { solver.classes(&board, count) } else { Ok(count) }
        })?;
        writeln!(out, "{count}")?;
        Ok(out.flush()?)
    })
}
