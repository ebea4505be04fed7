//! The questions put to a program, and its answers.

use crate::board::Board;
use crate::check::dialect::Dialect;

type Ask<'a, E> = Box<dyn FnMut(&Board) -> Result<Option<u128>, E> + 'a>;

/// An answer is `None` if the program gave no single number.
pub struct Transcript<'a, E> {
    pub(super) dialect: Dialect,
    ask: Ask<'a, E>,
    pub(super) answers: Vec<(Board, Option<u128>)>,
}

impl<'a, E> Transcript<'a, E> {
    /// `answers` are those that have been seen already.
    pub fn new(
        dialect: Dialect,
        answers: Vec<(Board, Option<u128>)>,
        ask: impl FnMut(&Board) -> Result<Option<u128>, E> + 'a,
    ) -> Self {
        Self { dialect, ask: Box::new(ask), answers }
    }

    /// Runs the program only for a board that is new.
    pub fn answer(&mut self, board: &Board) -> Result<Option<u128>, E> {
        if let Some((_, answer)) = self.answers.iter().find(|(asked, _)| asked == board) {
            return Ok(*answer);
        }
        let answer = (self.ask)(board)?;
        self.answers.push((board.clone(), answer));
        Ok(answer)
    }
}
