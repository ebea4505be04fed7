//! One run of a program on some boards, with what it should have said.

use super::program::{ProgramRun, Termination};
use crate::board::Board;

pub struct Trial {
    pub boards: Vec<Board>,
    pub input: String,
    pub expected: Vec<u128>,
    pub run: ProgramRun,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.has_finished()
            && self.run.output.split_whitespace().eq(self.expected.iter().map(u128::to_string))
    }

    pub fn has_finished(&self) -> bool {
        self.run.ending == Termination::Finished
    }

    /// If the output is one count, written as a judge wants it.
    pub fn answer(&self) -> Option<u128> {
        let output = self.run.output.trim();
        output
            .parse()
            .ok()
            .filter(|count: &u128| self.has_finished() && count.to_string() == output)
    }

    /// As [`Self::answer`], but a counter that has overflowed may be below 0.
    pub fn signed_answer(&self) -> Option<i128> {
        self.run.output.trim().parse().ok().filter(|_| self.has_finished())
    }

    pub fn numbers(&self) -> Vec<u128> {
        self.run
            .output
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect()
    }
}
