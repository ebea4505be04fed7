//! `queens` without a command: the app, or `count` when the input is piped.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::batch::Batch;
use super::language::lang;
use super::options::{GivenBoard, Inputs, SearchOption};
use super::settings::{Glyphs, Settings};
use super::{count, input, looks};
use crate::board::{Board, Position, Solution};
use crate::format::{Preset, Reading};
use crate::solver::{Problem, Solver};
use crate::tui::{self, Contents, Launch, Origin, Theme};

#[derive(clap::Args)]
pub struct AppArguments {
    #[arg(help = lang().help_app_file(), conflicts_with = "GivenBoard")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub given: GivenBoard,
    #[command(flatten)]
    search: SearchOption,
    #[arg(help = lang().help_watch(), long, value_name = "SOLUTION")]
    watch: Option<String>,
}

pub fn run(arguments: &AppArguments, settings: &Settings) -> Result<ExitCode> {
    if arguments.file.is_none() && !io::stdin().is_terminal() {
        let inputs = Inputs { files: Vec::new(), given: arguments.given.clone() };
        let batch = Batch { inputs, ..Batch::default() };
        return count::run(&count::Arguments { batch, ..Default::default() }, settings);
    }
    let contents = match &arguments.file {
        Some(path) => read(path, settings.reading)?,
        None => given_or_preset(&arguments.given, settings.reading)?,
    };
    let theme = theme(settings.glyphs)?;
    let watched = match &arguments.watch {
        Some(line) => {
            let board = &contents.boards[contents.first_page()];
            Some(solution_of(board, line).with_context(|| lang().not_a_solution())?)
        }
        None => None,
    };
    tui::run(Launch { watched, ..launch(contents, theme, settings) }).map(ExitCode::from)
}

pub fn launch(contents: Contents, theme: Theme, settings: &Settings) -> Launch {
    Launch {
        contents,
        lang: lang(),
        theme,
        solver: settings.solver.clone(),
        reading: settings.reading,
        strategy: settings.strategy,
        watched: None,
        recording: None,
    }
}

/// An error unless there is a terminal that can show the app.
pub fn theme(glyphs: Glyphs) -> Result<Theme> {
    ensure!(io::stdout().is_terminal(), lang().needs_a_terminal());
    let suited = looks::theme(looks::variable).with_context(|| lang().dumb_terminal())?;
    Ok(match glyphs {
        Glyphs::Ascii => Theme { ascii: true, ..suited },
        Glyphs::Unicode => Theme { ascii: false, ..suited },
        Glyphs::SuitedToTheTerminal => suited,
    })
}

fn given_or_preset(given: &GivenBoard, reading: Reading) -> Result<Contents> {
    const OPENING: Preset = Preset::Moat;
    Ok(match given.board(reading)? {
        Some(board) => {
            Contents::single(board, given.preset.map_or(Origin::Unnamed, Origin::Preset))?
        }
        None => Contents::single(reading.apply(OPENING.board()?), Origin::Preset(OPENING))?,
    })
}

fn read(path: &Path, reading: Reading) -> Result<Contents> {
    const NEW_SIZE: usize = 8;
    let is_named = !input::is_standard_input(path);
    if is_named && matches!(path.try_exists(), Ok(false)) {
        let board = reading.apply(Board::open(NEW_SIZE)?);
        return Ok(Contents::single(board, Origin::file(path.to_owned()))?);
    }
    // A pipe, as from a shell's `<(...)`, is no place to save to.
    let origin =
        if is_named && path.is_file() { Origin::file(path.to_owned()) } else { Origin::Unnamed };
    Contents::read(input::open(path)?, origin, reading).with_context(|| input::name(path))
}

/// The board's solution that has these columns, if it has one.
fn solution_of(board: &Board, line: &str) -> Option<Solution> {
    let columns: Vec<usize> = line
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok())
        .collect();
    let size = board.size();
    let colours = board.mode().colours();
    let mut problem = Problem::new(board);
    if columns.len() != size * colours.len() || columns.iter().any(|&column| column >= size) {
        return None;
    }
    for (index, column) in columns.into_iter().enumerate() {
        problem = problem.with_queen(colours[index / size], Position::new(index % size, column));
    }
    Solver::new().find(&problem).ok()?
}
