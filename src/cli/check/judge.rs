//! Puts boards to a program, and remembers what it said.

use std::slice;
use std::time::Duration;

use anyhow::Result;

use super::program::Program;
use super::trial::Trial;
use crate::analysis::diagnosis::Transcript;
use crate::board::Board;
use crate::cli::settings::Settings;
use crate::format::{Reading, judge};
use crate::solver::Solver;

pub struct Judge {
    pub slowest: Slowest,
    program: Program,
    timeout: Duration,
    pub solver: Solver,
    reading: Reading,
    /// For each board that was sent alone.
    pub answers: Vec<(Board, Option<u128>)>,
}

#[derive(Clone, Copy, Default)]
pub struct Slowest {
    pub time: Duration,
    pub size: usize,
}

impl Judge {
    pub fn new(program: Program, timeout: Duration, settings: &Settings) -> Self {
        Self {
            slowest: Slowest::default(),
            program,
            timeout,
            solver: settings.solver.clone(),
            reading: settings.reading,
            answers: Vec::new(),
        }
    }

    pub fn send(&mut self, boards: &[Board]) -> Result<Trial> {
        let input: String =
            boards.iter().map(|board| judge(&self.reading.in_convention(board.clone()))).collect();
        let expected =
            boards.iter().map(|board| self.solver.count(board)).collect::<Result<_, _>>()?;
        let run = self.program.run(input.clone(), self.timeout * boards.len() as u32)?;
        if run.time > self.slowest.time {
            self.slowest =
                Slowest { time: run.time, size: boards.iter().map(Board::size).max().unwrap_or(0) };
        }
        let trial = Trial { boards: boards.to_vec(), input, expected, run };
        if let [board] = boards {
            self.answers.push((board.clone(), trial.answer()));
        }
        Ok(trial)
    }

    pub fn transcript(&mut self) -> Transcript<'_, anyhow::Error> {
        Transcript::new(self.answers.clone(), |board| {
            Ok(self.send(slice::from_ref(board))?.answer())
        })
    }

    /// `None` if the program is right.
    pub fn test(&mut self, boards: &[Board]) -> Result<Option<Trial>> {
        Ok(Some(self.send(boards)?).filter(|trial| !trial.is_right()))
    }
}
