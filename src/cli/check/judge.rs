//! Puts boards to a program, and remembers what it said.

use std::slice;
use std::time::Duration;

use anyhow::Result;

use super::program::{Program, Termination};
use super::trial::Trial;
use crate::analysis::diagnosis::{Dialect, Transcript};
use crate::board::Board;
use crate::solver::Solver;

pub struct Judge {
    pub slowest: Slowest,
    program: Program,
    timeout: Duration,
    pub solver: Solver,
    pub dialect: Dialect,
    /// For each board that was sent alone.
    pub answers: Vec<(Board, Option<u128>)>,
}

#[derive(Clone, Copy, Default)]
pub struct Slowest {
    pub time: Duration,
    pub size: usize,
}

impl Judge {
    pub fn new(program: Program, dialect: Dialect, timeout: Duration, solver: Solver) -> Self {
        Self { slowest: Slowest::default(), program, timeout, solver, dialect, answers: Vec::new() }
    }

    pub fn send(&mut self, boards: &[Board]) -> Result<Trial> {
        let input = self.dialect.text(boards);
        let expected =
            boards.iter().map(|board| self.solver.count(board)).collect::<Result<_, _>>()?;
        let run = self.program.run(input.clone(), self.timeout * boards.len() as u32)?;
        if run.time > self.slowest.time {
            self.slowest =
                Slowest { time: run.time, size: boards.iter().map(Board::size).max().unwrap_or(0) };
        }
        let has_finished = run.ending == Termination::Finished;
        let counts = self.dialect.counts(&run.output, boards).filter(|_| has_finished);
        let trial = Trial { boards: boards.to_vec(), input, expected, run, counts };
        if let [board] = boards {
            self.answers.push((board.clone(), trial.answer()));
        }
        Ok(trial)
    }

    pub fn transcript(&mut self) -> Transcript<'_, anyhow::Error> {
        Transcript::new(self.dialect, self.answers.clone(), |board| {
            Ok(self.send(slice::from_ref(board))?.answer())
        })
    }

    /// `None` if the program is right.
    pub fn test(&mut self, boards: &[Board]) -> Result<Option<Trial>> {
        Ok(Some(self.send(boards)?).filter(|trial| !trial.is_right()))
    }
}
