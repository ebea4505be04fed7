//! One run of a program on some boards, with what it should have said.

use super::program::{ProgramRun, Termination};
use crate::board::Board;

pub struct Trial {
    pub boards: Vec<Board>,
    pub input: String,
    pub expected: Vec<u128>,
    pub run: ProgramRun,
    /// `None` unless the program finished, and gave a count for each board.
    pub counts: Option<Vec<u128>>,
}

impl Trial {
    pub fn is_right(&self) -> bool {
        self.counts.as_ref() == Some(&self.expected)
    }

    pub fn has_finished(&self) -> bool {
        self.run.ending == Termination::Finished
    }

    /// If one board was sent.
    pub fn answer(&self) -> Option<u128> {
        match self.counts.as_deref()? {
            &[count] => Some(count),
            _ => None,
        }
    }

    /// As [`Self::answer`], but a counter that has overflowed may be below 0.
    pub fn signed_answer(&self) -> Option<i128> {
        let bare = self.run.output.trim().parse().ok().filter(|_| self.has_finished());
        bare.or(self.answer().map(|count| count as i128))
    }

    pub fn numbers(&self) -> Vec<u128> {
        self.run
            .output
            .split(|c: char| !c.is_ascii_digit())
            .filter_map(|digits| digits.parse().ok())
            .collect()
    }
}
