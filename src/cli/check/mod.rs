//! `queens check`: finds a small board on which someone's program goes wrong, and says why.

mod arguments;
mod capture;
mod diagnosis;
mod fit;
mod investigation;
mod judge;
mod locate;
mod probe;
mod process;
mod program;
mod report;
mod save;
mod sinks;
mod trial;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
pub use arguments::Arguments;
use investigation::Investigation;
use judge::Judge;
use program::Program;

use super::language::lang;
use super::options::TextOrJson;
use super::output::results;
use super::progress;
use super::settings::Settings;
use crate::analysis::diagnosis::suite;

const BATCH: usize = 5;

pub fn run(arguments: &Arguments, settings: &Settings) -> Result<ExitCode> {
    let dialect = arguments.dialect(settings)?;
    let suite = suite(&settings.solver, dialect, arguments.boards, arguments.seed)?;
    if let Some(folder) = &arguments.save {
        save::save(&suite, folder, dialect, &settings.solver)?;
    }
    let Some((program, its_arguments)) = arguments.command.split_first() else {
        return Ok(ExitCode::SUCCESS);
    };
    let program = Program::new(program, its_arguments)?;
    let mut judge = Judge::new(program, dialect, arguments.timeout, settings.solver.clone());

    let bar = progress::bar(suite.len() as u64, "{msg} [{wide_bar}] {pos}/{len}")
        .with_message(lang().checking());
    let mut diagnosis = None;
    for batch in suite.chunks(if dialect.is_batch { BATCH } else { 1 }) {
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
            writeln!(out, "{}", report::json(diagnosis.as_ref(), arguments, judge.slowest))?
        }
        (_, None) => writeln!(
            out,
            "{}\n{}",
            lang().passed(suite.len(), dialect),
            report::pace(judge.slowest)
        )?,
        (_, Some(diagnosis)) => {
            writeln!(out, "{}", report::text(diagnosis, arguments, dialect, judge.slowest))?
        }
    }
    out.flush()?;
    Ok(if diagnosis.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}
