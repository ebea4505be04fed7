//! The commands, and how the command line is parsed.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand};

use super::options::{ChosenSearch, Options, Source};
use super::{check, compare, count, draw, explain, generate, list, solve, trace};
use crate::format::printable;

const EXAMPLES: &str = "\
Examples:
  queens                              open the app on an example
  queens input.txt                    open the app on a file
  queens < input.txt                  what the contest's program prints
  queens count -n 8 --colours 1       the 92 solutions of classic 8-queens
  queens list -n 4 --by-column --limit 1 --format matrix
  queens explain --board .#../..../..../....
  queens check -- ./a.out             find a board that your program gets wrong

Exit status: 0 on success, 1 for no solution (solve) or a failed check, 2 for bad input or usage.";

/// The 2n-queens puzzle: n black and n white queens on an n x n board with blocked squares, so
/// that no two of one colour attack each other. Without a command, opens the app.
#[derive(Parser)]
#[command(name = "queens", version, after_help = EXAMPLES)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// A board file to open in the app, or to save to if it is new; - for standard input
    #[arg(conflicts_with = "Source")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub source: Source,
    #[command(flatten)]
    pub search: ChosenSearch,
    #[command(flatten)]
    pub options: Options,
}

impl Arguments {
    pub fn from_command_line() -> Self {
        let arguments = Self::try_parse().unwrap_or_else(|error| {
            // Clap quotes a bad argument as it is, and a file name may hold control codes.
            let harmless = std::env::args_os()
                .map(|argument| OsString::from(printable(&argument.to_string_lossy())));
            Self::try_parse_from(harmless).err().unwrap_or(error).exit()
        });
        let conflict = |message| Self::command().error(ErrorKind::ArgumentConflict, message).exit();
        if arguments.command.is_some() && (arguments.file.is_some() || arguments.source.is_given())
        {
            conflict("name the board after the command, as in `queens count -n 8`");
        }
        if arguments.options.contradict_each_other() {
            conflict("--by-column places one colour, so it cannot go with --colours 2");
        }
        arguments
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the number of solutions, a line for each board
    #[command(after_help = "Examples:\n  queens count input.txt\n  queens count -n 8 --colours 1")]
    Count(count::Arguments),
    /// Print the solutions in the textbook order
    #[command(
        after_help = "Examples:\n  queens list -n 5 --format line\n  queens list -n 14 --skip 25000000000 --limit 1"
    )]
    List(list::Arguments),
    /// Print any one solution, fast; status 1 if there is none
    #[command(
        after_help = "Examples:\n  queens solve -n 64\n  queens solve blocked.param --colours 1 --format json"
    )]
    Solve(solve::Arguments),
    /// Print a search, a step on each line
    #[command(
        after_help = "Examples:\n  queens trace -n 4 --limit 20\n  queens trace -n 4 --search black-first"
    )]
    Trace(trace::Arguments),
    /// Print what each of the four searches costs
    #[command(
        after_help = "Examples:\n  queens compare -n 8\n  queens compare input.txt --format json"
    )]
    Compare(compare::Arguments),
    /// Print the count and its reasons: why zero, what to open, which squares are used
    #[command(
        after_help = "Examples:\n  queens explain --preset overlap\n  queens explain input.txt --format json"
    )]
    Explain(explain::Arguments),
    /// Print one SVG picture of the boards
    #[command(
        after_help = "Examples:\n  queens draw puzzles.txt --show solution > key.svg\n  queens draw -n 4 --colours 1 --show tree > tree.svg"
    )]
    Draw(draw::Arguments),
    /// Print random boards or puzzles
    #[command(
        after_help = "Examples:\n  queens generate -n 8 --blocked 20 --boards 10 --seed 1\n  queens generate -n 7 --unique"
    )]
    Generate(generate::Arguments),
    /// Test a program against the right answers; status 1 if it fails
    #[command(
        after_help = "Examples:\n  queens check -- ./a.out\n  queens check --batch -- python3 sol.py"
    )]
    Check(check::Arguments),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}
