use crossterm::event::{MouseButton, MouseEventKind};

use super::Tester;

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
