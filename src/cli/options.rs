//! The arguments that several commands share.

use std::path::PathBuf;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, RangedU64ValueParser, TypedValueParser};

use crate::board::{Board, MAX_SIZE, Mode};
use crate::format::{Preset, SolutionFormat};
use crate::search::Strategy;
use crate::solver::Solver;
use crate::text::Lang;

/// Accepts the name of one of `all`, so that the layers below need not know of clap.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    describe: fn(T) -> PossibleValue,
) -> impl TypedValueParser<Value = T> {
    let named =
        move |name: String| all.iter().copied().find(|&one| describe(one).get_name() == name);
    PossibleValuesParser::new(all.iter().copied().map(describe))
        .try_map(move |name| named(name).ok_or("unknown name"))
}

pub fn solution_format_parser() -> impl TypedValueParser<Value = SolutionFormat> {
    use SolutionFormat::*;
    one_of(&[Board, Line, Json, Matrix], |format| {
        let (name, help) = match format {
            Board => ("board", "A picture, with B and W (Q for one colour)"),
            Line => ("line", "The column in each row, black then white: 1 3 0 2 | 2 0 3 1"),
            Json => ("json", "A JSON object on each line"),
            Matrix => ("matrix", "A digit for each square: 0 empty, 1 black, 2 white"),
        };
        PossibleValue::new(name).help(help)
    })
}

pub fn size_parser() -> RangedU64ValueParser<usize> {
    (1..=MAX_SIZE as u64).into()
}

/// A board that is not in a file.
#[derive(Args, Default)]
#[group(multiple = false)]
pub struct Source {
    /// An open board of this size
    #[arg(short = 'n', value_name = "N", value_parser = size_parser())]
    pub size: Option<usize>,
    /// A picture with / between rows: . open, # blocked, B and W pins
    #[arg(long, value_name = "ROWS")]
    pub board: Option<String>,
    /// A built-in board
    #[arg(long, value_name = "NAME", value_parser = one_of(&Preset::ALL, |preset| preset.name().into()))]
    pub preset: Option<Preset>,
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.size.is_some() || self.board.is_some() || self.preset.is_some()
    }
}

#[derive(Args)]
pub struct ChosenSearch {
    /// Which search
    #[arg(long = "search", value_name = "NAME", default_value = "textbook", value_parser = one_of(&Strategy::ALL, |strategy| strategy.name().into()))]
    pub strategy: Strategy,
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

/// The input of a command that reads any number of files.
#[derive(Args, Default)]
pub struct Inputs {
    /// Board files; - or none for standard input
    #[arg(value_name = "FILE", conflicts_with = "Source")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    Text,
    Json,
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
    #[arg(long, global = true, value_parser = one_of(&Lang::ALL, |lang| lang.code().into()))]
    lang: Option<Lang>,
}

impl Options {
    pub fn contradict_each_other(&self) -> bool {
        self.by_column && self.colours == Some(2)
    }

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
