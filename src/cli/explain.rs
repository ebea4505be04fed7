//! `queens explain`: the count and its reasons, in words or as JSON.

use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;

use super::options::{Input, Options};
use super::{progress, results};
use crate::analysis::{self, Cause, Repair};
use crate::board::{Board, Position};
use crate::solver::{HeatMap, Solver, Stopped};
use crate::text::{Count, Lang};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Sentences, or a JSON object on one line for each board
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

enum Explanation {
    Solvable { count: u128, heat: HeatMap },
    Unsolvable { cause: Cause, repair: Option<Repair> },
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    let (solver, mut out, mut first) = (options.solver(), results(), true);
    let lang = options.lang();
    arguments.input.each_board(options, |board| {
        let explanation = explain(&solver, &board)?;
        match arguments.format {
            Format::Json => json(&mut out, &board, &explanation)?,
            Format::Text => {
                if !std::mem::take(&mut first) {
                    writeln!(out)?;
                }
                text(&mut out, lang, &solver, &board, &explanation)?;
            }
        }
        Ok(out.flush()?)
    })
}

fn explain(solver: &Solver, board: &Board) -> Result<Explanation, Stopped> {
    if solver.solve(board)?.is_none() {
        return Ok(Explanation::Unsolvable {
            cause: analysis::cause(solver, board)?,
            repair: analysis::repair(solver, board)?,
        });
    }
    let heat = progress::counting(solver, board, |solver| solver.heat(board))?;
    // Every solution has a queen of each colour in the first row. The empty board has one solution.
    let count = heat
        .rows()
        .first()
        .map_or(1, |row| row.iter().sum::<u128>() / board.mode().colours().len() as u128);
    Ok(Explanation::Solvable { count, heat })
}

fn text(
    out: &mut impl Write,
    lang: Lang,
    solver: &Solver,
    board: &Board,
    explanation: &Explanation,
) -> io::Result<()> {
    match explanation {
        Explanation::Solvable { count, heat } => {
            writeln!(out, "{}", lang.solution_count(Count(*count)))?;
            if let Some(detail) = lang.count_detail(board, *count) {
                writeln!(out, "{detail}")?;
            }
            writeln!(out, "\n{}", lang.heat_table())?;
            let width = heat.rows().iter().flatten().max().map_or(0, |most| most.to_string().len());
            for (row, picture) in heat.rows().iter().zip(board.to_string().lines()) {
                let cell = |(&count, square): (&u128, char)| {
                    format!(
                        "{:>width$}",
                        if square == '#' { "#".into() } else { count.to_string() }
                    )
                };
                writeln!(
                    out,
                    "  {}",
                    row.iter().zip(picture.chars()).map(cell).collect::<Vec<_>>().join(" ")
                )?;
            }
        }
        Explanation::Unsolvable { cause, repair } => {
            writeln!(
                out,
                "{}\n{}",
                lang.solution_count(Count(0)),
                lang.cause(board, cause, usize::MAX)
            )?;
            let marked = cause.squares(board);
            for (row, picture) in
                board.to_string().lines().enumerate().filter(|_| !marked.is_empty())
            {
                let cell = |(column, square)| {
                    if marked.contains(&Position::new(row, column)) {
                        format!("[{square}]")
                    } else {
                        format!(" {square} ")
                    }
                };
                writeln!(
                    out,
                    " {}",
                    picture.chars().enumerate().map(cell).collect::<String>().trim_end()
                )?;
            }
            let patient = solver.if_possible_within(Duration::from_secs(10));
            let count =
                repair.as_ref().and_then(|repair| patient.count(&repair.applied_to(board)).ok());
            writeln!(out, "{}", lang.repair(board, repair.as_ref(), count, usize::MAX))?;
            if repair.is_some() || !marked.is_empty() {
                writeln!(out, "{}", lang.how_squares_are_named())?;
            }
        }
    }
    Ok(())
}

fn json(out: &mut impl Write, board: &Board, explanation: &Explanation) -> io::Result<()> {
    fn array<T>(items: impl IntoIterator<Item = T>, show: impl Fn(T) -> String) -> String {
        format!("[{}]", items.into_iter().map(show).collect::<Vec<_>>().join(","))
    }
    let table = |rows: &[Vec<u128>]| array(rows, |row| array(row, u128::to_string));
    match explanation {
        Explanation::Solvable { count, heat } => writeln!(
            out,
            r#"{{"count":{count},"cause":null,"unblock":[],"heat":{}}}"#,
            table(heat.rows())
        ),
        Explanation::Unsolvable { cause, repair } => {
            let cause = match cause {
                Cause::Size => "size",
                Cause::Pins(..) => "pins",
                Cause::Line(..) => "line",
                Cause::NoPlacement(_) => "none",
                Cause::Single(_) => "single",
                Cause::Overlap(_) => "overlap",
            };
            let unblock = array(repair.iter().flat_map(|repair| &repair.squares), |at| {
                format!("[{},{}]", at.row, at.column)
            });
            let heat = table(&vec![vec![0; board.size()]; board.size()]);
            let doubt = if repair.as_ref().is_some_and(|repair| !repair.fewest) {
                r#","fewest":false"#
            } else {
                ""
            };
            writeln!(
                out,
                r#"{{"count":0,"cause":"{cause}","unblock":{unblock},"heat":{heat}{doubt}}}"#
            )
        }
    }
}
