//! `queens count`: what the contest's program prints.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use serde_json::json;

use super::batch::{Batch, UNKNOWN};
use super::language::lang;
use super::output::OUT_OF_TIME;
use super::settings::Settings;
use crate::board::Board;
use crate::solver::{INSTANT_UP_TO, Shard, Solver};

#[derive(clap::Args, Default)]
pub struct Arguments {
    #[command(flatten)]
    pub batch: Batch,
    #[arg(help = lang().help_count_distinct(), long)]
    pub distinct: bool,
    #[arg(help = lang().help_shard(), long, value_name = "I/N", conflicts_with_all = ["distinct", "report"], value_parser = shard)]
    pub shard: Option<Shard>,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Result<ExitCode> {
    let count = |solver: &Solver, board: &Board| {
        if let Some(shard) = arguments.shard {
            return solver.count_shard(board, shard);
        }
        let count = solver.count(board)?;
        Ok(if arguments.distinct { solver.classes(board, count)? } else { count } as i128)
    };
    let mut status = ExitCode::SUCCESS;
    arguments.batch.run(
        settings,
        |board| board.size() > INSTANT_UP_TO,
        count,
        |answered| {
            let count = answered.answer.ok();
            if count.is_none() {
                status = OUT_OF_TIME.into();
            }
            let line = if arguments.batch.report {
                answered.report(count.map(|count| count > 0), "count", json!(count)).to_string()
            } else {
                count.map_or(UNKNOWN.into(), |count| count.to_string())
            };
            Ok(writeln!(io::stdout(), "{line}")?)
        },
    )?;
    Ok(status)
}

fn shard(text: &str) -> Result<Shard, String> {
    let shard = text
        .split_once('/')
        .and_then(|(number, count)| Shard::new(number.parse().ok()?, count.parse().ok()?));
    shard.ok_or_else(|| lang().not_a_shard())
}
