//! Texts that are refused, and what is said.

use std::io::BufReader;

use proptest::prelude::*;

use super::*;
use crate::solver::testing::seeded;

#[test]
fn errors_name_the_place_and_the_cause() {
    for (text, expected) in [
        (
            "3\n1 1 1 1\n1 1\n1 1 1\n",
            "board 1, line 2: this row has 4 squares, but the board is 3 wide\n  2 | 1 1 1 1",
        ),
        ("3\n1\n1\n1\n1\n1 1\n", "line 6: this row has 2"),
        ("3\n1 1 1\n1 11\n1 1 1\n", "line 3: '11' is not a square"),
        ("1\n1\n2\n1 1\n1 1\n1 1\n", "board 3, line 6: this is either one row too many"),
        ("..\n..\n..\n..\n", "board 1, line 3: this is either"),
        ("3\n111\n111\n111\n111\n", "board 2, line 5: this is either"),
        ("1,,1\n1,1,\n", "line 1: a cell is empty"),
        ("1 1\n. .\n", "line 2: '.' does not belong here: digits and picture squares are mixed"),
        ("1 1 1\n1 0.5 1\n", "line 2: '0.5' is not a square"),
        ("65\n", "up to 64, not 65"),
        ("2\n1 1\n1 \x1b[2J\n", "'\\u{1b}[2J' is not a square"),
        ("[[1,1],[1]]", "this row has 1"),
        ("[[1,1],[1,1]", "the brackets do not match"),
        ("letting n = 4\n", "expected `letting blocks"),
        ("num(1). num(3).", "without a gap"),
        ("num(1..3).\nblock(0,1).", "line 2: block (0, 1) is off the board"),
        ("queens format 2: three colours\n1\n.\n", "newer version"),
        ("5\n8\n6\n0\n", "add --from sizes"),
        ("8\n", "add --from sizes"),
        ("..@\n...\n...\n", "add --from queens"),
        (",1,,\n,,,1\n1,,,\n,,1,\n", "add --from queens"),
        (",Q,,\n,,,Q\n", "2 rows and 4 columns"),
        ("---\n-Q-\n---\n---\n", "line 4: this is either one row too many"),
        ("---\n-Q-\n---\nQ--\n", "line 4: this is either one row too many"),
        ("1\n1\n%* a note\nnum(1..4).\n", "line 3: this comment is never closed"),
        ("block(1,1). num(1..2). block(2,2). num(1..3).", "second `num`"),
        ("n = 3\ndiffdiags = [3]", "runs from -2 to 2"),
        ("n = 3\nnumsum = 2\nsumdiags = [3]", "line 2: `sumdiags` has fewer entries than `numsum`"),
        ("n = 4;\nblocks = [[1,1]];\n/* a note\ninit = [[1,1]];", "line 3: this comment is never"),
        ("n = 4\nblocks = []\nblocs = [[1,1]]", "line 3: expected `letting"),
        ("1\n1\n5\n1\n1\n1\n1\n", "the board is cut short"),
        ("1\n1\n5\n2\n1 1\n1 1\n", "board 2, line 3: this number has no squares"),
        ("1\n.\n0\n1\n.\n", "line 3: this 0 ends the input"),
        ("1\n1\n■■■\n■■■\n■■■", "line 3: '■' is not a square"),
        ("1\n1\n// 1 0 1\n// 1 1 1\n// 1 1 1", "line 3: a board on comment lines"),
        ("1\n1\nRow 1: . Q . .\nRow 2: . . . Q", "line 3: squares that stand among words"),
        ("1\n1\nBlocked: b1, c3", "line 3: a list of coordinates"),
        ("1\n1\nqueen(1,2) queen(2,4)", "line 3: a list of coordinates"),
        ("1\n1\nQ7/8/8/8/8/8/8/8 w", "line 3: FEN"),
        ("1\n1\nint order[] = {0, 1, 2, 3};", "line 3: this could be a title or a solution"),
        ("best = [1, 3, 0, 2]\nNext\n1\n1", "line 1: this could be a title or a solution"),
        (",x,,,,\n,,,,,\n,,,,,\n,,,,,\n,,,,,\n", "5 rows and 6 columns"),
        ("only words here\n", "no board"),
    ] {
        let message = read(text).expect_err(text).to_string();
        assert!(message.contains(expected) && !message.contains('\x1b'), "{text:?}: {message}");
    }
}

#[test]
fn an_encoding_that_cannot_be_read_is_named() {
    for bytes in [&b"3\n1\xa0 0\xa0 1\n1\xa0 0\xa0 1\n"[..], b"1\0\n\x001\0\n\0"] {
        assert!(refusal(bytes).contains("as UTF-8"), "{}", refusal(bytes));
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
#[ignore = "slow: .ci/run runs it"]
fn endless_boards_are_refused() {
    let message = refusal(BufReader::new(Endless("1\n".bytes().cycle())));
    assert!(message.contains("boards in one input"), "{message}");
}

#[test]
fn endless_input_is_refused() {
    for (start, repeated, expected) in [
        ("", "\0", "binary"),
        ("", "y\n", "lines for one board"),
        ("4\n", "\n", "lines for one board"),
        ("", "1 ", "bytes in a line"),
        ("[[1,1,1],", "[1,1,1],\n", "lines for one board"),
        ("num(1..4).\n", "block(1,1).\n", "lines for one board"),
    ] {
        let message = refusal(BufReader::new(std::io::Read::chain(
            start.as_bytes(),
            Endless(repeated.bytes().cycle()),
        )));
        assert!(message.contains(expected), "{repeated:?}: {message}");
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
