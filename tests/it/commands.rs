//! Each command against known answers.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::{QUEENS, case_text, output, queens, run};

#[test]
fn counts_of_the_known_boards() {
    assert_eq!(
        run(queens("").write_stdin(case_text("counts/boards.in")), 0).0,
        case_text("counts/two-colours.out")
    );
    assert_eq!(output("count counts/boards.in --colors 1"), case_text("counts/one-colour.out"));
    assert_eq!(
        output("count bench/blocked-15.txt order/five.in --colours 1 --threads 3"),
        "173991\n6\n"
    );
    let rows = |name| {
        case_text(name)
            .lines()
            .skip(1)
            .map(|row| row.split('\t').map(str::to_owned).collect())
            .collect::<Vec<Vec<_>>>()
    };
    for row in rows("counts/pinned.tsv") {
        assert_eq!(output(&format!("count --board {}", row[0])).trim(), row[1]);
        assert_eq!(output(&format!("count --board {} --colours 1", row[0])).trim(), row[2]);
    }
    for row in &rows("counts/open-boards.tsv")[..13] {
        assert_eq!(output(&format!("count -n {} --colours 1", row[0])).trim(), row[1]);
        assert_eq!(output(&format!("count -n {}", row[0])).trim(), row[2]);
    }
    assert_eq!(
        output("count --preset nauck")
            + &output("count --board ****/****/****/**** --invert --colours 2"),
        "2\n2\n"
    );
}

#[test]
fn lists_and_traces_in_the_textbook_order() {
    for (arguments, expected) in [
        ("list -n 7 --format line", "list-open-7"),
        ("list order/five.in --format line", "list-five"),
        ("list -n 4 --by-column --limit 1 --format matrix", "first-by-column-4"),
        ("trace -n 4", "trace-open-4"),
        ("trace -n 4 --by-column", "trace-by-column-4"),
        ("trace order/five.in", "trace-five"),
        ("trace order/pinned.in", "trace-pinned"),
    ] {
        assert_eq!(output(arguments), case_text(&format!("order/{expected}.out")), "{arguments}");
    }
    assert_eq!(output("trace -n 64 --limit 2"), "place black 0 0\nrefuse white 0 0 taken\n");
}

#[test]
fn each_format_of_a_solution() {
    assert_eq!(
        output("list --board #.../..../..../...."),
        "#BW.\nW..B\nB..W\n.WB.\n\n#WB.\nB..W\nW..B\n.BW.\n"
    );
    assert_eq!(output("list -n 4 --colours 1 --limit 1"), ".Q..\n...Q\nQ...\n..Q.\n");
    assert_eq!(
        output("list -n 4 --skip 1 --format json"),
        "{\"number\":2,\"black\":[2,0,3,1],\"white\":[1,3,0,2],\"file\":null,\"index\":1}\n"
    );
    assert_eq!(
        output("list -n 4 --limit 1 --format matrix"),
        " 0  1  2  0 \n 2  0  0  1 \n 1  0  0  2 \n 0  2  1  0 \n"
    );
    assert_eq!(
        output("list -n 12 --colours 1 --limit 1 --format line"),
        "0 2 4 7 9 11 5 10 1 6 8 3\n"
    );
    assert_eq!(
        output("solve -n 1 --colours 1 --format json"),
        "{\"number\":null,\"black\":[0],\"file\":null,\"index\":1}\n"
    );
    assert_eq!(output("list -n 4 --skip 2") + &output("list -n 4 --limit 0"), "");
}

#[test]
fn the_last_solution_by_number_mirrors_the_first() {
    let columns = |line: String| {
        line.split_whitespace().filter_map(|word| word.parse::<u8>().ok()).collect::<Vec<u8>>()
    };
    let first = columns(output("list -n 12 --limit 1 --format line"));
    let last = columns(output("list -n 12 --skip 76261327 --format line"));
    assert_eq!(last, first.iter().map(|column| 11 - column).collect::<Vec<_>>());
}

#[test]
fn solve_gives_one_solution_or_status_1() {
    let picture = output("solve -n 64");
    assert_eq!(run(queens("count").write_stdin(picture), 0).0, "1\n");
    assert_eq!(
        run(&mut queens("solve --preset sample-2"), 1),
        (String::new(), "board 1: no solution\n".into())
    );
}

#[test]
fn explain_gives_the_cause_the_repair_and_the_heat() {
    let explain = |board: &str| {
        serde_json::from_str::<Value>(&output(&format!("explain --format json {board}"))).unwrap()
    };
    let heat = [[0, 2, 2, 0], [2, 0, 0, 2], [2, 0, 0, 2], [0, 2, 2, 0]];
    assert_eq!(
        explain("-n 4"),
        json!({"count": 2, "cause": null, "unblock": [], "heat": heat, "difficulty": null, "file": null, "index": 1})
    );
    for (board, cause, unblock) in [
        ("-n 3", "size", json!([])),
        ("--board B..B/..../..../....", "pins", json!([])),
        ("--board ..../.###/..../....", "line", json!([[1, 3]])),
        ("--board .##./..../..../....", "none", json!([[0, 1], [0, 2]])),
        ("--preset sample-2", "single", json!([[0, 1]])),
        ("--preset overlap", "overlap", json!([[3, 6]])),
    ] {
        let answer = explain(board);
        assert_eq!(
            (&answer["count"], &answer["cause"], &answer["unblock"]),
            (&json!(0), &json!(cause), &unblock)
        );
    }
    assert!(output("explain --preset sample-2").contains("Open (0, 1) for 2 solutions."));
    assert!(run(&mut queens("explain --preset sample-2 --lang zh"), 0).0.contains("黑皇后"));
}

#[test]
fn a_seed_gives_the_same_boards_for_good() {
    assert_eq!(
        output("generate -n 4 --blocked 25 --seed 1 --boards 2"),
        include_str!("../saved/generated.txt")
    );
    assert_eq!(
        output("generate -n 7 --unique --seed 3"),
        include_str!("../../assets/boards/puzzle.txt")
    );
    assert_eq!(
        run(queens("count").write_stdin(output("generate -n 9 --unique --boards 3 --seed 8")), 0).0,
        "2\n2\n2\n"
    );
    assert!(run(&mut queens("generate -n 3 --unique"), 2).1.contains("no 3x3 board"));
}

#[test]
fn each_board_is_answered_as_its_last_line_is_read() {
    let mut child =
        Command::new(QUEENS).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let mut keyboard = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    for (board, answer) in
        [("4\n1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n", "2"), ("1\r0\r", "0"), ("\n1\n1\n", "0")]
    {
        keyboard.write_all(board.as_bytes()).unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), answer);
    }
    drop(keyboard);
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    for arguments in ["list -n 14", "trace -n 14", "generate --boards 99999999", "completions bash"]
    {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ended =
            Command::new(QUEENS).args(arguments.split(' ')).stdout(writer).output().unwrap();
        assert!(ended.status.success() && ended.stderr.is_empty(), "{arguments}: {ended:?}");
    }
}

#[test]
fn help_completions_and_bad_usage() {
    assert!(
        output("--help").contains("Examples:") && output("completions zsh").contains("--by-column")
    );
    for arguments in [
        "count -n 65",
        "count -n 0",
        "count -n 4 --preset moat",
        "count order/five.in -n 4",
        "-n 4 count",
        "count -n 4 --by-column --colours 2",
        "check",
        "count -n \x1b[2J",
        "order/five.in",
    ] {
        let (answer, error) = run(&mut queens(arguments), 2);
        assert!(
            answer.is_empty() && !error.is_empty() && !error.contains('\x1b'),
            "{arguments}: {error}"
        );
    }
}

#[test]
fn completions_are_mended_for_each_shell() {
    let zsh = output("completions zsh");
    assert!(zsh.contains("case $line[1] in") && !zsh.contains("$line[2]"));
    assert!(
        zsh.contains("{_queens_commands; _files}")
            && zsh.matches("'::file -- A board file to open").count() == 0
    );
    assert!(zsh.contains("'*:files") && !zsh.contains("'*::files"));
    assert!(output("completions fish").contains("or return 0"));
    assert!(output("completions elvish").contains("edit:complete-filename"));
    let powershell = output("completions powershell --lang zh");
    assert!(powershell.is_ascii() && powershell.contains(&format!("[char]{}", u32::from('解'))));
}

#[test]
fn distinct_solutions() {
    // The one-colour counts are OEIS A002562.
    let one_colour = [(1, 1), (4, 1), (5, 2), (8, 12), (12, 1787), (13, 9233)]
        .map(|(size, classes)| (size, 1, classes));
    let two_colours =
        [(4, 1), (5, 3), (6, 3), (7, 33), (8, 223)].map(|(size, classes)| (size, 2, classes));
    for (size, colours, classes) in one_colour.into_iter().chain(two_colours) {
        let board = format!("-n {size} --colours {colours} --distinct");
        assert_eq!(output(&format!("count {board}")), format!("{classes}\n"));
        assert_eq!(output(&format!("list {board} --format line")).lines().count(), classes);
    }
    let second = output("list -n 5 --colours 1 --distinct --skip 1 --limit 1 --format json");
    assert_eq!(second, "{\"number\":4,\"black\":[1,4,2,0,3],\"file\":null,\"index\":1}\n");
}

#[test]
fn solutions_in_any_order_do_not_repeat() {
    let listed = output("list -n 56 --any-order --limit 200 --format json");
    assert_eq!(listed.lines().collect::<std::collections::HashSet<_>>().len(), 200);
    assert!(listed.starts_with(r#"{"number":null,"black":["#));
    assert_eq!(output("list -n 8 --any-order --distinct --format line").lines().count(), 223);
}

#[test]
fn explain_names_and_draws_clashing_pins_whatever_the_cause() {
    let text = output("explain --board B../.../..B");
    assert!(
        text.contains(
            "The pins on (0, 0) and (2, 2) attack each other.\n [B] .  .\n  .  \\  .\n  .  . [B]\n"
        ),
        "{text}"
    );
}

#[test]
fn generated_pictures_keep_their_mode_and_the_judge_format_says_that_it_does_not() {
    let puzzles = "generate -n 6 --unique --colours 1 --boards 3 --seed 1";
    let (pictures, message) = run(&mut queens(&format!("{puzzles} --format picture")), 0);
    assert_eq!(
        (run(queens("count").write_stdin(pictures), 0).0.as_str(), message.as_str()),
        ("1\n1\n1\n", "")
    );
    assert!(run(&mut queens(puzzles), 0).1.contains("--colours 1"));
}

#[test]
fn puzzles_never_repeat_and_can_be_graded() {
    let puzzles = |more| {
        let text = output(&format!("generate -n 6 --unique --boards 40 --seed 1 {more}"));
        (
            text.split("6\n").skip(1).map(str::to_owned).collect::<std::collections::BTreeSet<_>>(),
            text,
        )
    };
    let (plain, _) = puzzles("");
    let (graded, text) = puzzles("--graded");
    assert!(plain.len() == 40 && plain == graded);
    let efforts = run(queens("compare --format json").write_stdin(text), 0).0;
    let placed =
        |line: &str| serde_json::from_str::<serde_json::Value>(line).unwrap()["placed"].as_u64();
    let placed: Vec<_> =
        efforts.lines().filter(|line| line.contains("fewest")).map(placed).collect();
    assert!(placed.is_sorted() && placed[0] < placed[39]);

    let (only, message) = run(&mut queens("generate -n 4 --unique --boards 2"), 2);
    assert!(only.lines().count() == 5 && message.contains("only 1 different"));
}

#[test]
fn help_shows_only_the_options_that_matter_but_all_are_accepted() {
    let help = output("trace --help");
    assert!(
        help.contains("--by-column") && !help.contains("--threads") && !help.contains("--ascii")
    );
    assert!(output("--help").contains("--ascii"));
    assert!(!output("check --help").contains("header"));
    assert_eq!(output("count -n 8 --colors 1 --lang zh"), "92\n");
    assert_eq!(output("count -n 8 --ascii --by-column"), "92\n");
}
