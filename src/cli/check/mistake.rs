//! The usual mistakes, and the answer that a program with each would give.

use crate::board::{Board, Mode};
use crate::solver::Solver;

#[derive(Clone, Copy)]
pub enum Mistake {
    Halves,
    IgnoresBlocks,
    ReadsOneAsBlocked,
    SharesSquares,
    CountsOneColour,
    KeepsState,
    ReadsOneBoard,
    PrintsWords,
}

impl Mistake {
    /// Those that show when each board has a run of its own.
    pub const OF_ONE_BOARD: [Self; 5] = [
        Self::Halves,
        Self::IgnoresBlocks,
        Self::ReadsOneAsBlocked,
        Self::SharesSquares,
        Self::CountsOneColour,
    ];

    /// `None` where the mistake does not apply.
    pub fn answer(self, solver: &Solver, board: &Board) -> Option<u128> {
        let count = |board: &Board| solver.count(board).ok();
        let one_colour = || {
            count(&board.clone().with_mode(Mode::OneColour))
                .filter(|_| board.mode() == Mode::TwoColours)
        };
        match self {
            Self::Halves => Some(count(board)? / 2),
            Self::IgnoresBlocks => count(&board.cleared()),
            Self::ReadsOneAsBlocked => count(&board.inverted()),
            Self::SharesSquares => Some(one_colour()?.pow(2)),
            Self::CountsOneColour => one_colour(),
            Self::KeepsState | Self::ReadsOneBoard | Self::PrintsWords => None,
        }
    }

    pub fn advice(self) -> &'static str {
        match self {
            Self::PrintsWords => {
                "it printed words. A judge expects the count alone, with no prompt or label."
            }
            Self::Halves => {
                "it halved the count. Swapping the colours gives another solution, so do not divide by 2."
            }
            Self::IgnoresBlocks => {
                "it ignored blocked squares. No queen may stand where the input has a 0."
            }
            Self::ReadsOneAsBlocked => {
                "it read 1 as blocked. In the input 1 is open and 0 is blocked."
            }
            Self::SharesSquares => {
                "it let the colours share a square. A white queen may not stand on a black one."
            }
            Self::CountsOneColour => {
                "it counted one colour. A solution has n black and n white queens."
            }
            Self::KeepsState => {
                "it did not reset its state between boards. Each of these is right when sent alone, so clear the count and the marks first."
            }
            Self::ReadsOneBoard => {
                "it answered only the first board. With --batch it must read boards until the end of its input."
            }
        }
    }
}
