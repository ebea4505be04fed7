//! Queens as someone has put them down, which need not keep the rules.

use super::clash::Clash;
use super::grid::Board;
use super::solution::Solution;
use super::square::{Colour, Position, Square};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Arrangement {
    /// Row by row, black before white, so that equal arrangements compare equal.
    queens: Vec<(Colour, Position)>,
}

/// A rule that is broken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Breach {
    Clash(Clash),
    OnABlock(Colour, Position),
    Shared(Position),
    /// The colour has no queen in this row.
    EmptyRow(Colour, usize),
}

impl Arrangement {
    pub fn new(queens: impl IntoIterator<Item = (Colour, Position)>) -> Self {
        let mut queens = Vec::from_iter(queens);
        queens.sort_by_key(|&(colour, at)| (at.row, colour == Colour::White, at.column));
        Self { queens }
    }

    pub fn queens(&self) -> &[(Colour, Position)] {
        &self.queens
    }

    /// Of the leftmost, if the row has several.
    pub fn column(&self, colour: Colour, row: usize) -> Option<usize> {
        self.squares_of(colour).find(|at| at.row == row).map(|at| at.column)
    }

    fn squares_of(&self, colour: Colour) -> impl Iterator<Item = Position> {
        self.queens.iter().filter(move |&&(own, _)| own == colour).map(|&(_, at)| at)
    }

    /// Empty if it is a solution of this board, which has no pins.
    pub fn breaches(&self, board: &Board) -> Vec<Breach> {
        let mut breaches = Vec::new();
        for &colour in board.mode().colours() {
            let squares: Vec<_> = self.squares_of(colour).collect();
            breaches.extend(Clash::among(colour, &squares).map(Breach::Clash));
            for at in squares {
                if board.get(at) == Some(Square::Blocked) {
                    breaches.push(Breach::OnABlock(colour, at));
                }
                if colour == Colour::White && self.queens.contains(&(Colour::Black, at)) {
                    breaches.push(Breach::Shared(at));
                }
            }
            let empty_rows = (0..board.size()).filter(|&row| self.column(colour, row).is_none());
            breaches.extend(empty_rows.map(|row| Breach::EmptyRow(colour, row)));
        }
        breaches
    }
}

impl From<&Solution> for Arrangement {
    fn from(solution: &Solution) -> Self {
        Self::new(solution.queens())
    }
}
