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
        [("#", '#'), ("B", 'B'), ("W", 'W')].iter().find(|it| it.1 == sign).map_or(empty, |it| it.0)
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
        // With no size, a single 1 in each row could be a queen.
        let board = without_pins(board).with([0, 1].map(|it| Position::new(2, it)), Square::Open);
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
    (boards(4..=12), signs, any::<bool>()).prop_map(|(board, (empty, between), has_size)| {
        // A spreadsheet with nothing in it is no board.
        let board = board
            .with([Position::new(1, 1), Position::new(2, 3)], Square::Blocked)
            .with_mode(Mode::TwoColours);
        let size = if has_size { format!("{}\n", board.size()) } else { String::new() };
        Written { text: size + &drawn(&board, empty, between), board, format: InputFormat::Picture }
    })
}

fn as_we_save_it() -> impl Strategy<Value = Written> {
    let marked =
        boards(1..=12).prop_map(|board| board.with([Position::new(1, 1)], Square::Blocked));
    marked.prop_map(|board| Written {
        text: picture_with_header(&board),
        board,
        format: InputFormat::Picture,
    })
}

fn as_columns() -> impl Strategy<Value = Written> {
    let columns = (4..=12usize).prop_flat_map(|size| Just(Vec::from_iter(0..size)).prop_shuffle());
    let columns = columns.prop_filter("they would be labels", |columns| !columns.is_sorted());
    (columns, 0..2usize, select(vec![["", " ", ""], ["[", ", ", "]"]])).prop_map(
        |(columns, first, [open, between, close])| {
            let queens =
                columns.iter().enumerate().map(|(row, &column)| Position::new(row, column));
            let board = Board::open(columns.len())
                .unwrap()
                .with(queens, Square::Pinned(Colour::Black))
                .with_mode(Mode::OneColour);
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
        let board = without_pins(board).with_mode(Mode::OneColour);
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
    let found: Result<Vec<_>, _> =
        Reading { format, ..Reading::default() }.boards(text.as_bytes()).collect();
    let found = found.map_err(|error| TestCaseError::fail(format!("{text}\n{error}")))?;
    prop_assert_eq!(found.len(), parts.len(), "{}", text);
    prop_assert!(found.iter().eq(parts.iter().map(|part| &part.board)), "{}", text);
    Ok(())
}

fn in_lines() -> impl Strategy<Value = Written> {
    prop_oneof![3 => in_digits(), 3 => as_a_picture(), 1 => as_we_save_it(), 1 => as_columns()]
}

/// Titles, prose and code, of which there is always enough to divide two boards.
fn surroundings() -> impl Strategy<Value = String> {
    let pieces = vec![
        "Q1",
        "#2",
        "3)",
        "(4)",
        "1.",
        "B.",
        "Box",
        "## Box",
        "**Output**:",
        "Case 2:",
        "n = 8",
        "Page 1/10",
        "2026/12/31",
        "## 样例",
        "Expected:\n0\nNext",
        "答案\n3252\n样例",
        "% 100%* sure",
        "```text",
        "==========",
        "Some more\n...\nand so on",
        "Blocked at (0, 1) and (2, 3)",
        "#include <stdio.h>\nint a[20][20] = {{0}};",
        "int d[4][2] = {{0,1},{1,0},{0,-1},{-1,0}};",
        "int main()\n{\n\tx++;\n\tb++;\n\tif (a[i][j] == 1) {\n\t\tputs(\".\");\n\t}\n}",
        "board = [[0] * n for _ in range(n)]\ninit = 0",
    ];
    let chosen = prop::sample::subsequence(pieces, 0..3).prop_shuffle();
    (chosen, select(vec!["\n", "\n\n"])).prop_map(|(pieces, end)| {
        format!("\n{}", pieces.iter().map(|piece| format!("{piece}{end}")).collect::<String>())
    })
}

const DAMAGES: usize = 7;

fn damaged(text: &str, damage: usize, place: prop::sample::Index) -> String {
    let mut lines: Vec<String> = text.lines().map(String::from).collect();
    let at = place.index(lines.len());
    let before_each = |mark: &str| text.lines().map(|line| format!("{mark}{line}\n")).collect();
    match damage {
        0 => return text.replace(['#', '0'], "@").replace(['.', '1'], "^"),
        1 => return text.replace(['#', '0'], "■"),
        2 => return before_each("// "),
        3 => return before_each("Row: "),
        4 if lines.len() > 1 => drop(lines.remove(at)),
        5 if lines[at].len() > 2 => drop(lines[at].pop()),
        _ => lines[at] = lines[at].replacen(['1', '.'], "l", 1),
    }
    lines.join("\n")
}

proptest! {
    #![proptest_config(seeded(4000))]

    #[test]
    fn each_parser_reads_back_what_was_written(written in prop_oneof![3 => in_lines(), 1 => (0..3usize).prop_flat_map(for_csplib)]) {
        let parts = [written];
        check(&parts, "", None)?;
        check(&parts, "", Some(parts[0].format))?;
    }

    #[test]
    fn as_many_boards_are_read_as_were_written(
        parts in prop::collection::vec((in_lines(), surroundings()), 1..6),
        end in surroundings(),
        total in select(vec!["", "0\n", "\n92\n", "Total: 4\n"]),
    ) {
        let text: String = parts.iter().map(|(part, above)| format!("{above}{}\n", part.text)).collect();
        let text = text + &end + total;
        let boards: Vec<_> = parts.into_iter().map(|(part, _)| part.board).collect();
        prop_assert_eq!(read(&text).map_err(|error| error.to_string()), Ok(boards), "{}", text);
    }

    /// The damaged board may be read, as when a picture has lost only its size.
    #[test]
    fn without_an_error_no_board_is_left_out(
        parts in prop::collection::vec((in_lines(), surroundings()), 2..5),
        chosen: prop::sample::Index,
        damage in 0..DAMAGES,
        place: prop::sample::Index,
    ) {
        let chosen = chosen.index(parts.len());
        let Written { board, format, text } = &parts[chosen].0;
        let is_in_rows = (board.size()..=board.size() + 2).contains(&text.lines().count());
        let looks_like_a_board = is_in_rows || (damage > 1 && text.lines().count() == 1);
        let has_blank_cells = text.contains(",,") || text.contains("\t\t");
        if board.size() < 4 || (has_blank_cells && matches!(damage, 2 | 3)) || *format == InputFormat::Columns || !looks_like_a_board {
            return Ok(());
        }
        let text_of = |(index, (part, above)): (usize, &(Written, String))| {
            let text = if index == chosen { damaged(&part.text, damage, place) } else { part.text.clone() };
            format!("{above}{text}\n")
        };
        let text: String = parts.iter().enumerate().map(text_of).collect();
        if let Ok(boards) = read(&text) {
            prop_assert_eq!(boards.len(), parts.len(), "{}", text);
        }
    }

    #[test]
    fn csplibs_boards_follow_one_another(parts in (0..3usize).prop_flat_map(|way| prop::collection::vec(for_csplib(way), 1..4))) {
        check(&parts, "", None)?;
    }

    #[test]
    fn sizes_are_open_boards(sizes in prop::collection::vec(1..=64usize, 1..9)) {
        let open = |&size: &usize| Written { text: size.to_string(), board: Board::open(size).unwrap().with_mode(Mode::OneColour), format: InputFormat::Sizes };
        check(&sizes.iter().map(open).collect::<Vec<_>>(), "", Some(InputFormat::Sizes))?;
    }
}
