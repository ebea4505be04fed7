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
