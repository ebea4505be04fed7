//! The commands and the options that they share.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};

use super::{check, explain, generate, list, solve, trace};
use crate::board::{Board, MAX_SIZE, Mode};
use crate::format::{Preset, printable};
use crate::solver::Solver;
use crate::text::Lang;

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
        if arguments.options.by_column && arguments.options.colours == Some(2) {
            conflict("--by-column places one colour, so it cannot go with --colours 2");
        }
        arguments
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Print the number of solutions, a line for each board
    #[command(after_help = "Examples:\n  queens count input.txt\n  queens count -n 8 --colours 1")]
    Count {
        /// Board files; - or none for standard input
        #[arg(value_name = "FILE", conflicts_with = "Source")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        source: Source,
    },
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
    /// Print the textbook search, a step on each line
    #[command(after_help = "Example:\n  queens trace -n 4 --limit 20")]
    Trace(trace::Arguments),
    /// Print the count and its reasons: why zero, what to open, which squares are used
    #[command(
        after_help = "Examples:\n  queens explain --preset overlap\n  queens explain input.txt --format json"
    )]
    Explain(explain::Arguments),
    /// Print random boards in the judge format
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

pub fn size_parser() -> RangedU64ValueParser<usize> {
    (1..=MAX_SIZE as u64).into()
}

/// A board that is not in a file.
#[derive(Args)]
#[group(multiple = false)]
pub struct Source {
    /// An open board of this size
    #[arg(short = 'n', value_name = "N", value_parser = size_parser())]
    pub size: Option<usize>,
    /// A picture with / between rows: . open, # blocked, B and W pins
    #[arg(long, value_name = "ROWS")]
    pub board: Option<String>,
    /// A built-in board
    #[arg(long, value_name = "NAME")]
    pub preset: Option<Preset>,
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.size.is_some() || self.board.is_some() || self.preset.is_some()
    }
}

/// The input of a command that reads one file.
#[derive(Args)]
pub struct Input {
    /// A board file; - or none for standard input
    #[arg(conflicts_with = "Source")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Args)]
#[command(next_help_heading = "Shared options")]
pub struct Options {
    /// How many colours of queens [default: 2, or what the file's header says]
    #[arg(long, global = true, visible_alias = "colors", value_name = "1|2", value_parser = clap::value_parser!(u8).range(1..=2))]
    colours: Option<u8>,
    /// One colour, filled column by column as the classic program does
    #[arg(long, global = true)]
    by_column: bool,
    /// Swap open and blocked squares
    #[arg(long, global = true)]
    invert: bool,
    /// Count on this many threads [default: one for each core]
    #[arg(long, global = true, value_name = "T", value_parser = RangedU64ValueParser::<usize>::new().range(1..=256))]
    threads: Option<usize>,
    /// Draw the app with ASCII characters only
    #[arg(long, global = true)]
    pub ascii: bool,
    /// The language of the app and of explain [default: from the locale]
    #[arg(long, global = true)]
    lang: Option<Lang>,
}

impl Options {
    pub fn solver(&self) -> Solver {
        Solver::new().threads(self.threads.unwrap_or(0))
    }

    pub fn lang(&self) -> Lang {
        self.lang.unwrap_or_else(Lang::from_locale)
    }

    /// The board as the options say to take it.
    pub fn apply(&self, board: Board) -> Board {
        self.with_mode(self.in_convention(board))
    }

    pub fn with_mode(&self, board: Board) -> Board {
        let mode = self.mode(board.mode());
        board.with_mode(mode)
    }

    /// The mode for a board whose file states this one.
    pub fn mode(&self, stated: Mode) -> Mode {
        match (self.by_column, self.colours, stated) {
            (true, ..) => Mode::ByColumn,
            (_, Some(2), _) => Mode::TwoColours,
            (_, Some(_), Mode::TwoColours) => Mode::OneColour,
            _ => stated,
        }
    }

    /// Between our meaning of open and blocked and that of the text being read or written.
    pub fn in_convention(&self, board: Board) -> Board {
        if self.invert { board.inverted() } else { board }
    }
}
