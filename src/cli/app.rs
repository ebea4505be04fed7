//! `queens` without a command: the app, or `count` when the input is piped.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};

use super::language::lang;
use super::options::{Inputs, Options, Source};
use super::{count, input};
use crate::board::{Board, Mode};
use crate::format::Preset;
use crate::search::Strategy;
use crate::tui::{self, Contents, Origin, Settings, Theme};

pub fn run(
    file: Option<PathBuf>,
    source: Source,
    strategy: Strategy,
    options: &Options,
) -> Result<ExitCode> {
    if file.is_none() && !io::stdin().is_terminal() {
        let inputs = Inputs { files: Vec::new(), source };
        return count::run(&count::Arguments { inputs, ..Default::default() }, options)
            .map(|()| ExitCode::SUCCESS);
    }
    let contents = match (file, source.board()?) {
        (Some(path), _) => read(path)?,
        (None, Some(board)) => {
            Contents::single(board, source.preset.map_or(Origin::Unnamed, Origin::Preset))?
        }
        (None, None) => Contents::single(Preset::Moat.board()?, Origin::Preset(Preset::Moat))?,
    };
    ensure!(io::stdout().is_terminal(), lang().needs_a_terminal());
    let theme = Theme {
        ascii: options.ascii,
        colour: std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty()),
    };
    let contents = contents.adjusted(|board| options.apply(board));
    let settings = Settings {
        lang: lang(),
        theme,
        strategy,
        solver: options.solver(),
        default_mode: options.mode(Mode::default()),
    };
    tui::run(contents, settings).map(ExitCode::from)
}

fn read(path: PathBuf) -> Result<Contents> {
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
    Contents::read(input::open(&path)?, origin).with_context(|| input::name(&path))
}
