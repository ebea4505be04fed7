//! Many boards, limits on time, and shards.

use serde_json::{Value, json};

use crate::{output, queens, run};

fn open_board(size: usize) -> String {
    format!("{size}\n{}", format!("{}\n", "1 ".repeat(size)).repeat(size))
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let boards = output("generate -n 9 --blocked 12.5 --boards 600 --seed 1");
    for command in ["count", "solve --colours 1 --format line"] {
        let answers = |threads| {
            queens(&format!("{command} --threads {threads}"))
                .write_stdin(boards.clone())
                .output()
                .unwrap()
        };
        assert!(answers(1).stdout.len() > 600);
        assert_eq!(answers(1), answers(5));
    }
}

#[test]
fn a_board_out_of_time_is_unknown_and_the_rest_are_answered() {
    let boards = [4, 30, 3].map(open_board).concat();
    assert_eq!(
        run(queens("count --time-limit 1").write_stdin(boards.clone()), 3).0,
        "2\nunknown\n0\n"
    );
    let reports = run(queens("count --time-limit 1 --report").write_stdin(boards), 3).0;
    let summary = |line: &str| {
        let report: Value = serde_json::from_str(line).unwrap();
        assert!(report["seconds"].is_number());
        json!([report["file"], report["index"], report["verdict"], report["count"]])
    };
    let expected = [
        json!(["-", 1, "solvable", 2]),
        json!(["-", 2, "unknown", null]),
        json!(["-", 3, "unsolvable", 0]),
    ];
    assert_eq!(reports.lines().map(summary).collect::<Vec<_>>(), expected);
    assert_eq!(run(&mut queens("solve -n 64 --time-limit 1e-9"), 3).0, "unknown\n");
}

#[test]
fn solve_and_list_take_several_files() {
    let files = "../../assets/boards/sample-1.txt ../../assets/boards/sample-1.txt";
    assert_eq!(output(&format!("list {files} --format line")).lines().count(), 4);
    let reports = output(&format!("solve {files} --report"));
    assert_eq!(reports.matches(r#"sample-1.txt","index":1,"verdict":"solvable""#).count(), 2);
    assert_eq!(reports.matches(r#""solution":{"black":["#).count(), 2);
}

#[test]
fn shards_sum_to_the_count() {
    let part =
        |number| output(&format!("count -n 12 --shard {number}/5")).trim().parse::<i128>().unwrap();
    assert_eq!((1..=5).map(part).sum::<i128>(), 76_261_328);
    for bad in ["0/5", "6/5", "1/0", "3"] {
        assert!(
            run(&mut queens(&format!("count -n 4 --shard {bad}")), 2).1.contains("from 1 to N")
        );
    }
}

#[test]
fn generate_takes_fractions_and_pins() {
    assert_eq!(output("generate -n 20 --blocked 0.75 --format picture").matches('#').count(), 3);
    for pins in [5, 30] {
        let board =
            output(&format!("generate -n 30 --blocked 0 --pins {pins} --colours 1 --seed 1"));
        assert_eq!(board.matches('Q').count(), pins);
        run(queens("solve").write_stdin(board), 0);
    }
    assert!(run(&mut queens("generate -n 3 --pins 3"), 2).1.contains("do not fit"));
    assert!(run(&mut queens("generate --pins 3 --format judge"), 2).1.contains("picture"));
}
