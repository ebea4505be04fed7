//! The printed programs, run by Python.

use std::io::{Seek, Write};
use std::process::Command;

use proptest::strategy::{Strategy as _, ValueTree};
use proptest::test_runner::TestRunner;

use super::Lang;
use crate::board::{Board, Mode, Square};
use crate::search::Strategy;
use crate::solver::Solver;
use crate::solver::testing::{boards, seeded};

/// Every mode of some boards with blocks and pins.
fn sample() -> Vec<Board> {
    let mut runner = TestRunner::new(seeded(1));
    let mut sample = Vec::new();
    for sizes in [0..=4, 5..=5, 5..=6] {
        for _ in 0..14 {
            let board = boards(sizes.clone()).new_tree(&mut runner).unwrap().current();
            sample.extend(
                [Mode::TwoColours, Mode::OneColour, Mode::ByColumn]
                    .map(|mode| board.clone().with_mode(mode)),
            );
        }
    }
    sample
}

fn python(program: &str) -> String {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(program.as_bytes()).unwrap();
    file.rewind().unwrap();
    let name = if cfg!(windows) { "python" } else { "python3" };
    let output = Command::new(name).stdin(file).output().expect("this test needs Python");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "needs Python: .ci/run runs it"]
fn every_program_prints_its_boards_count() {
    let sample = sample();
    let counts: Vec<_> = sample.iter().map(|board| Solver::new().count(board).unwrap()).collect();
    let solved =
        || sample.iter().zip(&counts).filter(|&(_, &count)| count > 0).map(|(board, _)| board);
    assert!(
        solved()
            .any(|board| board.squares().any(|(_, square)| matches!(square, Square::Pinned(_))))
    );
    assert!(solved().any(|board| board.all(Square::Blocked).count() > 0));

    for (strategy, lang) in Strategy::ALL.into_iter().zip(Lang::ALL.repeat(2)) {
        let programs: String = sample.iter().map(|board| lang.program(board, strategy)).collect();
        let printed: Vec<u128> =
            python(&programs).lines().map(|line| line.parse().unwrap()).collect();
        assert_eq!(printed, counts, "{strategy:?}");
    }
}
