//! How many colours a text has, and the texts that have two readings.

use super::*;
use crate::board::Mode;

#[test]
fn the_notations_of_the_classic_puzzle_have_one_colour() {
    for (text, mode) in [
        ("letting n be 4\nletting blocks be [[1,2]]", Mode::OneColour),
        ("n = 4; init = [| 0, 1 |];", Mode::OneColour),
        ("num(1..4).", Mode::OneColour),
        ("2 4 1 3", Mode::OneColour),
        ("..q/.../...", Mode::OneColour),
        ("..Q/.*./...", Mode::OneColour),
        ("..♕/.../...", Mode::OneColour),
        ("..Q/.../W..", Mode::TwoColours),
        ("..B/.*./...", Mode::TwoColours),
        ("..x/.#./...", Mode::TwoColours),
        ("1 3 0 2 | 2 0 3 1", Mode::TwoColours),
        ("queens format 1: two colours\n..Q/.*./...", Mode::TwoColours),
    ] {
        assert_eq!(text.parse::<Board>().unwrap().mode(), mode, "{text}");
        let stated = Reading { mode: ModeRule::Always(Mode::TwoColours), ..Reading::default() };
        assert_eq!(stated.boards(text.as_bytes()).only_one().unwrap().mode(), Mode::TwoColours);
    }
}

#[test]
fn each_of_two_readings_is_chosen_by_the_option_that_is_named() {
    let one_colour = Reading { mode: ModeRule::Always(Mode::OneColour), ..Reading::default() };
    for (text, readings) in [
        ("3/**./***/***", ["..#/.../...", "##./###/###"]),
        ("XQX/XXX/XXX", [".Q./.../...", "#Q#/###/###"]),
        (".*./..*/*..", [".Q./..Q/Q..", ".#./..#/#.."]),
        ("#X./..X/X..", ["#Q./..Q/Q..", "##./..#/#.."]),
        ("XOX/XXO/OXX", [".Q./..Q/Q..", "#.#/##./.##"]),
        ("0 1 0\n0 0 0\n0 0 0", [".Q./.../...", "#.#/###/###"]),
        (",1,\n,,\n1,,", [".Q./.../Q..", ".#./.../#.."]),
        ("isBlocked = [[0,1,1],[0,0,0],[0,0,0]]", [".##/.../...", "#../###/###"]),
    ] {
        let error = one_colour.boards(text.as_bytes()).only_one().unwrap_err();
        let alternatives = error.doubt().unwrap_or_else(|| panic!("{error}")).alternatives();
        for (Alternative { setting, .. }, picture) in alternatives.into_iter().zip(readings) {
            assert!(error.to_string().contains(&format!("add {setting}")), "{error}");
            let board = one_colour.with(setting).boards(text.as_bytes()).only_one().unwrap();
            assert_eq!(inline_picture(&board), picture, "{text} {setting}");
        }
    }
}

#[test]
fn stars_do_not_say_how_many_colours_there_are() {
    let text = ".*./.../...";
    let doubt = text.parse::<Board>().unwrap_err().doubt().unwrap();
    let mode = |Alternative { setting, .. }| {
        Reading::default().with(setting).boards(text.as_bytes()).only_one().unwrap().mode()
    };
    assert_eq!(doubt.alternatives().map(mode), [Mode::OneColour, Mode::TwoColours]);
}

#[test]
fn hashes_and_the_contests_input_have_one_reading() {
    for (text, picture) in [
        (".#./..#/#..", ".#./..#/#.."),
        ("##./###/###", "##./###/###"),
        ("3\n0 1 0\n0 0 1\n1 0 0", "#.#/##./.##"),
        ("3 0 0 0 0 0 0 0 0 0", "###/###/###"),
        ("unblocked = [[0,1,1],[0,0,0],[0,0,0]]", "#../###/###"),
        ("Blocked squares\n0 1 1\n0 0 0\n0 0 0", "#../###/###"),
    ] {
        assert_eq!(pictures(text), [picture]);
    }
}

#[test]
fn a_zero_is_a_size_only_alone_or_between_the_contests_boards() {
    assert_eq!(pictures("0\n"), [""]);
    assert_eq!(pictures("0\n1\n1\n0\n0\n1\n0\n0\n"), ["", ".", "", "", "#"]);
    assert_eq!(read_as(InputFormat::Judge, "1\n1\n0\n").unwrap(), ["."]);
}
