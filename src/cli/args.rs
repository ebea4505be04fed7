//! The commands, and how the command line is parsed.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use super::language::lang;
use super::options::{ChosenSearch, Options, Source};
use super::output::{BAD_INPUT, note};
use super::{check, compare, count, draw, explain, generate, help, list, solve, trace};
use crate::format::printable;

#[derive(Parser)]
#[command(name = "queens", version, about = lang().help_about(), after_help = lang().help_examples())]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[arg(help = lang().help_app_file(), conflicts_with = "Source")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub search: ChosenSearch,
    #[arg(help = lang().help_watch(), long, value_name = "SOLUTION")]
    pub watch: Option<String>,
    #[command(flatten)]
    pub options: Options,
}

impl Arguments {
    pub fn from_command_line() -> Self {
        let parse = |words: &mut dyn Iterator<Item = OsString>| {
            Self::from_arg_matches(&help::adapted(Self::command()).try_get_matches_from(words)?)
        };
        // A Windows shell leaves `*.txt` for the program to expand.
        #[cfg(windows)]
        let mut words = wild::args_os();
        #[cfg(not(windows))]
        let mut words = std::env::args_os();
        let arguments = parse(&mut words).unwrap_or_else(|error| {
            // Clap quotes a bad argument as it is, and a file name may hold control codes.
            let mut harmless =
                std::env::args_os().map(|word| printable(&word.to_string_lossy()).into());
            help::exit(parse(&mut harmless).err().unwrap_or(error))
        });
        let conflict = |message: String| {
            note(format_args!("queens: {message}"));
            std::process::exit(BAD_INPUT.into())
        };
        if arguments.command.is_some() && (arguments.file.is_some() || arguments.source.is_given())
        {
            conflict(lang().board_before_command());
        }
        if arguments.options.contradict_each_other() {
            conflict(lang().by_column_is_one_colour());
        }
        arguments
    }
}

#[derive(Subcommand)]
pub enum Command {
    #[command(about = lang().help_count(), after_help = lang().examples(&["queens count input.txt", "queens count -n 8 --colours 1"]))]
    Count(count::Arguments),
    #[command(about = lang().help_list(), after_help = lang().examples(&["queens list -n 5 --format line", "queens list -n 14 --skip 25000000000 --limit 1"])
    )]
    List(list::Arguments),
    #[command(about = lang().help_solve(), after_help = lang().examples(&["queens solve -n 64", "queens solve blocked.param --colours 1 --format json"])
    )]
    Solve(solve::Arguments),
    #[command(about = lang().help_trace(), after_help = lang().examples(&["queens trace -n 4 --limit 20", "queens trace -n 4 --search black-first"])
    )]
    Trace(trace::Arguments),
    #[command(about = lang().help_compare(), after_help = lang().examples(&["queens compare -n 8", "queens compare input.txt --format json"])
    )]
    Compare(compare::Arguments),
    #[command(about = lang().help_explain(), after_help = lang().examples(&["queens explain --preset overlap", "queens explain input.txt --format json"])
    )]
    Explain(explain::Arguments),
    #[command(about = lang().help_draw(), after_help = lang().examples(&["queens draw puzzles.txt --show solution > key.svg", "queens draw -n 4 --colours 1 --show tree > tree.svg"])
    )]
    Draw(draw::Arguments),
    #[command(about = lang().help_generate(), after_help = lang().examples(&["queens generate -n 8 --blocked 20 --boards 10 --seed 1", "queens generate -n 7 --unique"])
    )]
    Generate(generate::Arguments),
    #[command(about = lang().help_check(), override_usage = "queens check [OPTIONS] -- <CMD>...", after_help = lang().examples(&[if cfg!(windows) { "queens check -- a.exe" } else { "queens check -- ./a.out" }, "queens check --batch -- python sol.py", "queens check --save tests --boards 10"])
    )]
    Check(check::Arguments),
    #[command(about = lang().help_completions())]
    Completions { shell: clap_complete::Shell },
}
