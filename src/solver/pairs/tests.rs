//! The count, which sums terms, against the heat map, which sums each placement's partners.

use crate::board::{Board, Colour, Mode, Position, Square, Symmetry};
use crate::solver::testing::sparse_board;
use crate::solver::tuning::Tuning;
use crate::solver::{Shard, Solver};

fn count_by_heat(board: &Board) -> u128 {
    let count = Solver::new().heat(board).unwrap().solutions(board);
    assert_ne!(count, 0, "{board}");
    count
}

#[test]
fn each_symmetry_leaves_out_only_terms_that_it_repeats() {
    for size in [9, 10, 11] {
        for symmetry in Symmetry::ALL {
            let orbit =
                |at| std::iter::successors(Some(at), |&at| Some(symmetry.apply(at, size))).take(4);
            let blocked =
                Board::open(size).unwrap().with(orbit(Position::new(1, 3)), Square::Blocked);
            let mut boards = vec![blocked.clone()];
            if size == 11 {
                // A pin in the centre keeps the symmetry, and gives each colour a list of its own.
                boards.push(blocked.with([Position::new(5, 5)], Square::Pinned(Colour::White)));
            }
            for board in boards {
                let expected = count_by_heat(&board);
                for memory in [1 << 30, 1 << 15] {
                    let mut solver = Solver::new();
                    solver.tuning =
                        Tuning { large_from: 2, terms_from: 0, memory, ..solver.tuning };
                    assert_eq!(solver.count(&board), Ok(expected), "{memory}\n{board}");
                    let part = |number| solver.count_shard(&board, Shard::new(number, 3).unwrap());
                    assert_eq!((1..=3).map(part).sum::<Result<i128, _>>(), Ok(expected as i128));
                }
            }
        }
    }
}

/// Only a term's placements, which have a row and a column less, fit in four bits to a row.
#[test]
fn boards_of_17_rows() {
    let distance = |at: Position| at.row.abs_diff(8).pow(2) + at.column.abs_diff(8).pow(2);
    let symmetric = Board::open(17)
        .unwrap()
        .map(|at, square| if distance(at) % 11 < 4 { Square::Blocked } else { square });
    for board in [sparse_board(17, Mode::TwoColours, 1), symmetric] {
        assert_eq!(Solver::new().count(&board), Ok(count_by_heat(&board)));
    }
}
