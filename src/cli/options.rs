//! The arguments that several commands share.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::str::FromStr;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::language::lang;
use crate::board::{Board, MAX_SIZE, Mode};
use crate::format::{Doubt, InputFormat, Preset, SolutionFormat};
use crate::search::Strategy;
use crate::solver::Solver;
use crate::text::Lang;

/// Accepts the name of one of `all`, so that the layers below need not know of clap.
pub fn one_of<T: Copy + Send + Sync + 'static>(
    all: &'static [T],
    name_of: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let named = move |name: String| all.iter().copied().find(|&one| name_of(one) == name);
    PossibleValuesParser::new(all.iter().copied().map(name_of))
        .try_map(move |name| named(name).ok_or("unknown name"))
}

pub fn solution_format_parser() -> impl TypedValueParser<Value = SolutionFormat> {
    one_of(&SolutionFormat::ALL, SolutionFormat::name)
}

pub fn whole<T>(range: RangeInclusive<T>) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: FromStr + PartialOrd + Display + Clone,
{
    move |text| {
        let number = text.parse().ok().filter(|number| range.contains(number));
        number.ok_or_else(|| {
            lang().expected_whole(&range.start().to_string(), &range.end().to_string())
        })
    }
}

pub fn any_whole<T: FromStr>(text: &str) -> Result<T, String> {
    text.parse().map_err(|_| lang().not_a_whole_number())
}

/// A board that is not in a file.
#[derive(Args, Clone, Default)]
#[group(multiple = false)]
pub struct Source {
    #[arg(help = lang().help_size(), short = 'n', value_name = "N", value_parser = whole(1..=MAX_SIZE))]
    pub size: Option<usize>,
    #[arg(help = lang().help_board(), long, value_name = "ROWS")]
    pub board: Option<String>,
    #[arg(help = lang().help_preset(), long, value_name = "NAME", value_parser = one_of(&Preset::ALL, Preset::name))]
    pub preset: Option<Preset>,
}

impl Source {
    pub fn is_given(&self) -> bool {
        self.size.is_some() || self.board.is_some() || self.preset.is_some()
    }
}

#[derive(Args)]
pub struct ChosenSearch {
    #[arg(help = lang().help_search(), long = "search", value_name = "NAME", default_value = "textbook", value_parser = one_of(&Strategy::ALL, Strategy::name))]
    pub strategy: Strategy,
}

/// The input of a command that reads one file.
#[derive(Args)]
pub struct Input {
    #[arg(help = lang().help_file(), conflicts_with = "Source")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub source: Source,
}

/// The input of a command that reads any number of files.
#[derive(Args, Clone, Default)]
pub struct Inputs {
    #[arg(help = lang().help_files(), value_name = "FILE", conflicts_with = "Source")]
    pub files: Vec<PathBuf>,
    #[command(flatten)]
    pub source: Source,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum TextOrJson {
    #[default]
    #[value(name = "text")]
    Text,
    #[value(name = "json")]
    Json,
}

#[derive(Args, Clone)]
#[command(next_help_heading = lang().shared_options())]
pub struct Options {
    #[arg(help = lang().help_colours(), long, global = true, visible_alias = "colors", value_name = "1|2", value_parser = whole(1_u8..=2))]
    colours: Option<u8>,
    #[arg(help = lang().help_by_column(), long, global = true)]
    by_column: bool,
    #[arg(help = lang().help_invert(), long, global = true)]
    pub invert: bool,
    #[arg(help = lang().help_from(), long, global = true, value_name = "FORMAT", value_parser = one_of(&InputFormat::ALL, InputFormat::name))]
    pub from: Option<InputFormat>,
    #[arg(help = lang().help_threads(), long, global = true, value_name = "T", value_parser = whole(1_usize..=256))]
    threads: Option<usize>,
    #[arg(help = lang().help_ascii(), long, global = true)]
    pub ascii: bool,
    #[arg(help = lang().help_unicode(), long, global = true, conflicts_with = "ascii")]
    pub unicode: bool,
    #[arg(help = lang().help_lang(), long, global = true, value_parser = one_of(&Lang::ALL, Lang::code))]
    lang: Option<Lang>,
}

impl Options {
    pub fn contradict_each_other(&self) -> bool {
        self.by_column && self.colours == Some(2)
    }

    pub fn solver(&self) -> Solver {
        Solver::new().threads(self.threads.unwrap_or(0))
    }

    /// Whether an option has already said which reading is meant.
    pub fn settles(&self, doubt: Doubt) -> bool {
        match doubt {
            Doubt::OneColour => self.colours.is_some() || self.by_column,
            Doubt::OnesAreQueens => self.invert,
        }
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
