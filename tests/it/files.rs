//! Files as people really save them, files that must be refused, and files that we saved.

use queens::{Board, Mode, read_boards};

use crate::{case, output, queens, run};

fn names(folder: &str) -> Vec<String> {
    let mut names: Vec<_> = case(folder)
        .read_dir()
        .unwrap()
        .map(|file| file.unwrap().file_name().into_string().unwrap())
        .collect();
    names.sort();
    names
}

#[test]
fn every_spelling_is_the_same_board() {
    assert_eq!(names("spellings").len(), 22);
    for name in names("spellings") {
        for (colours, count) in [(1, "22\n"), (2, "132\n")] {
            assert_eq!(
                output(&format!("count spellings/{name} --colours {colours}")),
                count,
                "{name}"
            );
        }
    }
}

#[test]
fn every_bad_file_is_refused_with_its_name_line_and_cause() {
    let expected = [
        ("block-off-board.param", "line 2: block (8, 2) is off the board", "2 | letting blocks"),
        ("cut-short.txt", "line 6: the board is cut short", "6 | 1 1 1 1 1 1 0"),
        ("empty.txt", "there is no board", ""),
        ("huge-size.txt", "line 1: the size must be", "1 | 4000000000"),
        ("letter-for-digit.txt", "line 5: 'l' is not a square", "5 | 1 1 l"),
        ("negative-size.txt", "line 1: the size must be", "1 | -7"),
        ("not-square.txt", "line 5: the board is not square", "5 | ......#"),
        ("row-too-long.txt", "line 4: this row has 8 squares", "4 | 1 0 1"),
        ("row-too-short.txt", "line 4: this row has 6 squares", "4 | 1 0 1"),
        ("two.txt", "line 3: '2' is not a square", "3 | 1 1 1 2"),
    ];
    assert_eq!(names("bad"), expected.map(|(name, ..)| name));
    for (name, cause, line) in expected {
        for command in ["count", "list", "solve", "trace", "explain", ""] {
            let (answer, error) = run(&mut queens(&format!("{command} bad/{name}")), 2);
            assert!(
                answer.is_empty() && [name, cause, line].iter().all(|part| error.contains(part)),
                "{command}: {error}"
            );
        }
    }
}

#[test]
fn boards_before_a_bad_one_are_answered() {
    let (answers, error) = run(queens("count").write_stdin("1\n1\n0\n2\n1 1\n1 7\n"), 2);
    assert_eq!(answers, "0\n1\n");
    assert!(error.contains("standard input: board 3, line 6"), "{error}");
}

#[test]
fn what_is_not_a_board_file_is_refused() {
    assert!(run(&mut queens("count bad"), 2).1.contains("folder"));
    assert!(run(queens("count").arg(crate::QUEENS), 2).1.contains("binary"));
    assert!(run(&mut queens("count no\x1b[2Jfile"), 2).1.contains(r"no\u{1b}[2Jfile"));
}

#[test]
fn a_hundred_thousand_boards_are_fine() {
    assert_eq!(
        run(queens("count").write_stdin("2\n1 1\n1 0\n".repeat(100_000)), 0).0.len(),
        200_000
    );
}

/// These files were saved by a release. They must open in every later one: never edit them.
#[test]
fn every_saved_form_still_opens() {
    let board = |rows: &str, mode| rows.parse::<Board>().unwrap().with_mode(mode);
    let plain = board(".#../..../..../....", Mode::TwoColours);
    let pinned = board("B#../..W./..../....", Mode::TwoColours);
    for (text, boards) in [
        (include_str!("../saved/judge.txt"), vec![plain.clone()]),
        (include_str!("../saved/format-1-two-colours.txt"), vec![pinned.clone()]),
        (
            include_str!("../saved/format-1-one-colour.txt"),
            vec![pinned.clone().with_mode(Mode::OneColour)],
        ),
        (
            include_str!("../saved/format-1-by-column.txt"),
            vec![pinned.clone().with_mode(Mode::ByColumn)],
        ),
        (
            include_str!("../saved/format-1-several.txt"),
            vec![pinned, Board::open(0).unwrap(), plain],
        ),
    ] {
        assert_eq!(read_boards(text.as_bytes()).collect::<Result<Vec<_>, _>>().unwrap(), boards);
    }
}

#[test]
fn what_people_post_is_read_or_refused_by_name() {
    let table = crate::case_text("posted/expected.tsv");
    assert_eq!(table.lines().count(), names("posted").len());
    for row in table.lines().skip(1) {
        let [name, options, prints, or_else] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let mut command = queens(&format!("count posted/{name} {options}"));
        let Some(causes) = causes_of_refusal(name) else {
            let (answers, remarks) = run(&mut command, 0);
            assert_eq!(
                (answers.replace('\n', " ").trim(), remarks.as_str()),
                (prints, ""),
                "{name}"
            );
            continue;
        };
        assert!(or_else.starts_with("refused"), "{name}");
        let (answers, error) = run(&mut command, 2);
        assert!(answers.is_empty() || name == "unknown-between.txt", "{name}");
        assert!(causes.iter().all(|cause| error.contains(cause)), "{error}");
        assert!(error.contains(", line "), "{error}");
        let error = run(command.args(["--lang", "zh"]), 2).1;
        assert!(error.contains('行') && !error.contains(", line "), "{error}");
    }
}

fn causes_of_refusal(name: &str) -> Option<&'static [&'static str]> {
    Some(match name {
        "hash-comment.txt" => &["comment lines", "`#`"],
        "slash-comment.txt" => &["comment lines", "`//`"],
        "utf16-no-mark.txt" => &["save it as UTF-8"],
        "size.dzn" => &["-n 6"],
        "fen.txt" => &["FEN"],
        "named-coordinates.json" | "algebraic.txt" | "pins-list.txt" | "holes-list.txt" => {
            &["list of coordinates"]
        }
        "number-title.txt" => &["line 1:", "a title or a solution"],
        "classic-stars.txt" => &["--colours 1", "--colours 2"],
        "stars-are-open.txt" => &["--invert", "--from picture"],
        "zeros-and-a-queen.txt" => &["--from queens", "--from grid"],
        "named-blocked.txt" => &["--invert", "--from grid"],
        "unknown-between.txt" => &["line 7:", "'@'"],
        _ => return None,
    })
}

#[test]
fn our_own_solutions_read_back_as_right() {
    for (size, colours) in [(4, 2), (5, 2), (7, 2), (6, 1), (8, 1)] {
        for format in ["board", "line", "json", "matrix"] {
            let listed = output(&format!("list -n {size} --colours {colours} --format {format}"));
            let from = if (format, colours) == ("matrix", 1) { "--from queens" } else { "" };
            let counts =
                run(queens(&format!("count --colours {colours} {from}")).write_stdin(listed), 0).0;
            let solutions =
                output(&format!("count -n {size} --colours {colours}")).trim().parse().unwrap();
            assert_eq!(counts, "1\n".repeat(solutions), "{size} {format}");
        }
    }
}

#[test]
fn from_takes_the_place_of_recognition() {
    assert_eq!(run(queens("count --from judge").write_stdin("1 1\n1 0\n"), 0).0, "0\n0\n");
    assert!(run(&mut queens("count spellings/judge.txt --from picture"), 2).1.contains("--from"));
    assert!(run(&mut queens("count posted/sizes.txt"), 2).1.contains("--from sizes"));
    assert_eq!(output("count posted/sizes.txt --from sizes"), "10\n92\n4\n");
}
