//! The three rules, and the level of a board: the hardest rule that it needs.
//!
//! A rule that applies goes on applying as squares are struck out, so their order does not matter.

use super::free::{Free, Line, Queen};
use crate::board::{Board, Position};
use crate::solver::{Solver, Stopped};

/// Each may use the rules of those before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// A line with one free square gets its queen there.
    Easy,
    /// A square that attacks every free square of some line is struck out.
    Medium,
    /// A square is struck out if a queen on it leads, by the easy rule, to an empty line.
    Hard,
}

impl Level {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// As `--difficulty` takes it and JSON gives it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// The easiest level that solves the board, which then has one solution.
pub fn grade(solver: &Solver, board: &Board) -> Result<Option<Level>, Stopped> {
    // No rule can tell two colours apart that are alike.
    if board.colours_swap() {
        return Ok(None);
    }
    let mut free = Free::of(board);
    for level in Level::ALL {
        if solves(solver, level, &mut free)? {
            return Ok(Some(level));
        }
    }
    Ok(None)
}

/// Applies the level's rules for as long as they do anything.
pub fn solves(solver: &Solver, level: Level, free: &mut Free) -> Result<bool, Stopped> {
    loop {
        solver.check()?;
        if follow(free, |_| {}).is_some() {
            return Ok(false);
        }
        if free.is_full() {
            return Ok(true);
        }
        let mut struck = Vec::new();
        if level >= Level::Medium {
            struck.extend(squeezes(free).flat_map(|squeeze| squeeze.struck_queens()));
        }
        if level >= Level::Hard && struck.is_empty() {
            struck.extend(failed_trials(free).map(|trial| trial.supposed));
        }
        if struck.is_empty() {
            return Ok(false);
        }
        for queen in struck {
            free.strike(queen);
        }
    }
}

/// The easy rule's queen, and the line that has no other square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Forced {
    pub line: Line,
    pub queen: Queen,
}

impl Forced {
    /// If the line has just one free square.
    fn in_line(line: Line, free: &Free) -> Option<Self> {
        let mut squares = free.squares_in(line);
        let at = squares.next().filter(|_| squares.next().is_none())?;
        Some(Self { line, queen: Queen { colour: line.colour, at } })
    }
}

pub fn forced(free: &Free) -> Option<Forced> {
    Forced::in_line(free.line_with_one_square()?, free)
}

/// Goes on by the easy rule alone. Returns the line that is left empty, if one is.
fn follow(free: &mut Free, mut placed: impl FnMut(Forced)) -> Option<Line> {
    while free.empty_line().is_none() {
        let next = forced(free)?;
        free.place(next.queen);
        placed(next);
    }
    free.empty_line()
}

/// The medium rule: a queen on any of `struck` would attack all that `line` has `left`.
#[derive(Clone, Debug, PartialEq)]
pub struct Squeeze {
    pub line: Line,
    pub left: Vec<Position>,
    pub struck: Vec<Position>,
}

impl Squeeze {
    pub fn struck_queens(&self) -> Vec<Queen> {
        self.struck.iter().map(|&at| Queen { colour: self.line.colour, at }).collect()
    }
}

pub fn squeezes(free: &Free) -> impl Iterator<Item = Squeeze> {
    free.lines().filter_map(|line| {
        let left: Vec<_> = free.squares_in(line).take(4).collect();
        // A queen attacks at most three squares of a line that she is not in.
        let struck =
            (2..=3).contains(&left.len()).then(|| free.attacking_all(line.colour, &left))?;
        (!struck.is_empty()).then_some(Squeeze { line, left, struck })
    })
}

/// The hard rule: the `supposed` queen forces others, and then a line is `empty`.
#[derive(Clone, Debug, PartialEq)]
pub struct Trial {
    pub supposed: Queen,
    pub forced: Vec<Forced>,
    pub empty: Line,
}

impl Trial {
    pub fn queens(&self) -> impl Iterator<Item = Queen> {
        [self.supposed].into_iter().chain(self.forced.iter().map(|forced| forced.queen))
    }

    /// Without the forced queens that play no part in emptying a line.
    pub fn shortened(mut self, free: &Free) -> Self {
        for index in (0..self.forced.len()).rev() {
            let mut fewer = self.forced.clone();
            fewer.remove(index);
            if let Some(empty) = replay(free, self.supposed, &fewer) {
                self = Self { forced: fewer, empty, ..self };
            }
        }
        self
    }
}

/// The line that is left empty, if each of the queens is forced in her turn.
fn replay(free: &Free, supposed: Queen, queens: &[Forced]) -> Option<Line> {
    let mut free = free.clone();
    free.place(supposed);
    for &next in queens {
        free.place(Forced::in_line(next.line, &free).filter(|&forced| forced == next)?.queen);
    }
    free.empty_line()
}

pub fn failed_trials(free: &Free) -> impl Iterator<Item = Trial> {
    free.candidates().into_iter().filter_map(|supposed| {
        let mut after = free.clone();
        after.place(supposed);
        let mut forced = Vec::new();
        let empty = follow(&mut after, |next| forced.push(next))?;
        Some(Trial { supposed, forced, empty })
    })
}
