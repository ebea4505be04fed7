//! The boards in `assets/boards`, built into the program.

use super::ReadError;
use crate::board::{Board, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    Backtracking,
    Pruning,
    Cost,
    Moat,
    Sample1,
    Sample2,
    Classic,
    Nauck,
    Overlap,
    Puzzle,
    Marathon,
}

impl Preset {
    pub const ALL: [Self; 11] = [
        Self::Backtracking,
        Self::Pruning,
        Self::Cost,
        Self::Moat,
        Self::Sample1,
        Self::Sample2,
        Self::Classic,
        Self::Nauck,
        Self::Overlap,
        Self::Puzzle,
        Self::Marathon,
    ];

    /// As `--preset` takes it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Backtracking => "backtracking",
            Self::Pruning => "pruning",
            Self::Cost => "cost",
            Self::Moat => "moat",
            Self::Sample1 => "sample-1",
            Self::Sample2 => "sample-2",
            Self::Classic => "classic",
            Self::Nauck => "nauck",
            Self::Overlap => "overlap",
            Self::Puzzle => "puzzle",
            Self::Marathon => "marathon",
        }
    }

    /// Whether a board is this one with no more than a few edits: it has the same size, most of
    /// the blocks and pins, and at most a row's worth of new blocks.
    pub fn is_recognisable_in(self, board: &Board) -> bool {
        let Ok(own) = self.board() else { return false };
        let features = || own.squares().filter(|&(_, square)| square != Square::Open);
        let lost = features().filter(|&(at, square)| board.get(at) != Some(square)).count();
        let added = board.all(Square::Blocked).filter(|&at| own.get(at) != Some(Square::Blocked));
        board.size() == own.size() && 2 * lost <= features().count() && added.count() <= own.size()
    }

    pub fn board(self) -> Result<Board, ReadError> {
        match self {
            Self::Backtracking => include_str!("../../assets/boards/backtracking.txt"),
            Self::Pruning => include_str!("../../assets/boards/pruning.txt"),
            Self::Cost => include_str!("../../assets/boards/cost.txt"),
            Self::Moat => include_str!("../../assets/boards/moat.txt"),
            Self::Sample1 => include_str!("../../assets/boards/sample-1.txt"),
            Self::Sample2 => include_str!("../../assets/boards/sample-2.txt"),
            Self::Classic => include_str!("../../assets/boards/classic.txt"),
            Self::Nauck => include_str!("../../assets/boards/nauck.txt"),
            Self::Overlap => include_str!("../../assets/boards/overlap.txt"),
            Self::Puzzle => include_str!("../../assets/boards/puzzle.txt"),
            Self::Marathon => include_str!("../../assets/boards/marathon.txt"),
        }
        .parse()
    }
}
