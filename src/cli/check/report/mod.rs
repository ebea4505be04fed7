//! A diagnosis in words, or as JSON.

mod json;
mod moves;
mod witness;

use std::time::Duration;

pub use json::json;
pub use moves::line_to_add;

use super::arguments::Arguments;
use crate::board::Mode;
use crate::check::moves::Recording;
use crate::check::{
    Diagnosis, Dialect, InputForm, ListingFault, ProgramRun, Slowest, Termination, Trial,
};
use crate::cli::language::lang;
use crate::format::{excerpt, reopen_command};
use crate::text::{Count, padded};

const LABEL_WIDTH: usize = 10;

pub fn pace(Slowest { time, size }: Slowest) -> String {
    /// Half of the second that the contest's judge allows.
    const RISKY: Duration = Duration::from_millis(500);
    let warning = (time > RISKY).then(|| lang().near_the_limit());
    lang().slowest_run(time.as_secs_f64(), size) + &warning.unwrap_or_default()
}

pub fn text(
    diagnosis: &Diagnosis,
    arguments: &Arguments,
    dialect: Dialect,
    slowest: Slowest,
) -> String {
    let parts = match diagnosis.other_dialect() {
        Some(other) => in_another_dialect(diagnosis, arguments, other),
        None => of_a_failure(diagnosis, arguments, dialect, slowest),
    };
    parts.iter().map(|part| part.trim_end()).collect::<Vec<_>>().join("\n\n")
}

/// The failed run is left out, since it says nothing about the program.
fn in_another_dialect(diagnosis: &Diagnosis, arguments: &Arguments, other: Dialect) -> Vec<String> {
    let lang = lang();
    let command = arguments.command_in(other, arguments.open.then_some("--open").as_slice());
    let mut parts = vec![lang.speaks(other), format!("  {command}")];
    parts.extend(diagnosis.readings.get(1).map(|&doubt| lang.second_reading(doubt)));
    parts
}

fn of_a_failure(
    diagnosis: &Diagnosis,
    arguments: &Arguments,
    dialect: Dialect,
    slowest: Slowest,
) -> Vec<String> {
    let lang = lang();
    let Diagnosis { failure, readings, witness, recording, .. } = diagnosis;
    let mut parts = what_happened(diagnosis, dialect);
    if dialect.mode == Mode::TwoColours && dialect.input != InputForm::Judge {
        parts.push(lang.is_for_two_colours());
    }
    // A move that was really made says more than an arrangement that is inferred from counts.
    let has_a_wrong_move = recording.as_ref().and_then(Recording::first_wrong_frame).is_some();
    let drawn = witness.as_ref().filter(|_| !has_a_wrong_move || failure.listing().is_some());
    parts.extend(drawn.map(|witness| witness::drawn(witness, dialect.output)));
    match failure.listing().and_then(|listing| listing.fault.as_ref()) {
        Some(&ListingFault::Total(total)) => parts.push(lang.wrong_total(Count(total))),
        Some(ListingFault::Unreadable) => parts.push(lang.no_board_read()),
        Some(ListingFault::Board(_)) | None => {}
    }
    parts.extend(recording.iter().flat_map(|recording| moves::judged(recording, failure)));
    parts.extend(lang.readings(readings));
    match (witness, failure.boards.last()) {
        _ if recording.is_some() => {
            let command = arguments.command_in(dialect, &["--open"]);
            parts.push(format!("{}\n  {command}", lang.step_through_it()));
        }
        (Some(witness), _) => parts.push(witness::command_for(witness)),
        (None, Some(board)) => {
            parts.push(format!("{}\n  {}", lang.open_it(), reopen_command(board)))
        }
        (None, None) => {}
    }
    if !matches!(failure.run.ending, Termination::TimedOut(_)) {
        parts.push(pace(slowest));
    }
    if failure.run.moves.is_empty() {
        parts.push(line_to_add(arguments, dialect.mode, &failure.run));
    }
    parts
}

/// The input of the failed run, and its output beside the right one.
fn what_happened(
    Diagnosis { failure, second_run, .. }: &Diagnosis,
    dialect: Dialect,
) -> Vec<String> {
    let lang = lang();
    let run = &failure.run;
    let headline = match run.ending {
        Termination::Finished => lang.wrong_answer(),
        Termination::Crashed(status) => {
            lang.crashed(&status.code().map_or(status.to_string(), |code| lang.exit_code(code)))
        }
        Termination::TimedOut(limit) => lang.timed_out(limit.as_secs_f64()),
        Termination::Flooded(limit) => lang.flooded(limit.0),
    };
    let expected = failure.expected.iter().map(|&count| lang.expected(count, dialect.output));
    let mut facts = labelled(lang.expected_label(), expected.collect());
    facts += &labelled(lang.actual_label(), actual_lines(failure));
    facts.extend(second_run.iter().map(|again| labelled(lang.again_label(), output_lines(again))));
    if run.ending != Termination::Finished || run.output.trim().is_empty() {
        facts += &labelled(lang.errors_label(), error_lines(&run.errors));
    }
    facts.extend(
        run.error_flood.map(|flood| format!("\n{}", lang.floods_errors(Count(flood.0 as u128)))),
    );
    match &failure.boards[..] {
        [board] if failure.input.is_empty() => {
            vec![lang.with_no_input(&headline, board.size()), facts]
        }
        _ => vec![lang.the_input_was(&headline), failure.input.clone(), facts],
    }
}

/// What was printed, or what it comes to.
fn actual_lines(failure: &Trial) -> Vec<String> {
    let lang = lang();
    if let Some(listing) = failure.listing().filter(|listing| listing.boards > 0) {
        let mut line = lang.boards_printed(Count(listing.boards as u128));
        if let at_fault @ 1.. = listing.boards - listing.solutions {
            line += &lang.boards_at_fault(Count(at_fault as u128));
        }
        return vec![line];
    }
    let mut lines = output_lines(&failure.run);
    let is_among_words = |count: &u128| failure.run.output.trim().parse() != Ok(*count);
    lines.extend(failure.answer().filter(is_among_words).map(|count| lang.read_as(Count(count))));
    lines
}

fn labelled(label: String, lines: Vec<String>) -> String {
    let labels = std::iter::once(label).chain(std::iter::repeat(String::new()));
    labels
        .zip(lines)
        .map(|(label, line)| format!("{}{}\n", padded(&label, LABEL_WIDTH), excerpt(&line, 200)))
        .collect()
}

/// Of a long output, the start and the end.
fn output_lines(run: &ProgramRun) -> Vec<String> {
    const EACH_END: usize = 6;
    let mut lines: Vec<_> = run.output.trim_end().lines().map(str::to_owned).collect();
    if lines.len() > 2 * EACH_END + 1 {
        lines.splice(EACH_END..lines.len() - EACH_END, ["...".into()]);
    }
    if lines.is_empty() { vec![lang().nothing_printed()] } else { lines }
}

/// The end, with each frame of a recursion once: Java names the exception above its frames.
fn error_lines(errors: &str) -> Vec<String> {
    const MOST: usize = 12;
    let mut lines: Vec<String> = Vec::new();
    for line in errors.lines().rev().filter(|line| !line.trim().is_empty()) {
        let is_repeated_frame =
            line.trim_start().starts_with("at ") && lines.iter().any(|later| later == line);
        lines.extend((!is_repeated_frame).then(|| line.to_owned()));
        if lines.len() == MOST {
            break;
        }
    }
    lines.reverse();
    lines
}
