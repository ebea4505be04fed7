//! `queens explain`: the count and its reasons, in words or as JSON.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};

use super::language::lang;
use super::options::{Input, Options, TextOrJson};
use super::output::results;
use super::progress;
use crate::analysis::{self, Audience, Cause, Findings};
use crate::board::{Board, Position, Square};
use crate::format::marked_picture;
use crate::solver::HeatMap;
use crate::text::{Count, Lang};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    input: Input,
    #[arg(help = lang().help_explain_format(), long, value_enum, default_value_t)]
    format: TextOrJson,
}

pub fn run(arguments: &Arguments, options: &Options) -> Result<()> {
    let (solver, lang, mut out, mut first) = (options.solver(), lang(), results(), true);
    arguments.input.each_board(options, |board| {
        let survey = |audience| {
            progress::counting(&board, |progress| {
                analysis::survey(&solver, &board, audience, progress, |_| Ok(()))
            })
        };
        match arguments.format {
            TextOrJson::Json => writeln!(out, "{}", json(&board, &survey(Audience::Program)?))?,
            TextOrJson::Text => {
                if !std::mem::take(&mut first) {
                    writeln!(out)?;
                }
                text(&mut out, lang, &board, &survey(Audience::Reader)?)?;
            }
        }
        Ok(out.flush()?)
    })
}

fn text(out: &mut impl Write, lang: Lang, board: &Board, findings: &Findings) -> io::Result<()> {
    if let Some(&count) = findings.count.known() {
        writeln!(out, "{}", lang.solution_count(Count(count)))?;
        if let Some(detail) = lang.count_detail(board, count) {
            writeln!(out, "{detail}")?;
        }
    }
    if let Some(heat) = &findings.heat {
        write!(out, "\n{}\n{}", lang.heat_table(), heat_table(board, heat))?;
    }
    let Some(cause) = findings.cause.known() else { return Ok(()) };
    let (marked, clash) = (cause.squares(board), board.clashes().first().copied());
    let has_picture = !marked.is_empty() || clash.is_some();
    writeln!(out, "{}", lang.cause(board, cause, usize::MAX))?;
    if has_picture {
        write!(out, "{}", marked_picture(board, &marked, clash))?;
    }
    let repair = findings.repair.known().and_then(Option::as_ref);
    let count = findings.count_after_repair.known().copied();
    writeln!(out, "{}", lang.repair(board, repair, count, usize::MAX))?;
    if repair.is_some() || has_picture {
        writeln!(out, "{}", lang.how_squares_are_named())?;
    }
    Ok(())
}

fn heat_table(board: &Board, heat: &HeatMap) -> String {
    let width = heat.rows().iter().flatten().max().map_or(0, |most| most.to_string().len());
    let cell = |(at, square): (Position, Square)| {
        let figure = if square == Square::Blocked { "#".into() } else { heat.at(at).to_string() };
        let start = if at.column == 0 { " " } else { "" };
        let end = if at.column + 1 == board.size() { "\n" } else { "" };
        format!("{start} {figure:>width$}{end}")
    };
    board.squares().map(cell).collect()
}

fn json(board: &Board, findings: &Findings) -> Value {
    let cause = findings.cause.known().map(|cause| match cause {
        Cause::Size => "size",
        Cause::Pins(..) => "pins",
        Cause::Line(..) => "line",
        Cause::NoPlacement(..) => "none",
        Cause::Single(_) => "single",
        Cause::Overlap(_) => "overlap",
    });
    let repair = findings.repair.known().and_then(Option::as_ref);
    let unblock: Vec<_> =
        repair.iter().flat_map(|repair| &repair.squares).map(|at| [at.row, at.column]).collect();
    let cold = vec![vec![0; board.size()]; board.size()];
    let heat = findings.heat.as_ref().map_or(&cold[..], HeatMap::rows);
    let mut object = json!({ "count": findings.count.known(), "cause": cause, "unblock": unblock, "heat": heat });
    if repair.is_some_and(|repair| !repair.fewest) {
        object["fewest"] = false.into();
    }
    object
}
