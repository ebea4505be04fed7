use crossterm::event::{MouseButton, MouseEventKind};

use super::Tester;
use crate::format::Reading;
use crate::tui::{Contents, Origin};

#[test]
fn a_preset_is_found_in_either_language_and_shown_before_it_is_opened() {
    let mut app = Tester::open(2);
    app.press("p 示例").settle().shows("1 of 11").shows("424 solutions").lacks("marathon");
    app.has_board("../..").press("Enter").shows("Opened moat");
    app.press("p 7x7").settle().shows("2 of 11").shows("0 solutions");
    app.press("zz ↓ Enter").settle().shows("Nothing matches").press("Esc").shows("moat");
}

#[test]
fn keys_that_are_typed_ahead_of_the_filter_wait_for_it() {
    let mut app = Tester::open(2);
    app.press("p sample ↓ Enter ↓ Space").settle().shows("sample-2*");
    // A whole name beats the two lessons, whose descriptions have the word too.
    app.press("p lesson Enter").settle().shows("lesson  5×5");
    app.press("p moat Enter Esc").settle().shows("lesson  5×5").lacks("presets");
}

#[test]
fn one_click_shows_an_entry_and_a_second_opens_it() {
    let down = MouseEventKind::Down(MouseButton::Left);
    let mut app = Tester::open(2);
    app.press("p").mouse(down, 5, 5).wait_for("424 solutions").has_board("../..");
    app.mouse(down, 5, 5).shows("Opened moat");
}

fn open_boards(sizes: &[usize]) -> Tester {
    let board = |&size: &usize| format!("{size}\n") + &("1 ".repeat(size) + "\n").repeat(size);
    let text: String = sizes.iter().map(board).collect();
    Tester::new(Contents::read(text.as_bytes(), Origin::Unnamed, Reading::default()).unwrap())
}

impl Tester {
    /// The list's rows, with single spaces.
    fn rows(&mut self) -> Vec<String> {
        let rows = self.screen().lines().skip(3).take(18).map(String::from).collect::<Vec<_>>();
        let words = |row: &String| {
            let list: String = row.chars().skip(1).take(42).collect();
            list.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        rows.iter().map(words).take_while(|row| !row.is_empty()).collect()
    }
}

#[test]
fn the_boards_of_a_file_are_listed_with_their_sizes_and_counts() {
    let mut app = open_boards(&[4, 3, 8, 0, 5, 20]);
    let rows = app.press("B").settle().rows();
    assert_eq!(rows[..3], ["1 4×4 2 solutions", "2 3×3 0 solutions", "3 8×8 3,252 solutions"]);
    assert!(rows[5].starts_with("6 20×20 ~"), "{rows:?}");
    // A board's own number comes before a size that has the same digit.
    assert_eq!(app.press("3").settle().rows(), ["3 8×8 3,252 solutions", "2 3×3 0 solutions"]);
    app.press("Enter").shows("board 3/6").press("B 5x5 Enter").settle().shows("board 5/6");
    app.press("B ↑ Enter").shows("no squares").shows("board 5/6");
}

#[test]
fn the_list_of_boards_stays_open_while_they_are_changed() {
    let mut app = open_boards(&[4, 0, 5]);
    app.press("2 B ↓ ^X").shows("no squares").press("9 ^X").settle().shows("This file: 3 boards");
    app.press("End ^D").shows("Added board 4").press("Home Delete ^A").settle();
    let sizes = |app: &mut Tester| {
        app.app.workspace.document.boards().map(|board| board.size()).collect::<Vec<_>>()
    };
    assert_eq!(sizes(&mut app), [0, 5, 5, 5]);
    assert_eq!(app.rows().len(), 4);
    app.press("u u u").shows("This file: 3 boards").lacks("untitled*");
    assert_eq!(sizes(&mut app), [4, 0, 5]);
    app.press("U Esc").shows("board 4/4");
}
