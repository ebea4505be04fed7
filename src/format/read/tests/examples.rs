//! Texts that are read, and the boards that they are.

use super::*;

const SOLVED: &str = ".Q../...Q/Q.../..Q.";

#[test]
fn spellings_of_one_board() {
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<_>>()
    };
    let mut spellings: Vec<Vec<u8>> = vec![
        utf16("\u{feff}标题\r\n3\r\n1 0 1\r\n1 1 1\r\n0 1 1", u16::to_be_bytes),
        utf16("\u{feff}3\n101\n111\n011\n", u16::to_le_bytes),
        b"\xd1\xf9\xc0\xfd\xca\xe4\xc8\xeb\n3\n\xa3\xb1 0 1\n1 1 1\n0 1 1\n".into(),
        b"3\n1 0 1\n1 1 1\n0 1 1\n\x1a".into(),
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
            "[\n {\n  \"n\": 3,\n  \"board\": [\n   [1,0,1],\n   [1,1,1],\n   [0,1,1]\n  ]\n }\n]\n",
            "a = np.array([[1, 0, 1],\n [1, 1, 1],\n [0, 1, 1]])\n",
            "3/.x./.../#..",
            "/* notes\n3\n1 0 1\n1 1 1\n0 1 1*/\n",
            "/**\n * 3\n * 1 0 1\n * 1 1 1\n * 0 1 1\n */\n",
            "[\".#.\", // top\n \"...\",\n \"#..\"]\n",
            "%* block(2,2).\nblock(3,3). *% num(1..3).\nblock(1,2). %* why *% block(3,1).\n",
            "n = 3;\nblocks = [[1,2],[3,1]];\n",
            "blocks = [| 1,2 | 3,1 |];\nn = 3;\n",
            "/* n = 4;\nblocks = []; */ n = 3; /* a */\nblocks = [| 1,2 /* | 2,2\n*/ | 3,1 |];\n",
            "n = 3;\n% two\nblocks = array2d(1..2, 1..2, [1,2, 3,1]);\nThat is all.\n",
            "int[][] b = new int[][]{{1, 0, 1}, {1, 1, 1}, {0, 1, 1}};\n",
            "array([[1, 0, 1],\n [1, 1, 1],\n [0, 1, 1]], dtype=int8)\n",
            "a = [\n  [1, 0, 1],  # top\n  [1, 1, 1],\n  [0, 1, 1],\n]\nprint(a)\n",
            "TRUE\tFALSE\tTRUE\nTRUE\tTRUE\tTRUE\nFALSE\tTRUE\tTRUE\n",
            ",0,\n,,\n0,,\n",
            "My board,,\n,,\n,x,\n,,\nx,,\n,,\n",
            ",x,,,\n,,,,\nx,,,,\n",
            ",a,b,c\n1,1,0,1\n2,1,1,1\n3,0,1,1\n",
            "3\n1 0 1\n1 1 1\n0 1 1\n0\n",
            "3\n,,\n,x,\n,,\nx,,\n",
            "c1,c2,c3\n1,0,1\n1,1,1\n0,1,1\n",
            "3\n101\n111\n011\nOutput\n2\n0\n",
            "2413\nViews\n.#.\n...\n#..\n",
            ".#.\n...\n#..\nPages\n1 2 3 4 5\n",
            ",A,B,C\n1,,x,\n2,,,\n3,x,,\n",
            "3\n,x,,\n,,,\nx,,,\n,,,\n",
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
        [".Q/..", "#"]
    );
    assert_eq!(pictures("1\n1\nAnswer\n1\n#\n"), [".", "#"]);
    assert_eq!(pictures(",,\n,1,1\n,1,1\n"), ["../.."]);
    assert_eq!(pictures("1 2 3\n1 | | | |\n2 | |Q| |\n3 | | | |\n\n1 2 3\n"), [".../.Q./..."]);
    assert_eq!(pictures("[[\"#\"]]"), ["#"]);
    assert_eq!(pictures("Output: [[\"Q\"]]"), ["Q"]);
    assert_eq!(read_as(InputFormat::Judge, "1 1 1 0\n1 1 1 1").unwrap(), [".", "#", ".", "."]);
    assert_eq!(pictures(&format!("Hard :(\n20\n{}", ("1 ".repeat(20) + "\n").repeat(20))).len(), 1);
    assert_eq!(pictures("1 1\n1 0\n"), ["../.#"]);
    assert_eq!(pictures("10\n11\n"), [".#/.."]);
    assert_eq!(pictures(&format!("10\n{}", "1111111111\n".repeat(10))).len(), 1);
    assert_eq!(pictures("1\n1\n0\n1\n0\n"), [".", "", "#"]);
    assert_eq!(pictures("2 1 1 1 0 1 1 0 1 0\n"), ["../.#", ".", "", "#"]);
    assert_eq!(pictures("2\n..\n.#\n1\n.\n0\nanything 2 3\n7\n"), ["../.#", "."]);
    assert_eq!(pictures("..\n.#\n\n#.\nBw\n"), ["../.#", "#./BW"]);
    assert_eq!(
        pictures("1\n1\nOutput\n2\nInput\n1\n0\nOutput\n0\n2\n1 1\n1 0\n"),
        [".", "#", "../.#"]
    );
    assert_eq!(pictures("queens format 1: one colour\n[[\"Q\"]]"), ["Q"]);
    assert_eq!(pictures("../.#\n#./..\n"), ["../.#", "#./.."]);
    assert_eq!(pictures("[[[1,1],[1,0]],[[0,1],[1,1]]]"), ["../.#", "#./.."]);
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
        assert_eq!(pictures(text), [".Q./.../#.."]);
    }
    assert_eq!(pictures("___\n___\n_Q_\n"), [".../.../.Q."]);
    assert_eq!(pictures("| | | |\n|--|--|--|\n|1|0|1|\n|1|1|1|\n|0|1|1|\n"), [".#./.../#.."]);
    assert_eq!(pictures("   0 1 2\n0  1 0 1\n1  1 1 1\n2  0 1 1\n"), [".#./.../#.."]);
    assert_eq!(pictures("[2, 4, 1, 3]\n2 3 2 0\n"), [".Q../...Q/Q.../..Q.", "..Q./...Q/..Q./Q..."]);
    for (text, cause) in [
        ("  Q\n\n    Q\n", "no board"),
        ("n = 8\nrows = [[0,1],[1,0]]", "coordinates"),
        ("2 3 2 3", "from 0 or from 1"),
        ("(0, 1) (2, 3)", "coordinates"),
    ] {
        assert!(refusal(text.as_bytes()).contains(cause), "{text}: {}", refusal(text.as_bytes()));
    }
}

#[test]
fn one_solution_in_many_hands() {
    for text in [
        "  1234\n1 .Q..\n2 ...Q\n3 Q...\n4 ..Q.\n",
        "abcd\n.Q..\n...Q\nQ...\n..Q.\n",
        "+ Q + +\n+ + + Q\nQ + + +\n+ + Q +\n",
        "oQoo\noooQ\nQooo\nooQo\n",
        "-Q--/---Q/Q---/--Q-",
        ",Q,,\n,,,Q\nQ,,,\n,,Q,\n",
        "\u{feff}\"\";\"Q\";\"\";\"\"\r\n;;;Q\r\nQ;;;\r\n;;Q;\r\n",
        "4\t\t\t\n\tQ\t\t\n\t\t\tQ\nQ\t\t\t\n\t\tQ\t\n",
        "4 .Q..\n...Q\nQ...\n..Q.\n",
        "solution = [1, 3, 0, 2]",
        "第1个解是：2 4 1 3",
        "2 4 1 3\n1\n",
        "2413",
        "n = 4; init = [| 0, 1 | 1, 3 | 2, 0 | 3, 2 |];",
    ] {
        assert_eq!(pictures(text), [SOLVED], "{text}");
    }
}

#[test]
fn from_queens_makes_any_mark_a_queen() {
    for [empty, mark] in
        [[".", "*"], ["O", "X"], ["X", "O"], ["0", "1"], ["-", "@"], [".", "o"], [".", "Q"]]
    {
        let text = SOLVED.replace('.', empty).replace('Q', mark).replace('/', "\n");
        assert_eq!(read_as(InputFormat::Queens, &text).unwrap(), [SOLVED], "{text}");
    }
    assert_eq!(read_as(InputFormat::Queens, ",1,,\n,,,1\n1,,,\n,,1,\n").unwrap(), [SOLVED]);
    assert_eq!(read_as(InputFormat::Queens, "Q#/..").unwrap(), ["Q#/.."]);
    for text in ["*@../..../..../....", "Q@../..../..../...."] {
        assert!(
            read_as(InputFormat::Queens, text).unwrap_err().to_string().contains("kind of mark")
        );
    }
}

#[test]
fn from_takes_its_format_and_no_other() {
    let texts = [
        (InputFormat::Judge, "2 0 1 0 0 0", vec!["#./##", ""]),
        (InputFormat::Grid, "10\n11", vec![".#/.."]),
        (InputFormat::Picture, "2\n.#\n..", vec![".#/.."]),
        (InputFormat::Columns, "Answer: 1 0", vec![".Q/Q."]),
        (InputFormat::Csplib, "num(1..2). block(1,2).", vec![".#/.."]),
        (InputFormat::Sizes, "Input\n1\n2\n0\n3\n", vec![".", "../.."]),
    ];
    for (format, own, boards) in &texts {
        assert_eq!(&read_as(*format, own).unwrap(), boards);
    }
    for (format, ..) in texts {
        assert_eq!(read_as(format, "num(1..2).").is_ok(), format == InputFormat::Csplib);
        assert_eq!(
            read_as(format, "n = 2\nblocks = [[1,1]]").is_ok(),
            format == InputFormat::Csplib
        );
        assert_eq!(read_as(format, ".#\n..").is_ok(), format == InputFormat::Picture);
    }
}

#[test]
fn csplibs_notations() {
    assert_eq!(
        pictures("num(1..3). block(1,1..2). block((2;3),1). block(2,3; 3,3)."),
        ["##./#.#/#.#"]
    );
    assert_eq!(pictures("#const n=2. num(1;2). block(n,1..n).\n#const n=1."), ["../##", "."]);
    assert_eq!(pictures("n = 3\nnumsum = 1\nsumdiags = [1, 4]\ndiffdiags = [-2]"), [".#./#../#.."]);
    assert_eq!(
        pictures("n = 3;\nopen = [| true, false, true\n | true, true, true | 1, 1, 1 |];"),
        [".#./.../..."]
    );
}

#[test]
fn a_title_hides_nothing() {
    for title in
        ["100%* open", "Case 2 (expected: 0)", "Result", "No. 1243", "Order: 2 4 1 3", "-----"]
    {
        assert_eq!(pictures(&format!("1\n1\n{title}\n2\n1 0\n1 1\n")), [".", ".#/.."], "{title}");
    }
}

/// Fails the test if it is read, as a pipe would make us wait.
struct NotYet;

impl std::io::Read for NotYet {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("the reader waited for more input");
    }
}

#[test]
fn a_board_that_states_its_size_is_not_kept_waiting() {
    for text in [
        "1\r1\r",
        "2\n1 1\n1 0\n",
        "2 1 1 0 0\n",
        "2\n##\n##\n",
        "3\n---\n---\n-#-\n",
        "3\n  a b c\n1 . . .\n2 . . .\n3 . . Q\n",
        "[[1,1],[1,0]]\n",
        "2 4 1 3\n",
    ] {
        let input = std::io::BufReader::new(std::io::Read::chain(text.as_bytes(), NotYet));
        assert!(read_boards(input).next().unwrap().is_ok(), "{text}");
    }
}

#[test]
fn bytes_may_arrive_one_at_a_time() {
    let bytes: Vec<_> =
        "\u{feff}上\r\n2\r\n10\r\n11".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let board = read_boards(std::io::BufReader::with_capacity(1, &bytes[..])).only_one().unwrap();
    assert_eq!(inline_picture(&board), ".#/..");
}
