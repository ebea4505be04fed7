//! `queens count`: what the contest's program prints.

use std::io::Write;

use anyhow::Result;

use super::language::lang;
use super::options::{Inputs, Options};
use super::output::results;
use super::progress;
use crate::solver::Shard;

#[derive(clap::Args, Default)]
pub struct Arguments {
    #[command(flatten)]
    pub inputs: Inputs,
    #[arg(help = lang().help_count_distinct(), long)]
    pub distinct: bool,
    #[arg(help = lang().help_shard(), long, value_name = "I/N", conflicts_with = "distinct", value_parser = shard)]
    pub shard: Option<Shard>,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    let (solver, mut out) = (options.solver(), results());
    arguments.inputs.each_board(options, |board| {
        let count = progress::during(&board, |meter| {
            let counter = solver.clone().report_to(meter.progress.clone());
            if let Some(shard) = arguments.shard {
                return counter.count_shard(&board, shard);
            }
            let count = counter.count(&board)?;
            Ok(if arguments.distinct { solver.classes(&board, count)? } else { count } as i128)
        })?;
        writeln!(out, "{count}")?;
        Ok(out.flush()?)
    })
}

fn shard(text: &str) -> Result<Shard, String> {
    let shard = text
        .split_once('/')
        .and_then(|(number, count)| Shard::new(number.parse().ok()?, count.parse().ok()?));
    shard.ok_or_else(|| lang().not_a_shard())
}
