//! `queens list`: solutions in the textbook order.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::language::lang;
use super::options::{Inputs, any_whole, solution_format_parser};
use super::output::results;
use super::progress;
use super::settings::Settings;
use crate::board::{Board, SolutionNumber};
use crate::format::{SolutionFormat, SolutionWriter};
use crate::solver::{Advance, Solver, Symmetries};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(help = lang().help_skip(), long, value_name = "K", default_value_t, value_parser = any_whole::<u128>)]
    skip: u128,
    #[arg(help = lang().help_limit_solutions(), long, value_name = "N", value_parser = any_whole::<u128>)]
    limit: Option<u128>,
    #[arg(help = lang().help_list_distinct(), long)]
    distinct: bool,
    #[arg(help = lang().help_any_order(), long)]
    any_order: bool,
    #[arg(help = lang().help_solution_format(), long, default_value = "board", value_parser = solution_format_parser())]
    format: SolutionFormat,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Result<()> {
    let solver = &settings.solver;
    let mut out = SolutionWriter::new(results(), arguments.format);
    arguments.inputs.each_board(settings.reading, |board| {
        let list = if arguments.distinct || arguments.any_order { list_some } else { list };
        // On a terminal the solutions themselves show that the work goes on.
        if io::stdout().is_terminal() {
            list(solver, &board, arguments, &mut out)?
        } else {
            progress::during(&board, |_| list(solver, &board, arguments, &mut out))?
        }
        Ok(out.flush()?)
    })
}

fn list(
    solver: &Solver,
    board: &Board,
    arguments: &Arguments,
    out: &mut SolutionWriter<impl Write>,
) -> Result<()> {
    /// After this many moments of work without a solution, the reader should see what there is.
    const PATIENCE: u32 = 64;
    let last = arguments.skip.saturating_add(arguments.limit.unwrap_or(u128::MAX));
    if arguments.limit == Some(0) {
        return Ok(());
    }
    let seek = || solver.nth_solution(board, arguments.skip);
    let first =
        if io::stdout().is_terminal() { progress::during(board, |_| seek()) } else { seek() };
    let Some(first) = first? else { return Ok(()) };
    let mut number = SolutionNumber::after(arguments.skip);
    out.write(board, Some(number), &first)?;

    let mut rest = solver.solutions_after(board, &first);
    let mut barren = 0;
    while number.get() < last {
        match rest.advance()? {
            Advance::Found(solution) => {
                number = number.plus(1);
                barren = 0;
                out.write(board, Some(number), solution)?;
            }
            Advance::Working if barren == PATIENCE => out.flush()?,
            Advance::Working => barren += 1,
            Advance::Finished => break,
        }
    }
    Ok(())
}

/// Where solutions are sifted or unordered, those to skip have to be visited, and each is shown as it comes.
fn list_some(
    solver: &Solver,
    board: &Board,
    arguments: &Arguments,
    out: &mut SolutionWriter<impl Write>,
) -> Result<()> {
    let symmetries = Symmetries::of(board);
    let mut skip = arguments.skip;
    let mut left = arguments.limit.unwrap_or(u128::MAX);
    let mut numbered: Box<dyn Iterator<Item = _>> = if arguments.any_order {
        Box::new(solver.solutions_in_any_order(board).map(|solution| (None, solution)))
    } else {
        Box::new((0..).map(SolutionNumber::after).map(Some).zip(solver.solutions(board)))
    };
    let mut flushed = Instant::now();
    while left > 0
        && let Some((number, solution)) = numbered.next()
    {
        let solution = solution?;
        if arguments.distinct && !symmetries.is_first_of_its_class(&solution) {
            continue;
        }
        if skip > 0 {
            skip -= 1;
            continue;
        }
        out.write(board, number, &solution)?;
        left -= 1;
        if flushed.elapsed() > Duration::from_millis(1) {
            flushed = Instant::now();
            out.flush()?;
        }
    }
    Ok(())
}
