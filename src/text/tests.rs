//! The printed programs, run by Python.

use std::io::{Seek, Write};
use std::process::Command;

use proptest::strategy::{Strategy as _, ValueTree};
use proptest::test_runner::TestRunner;

use super::Lang;
use crate::board::{Board, Mode, Square};
use crate::search::{Beat, Detail, Direction, Playhead, Search, Step, Strategy};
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

/// Prints each call of `place`, `put` and `lift`, and what `place` returns.
const SPY: &str = r#"
import sys
def spy(frame, event, returned):
    name = frame.f_code.co_name
    if event == "call" and name in ("put", "lift"):
        print(name, frame.f_locals["row"], frame.f_locals["col"])
    elif event == "call" and name == "place":
        print("call", *frame.f_locals.values())
    elif event == "return" and name == "place":
        print("return", returned)
sys.setprofile(spy)
"#;

/// What the spy should print, going by what Watch shows.
fn shown(board: &Board, strategy: Strategy) -> Vec<String> {
    let mut playhead = Playhead::at(Search::new(board, strategy));
    let mut lines = vec!["call 0".to_owned()];
    while !playhead.is_at_end(Direction::Forward) {
        playhead.advance(Direction::Forward, Detail { calls: true, refusals: false });
        let moment = playhead.moment();
        lines.push(match (moment.beat, moment.step) {
            (Beat::Call, _) => format!("call {}", moment.depth()),
            (Beat::Return, _) => format!("return {}", moment.innermost().found.unwrap()),
            (Beat::Step, Step::Place(queen)) => format!("put {} {}", queen.at.row, queen.at.column),
            (Beat::Step, Step::Lift(queen)) => format!("lift {} {}", queen.at.row, queen.at.column),
            _ => continue,
        });
    }
    lines.push(playhead.search().solutions().unwrap().to_string());
    lines
}

#[test]
#[ignore = "needs Python: .ci/run runs it"]
fn every_program_makes_the_calls_that_watch_shows() {
    let mut sample = sample();
    sample.retain(|board| board.size() <= 5);
    for strategy in Strategy::ALL {
        let programs: String =
            sample.iter().map(|board| Lang::En.program(board, strategy)).collect();
        let expected: Vec<_> = sample.iter().flat_map(|board| shown(board, strategy)).collect();
        assert!(python(&(SPY.to_owned() + &programs)).lines().eq(&expected), "{strategy:?}");
    }
}
