//! Each parser reads back what a writer of its format wrote, alone and among other formats.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::board::{Colour, Mode, Position, Square};
use crate::format::{judge, picture_with_header};
use crate::solver::testing::{boards, seeded};

/// A text, the board that it stands for, and the `--from` that names its format.
#[derive(Clone, Debug)]
struct Written {
    text: String,
    board: Board,
    format: InputFormat,
}

fn rows(board: &Board, sign: impl Fn(char) -> &'static str, between: &str) -> Vec<String> {
    let row = |row: &str| row.chars().map(&sign).collect::<Vec<_>>().join(between);
    board.to_string().lines().map(row).collect()
}

fn digits(board: &Board, between: &str) -> Vec<String> {
    rows(board, |sign| if sign == '.' { "1" } else { "0" }, between)
}

fn drawn(board: &Board, empty: &'static str, between: &str) -> String {
    let sign = |sign| {
        [("#", '#'), ("Q", 'B'), ("W", 'W')].iter().find(|it| it.1 == sign).map_or(empty, |it| it.0)
    };
    rows(board, sign, between).join("\n")
}

fn blocks(board: &Board, pair: impl Fn(usize, usize) -> String) -> String {
    board.all(Square::Blocked).map(|at| pair(at.row + 1, at.column + 1)).collect()
}

fn without_pins(board: Board) -> Board {
    board
        .map(|_, square| if square == Square::Blocked { square } else { Square::Open })
        .with_mode(Mode::TwoColours)
}

fn in_digits() -> impl Strategy<Value = Written> {
    (boards(3..=12), 0..8).prop_map(|(board, way)| {
        let board = without_pins(board);
        let size = board.size();
        let (format, text) = match way {
            0 => (InputFormat::Judge, judge(&board)),
            1 => (InputFormat::Judge, format!("{size} {}", digits(&board, " ").join(" "))),
            2 => (InputFormat::Judge, format!("{size}\n{}", digits(&board, "\n").join("\n"))),
            3 => (InputFormat::Grid, digits(&board, "").join("\n")),
            4 => (InputFormat::Grid, digits(&board, ",").join("\n")),
            5 => (InputFormat::Grid, format!("[[{}]]", digits(&board, ", ").join("],\n ["))),
            6 => {
                (InputFormat::Grid, format!("open = [| {} |];", digits(&board, ", ").join("\n | ")))
            }
            _ => (InputFormat::Grid, format!("| {} |", digits(&board, " | ").join(" |\n| "))),
        };
        Written { text, board, format }
    })
}

fn as_a_picture() -> impl Strategy<Value = Written> {
    let signs = select(vec![
        (".", ""),
        (".", " "),
        ("-", ""),
        ("_", " "),
        ("o", ""),
        ("+", " "),
        ("", ","),
        ("", "\t"),
    ]);
    (boards(3..=12), signs, any::<bool>()).prop_map(|(board, (empty, between), has_size)| {
        // A spreadsheet with nothing in it is no board.
        let board = board.with([Position::new(1, 1)], Square::Blocked).with_mode(Mode::TwoColours);
        let size = if has_size { format!("{}\n", board.size()) } else { String::new() };
        Written { text: size + &drawn(&board, empty, between), board, format: InputFormat::Picture }
    })
}

fn as_we_save_it() -> impl Strategy<Value = Written> {
    boards(1..=12).prop_map(|board| Written {
        text: picture_with_header(&board),
        board,
        format: InputFormat::Picture,
    })
}

fn as_columns() -> impl Strategy<Value = Written> {
    let columns = (4..=12usize).prop_flat_map(|size| Just(Vec::from_iter(0..size)).prop_shuffle());
    (columns, 0..2usize, select(vec![["", " ", ""], ["[", ", ", "]"]])).prop_map(
        |(columns, first, [open, between, close])| {
            let queens =
                columns.iter().enumerate().map(|(row, &column)| Position::new(row, column));
            let board =
                Board::open(columns.len()).unwrap().with(queens, Square::Pinned(Colour::Black));
            let numbers: Vec<_> =
                columns.iter().map(|column| (column + first).to_string()).collect();
            Written {
                text: format!("{open}{}{close}", numbers.join(between)),
                board,
                format: InputFormat::Columns,
            }
        },
    )
}

fn for_csplib(way: usize) -> impl Strategy<Value = Written> {
    boards(1..=12).prop_map(move |board| {
        let board = without_pins(board);
        let size = board.size();
        let text = match way {
            0 => format!(
                "num(1..{size}).\n{}",
                blocks(&board, |row, column| format!("block({row},{column}).\n"))
            ),
            1 => format!(
                "letting n = {size}\nletting blocks = [{}]",
                blocks(&board, |row, column| format!("[{row},{column}],\n"))
            ),
            _ => format!(
                "n = {size};\nblocks = [| {}];",
                blocks(&board, |row, column| format!("{row}, {column} | "))
            ),
        };
        Written { text, board, format: InputFormat::Csplib }
    })
}

fn check(
    parts: &[Written],
    between: &str,
    format: Option<InputFormat>,
) -> Result<(), TestCaseError> {
    let text = parts.iter().map(|part| part.text.clone() + "\n").collect::<Vec<_>>().join(between);
    let found: Result<Vec<_>, _> = read_boards(text.as_bytes()).in_format(format).collect();
    let found = found.map_err(|error| TestCaseError::fail(format!("{text}\n{error}")))?;
    prop_assert_eq!(found.len(), parts.len(), "{}", text);
    prop_assert!(found.iter().eq(parts.iter().map(|part| &part.board)), "{}", text);
    Ok(())
}

fn in_lines() -> impl Strategy<Value = Written> {
    prop_oneof![3 => in_digits(), 3 => as_a_picture(), 1 => as_we_save_it(), 1 => as_columns()]
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn each_parser_reads_back_what_was_written(written in prop_oneof![3 => in_lines(), 1 => (0..3usize).prop_flat_map(for_csplib)]) {
        let parts = [written];
        check(&parts, "", None)?;
        check(&parts, "", Some(parts[0].format))?;
    }

    #[test]
    fn as_many_boards_are_read_as_were_written(
        parts in prop::collection::vec(in_lines(), 1..6),
        between in select(vec!["\n", "Next\n", "\nCase 2:\n\n", "## 样例\n", "\n% 100%* sure\n"]),
    ) {
        check(&parts, between, None)?;
    }

    #[test]
    fn csplibs_boards_follow_one_another(parts in (0..3usize).prop_flat_map(|way| prop::collection::vec(for_csplib(way), 1..4))) {
        check(&parts, "", None)?;
    }

    #[test]
    fn sizes_are_open_boards(sizes in prop::collection::vec(1..=64usize, 1..9)) {
        let open = |&size: &usize| Written { text: size.to_string(), board: Board::open(size).unwrap(), format: InputFormat::Sizes };
        check(&sizes.iter().map(open).collect::<Vec<_>>(), "", Some(InputFormat::Sizes))?;
    }
}
