use proptest::prelude::*;

use super::*;
use crate::board::{Board, Mode};
use crate::solver::testing::{boards, seeded};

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

fn names() -> impl Strategy<Value = String> {
    let chosen = prop::sample::select(vec![
        "Box",
        "4",
        "0",
        "1 1 1 1",
        "2 4 1 3",
        "best: 2 4 1 3",
        "queens format 1: one colour",
        "queens name: x",
        "num(1..4).",
        "letting n be 4",
        "[[1,0],[1,1]]",
        "/* open",
        "a b c d",
        "-----",
        "```",
        "../..",
        "a,,",
        "\u{200b}",
        "\u{1b}[2J",
        "简单",
    ]);
    let any = "[01 .#xoQ,;|/*%(\\[{:=a-]{1,9}".prop_map(|name| name.trim().to_owned());
    prop_oneof![chosen.prop_map(String::from), any].prop_filter("empty", |name| !name.is_empty())
}

#[test]
fn an_ordinary_name_is_a_plain_title_and_other_text_is_noticed() {
    let form = |text: &[u8]| {
        let mut reader = read_boards(text);
        assert!(reader.by_ref().all(|board| board.is_ok()));
        reader.form()
    };
    let board = Board::open(1).unwrap();
    let text =
        saved_file(["Q1", "Box", "## 简单"].map(|name| Named { board: &board, name: Some(name) }));
    assert_eq!(text, "Q1\n1\n1\nBox\n1\n1\n## 简单\n1\n1\n");
    assert_eq!(form(text.as_bytes()), SavedForm::Judge);
    for text in ["One\nTwo\n1\n1\n", "1\n1\nEnd\n", "Answer\n7\n1\n1\n"] {
        assert_eq!(form(text.as_bytes()), SavedForm::Annotated, "{text}");
    }
    assert_eq!(form(b"\xd1\xf9\xc0\xfd\n1\n1\n"), SavedForm::Undecoded);
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn whatever_is_saved_reads_back_identical(boards in prop::collection::vec(prop_oneof![9 => boards(0..=12), 1 => boards(13..=64)], 1..5)) {
        let text = saved_file(&boards);
        let mut reader = read_boards(text.as_bytes());
        prop_assert_eq!(&reader.by_ref().collect::<Result<Vec<_>, _>>().unwrap(), &boards);
        prop_assert_eq!(reader.form(), SavedForm::of(&boards));
    }

    #[test]
    fn a_name_never_turns_into_anything_else(pages in prop::collection::vec((boards(0..=11), prop::option::of(names())), 1..5)) {
        let named = || pages.iter().map(|(board, name)| Named { board, name: name.as_deref() });
        let text = saved_file(named());
        let mut reader = read_boards(text.as_bytes());
        for (board, name) in &pages {
            prop_assert_eq!(&reader.next().unwrap().map_err(|it| it.to_string()), &Ok(board.clone()), "{}", text);
            prop_assert_eq!(reader.name(), name.as_deref(), "{}", text);
        }
        prop_assert!(reader.next().is_none());
        prop_assert_eq!(reader.form(), SavedForm::of(named()), "{}", text);
    }

    #[test]
    fn pictures_read_back_identical(board in boards(1..=20), inverted: bool) {
        let board = if inverted { board.inverted() } else { board }.with_mode(Mode::TwoColours);
        prop_assert_eq!(&board.to_string().parse::<Board>().unwrap(), &board);
        prop_assert_eq!(&inline_picture(&board).parse::<Board>().unwrap(), &board);
    }
}
