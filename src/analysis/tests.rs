//! Causes, repairs and puzzles against brute force.

use std::collections::HashSet;
use std::mem::discriminant;

use super::cause::cause;
use super::repair::repair;
use super::*;
use crate::board::{Axis, Board, Colour, Mode, Position, Solution, Square};
use crate::solver::testing::plain_solutions;
use crate::solver::{Random, Solver};

fn placements(board: &Board, colour: Colour) -> Vec<HashSet<Position>> {
    let as_black = |_, square| match square {
        Square::Pinned(pin) if colour == Colour::White => Square::Pinned(pin.other()),
        other => other,
    };
    let squares = |placement: &Solution| placement.queens().map(|(_, at)| at).collect();
    plain_solutions(&board.map(as_black).with_mode(Mode::OneColour)).iter().map(squares).collect()
}

/// Whether `test` holds for some `size` of the items.
fn any_subset(
    items: &[Position],
    size: usize,
    chosen: &mut Vec<Position>,
    test: &dyn Fn(&[Position]) -> bool,
) -> bool {
    if size == 0 {
        return test(chosen);
    }
    (0..items.len()).any(|index| {
        chosen.push(items[index]);
        let found = any_subset(&items[index + 1..], size - 1, chosen, test);
        chosen.pop();
        found
    })
}

fn starved_line(board: &Board) -> Option<(Axis, usize)> {
    let usable = |colour, at: Position| {
        [Square::Open, Square::Pinned(colour)].map(Some).contains(&board.get(at))
            && board.pins(colour).all(|pin| !pin.attacks(at))
    };
    let lines =
        [Axis::Row, Axis::Column].map(|line| (0..board.size()).map(move |index| (line, index)));
    lines.into_iter().flatten().find(|&(line, index)| {
        let squares = Cause::Line(line, index).squares(board);
        let alone = board.mode() != Mode::TwoColours;
        !squares.iter().any(|&black| {
            usable(Colour::Black, black)
                && (alone
                    || squares.iter().any(|&white| white != black && usable(Colour::White, white)))
        })
    })
}

fn check_cause(board: &Board, found: &Cause) {
    let blacks = placements(board, Colour::Black);
    let whites = placements(board, Colour::White);
    let attacking = |colour| board.pins(colour).any(|a| board.pins(colour).any(|b| a.attacks(b)));
    if board.size() < 4 && plain_solutions(&board.cleared()).is_empty() {
        assert_eq!(found, &Cause::Size);
    } else if board.mode().colours().iter().any(|&colour| attacking(colour)) {
        assert!(
            matches!(*found, Cause::Pins(a, b) if a.attacks(b) && board.get(a) == board.get(b))
        );
    } else if let Some((line, index)) = starved_line(board) {
        assert_eq!(found, &Cause::Line(line, index));
    } else if blacks.is_empty() || whites.is_empty() {
        let Cause::NoPlacement(colour, _) = found else { panic!("{found:?}") };
        assert!(placements(board, colour.unwrap_or(Colour::Black)).is_empty());
    } else if blacks.len() == 1 && blacks == whites {
        assert!(matches!(found, Cause::Single(_)));
        assert_eq!(HashSet::from_iter(found.squares(board)), blacks[0]);
    } else {
        let everywhere: Vec<_> = board.squares().map(|(at, _)| at).collect();
        let needed: Vec<_> = everywhere
            .iter()
            .copied()
            .filter(|at| blacks.iter().chain(&whites).all(|one| one.contains(at)))
            .collect();
        let covers = |squares: &[Position]| {
            blacks.iter().all(|b| {
                whites.iter().all(|w| squares.iter().any(|at| b.contains(at) && w.contains(at)))
            })
        };
        match found {
            Cause::Overlap(Collisions::Needed(squares)) => assert_eq!(squares, &needed),
            Cause::Overlap(Collisions::Cover { squares, smallest: true }) => {
                assert!(needed.is_empty() && covers(squares));
                assert!(!any_subset(&everywhere, squares.len() - 1, &mut Vec::new(), &covers));
            }
            other => panic!("{other:?}"),
        }
    }
}

fn unsolvable_boards(count: usize) -> Vec<Board> {
    let mut random = Random::new(7);
    let mut board = || {
        let mode = if random.below(4) == 0 { Mode::OneColour } else { Mode::TwoColours };
        let open =
            Board::open([1, 3, 4, 5, 6, 7, 7, 7, 8, 8][random.below(10)]).unwrap().with_mode(mode);
        let mut board = random_blocks(&open, (10 + random.below(30)) as f64, &mut random);
        for _ in 0..random.below(8).saturating_sub(4) {
            let at = Position::new(random.below(board.size()), random.below(board.size()));
            board =
                board.with([at], Square::Pinned([Colour::Black, Colour::White][random.below(2)]));
        }
        board
    };
    std::iter::repeat_with(&mut board)
        .filter(|board| Solver::new().solve(board).unwrap().is_none())
        .take(count)
        .collect()
}

#[test]
fn every_cause_is_the_first_that_holds() {
    let mut causes = HashSet::new();
    let mut collisions = HashSet::new();
    for board in unsolvable_boards(1200) {
        let found = cause(&Solver::new(), &board).unwrap();
        check_cause(&board, &found);
        causes.insert(discriminant(&found));
        if let Cause::Overlap(kind) = &found {
            collisions.insert(discriminant(kind));
        }
    }
    assert_eq!((causes.len(), collisions.len()), (6, 2), "the boards must reach every cause");
}

#[test]
fn repairs_work_and_no_smaller_one_does() {
    let solver = Solver::new();
    let solvable = |board: &Board| solver.count(board).unwrap() > 0;
    for board in unsolvable_boards(250) {
        let blocks: Vec<_> = board.all(Square::Blocked).collect();
        let opens =
            |squares: &[Position]| solvable(&board.with(squares.iter().copied(), Square::Open));
        match repair(&solver, &board).unwrap() {
            None => assert!(!opens(&blocks)),
            Some(repair) => {
                assert!(repair.fewest && solvable(&repair.applied_to(&board)));
                assert!(
                    !any_subset(&blocks, repair.squares.len() - 1, &mut Vec::new(), &opens),
                    "{board}"
                );
            }
        }
    }
}

#[test]
fn a_large_repair_works_and_claims_only_what_is_proved() {
    let solver = Solver::new();
    let open = Board::open(30).unwrap();
    let walled = open.with((0..30).map(|column| Position::new(9, column)), Square::Blocked);
    let through_the_wall = repair(&solver, &walled).unwrap().unwrap();
    assert!(through_the_wall.fewest && through_the_wall.squares.len() == 2);

    let choked = random_blocks(&open, 85.0, &mut Random::new(1));
    let guess = repair(&solver, &choked).unwrap().unwrap();
    assert!(!guess.fewest && solver.solve(&guess.applied_to(&choked)).unwrap().is_some());
}

#[test]
fn too_few_columns_are_named_as_the_cause() {
    let board: Board = include_str!("../../tests/cases/hard/pigeon-40.txt").parse().unwrap();
    let found = super::cause::cause(&Solver::new(), &board).unwrap();
    let Cause::NoPlacement(None, Some(shortage)) = found else { panic!("{found:?}") };
    assert_eq!((shortage.lines, shortage.squares.len()), (20, 20 * 19));
}
