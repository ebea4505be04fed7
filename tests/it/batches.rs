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
fn commands_take_several_files() {
    let files = "../../assets/boards/sample-1.txt ../../assets/boards/sample-1.txt";
    assert_eq!(output(&format!("list {files} --format line")).lines().count(), 4);
    assert_eq!(output(&format!("explain {files} --format json")).lines().count(), 2);
    assert_eq!(output(&format!("trace {files} --limit 1")).lines().count(), 2);
    let reports = output(&format!("solve {files} --report"));
    assert_eq!(reports.matches(r#"sample-1.txt","index":1,"verdict":"solvable""#).count(), 2);
    assert_eq!(reports.matches(r#""solution":{"black":["#).count(), 2);
}

#[test]
fn an_unsolvable_board_is_named_by_its_file_and_its_place_there() {
    let (_, messages) = run(queens("solve order/five.in -").write_stdin(open_board(3)), 1);
    assert!(messages.starts_with("standard input: board 1: no solution"), "{messages}");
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

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_report_says_how_many_colours_were_placed() {
    for command in ["count", "solve", "count --estimate", "count --shard 1/2"] {
        for (mode, colours) in [("", 2), ("--colours 1", 1), ("--by-column", 1)] {
            let report = &objects(&output(&format!("{command} -n 5 {mode} --report")))[0];
            assert_eq!(report["colours"], colours, "{command} {mode}");
        }
    }
}

#[test]
fn a_report_of_a_shard_names_it() {
    let report = |number| objects(&output(&format!("count -n 9 --shard {number}/3 --report")));
    let reports = [1, 2, 3].map(report).concat();
    assert_eq!(reports.iter().map(|it| it["count"].as_i64().unwrap()).sum::<i64>(), 48_328);
    let second = &reports[1];
    assert_eq!(
        json!([second["verdict"], second["shard"], second["shards"]]),
        json!(["part", 2, 3])
    );
}

#[test]
fn an_estimate_is_a_number_and_its_report_has_a_range() {
    let estimate: f64 = output("count -n 12 --estimate").trim().parse().unwrap();
    let report = &objects(&output("count -n 12 --estimate --report"))[0];
    let figure = |key: &str| report[key].as_f64().unwrap();
    assert_eq!(figure("estimate"), estimate);
    assert!((figure("low")..figure("high")).contains(&76_261_328.0), "{report}");
    assert!(figure("high") < 1.5 * figure("low") && report["count"].is_null(), "{report}");
    assert!(output("count -n 17 --estimate").trim().parse::<u64>().is_ok());
    assert!(output("count -n 40 --colours 1 --estimate").trim().parse::<f64>().unwrap() > 1e30);
}

#[test]
fn an_estimate_is_exact_where_it_can_be_and_unknown_where_it_finds_nothing() {
    assert_eq!(output("count -n 6 --estimate"), "12\n");
    assert_eq!(output("count -n 3 --estimate"), "0\n");
    assert_eq!(output("count hard/corner-27.txt --estimate"), "0\n");
    let report = &objects(&output("count -n 6 --estimate --report"))[0];
    assert_eq!(json!([report["count"], report["low"], report["high"]]), json!([12, 12, 12]));
    let tight = crate::hard::with_a_corner(48, 22);
    assert_eq!(run(queens("count --estimate --colours 1").write_stdin(tight), 3).0, "unknown\n");
}

#[test]
fn json_says_which_board_it_is_about() {
    let places = |arguments: &str, boards: &str| -> Vec<Value> {
        let printed = run(queens(arguments).arg("--format=json").write_stdin(boards), 0).0;
        objects(&printed).iter().map(|it| json!([it["file"], it["index"]])).collect()
    };
    let two = [4, 5].map(open_board).concat();
    for command in ["explain", "solve", "list --limit 1"] {
        assert_eq!(places(command, &two), [json!(["-", 1]), json!(["-", 2])], "{command}");
    }
    assert_eq!(places("compare", &two)[3..5], [json!(["-", 1]), json!(["-", 2])]);
    assert_eq!(places("compare -n 4", "")[0], json!([null, 1]));
    assert_eq!(
        places("solve order/five.in order/five.in", ""),
        vec![json!(["order/five.in", 1]); 2]
    );
    for command in ["solve", "list --limit 1"] {
        assert_eq!(places(command, &open_board(4)), [json!(["-", 1])], "{command}");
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
