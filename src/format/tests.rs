use std::io::{BufRead, BufReader};

use proptest::prelude::*;

use super::write::inline_picture;
use super::*;
use crate::board::{Board, Mode};
use crate::solver::testing::{boards, seeded};

fn read(bytes: impl AsRef<[u8]>) -> Result<Vec<Board>, ReadError> {
    read_boards(bytes.as_ref()).collect()
}

fn pictures(text: &str) -> Vec<String> {
    read(text)
        .unwrap_or_else(|error| panic!("{text:?}: {error}"))
        .iter()
        .map(inline_picture)
        .collect()
}

fn refusal(input: impl BufRead) -> String {
    read_boards(input).find_map(Result::err).expect("the input should be refused").to_string()
}

#[test]
fn spellings_of_one_board() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let mut spellings: Vec<Vec<u8>> = vec![
        utf16("\u{feff}标题\r\n3\r\n1 0 1\r\n1 1 1\r\n0 1 1", u16::to_be_bytes),
        utf16("3\n101\n111\n011\n", u16::to_le_bytes),
        b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb\n3\n\xa3\xb1 0 1\n1 1 1\n0 1 1\n".into(),
        b"3\n1\xa00\xa01\n1\xa01\xa01\n0\xa01\xa01\n\x1a".into(),
    ];
    spellings.extend(
        [
            "3\r1 0 1\r1 1 1\r0 1 1\r",
            "3\n1\n0\n1\n1\n1\n1\n0\n1\n1\n",
            "3\n1 0 1 1 1 1\n0 1 1\n",
            "3 1 0\n1 1 1 1 0\n1 1\n",
            "## 输入\n```text\n3\n1 0 1\n1 1 1\n0 1 1\n```\nThat is all.\n",
            "**Sample**\n3\n```\n.#.\n...\n#..\n```\n",
            "sep=;\n\"3\";;\n\"1\";\"0\";\"1\";\n1;1;1;\n0;1;1;\n;;\n",
            "3.0\n1.0,0.0,1.0\n1.0,1.0,1.0\n0.0,1.0,1.0\n",
            "1,0;0,0;1,0\n1,0;1,0;1,0\n0,0;1,0;1,0\n",
            "1.00e+00 0.00e+00 1E+00\n1 1 1\n0 1 1\n",
            "| 1 | 0 | 1 |\n|---|---|---|\n| 1 | 1 | 1 |\n| 0 | 1 | 1 |\n",
            "１，０，１\n１，１，１\n\u{200b}０，１，１\n",
            "[\n  [\n 1,\n 0,\n 1\n ],\n [1, 1, 1],\n [0, 1, 1]\n]\n",
            "[[1. 0. 1.]\n [1. 1. 1.]\n [0. 1. 1.]]\n",
            "[1, 0, 1]\n[1, 1, 1]\n[0, 1, 1]\n",
            "int a[3][3] = {{1,0,1},{1,1,1},{0,1,1}};\n",
            "{\"board\": [\".#.\", \"...\", \"#..\"]}\n",
            "3\n[[1,0,1],[1,1,1],[0,1,1]]\n",
            "3/.x./.../*..",
            "/* notes\n3\n1 0 1\n1 1 1\n0 1 1*/\n",
            "/**\n * 3\n * 1 0 1\n * 1 1 1\n * 0 1 1\n */\n",
            "[\".#.\", // top\n \"...\",\n \"#..\"]\n",
            "%* block(2,2).\nblock(3,3). *% num(1..3).\nblock(1,2). %* why *% block(3,1).\n",
            "n = 3;\nblocks = [[1,2],[3,1]];\n",
            "n = 3\n1 0 1\n1 1 1\n0 1 1\n",
            "{\"n\": 3, \"board\": [[1,0,1],[1,1,1],[0,1,1]], \"id\": 7}",
            "例 1.\n3\n101\n111\n011\n样例输出\n0\n",
            "Ex 1\n101\n111\n011\nSample Output\n```\n132\n```\n",
            "language ESSENCE' 1.0\n$ note\nletting blocks be [[1,2],[3,1]]\nletting n be 3\n",
            "block(1,2). % one\nblock(3,1).\nnum(1). num(3). num(2).\n",
            "#const n=3.\nnum(1..n).\nblock(1,2).block(3,1).\n",
        ]
        .map(Vec::from),
    );
    for spelling in spellings {
        let text = String::from_utf8_lossy(&spelling);
        let boards = read(&spelling).unwrap_or_else(|error| panic!("{text:?}: {error}"));
        assert_eq!(
            boards.iter().map(inline_picture).collect::<Vec<_>>(),
            [".#./.../#.."],
            "{text:?}"
        );
    }
}

#[test]
fn competing_readings() {
    assert_eq!(
        pictures("n = 3\nnumdiags = 2\ndiags = [[1, 1], [4, 0], [2, 1]]\n"),
        [".#./#../#.."]
    );
    assert_eq!(
        pictures(
            "letting n = 2\nletting init = [[0, 1]]\n\nletting n = 1\nletting blocks = [[1,1]]\n"
        ),
        [".B/..", "#"]
    );
    assert_eq!(pictures("1 1\n1 0\n"), ["../.#"]);
    assert_eq!(pictures("10\n11\n"), [".#/.."]);
    assert_eq!(pictures(&format!("10\n{}", "1111111111\n".repeat(10))).len(), 1);
    assert_eq!(pictures("1\n1\n0\n1\n0\n"), [".", "", "#"]);
    assert_eq!(pictures("2 1 1 1 0 1 1 0\n1 0\n"), ["../.#", ".", "", "#"]);
    assert_eq!(pictures("2\n..\n.*\n1\n.\n0\nanything 2 3\n7\n"), ["../.#", "."]);
    assert_eq!(pictures("..\n.#\n\n#.\nBw\n"), ["../.#", "#./BW"]);
    assert_eq!(
        pictures("1\n1\nOutput\n2\nInput\n1\n0\nOutput\n0\n2\n1 1\n1 0\n"),
        [".", "#", "../.#"]
    );
    assert_eq!(pictures("queens format 1: one colour\n[[\"Q\"]]"), ["Q"]);
    assert_eq!(pictures("../.#\n#./..\n"), ["../.#", "#./.."]);
    assert_eq!(pictures("[[[1,1],[1,0]],[[0]]]"), ["../.#", "#"]);
}

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, expected) in [
        (
            "3\n1 1 1 1\n1 1\n1 1 1\n",
            "board 1, line 2: this row has 4 squares, but the board is 3 wide\n  2 | 1 1 1 1",
        ),
        ("3\n1\n1 1\n", "line 3: this row has 2"),
        ("3\n1 1 1\n1 11\n1 1 1\n", "line 3: '11' is not a square"),
        ("1\n1\n2\n1 1\n1 1\n1 1\n", "board 3, line 6: this is either one row too many"),
        ("..\n..\n..\n..\n", "board 1, line 3: this is either"),
        ("..\n\n..\n\n..\n\n..\n", "board 1, line 5: this is either"),
        ("1,,1\n1,1,\n", "line 1: a cell is empty"),
        ("1 1\n. .\n", "line 2: digits and picture squares are mixed"),
        ("1 1 1\n1 0.5 1\n", "line 2: '0.5' is not a square"),
        ("1\n.\n\n.oo.\n", "line 4: 'o' is not a square"),
        ("65\n", "up to 64, not 65"),
        ("2.5\n", "not 2.5"),
        ("2\n1 1\n1 \x1b[2J\n", "'\\u{1b}[2J' is not a square"),
        ("[[1,1],[1]]", "this row has 1"),
        ("[[1,1],[1,1]", "the brackets do not match"),
        ("[[[[[[[[[[1]]]]]]]]]]", "limit of 8 nested brackets"),
        ("letting n = 4\n", "expected `letting blocks"),
        ("num(1). num(3).", "without a gap"),
        ("num(1..3).\nblock(0,1).", "line 2: block (0, 1) is off the board"),
        ("queens format 2: three colours\n1\n.\n", "newer version"),
        ("only words here\n", "no board"),
    ] {
        let message = refusal(text.as_bytes());
        assert!(message.contains(expected) && !message.contains('\x1b'), "{text:?}: {message}");
    }
}

#[test]
fn a_failure_of_the_input_is_the_errors_source() {
    use std::error::Error;
    use std::io;

    struct Broken;
    impl io::Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::ErrorKind::TimedOut.into())
        }
    }
    let error = read_boards(BufReader::new(Broken)).next().unwrap().unwrap_err();
    let source = error.source().unwrap().downcast_ref::<io::Error>().unwrap();
    assert_eq!(source.kind(), io::ErrorKind::TimedOut);
    assert!(read("65").unwrap_err().source().is_none());
}

/// Repeats its text for ever.
struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);

impl std::io::Read for Endless {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        buffer.fill_with(|| self.0.next().unwrap());
        Ok(buffer.len())
    }
}

#[test]
fn endless_input_is_refused() {
    for (start, repeated, expected) in [
        ("", "\0", "binary"),
        ("", "y\n", "lines for one board"),
        ("4\n", "\n", "lines for one board"),
        ("", "1 ", "bytes in a line"),
        ("", "0\n", "boards in one input"),
        ("[[", "1,\n", "lines for one board"),
        ("num(1..4).\n", "block(1,1).\n", "lines for one board"),
    ] {
        let message = refusal(BufReader::new(std::io::Read::chain(
            start.as_bytes(),
            Endless(repeated.bytes().cycle()),
        )));
        assert!(message.contains(expected), "{repeated:?}: {message}");
    }
}

#[test]
fn presets_are_in_the_form_that_the_app_saves() {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/boards")).unwrap();
    let mut on_disk: Vec<_> =
        files.map(|file| std::fs::read_to_string(file.unwrap().path()).unwrap()).collect();
    let mut built_in: Vec<_> =
        Preset::ALL.iter().map(|preset| saved_file([&preset.board().unwrap()])).collect();
    on_disk.sort();
    built_in.sort();
    assert_eq!(on_disk, built_in);
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn whatever_is_saved_reads_back_identical(boards in prop::collection::vec(prop_oneof![9 => boards(0..=12), 1 => boards(13..=64)], 1..5)) {
        let text = saved_file(&boards);
        let mut reader = read_boards(text.as_bytes());
        prop_assert_eq!(&reader.by_ref().collect::<Result<Vec<_>, _>>().unwrap(), &boards);
        prop_assert_eq!(reader.form(), SavedForm::of(&boards));
    }

    #[test]
    fn pictures_read_back_identical(board in boards(1..=20), inverted: bool) {
        let board = if inverted { board.inverted() } else { board }.with_mode(Mode::TwoColours);
        prop_assert_eq!(&board.to_string().parse::<Board>().unwrap(), &board);
        prop_assert_eq!(&inline_picture(&board).parse::<Board>().unwrap(), &board);
    }
}

fn is_read_or_refused_in_plain_text(bytes: &[u8]) -> bool {
    match read(bytes) {
        Ok(boards) => !boards.is_empty(),
        Err(error) => error.to_string().chars().all(|c| c == '\n' || !c.is_control()),
    }
}

proptest! {
    #![proptest_config(seeded(5000))]

    #[test]
    fn arbitrary_bytes_never_panic(bytes: Vec<u8>, text in "[01 \n,;/.#BW\\[\\]()=2-4é样-]{0,40}") {
        prop_assert!(is_read_or_refused_in_plain_text(&bytes) && is_read_or_refused_in_plain_text(text.as_bytes()));
    }

    #[test]
    fn mutated_files_never_panic(
        sample in prop::sample::select(vec![
            "3\n1 0 1\n1 1 1\n0 1 1\n2 1 1 1 1\n",
            "queens format 1: one colour\n2\nQ.\n.#\n",
            "[[1,0],[\"1\",1.0]]",
            "letting n = 3\nletting blocks = [[1,2],[3,1]]",
            "num(1..3). block(1,2).",
            "样例\n１　０\n１　１\n",
        ]),
        edits in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>(), 0..3), 1..4),
    ) {
        let mut bytes = sample.as_bytes().to_vec();
        for (index, byte, kind) in edits {
            let at = index.index(bytes.len());
            match kind {
                0 => bytes[at] = byte,
                1 => bytes.insert(at, bytes[usize::from(byte) % bytes.len()]),
                _ => drop(bytes.remove(at)),
            }
        }
        prop_assert!(is_read_or_refused_in_plain_text(&bytes));
    }
}

/// One of the ways in which people dress a board up.
#[derive(Clone, Debug)]
struct Dress {
    empty: &'static str,
    queen: &'static str,
    between: &'static str,
    has_edges: bool,
    ruler: Option<&'static str>,
    first_label: Option<usize>,
    has_column_labels: bool,
    has_size: bool,
    comment: [&'static str; 3],
    title: &'static str,
}

fn dresses() -> impl Strategy<Value = Dress> {
    use prop::sample::select;
    let signs = (
        select(vec![".", "_", "-", "□", "·", " "]),
        select(vec!["B", "Q", "♛"]),
        select(vec!["", " ", " | ", " │ ", ", "]),
    );
    let frame = (
        any::<bool>(),
        prop::option::of(select(vec!["+---+---+", "├───┼───┤", "======"])),
        prop::option::of(0..2usize),
        any::<bool>(),
        any::<bool>(),
    );
    let comments = vec![
        ["", "", ""],
        ["", "", ""],
        ["/*", "", "*/"],
        ["/**", " * ", " */"],
        ["", "// ", ""],
        ["", "# ", ""],
        ["```", "", "```"],
        ["", "> ", ""],
    ];
    (signs, frame, select(comments), select(vec!["", "My board", "样例输入", "n = 5"])).prop_map(
        |(
            (empty, queen, between),
            (has_edges, ruler, first_label, has_column_labels, has_size),
            comment,
            title,
        )| Dress {
            empty,
            queen,
            between,
            has_edges,
            ruler,
            first_label,
            has_column_labels,
            has_size,
            comment,
            title,
        },
    )
}

fn dressed(board: &Board, dress: &Dress) -> String {
    let mut lines = vec![dress.title.to_owned()];
    lines.extend(dress.has_size.then(|| board.size().to_string()));
    lines.extend(
        dress
            .has_column_labels
            .then(|| (0..board.size()).map(|column| format!(" {column}")).collect()),
    );
    for (row, squares) in board.to_string().lines().enumerate() {
        let sign =
            |square: char| square.to_string().replace('.', dress.empty).replace('B', dress.queen);
        let edge = if dress.has_edges { dress.between } else { "" };
        let label = dress.first_label.map(|first| format!("{} ", first + row)).unwrap_or_default();
        lines.extend(dress.ruler.map(str::to_owned));
        lines.push(format!(
            "{label}{edge}{}{edge}",
            squares.chars().map(sign).collect::<Vec<_>>().join(dress.between)
        ));
    }
    let [open, each, close] = dress.comment;
    format!(
        "{open}\n{}\n{close}\n",
        lines.iter().map(|line| format!("{each}{line}")).collect::<Vec<_>>().join("\n")
    )
}

proptest! {
    #![proptest_config(seeded(6000))]

    #[test]
    fn a_dressed_board_is_that_board_or_is_refused(board in boards(3..=9), dress in dresses()) {
        let board = board.with_mode(Mode::TwoColours);
        // Spaces that stand for squares cannot be seen unless something stands between them.
        let is_visible = dress.empty != " " || (dress.has_edges && dress.between.contains(['|', '│']));
        let dress = Dress { empty: if is_visible { dress.empty } else { "." }, ..dress };
        let text = dressed(&board, &dress);
        for read in read_boards(text.as_bytes()).map_while(Result::ok) {
            prop_assert_eq!(&read, &board, "{}", text);
        }
    }
}

#[test]
fn drawn_boards() {
    for text in [
        "  a b c\n3 . Q .\n2 . . .\n1 # . .\n",
        "  0 1 2\n0 - Q -\n1 - - -\n2 # - -\n",
        "╔═╦═╦═╗\n║ ║♕║ ║\n╠═╬═╬═╣\n║ ║ ║ ║\n║#║ ║ ║\n╚═╩═╩═╝\n",
        "1 |   | Q |   | 1\n2 |   |   |   | 2\n3 | # |   |   | 3\n",
        "□♛□\n□□□\n#□□\n",
    ] {
        assert_eq!(pictures(text), [".B./.../#.."]);
    }
    assert_eq!(pictures("___\n___\n_Q_\n"), [".../.../.B."]);
    assert_eq!(pictures("| | | |\n|--|--|--|\n|1|0|1|\n|1|1|1|\n|0|1|1|\n"), [".#./.../#.."]);
    assert_eq!(pictures("   0 1 2\n0  1 0 1\n1  1 1 1\n2  0 1 1\n"), [".#./.../#.."]);
    assert_eq!(pictures("[2, 4, 1, 3]\n2 3 2 0\n"), [".B../...B/B.../..B.", "..B./...B/..B./B..."]);
    for (text, cause) in [
        ("  Q\n\n    Q\n", "single square"),
        ("n = 8\nrows = [[0,1],[1,0]]", "given as 8"),
        ("2 3 2 3", "from 0 or from 1"),
        ("(0, 1) (2, 3)", "coordinates"),
    ] {
        assert!(refusal(text.as_bytes()).contains(cause), "{text}: {}", refusal(text.as_bytes()));
    }
}
