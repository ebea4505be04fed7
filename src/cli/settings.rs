//! What the shared options come to, worked out once. The commands see only this.

use anyhow::{Result, bail};

use super::language::lang;
use super::options::Options;
use crate::board::Mode;
use crate::format::{ModeRule, Reading};
use crate::search::Strategy;
use crate::solver::Solver;

pub struct Settings {
    pub reading: Reading,
    pub solver: Solver,
    /// The search that the app, `trace` and `draw` show.
    pub strategy: Strategy,
    pub glyphs: Glyphs,
}

/// What the app draws with.
#[derive(Clone, Copy)]
pub enum Glyphs {
    Ascii,
    Unicode,
    SuitedToTheTerminal,
}

impl Settings {
    pub fn new(options: &Options, strategy: Strategy) -> Result<Self> {
        let mode = match options.colours {
            Some(2) if options.by_column => bail!(lang().by_column_is_one_colour()),
            _ if options.by_column => ModeRule::Always(Mode::ByColumn),
            Some(2) => ModeRule::Always(Mode::TwoColours),
            Some(_) => ModeRule::Always(Mode::OneColour),
            None => ModeRule::AsWritten,
        };
        let reading = Reading { format: options.from, inverts: options.invert, mode };
        let solver = match options.threads {
            Some(threads) => Solver::new().threads(threads),
            None => Solver::new(),
        };
        let glyphs = if options.ascii {
            Glyphs::Ascii
        } else if options.unicode {
            Glyphs::Unicode
        } else {
            Glyphs::SuitedToTheTerminal
        };
        Ok(Self { reading, solver, strategy, glyphs })
    }
}
