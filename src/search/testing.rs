//! Each search straight from its definition, to check the reversible engine against.

use proptest::prelude::*;

use crate::board::{Board, Colour, Mode, Position};
use crate::search::Strategy as Searching;
use crate::solver::testing::refusal;

pub fn strategies() -> impl Strategy<Value = Searching> {
    proptest::sample::select(Searching::ALL.to_vec())
}

pub fn plain_trace(board: &Board, strategy: Searching) -> Vec<String> {
    let mut plain = Plain { board, strategy, queens: Vec::new(), trace: Vec::new(), solutions: 0 };
    let colours = board.mode().colours();
    let mut lines: Vec<_> = (0..board.size())
        .flat_map(|line| colours.iter().map(move |&colour| (colour, line)))
        .collect();
    if strategy == Searching::BlackFirst {
        lines.sort_by_key(|&(colour, _)| colour == Colour::White);
    }
    plain.queens.extend(
        [Colour::Black, Colour::White]
            .into_iter()
            .flat_map(|colour| board.pins(colour).map(move |at| (colour, at))),
    );
    plain.fill(&lines);
    plain.trace
}

/// The queens that stand at the start and after each step, in the order of their placing.
pub fn plain_positions(board: &Board, strategy: Searching) -> Vec<Vec<(Colour, Position)>> {
    let mut positions = vec![Vec::new()];
    for line in plain_trace(board, strategy) {
        let mut queens = positions.last().unwrap().clone();
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["place", colour, row, column] => queens.push((
                if colour == "black" { Colour::Black } else { Colour::White },
                Position::new(row.parse().unwrap(), column.parse().unwrap()),
            )),
            ["lift", ..] => _ = queens.pop(),
            _ => {}
        }
        positions.push(queens);
    }
    positions
}

struct Plain<'a> {
    board: &'a Board,
    strategy: Searching,
    /// The pins, and then the queens that stand.
    queens: Vec<(Colour, Position)>,
    trace: Vec<String>,
    solutions: u32,
}

impl Plain<'_> {
    fn square(&self, line: usize, index: usize) -> Position {
        if self.board.mode() == Mode::ByColumn {
            Position::new(index, line)
        } else {
            Position::new(line, index)
        }
    }

    fn free(&self, (colour, line): (Colour, usize)) -> usize {
        let is_free = |&index: &usize| {
            refusal(self.board, &self.queens, colour, self.square(line, index)).is_none()
        };
        (0..self.board.size()).filter(is_free).count()
    }

    fn fill(&mut self, unfilled: &[(Colour, usize)]) {
        let name = |colour| if colour == Colour::Black { "black" } else { "white" };
        let looks_ahead = matches!(self.strategy, Searching::Forward | Searching::Fewest);
        if unfilled.is_empty() {
            self.solutions += 1;
            return self.trace.push(format!("solution {}", self.solutions));
        }
        if let Some(&(colour, line)) =
            unfilled.iter().find(|&&line| looks_ahead && self.free(line) == 0)
        {
            return self.trace.push(format!("dead {} {line}", name(colour)));
        }
        let mut rest = unfilled.to_vec();
        let fewest =
            || (0..unfilled.len()).min_by_key(|&index| self.free(unfilled[index])).unwrap();
        let (colour, line) =
            rest.remove(if self.strategy == Searching::Fewest { fewest() } else { 0 });
        for index in 0..self.board.size() {
            let at = self.square(line, index);
            let queen = format!("{} {} {}", name(colour), at.row, at.column);
            match refusal(self.board, &self.queens, colour, at) {
                Some(_) if looks_ahead => {}
                Some(reason) => self.trace.push(format!("refuse {queen} {reason}")),
                None => {
                    self.trace.push(format!("place {queen}"));
                    self.queens.push((colour, at));
                    self.fill(&rest);
                    self.queens.pop();
                    self.trace.push(format!("lift {queen}"));
                }
            }
        }
    }
}
