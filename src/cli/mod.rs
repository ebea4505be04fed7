//! The command line. [`args`] parses it, and resolves the shared options once into [`settings`].
//! [`input`] finds the boards, and each command has a file.

mod app;
mod args;
mod batch;
mod check;
mod compare;
mod completions;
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
mod read_ahead;
mod settings;
mod solve;
mod trace;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use args::{Command, Invocation};
use output::{BAD_INPUT, note};

use crate::format::ReadError;

/// Runs the `queens` program with this process's arguments, and returns its exit status.
pub fn run() -> ExitCode {
    let outcome = Invocation::from_command_line().and_then(dispatch);
    progress::clear();
    match outcome {
        Ok(status) => status,
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            note(format_args!("queens: {}", causes(&error).join(": ")));
            ExitCode::from(BAD_INPUT)
        }
    }
}

fn causes(error: &anyhow::Error) -> Vec<String> {
    let mut causes = Vec::new();
    for cause in error.chain() {
        causes.push(language::lang().cause_of_error(cause));
        // Its message includes its source's already.
        if cause.is::<ReadError>() {
            break;
        }
    }
    causes
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

fn dispatch(Invocation { arguments, settings }: Invocation) -> Result<ExitCode> {
    match arguments.command {
        None => return app::run(&arguments.app, &settings),
        Some(Command::Compare(arguments)) => compare::run(&arguments, &settings)?,
        Some(Command::Count(arguments)) => return count::run(&arguments, &settings),
        Some(Command::List(arguments)) => list::run(&arguments, &settings)?,
        Some(Command::Solve(arguments)) => return solve::run(&arguments, &settings),
        Some(Command::Trace(arguments)) => trace::run(&arguments, &settings)?,
        Some(Command::Explain(arguments)) => explain::run(&arguments, &settings)?,
        Some(Command::Draw(arguments)) => draw::run(&arguments, &settings)?,
        Some(Command::Generate(arguments)) => generate::run(&arguments, &settings)?,
        Some(Command::Check(arguments)) => return check::run(&arguments, &settings),
        Some(Command::Completions { shell }) => completions::run(shell)?,
    }
    Ok(ExitCode::SUCCESS)
}
