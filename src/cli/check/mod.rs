//! `queens check`: finds a small board on which someone's program goes wrong, and says why.

mod cases;
mod mistake;
mod program;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use mistake::Mistake;
use program::{Ending, Program, Run};

use super::options::{Options, any_whole, whole};
use super::output::results;
use super::progress;
use crate::board::Board;
use crate::cli::language::lang;
use crate::format::{excerpt, judge, reopen_command};
use crate::solver::Solver;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = lang().help_batch(), long)]
    batch: bool,
    #[arg(help = lang().help_max_size(), short = 'n', long, value_name = "N", default_value_t = 8, value_parser = whole(4_usize..=14))]
    max_size: usize,
    #[arg(help = lang().help_check_boards(), long, value_name = "K", default_value_t = 60, value_parser = whole(1_usize..=100_000))]
    boards: usize,
    #[arg(help = lang().help_check_seed(), long, value_name = "S", default_value_t = 1, value_parser = any_whole::<u64>)]
    seed: u64,
    #[arg(help = lang().help_timeout(), long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    #[arg(help = lang().help_command(), value_name = "CMD", required = true, trailing_var_arg = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected a number of seconds, from 0.001 to 86400")
}

const BATCH: usize = 5;

pub fn run(arguments: &Arguments, options: &Options) -> Result<ExitCode> {
    let solver = options.solver();
    let boards = cases::boards(
        &solver,
        &options.with_mode(Board::open(arguments.max_size)?),
        arguments.boards,
        arguments.seed,
    )?;
    let judge = Judge {
        program: Program::new(&arguments.command)?,
        timeout: arguments.timeout,
        solver,
        options,
    };

    let bar = progress::bar(boards.len() as u64, "{msg} [{wide_bar}] {pos}/{len} boards")
        .with_message("checking");
    let mut report = None;
    for batch in boards.chunks(if arguments.batch { BATCH } else { 1 }) {
        if let Some(failure) = judge.test(batch)? {
            bar.set_message("shrinking");
            report = Some(judge.investigate(failure, &boards)?);
            break;
        }
        bar.inc(batch.len() as u64);
    }
    bar.finish_and_clear();

    let (mut out, size) = (results(), arguments.max_size);
    let status = if report.is_some() { ExitCode::FAILURE } else { ExitCode::SUCCESS };
    writeln!(
        out,
        "{}",
        report
            .unwrap_or_else(|| format!("All {} boards right, up to {size}x{size}.", boards.len()))
    )?;
    out.flush()?;
    Ok(status)
}

struct Judge<'a> {
    program: Program,
    timeout: Duration,
    solver: Solver,
    options: &'a Options,
}

/// One run that did not give the right answers.
struct Failure {
    boards: Vec<Board>,
    expected: Vec<String>,
    run: Run,
}

impl Failure {
    fn is_wrong_answer(&self) -> bool {
        matches!(self.run.ending, Ending::Finished)
    }
}

impl Judge<'_> {
    fn input(&self, boards: &[Board]) -> String {
        boards.iter().map(|board| judge(&self.options.in_convention(board.clone()))).collect()
    }

    fn send(&self, boards: &[Board]) -> Result<Run> {
        self.program.run(self.input(boards), self.timeout * boards.len() as u32)
    }

    fn test(&self, boards: &[Board]) -> Result<Option<Failure>> {
        let expected = boards
            .iter()
            .map(|board| Ok(self.solver.count(board)?.to_string()))
            .collect::<Result<Vec<_>>>()?;
        let run = self.send(boards)?;
        let right =
            matches!(run.ending, Ending::Finished) && run.output.split_whitespace().eq(&expected);
        Ok((!right).then(|| Failure { boards: boards.to_vec(), expected, run }))
    }

    /// Shrinks a wrong answer and looks for its cause. Hangs and crashes are reported as they are.
    fn investigate(&self, mut failure: Failure, all_boards: &[Board]) -> Result<String> {
        'shrinking: while failure.is_wrong_answer() {
            for simpler in cases::simpler(&failure.boards) {
                if let Some(smaller) = self.test(&simpler)?.filter(Failure::is_wrong_answer) {
                    failure = smaller;
                    continue 'shrinking;
                }
            }
            break;
        }
        let mistake =
            if failure.is_wrong_answer() { self.diagnose(&failure, all_boards)? } else { None };
        Ok(self.report(&failure, mistake))
    }

    fn diagnose(&self, failure: &Failure, all_boards: &[Board]) -> Result<Option<Mistake>> {
        /// Enough to tell the mistakes apart, and to keep a chance match from being named.
        const WITNESSES: usize = 25;
        if failure.run.output.split_whitespace().any(|word| word.parse::<f64>().is_err()) {
            return Ok(Some(Mistake::PrintsWords));
        }
        if failure.boards.len() > 1 {
            // Shrinking has tried each of these boards alone, and each was right.
            let answers = failure.run.output.split_whitespace().count();
            return Ok(match answers {
                1 => Some(Mistake::ReadsOneBoard),
                _ => (answers == failure.boards.len()).then_some(Mistake::KeepsState),
            });
        }
        let mut suspects = Mistake::OF_ONE_BOARD.to_vec();
        for board in failure.boards.iter().chain(all_boards.iter().take(WITNESSES)) {
            let answer = self.send(std::slice::from_ref(board))?.output.trim().parse::<u128>().ok();
            suspects.retain(|mistake| {
                answer.is_some() && mistake.answer(&self.solver, board) == answer
            });
            if suspects.is_empty() {
                break;
            }
        }
        Ok(suspects.first().copied().filter(|_| suspects.len() == 1))
    }

    fn report(
        &self,
        Failure { boards, expected, run }: &Failure,
        mistake: Option<Mistake>,
    ) -> String {
        let headline = match &run.ending {
            Ending::Finished => "Wrong answer".into(),
            Ending::Crashed(status) => format!("The program crashed ({status})"),
            Ending::TimedOut(limit) => format!(
                "The program timed out: it was still running after {limit:?} (see --timeout)"
            ),
            Ending::Flooded => {
                "The program flooded its output: it printed more than 1 MiB and was stopped".into()
            }
        };
        let output = run.output.split_whitespace().take(20).collect::<Vec<_>>().join(" ");
        let mut lines = vec![
            format!("{headline}. The input was:\n\n{}", self.input(boards)),
            format!("expected: {}", expected.join(" ")),
            format!(
                "actual:   {}",
                if output.is_empty() { "(nothing)".into() } else { excerpt(&output, 200) }
            ),
        ];
        if !matches!(run.ending, Ending::Finished) {
            lines.extend(
                run.errors.lines().take(12).map(|line| format!("stderr:   {}", excerpt(line, 200))),
            );
        }
        lines.extend(mistake.map(|mistake| format!("\nLikely mistake: {}", mistake.advice())));
        lines.extend(
            boards
                .last()
                .map(|board| format!("\nOpen it in the app:\n  {}", reopen_command(board))),
        );
        lines.join("\n")
    }
}
