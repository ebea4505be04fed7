//! The search that most students write, black first, with any one of the usual flaws.

use crate::board::{Axis, Board, ByColour, Colour, MAX_SIZE, Position, Solution, Square};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flaw {
    /// Never tests this kind of line.
    Ignores(Axis),
    IgnoresDiagonals,
    /// Compares a queen with the row above only, on every line or on the diagonals.
    AdjacentRows {
        columns_too: bool,
    },
    /// The scan of the earlier queens starts at the second.
    UntestedFirstRow,
    /// Places no queen in the first row.
    EmptyFirstRow,
    /// Counts a solution one row early.
    EmptyLastRow,
    /// Indexes the `\` diagonals by `abs(row - col)`, which merges them in pairs.
    FoldedDiagonal,
    IgnoresBlocks,
    /// Leaves a row after its first square that fits.
    StopsAtFirstFit,
    KeepsMark(Axis),
    /// Leaves a square taken when its queen is lifted.
    KeepsSquare,
    /// Frees a square after each try, even one that was blocked.
    OpensBlocks,
    SharesSquares,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Whose {
    Only(Colour),
    Both,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Variation {
    pub flaw: Flaw,
    pub whose: Whose,
}

const LINES: [Axis; 3] = [Axis::Column, Axis::Slash, Axis::Backslash];

impl Variation {
    pub fn all() -> impl Iterator<Item = Self> {
        use Flaw::*;
        let others = [
            IgnoresDiagonals,
            AdjacentRows { columns_too: false },
            AdjacentRows { columns_too: true },
            UntestedFirstRow,
            EmptyFirstRow,
            EmptyLastRow,
            FoldedDiagonal,
            IgnoresBlocks,
            StopsAtFirstFit,
            KeepsSquare,
            OpensBlocks,
            SharesSquares,
        ];
        let flaws = LINES.map(Ignores).into_iter().chain(LINES.map(KeepsMark)).chain(others);
        let each = [Whose::Both, Whose::Only(Colour::White), Whose::Only(Colour::Black)];
        // Every column is needed, so never freeing one counts just what stopping at the first fit does.
        let twin = Self { flaw: KeepsMark(Axis::Column), whose: Whose::Both };
        flaws
            .flat_map(move |flaw| each.map(|whose| Self { flaw, whose }))
            .filter(move |&variation| variation != twin)
    }

    /// Shows `visit` each arrangement that it counts. `None` if that would take too long.
    pub fn run(self, board: &Board, visit: impl FnMut(&Solution)) -> Option<u128> {
        /// About a tenth of a second.
        const BUDGET: u64 = 3_000_000;
        let mut search = FlawedSearch {
            variation: self,
            colours: board.mode().colours(),
            size: board.size(),
            is_open: board.squares().map(|(_, square)| square != Square::Blocked).collect(),
            is_taken: vec![false; board.size().pow(2)],
            marks: ByColour::from_fn(|_| [[None; 2 * MAX_SIZE + 1]; 3]),
            queens: Solution::blank(board.size(), board.mode().colours().len()),
            count: 0,
            budget: BUDGET,
            visit,
        };
        search.place(0, 0).map(|()| search.count)
    }
}

struct FlawedSearch<V> {
    variation: Variation,
    colours: &'static [Colour],
    size: usize,
    is_open: Vec<bool>,
    is_taken: Vec<bool>,
    /// For each line of each of [`LINES`], the row of the queen that holds it.
    marks: ByColour<[[Option<u8>; 2 * MAX_SIZE + 1]; 3]>,
    queens: Solution,
    count: u128,
    budget: u64,
    visit: V,
}

impl<V: FnMut(&Solution)> FlawedSearch<V> {
    fn place(&mut self, turn: usize, row: usize) -> Option<()> {
        self.budget = self.budget.checked_sub(1)?;
        let Some(&colour) = self.colours.get(turn) else {
            self.count += 1;
            (self.visit)(&self.queens);
            return Some(());
        };
        let is_flawed = self.variation.whose != Whose::Only(colour.other());
        let flaw = is_flawed.then_some(self.variation.flaw);
        if row == self.size || (row + 1 == self.size && flaw == Some(Flaw::EmptyLastRow)) {
            return self.place(turn + 1, 0);
        } else if row == 0 && flaw == Some(Flaw::EmptyFirstRow) {
            return self.place(turn, 1);
        }
        for column in 0..self.size {
            let at = Position::new(row, column);
            let square = row * self.size + column;
            let lines = LINES.map(|axis| match (axis, flaw) {
                (Axis::Backslash, Some(Flaw::FoldedDiagonal)) => row.abs_diff(column),
                _ => axis.index(at, self.size),
            });
            let holders: [Option<u8>; 3] =
                std::array::from_fn(|kind| self.marks[colour][kind][lines[kind]]);
            let is_attacked = LINES
                .into_iter()
                .zip(holders)
                .any(|(axis, holder)| is_noticed(flaw, axis, holder, row));
            if is_attacked || (self.is_taken[square] && flaw != Some(Flaw::SharesSquares)) {
                continue;
            }
            if !self.is_open[square] && flaw != Some(Flaw::IgnoresBlocks) {
                self.is_open[square] = flaw == Some(Flaw::OpensBlocks);
                continue;
            }

            let was_taken = std::mem::replace(&mut self.is_taken[square], true);
            self.queens.columns_mut(colour)[row] = column as u8;
            for (marks, line) in self.marks[colour].iter_mut().zip(lines) {
                marks[line] = Some(row as u8);
            }
            self.place(turn, row + 1)?;
            self.is_taken[square] = was_taken || flaw == Some(Flaw::KeepsSquare);
            for kind in (0..3).filter(|&kind| flaw != Some(Flaw::KeepsMark(LINES[kind]))) {
                self.marks[colour][kind][lines[kind]] = holders[kind];
            }
            if flaw == Some(Flaw::StopsAtFirstFit) {
                break;
            }
        }
        Some(())
    }
}

/// Whether a mark makes the search refuse a square in this row.
fn is_noticed(flaw: Option<Flaw>, axis: Axis, holder: Option<u8>, row: usize) -> bool {
    let Some(holder_row) = holder.map(usize::from) else { return false };
    match flaw {
        Some(Flaw::Ignores(ignored)) => axis != ignored,
        Some(Flaw::IgnoresDiagonals) => axis == Axis::Column,
        Some(Flaw::AdjacentRows { columns_too }) => {
            holder_row + 1 == row || (axis == Axis::Column && !columns_too)
        }
        Some(Flaw::UntestedFirstRow) => holder_row > 0,
        _ => true,
    }
}
