//! Each form of the sweep against the portable one, and that against the search of `find`.

use super::Worker;
use crate::board::{Board, Colour, Position, Square};
use crate::solver::Solver;
use crate::solver::masks::Masks;
use crate::solver::tuning::Tuning;
use crate::solver::vector::Vectors;

fn sorted_placements(tuning: Tuning, board: &Board) -> Vec<Vec<u8>> {
    let mut solver = Solver::new();
    let masks = Masks::of(board, Colour::Black);
    solver.tuning = tuning;
    let mut worker = Worker::default();
    let mut all = Vec::new();
    let mut keep = |placement: &[u8]| {
        all.push(placement.to_vec());
        Ok(())
    };
    worker.list(&solver, &masks, &mut keep).unwrap();
    assert_eq!(worker.count(&solver, &masks), Ok(all.len() as u64));
    all.sort();
    all
}

fn every_form_agrees_with_the_search(board: &Board) -> Vec<Vec<u8>> {
    let expected = sorted_placements(Tuning { sweep_up_to: 0, ..Tuning::default() }, board);
    for vectors in Vectors::available() {
        let found = sorted_placements(Tuning { vectors, ..Tuning::default() }, board);
        assert!(found == expected, "{vectors:?}\n{board}");
    }
    expected
}

#[test]
fn an_open_board_fills_the_frontiers() {
    assert_eq!(every_form_agrees_with_the_search(&Board::open(12).unwrap()).len(), 14_200);
}

/// The corners are open, so that several queens could share a diagonal that has no bit.
#[test]
fn diagonals_that_fall_off_the_field_are_not_shared() {
    for size in 16..=Tuning::default().sweep_up_to {
        let is_open = |at: Position| {
            let from_corner = at.row.min(size - 1 - at.row) + size - 1 - at.column;
            from_corner < 5 || (at.row * 37 + at.column * 11).pow(2) % 101 % size < 6
        };
        let board =
            Board::from_fn(size, |at| if is_open(at) { Square::Open } else { Square::Blocked });
        assert!(!every_form_agrees_with_the_search(&board).is_empty(), "{size}");
    }
}
