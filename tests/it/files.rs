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
        assert_eq!(output(&format!("count spellings/{name}")), "132\n", "{name}");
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
        let causes = ["FEN", "list of coordinates", "-n 6", "comment lines", "#", "UTF-8"];
        match causes.into_iter().find(|cause| or_else.contains(cause)) {
            None => assert_eq!(run(&mut command, 0).0.replace('\n', " ").trim(), prints, "{name}"),
            Some(cause) => {
                let (answer, error) = run(&mut command, 2);
                assert!(
                    answer.is_empty() && error.contains(cause) && error.contains(", line "),
                    "{error}"
                );
            }
        }
    }
}

#[test]
fn what_is_skipped_or_has_two_readings_is_named_on_standard_error() {
    for (name, remark) in [
        ("number-title.txt", "line 1 is skipped, as is any like it: this could be a title or a"),
        ("expected-zero.txt", "line 7 is skipped"),
        ("columns-and-total.txt", "line 4 is skipped"),
        ("star-queens.txt", "read as a block; if * is a queen, add --from queens"),
        ("asp-two-boards.lp", "line 4 gives the size again"),
    ] {
        let command = format!("count posted/{name} --colours 1");
        let error = run(&mut queens(&command), 0).1;
        assert!(error.lines().count() == 1 && error.contains(remark), "{error}");
        let error = run(&mut queens(&format!("{command} --lang zh")), 0).1;
        assert!(error.contains('行') && !error.contains("line"), "{error}");
    }
    let error = run(&mut queens("count posted/sizes.txt"), 2).1;
    assert!(error.contains("--from sizes"), "{error}");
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
fn a_doubtful_reading_is_kept_and_noted_once() {
    let counted = |arguments: &str| run(&mut queens(&format!("count {arguments}")), 0);
    for (name, option) in [
        ("posted/ones-are-queens.txt", "--from queens"),
        ("spellings/facts.lp", "--colours 1"),
        ("spellings/picture-stars.txt", "--colours 1"),
        ("posted/boxed-valid.txt", "--colours 1"),
    ] {
        let note = counted(name).1;
        assert!(note.lines().count() == 1 && note.contains(option), "{note}");
        assert_eq!(
            counted(&format!("{name} {option} --colours 1").replacen("--colours 1 --", "--", 1)).1,
            ""
        );
    }
    assert_eq!(counted("spellings/judge.txt").1, "");
    assert_eq!(run(queens("count --from judge").write_stdin("1 1\n1 0\n"), 0).0, "0\n0\n");
    assert!(run(&mut queens("count spellings/judge.txt --from picture"), 2).1.contains("--from"));
}
