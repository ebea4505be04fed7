//! Where a place in the textbook search lies on one line, from 0 at its start to 1 at its end.
//!
//! The squares that are free for the first queen share the line equally, those of the second share
//! each of these parts, and so on. That needs no count, so it is instant on a board of any size.

use super::Search;
use super::node::Rules;
use super::order::Strategy;
use super::tree::Path;
use crate::board::{Bitboard, Board, Solution};

pub struct Ruler {
    rules: Rules,
}

impl Ruler {
    pub fn of(board: &Board) -> Self {
        Self { rules: Rules::new(board, Strategy::Textbook) }
    }

    /// The search is the textbook's, on the same board.
    pub fn place_of_search(&self, search: &Search) -> f64 {
        let position = search.position();
        self.place_of(position.path.iter().map(|&index| index.into()).chain([position.next_try]))
    }

    pub fn place_of_solution(&self, solution: &Solution) -> f64 {
        let turned = solution.transformed(self.rules.order.orientation);
        self.place_of(turned.queens().map(|(_, at)| at.column))
    }

    /// Where the branch starts that has its queens this far along their lines.
    fn place_of(&self, path: impl Iterator<Item = usize>) -> f64 {
        let mut node = self.rules.root;
        let mut start = 0.0;
        let mut width = 1.0;
        for index in path {
            let next = self.rules.choose(&node);
            if next.free.is_empty() {
                break;
            }
            width /= next.free.len() as f64;
            start += width * (next.free & Bitboard::below(index)).len() as f64;
            // The index may be just past the end of its line.
            if next.free.first_from(index) != Some(index) {
                break;
            }
            node.put(next.slot, index);
        }
        start
    }

    /// The largest branch at this place that is at most `precision` wide, or a narrowest one.
    pub fn branch_at(&self, place: f64, precision: f64) -> Path {
        let mut node = self.rules.root;
        let mut path = Path::new();
        let mut left = place;
        let mut width = 1.0;
        while width > precision {
            let next = self.rules.choose(&node);
            width /= next.free.len() as f64;
            let passed = (left / width).floor();
            let Some(index) = next.free.iter().nth(passed as usize).or(next.free.last()) else {
                break;
            };
            left -= passed * width;
            node.put(next.slot, index);
            path.push(index as u8);
        }
        path
    }
}
