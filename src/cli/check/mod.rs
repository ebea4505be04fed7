//! `queens check`: finds a small board on which someone's program goes wrong, and says why.

mod capture;
mod investigation;
mod judge;
mod locate;
mod process;
mod program;
mod report;
mod trial;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use investigation::Investigation;
use judge::Judge;
use program::Program;

use super::language::lang;
use super::options::{TextOrJson, any_whole, whole};
use super::output::{note, results};
use super::progress;
use super::settings::Settings;
use crate::analysis::diagnosis;
use crate::board::Board;
use crate::format::{self, printable_path};
use crate::text::Count;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = lang().help_batch(), long)]
    batch: bool,
    #[arg(help = lang().help_max_size(), short = 'n', long, value_name = "N", default_value_t = 8, value_parser = whole(4_usize..=14))]
    max_size: usize,
    #[arg(help = lang().help_check_boards(), long, value_name = "K", default_value_t = 60, value_parser = whole(1_usize..=100_000))]
    boards: usize,
    #[arg(help = lang().help_check_seed(), long, value_name = "S", default_value_t = 1, value_parser = any_whole::<u64>)]
    seed: u64,
    #[arg(help = lang().help_timeout(), long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    #[arg(help = lang().help_check_format(), long, value_enum, default_value_t)]
    format: TextOrJson,
    #[arg(help = lang().help_save(), long, value_name = "DIR")]
    save: Option<PathBuf>,
    #[arg(help = lang().help_command(), value_name = "CMD", required_unless_present = "save", trailing_var_arg = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, String> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or_else(|| lang().expected_seconds())
}

const BATCH: usize = 5;

pub fn run(arguments: &Arguments, settings: &Settings) -> Result<ExitCode> {
    let largest = settings.reading.with_mode(Board::open(arguments.max_size)?);
    let suite = diagnosis::suite(&settings.solver, &largest, arguments.boards, arguments.seed)?;
    if let Some(folder) = &arguments.save {
        save(&suite, folder, settings)?;
    }
    let Some((program, its_arguments)) = arguments.command.split_first() else {
        return Ok(ExitCode::SUCCESS);
    };
    let mut judge = Judge::new(Program::new(program, its_arguments)?, arguments.timeout, settings);

    let bar = progress::bar(suite.len() as u64, "{msg} [{wide_bar}] {pos}/{len}")
        .with_message(lang().checking());
    let mut diagnosis = None;
    for batch in suite.chunks(if arguments.batch { BATCH } else { 1 }) {
        if let Some(failure) = judge.test(batch)? {
            bar.set_message(lang().investigating());
            diagnosis = Some(Investigation { judge: &mut judge, suite: &suite }.diagnose(failure)?);
            break;
        }
        bar.inc(batch.len() as u64);
    }
    bar.finish_and_clear();

    let mut out = results();
    match (arguments.format, &diagnosis) {
        (TextOrJson::Json, _) => {
            writeln!(out, "{}", report::json(diagnosis.as_ref(), judge.slowest))?
        }
        (_, None) => writeln!(
            out,
            "{}\n{}",
            lang().all_right(suite.len(), largest.size()),
            report::pace(judge.slowest)
        )?,
        (_, Some(diagnosis)) => writeln!(out, "{}", report::text(diagnosis, judge.slowest))?,
    }
    out.flush()?;
    Ok(if diagnosis.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

/// Writes `1.in`, `1.out`, and so on, unless any of them is there already.
fn save(suite: &[Board], folder: &Path, settings: &Settings) -> Result<()> {
    let paths =
        |number: usize| ["in", "out"].map(|ending| folder.join(format!("{number}.{ending}")));
    if let Some(taken) =
        (1..=suite.len()).flat_map(paths).find(|path| path.symlink_metadata().is_ok())
    {
        bail!(lang().suite_would_overwrite(&printable_path(&taken)));
    }
    fs::create_dir_all(folder).with_context(|| printable_path(folder))?;
    for (number, board) in (1..).zip(suite) {
        let texts = [
            format::judge(&settings.reading.in_convention(board.clone())),
            format!("{}\n", settings.solver.count(board)?),
        ];
        for (path, text) in paths(number).iter().zip(texts) {
            File::create_new(path)
                .and_then(|mut file| file.write_all(text.as_bytes()))
                .with_context(|| printable_path(path))?;
        }
    }
    note(lang().suite_saved(Count(suite.len() as u128), &printable_path(folder)));
    Ok(())
}
