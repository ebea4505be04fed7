//! The command line: [`args`] defines it, [`input`] finds the boards, and each command has a file.

mod app;
mod args;
mod batch;
mod check;
mod compare;
mod count;
mod draw;
mod explain;
mod generate;
mod help;
mod input;
mod language;
mod list;
mod looks;
mod options;
mod output;
mod progress;
mod solve;
mod trace;

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::Result;
use args::{Arguments, Command};
use clap::CommandFactory;
use output::{BAD_INPUT, note};

/// Runs the `queens` program with this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    match dispatch(Arguments::from_command_line()) {
        Ok(status) => status,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            let causes: Vec<_> =
                error.chain().map(|cause| language::lang().cause_of_error(cause)).collect();
            note(format_args!("queens: {}", causes.join(": ")));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn dispatch(
    Arguments { command, file, source, search, watch, options }: Arguments,
) -> Result<ExitCode> {
    match command {
        None => return app::run(file, source, search.strategy, watch, &options),
        Some(Command::Compare(arguments)) => compare::run(&arguments, &options)?,
        Some(Command::Count(arguments)) => return count::run(&arguments, &options),
        Some(Command::List(arguments)) => list::run(&arguments, &options)?,
        Some(Command::Solve(arguments)) => return solve::run(&arguments, &options),
        Some(Command::Trace(arguments)) => trace::run(&arguments, &options)?,
        Some(Command::Explain(arguments)) => explain::run(&arguments, &options)?,
        Some(Command::Draw(arguments)) => draw::run(&arguments, &options)?,
        Some(Command::Generate(arguments)) => generate::run(&arguments, &options)?,
        Some(Command::Check(arguments)) => return check::run(&arguments, &options),
        Some(Command::Completions { shell }) => {
            // The generator panics on a closed pipe, so it writes to memory.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "queens", &mut script);
            io::stdout().write_all(&script)?;
        }
    }
    Ok(ExitCode::SUCCESS)
}
