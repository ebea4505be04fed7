//! `queens draw`: boards as one SVG.

use std::io::Write;

use anyhow::{Result, ensure};

use super::language::lang;
use super::options::{Inputs, SearchOption};
use super::output::results;
use super::settings::Settings;
use super::{input, progress};
use crate::board::Board;
use crate::format::svg::{self, MOST_PICTURES};
use crate::search::{Search, Tree};
use crate::solver::Stopped;
use crate::text::Drawing;

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    inputs: Inputs,
    #[arg(help = lang().help_show(), long, value_enum, default_value_t = Show::Board)]
    show: Show,
    #[command(flatten)]
    search: SearchOption,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Show {
    #[value(name = "board")]
    Board,
    #[value(name = "solution")]
    Solution,
    #[value(name = "heat")]
    Heat,
    #[value(name = "tree")]
    Tree,
}

pub fn run(arguments: &Arguments, settings: &Settings) -> Result<()> {
    let lang = lang();
    let mut boards = Vec::new();
    arguments.inputs.each_board(settings.reading, |board| {
        ensure!(boards.len() < MOST_PICTURES, lang.too_many_pictures(MOST_PICTURES));
        boards.push(board);
        Ok(())
    })?;
    let mut pictures = Vec::new();
    for (number, board) in (1..).zip(&boards) {
        let prefix = if boards.len() > 1 { format!("{number}. ") } else { String::new() };
        pictures.push(lang.picture(board, &drawing(board, arguments.show, settings)?, &prefix));
    }
    let names: Vec<_> = arguments.inputs.files.iter().map(|path| input::name(path)).collect();
    let title = if names.is_empty() { "queens".into() } else { names.join(", ") };
    let mut out = results();
    out.write_all(svg::sheet(&title, &pictures).as_bytes())?;
    Ok(out.flush()?)
}

fn drawing(board: &Board, show: Show, settings: &Settings) -> Result<Drawing, Stopped> {
    let solver = &settings.solver;
    Ok(match show {
        Show::Board => Drawing::Board,
        Show::Solution => solver
            .solve(board)?
            .map_or(Drawing::NoSolution, |solution| Drawing::Queens(solution.queens().collect())),
        Show::Heat if solver.solve(board)?.is_none() => Drawing::NoSolution,
        Show::Heat => Drawing::Heat(progress::during(board, |meter| {
            solver.clone().report_to(meter.progress.clone()).heat(board)
        })?),
        Show::Tree => {
            let strategy = settings.strategy;
            Drawing::Tree(
                strategy.name().into(),
                Tree::of(&Search::new(board, strategy)).page(solver)?,
            )
        }
    })
}
