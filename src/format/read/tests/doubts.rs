//! Whatever could be a board or an answer is read, refused or remarked on.

use super::*;
use crate::board::Square;

const BOARD: &str = "2\n1 1\n1 0\n";

/// How many boards there are, and the doubts other than about colours.
fn outcome(text: &str) -> (usize, Vec<Doubt>) {
    let mut reader = read_boards(text.as_bytes());
    let boards: Result<Vec<_>, _> = reader.by_ref().collect();
    let doubts = Reading::default().doubts(&reader).filter(|&doubt| doubt != Doubt::OneColour);
    (boards.unwrap_or_else(|error| panic!("{text:?}: {error}")).len(), doubts.collect())
}

#[test]
fn what_is_skipped_between_boards_is_remarked_on() {
    for (between, line, why) in [
        ("Expected:\n0", 5, Unread::Answer),
        ("答案\n0", 5, Unread::Answer),
        ("Output\n1243\n92", 5, Unread::Answer),
        ("1243", 4, Unread::Numbers),
        ("Order: 2 4 1 3", 4, Unread::Numbers),
        ("Row one is 1 0 1 1", 4, Unread::Numbers),
        ("^@^^\n^^^@\n@^^^\n^^@^", 4, Unread::Drawing),
        ("■■■\n■■■\n■■■", 4, Unread::Drawing),
        ("// 1 0 1\n// 1 1 1\n// 1 1 1", 4, Unread::Commented("//")),
        ("2 4 1 3 (valid)", 4, Unread::Numbers),
        ("best = [2, 4, 1, 3], fitness = 6", 4, Unread::Numbers),
        ("// expected\n0", 5, Unread::Answer),
        ("True False True\nTrue True True", 4, Unread::Drawing),
        ("queen(1,2) queen(2,4)", 4, Unread::Coordinates),
        ("Blocked: b1, c3", 4, Unread::Coordinates),
        ("a5 c4 e3", 4, Unread::Coordinates),
        ("Q7/8/8/8/8/8/8/8 w", 4, Unread::Fen),
    ] {
        let text = format!("{BOARD}{between}\n{BOARD}");
        assert_eq!(outcome(&text), (2, vec![Doubt::Skipped { line, why }]), "{between}");
    }
    assert_eq!(
        outcome("1234\n.Q..\n....\n....\n....\n"),
        (1, vec![Doubt::Skipped { line: 1, why: Unread::Labels }])
    );
}

#[test]
fn plain_prose_passes_in_silence() {
    for between in [
        "Sample Input 2",
        "% a comment",
        "## 样例\n```",
        "=====\nNext\n=====",
        "Good\nluck",
        "Output: 0",
        "2026-12-29",
    ] {
        assert_eq!(outcome(&format!("{BOARD}{between}\n{BOARD}")), (2, vec![]), "{between}");
    }
    assert_eq!(outcome("1\n.\n0\n\n"), (1, vec![]));
    assert_eq!(outcome("First\n1 2 3 4\nNext\n2 4 1 3\n"), (2, vec![]));
}

#[test]
fn a_second_reading_is_named() {
    let read = |line, could_be| Doubt::Read { line, could_be };
    for (text, boards, doubt) in [
        (".*../...*/*.../..*.", 1, Doubt::Queens { sign: '*', read_as: Square::Blocked }),
        ("OXOO/OOOX/XOOO/OOXO", 1, Doubt::Queens { sign: 'X', read_as: Square::Blocked }),
        ("XOXX/XXXO/OXXX/XXOX", 1, Doubt::Queens { sign: 'O', read_as: Square::Open }),
        (
            "[[0,1,0,0],[0,0,0,1],[1,0,0,0],[0,0,1,0]]",
            1,
            Doubt::Queens { sign: '1', read_as: Square::Open },
        ),
        ("blocked = [[0,1,0],[0,0,0],[0,0,0]]", 1, Doubt::OnesAreBlocked),
        ("1 2 3 4\n\n..../..../..../....", 2, read(1, Otherwise::Labels)),
        ("..../..../..../....\n\n1 2 3 4\n", 2, read(3, Otherwise::Labels)),
        ("1243\n2 4 1 3\n", 2, read(1, Otherwise::Title)),
        ("1\n1\nint used[9][9] = {{0}};", 2, read(3, Otherwise::Code)),
        ("n = 3\n../..", 1, Doubt::OtherSize { titled: 3, size: 2 }),
        ("1\n1\n```\n0\n", 2, read(4, Otherwise::Answer)),
        ("num(1..4).\nnum(1..4).", 2, read(2, Otherwise::MoreFacts)),
    ] {
        assert_eq!(outcome(text), (boards, vec![doubt]), "{text}");
    }
    assert_eq!(outcome("queens format 1: one colour\n4\n.#../...#/#.../..#."), (1, vec![]));
}
