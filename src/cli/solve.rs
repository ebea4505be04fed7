//! `queens solve`: any one solution of each board.

use std::process::ExitCode;

use anyhow::Result;

use super::language::lang;
use super::options::{Input, Options, solution_format_parser};
use super::output::{note, results};
use crate::board::Mode;
use crate::format::{SolutionFormat, SolutionWriter};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[arg(help = lang().help_solution_format(), long, default_value = "board", value_parser = solution_format_parser())]
    format: SolutionFormat,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let solver = options.solver();
    let mut out = SolutionWriter::new(results(), arguments.format);
    let (mut status, mut number) = (ExitCode::SUCCESS, 0);
    arguments.input.each_board(options, |board| {
        number += 1;
        if let Some(solution) = solver.solve(&board)? {
            out.write(&board, None, &solution)?;
        } else {
            // Benchmark files mean one colour and do not say so.
            let hint = (board.mode() == Mode::TwoColours).then(|| lang().with_two_colours());
            note(lang().board_unsolvable(number) + &hint.unwrap_or_default());
            status = ExitCode::FAILURE;
        }
        Ok(out.flush()?)
    })?;
    Ok(status)
}
