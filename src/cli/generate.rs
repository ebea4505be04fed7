//! `queens generate`: random boards in the judge format.

use std::io::Write;

use anyhow::{Context, Result};

use super::options::{Options, size_parser};
use super::output::{note, results};
use crate::analysis::{random_blocks, random_puzzle};
use crate::board::Board;
use crate::format::judge;
use crate::solver::Random;

#[derive(clap::Args)]
pub struct Arguments {
    /// The size of each board
    #[arg(short = 'n', value_name = "N", default_value_t = 8, value_parser = size_parser())]
    size: usize,
    /// The share of squares to block [default: 10]
    #[arg(long, value_name = "PERCENT", value_parser = clap::value_parser!(u8).range(..=100))]
    blocked: Option<u8>,
    /// The same seed gives the same boards everywhere [default: a new one each time]
    #[arg(long, value_name = "S")]
    seed: Option<u64>,
    /// How many boards
    #[arg(long, value_name = "K", default_value_t = 1)]
    boards: u64,
    /// Exactly one solution up to swapping colours, and no needless block
    #[arg(long)]
    unique: bool,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    if arguments.unique && arguments.blocked.is_some() {
        note("--unique blocks as many squares as it needs, so --blocked has no effect");
    }
    let (solver, mut out, size) = (options.solver(), results(), arguments.size);
    let mut random = Random::new(arguments.seed.unwrap_or_else(Random::fresh_seed));
    let open = options.with_mode(Board::open(size)?);
    for _ in 0..arguments.boards {
        let board = if arguments.unique {
            random_puzzle(&solver, &open, &mut random)?.with_context(|| {
                format!("no {size}x{size} board has exactly one solution; try -n 4 or more")
            })?
        } else {
            random_blocks(&open, arguments.blocked.unwrap_or(10).into(), &mut random)
        };
        out.write_all(judge(&options.in_convention(board)).as_bytes())?;
        out.flush()?;
    }
    Ok(())
}
