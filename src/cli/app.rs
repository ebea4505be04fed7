//! `queens` without a command: the app, or `count` when the input is piped.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::batch::Batch;
use super::language::lang;
use super::options::{Inputs, Options, Source};
use super::{count, input, looks};
use crate::board::{Board, Mode, Position, Solution};
use crate::format::{Doubt, Preset};
use crate::search::Strategy;
use crate::solver::{Problem, Solver};
use crate::tui::{self, Contents, Origin, Reading, Settings, Theme};

pub fn run(
    file: Option<PathBuf>,
    source: Source,
    strategy: Strategy,
    watch: Option<String>,
    options: &Options,
) -> Result<ExitCode> {
    if file.is_none() && !io::stdin().is_terminal() {
        let batch = Batch { inputs: Inputs { files: Vec::new(), source }, ..Batch::default() };
        return count::run(&count::Arguments { batch, ..Default::default() }, options);
    }
    let mode = options.settles(Doubt::OneColour).then(|| options.mode(Mode::default()));
    let reading = Reading { format: options.from, inverts: options.invert, mode };
    let contents = match (file, source.board(options)?) {
        (Some(path), _) => read(path, Reading { inverts: false, ..reading })?,
        (None, Some(board)) => {
            Contents::single(board, source.preset.map_or(Origin::Unnamed, Origin::Preset))?
        }
        (None, None) => Contents::single(Preset::Moat.board()?, Origin::Preset(Preset::Moat))?,
    };
    ensure!(io::stdout().is_terminal(), lang().needs_a_terminal());
    let suited =
        looks::theme(|name| std::env::var(name).ok()).with_context(|| lang().dumb_terminal())?;
    let theme = Theme { ascii: options.ascii || (suited.ascii && !options.unicode), ..suited };
    let contents = contents.adjusted(|board| options.apply(board));
    let watched = watch
        .map(|line| {
            solution_of(&contents.boards[0], &line).with_context(|| lang().not_a_solution())
        })
        .transpose()?;
    let settings =
        Settings { lang: lang(), theme, strategy, watched, solver: options.solver(), reading };
    tui::run(contents, settings).map(ExitCode::from)
}

fn read(path: PathBuf, reading: Reading) -> Result<Contents> {
    const NEW_SIZE: usize = 8;
    if !input::is_standard_input(&path) && matches!(path.try_exists(), Ok(false)) {
        return Ok(Contents::single(Board::open(NEW_SIZE)?, Origin::file(path))?);
    }
    // A pipe, as from a shell's `<(...)`, is no place to save to.
    let origin = if !input::is_standard_input(&path) && path.is_file() {
        Origin::file(path.clone())
    } else {
        Origin::Unnamed
    };
    Contents::read(input::open(&path)?, origin, reading).with_context(|| input::name(&path))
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
