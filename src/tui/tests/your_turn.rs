use crossterm::event::{MouseButton, MouseEventKind};
use insta::assert_snapshot;

use super::Tester;
use crate::board::{Board, Mode};
use crate::search::Strategy;

#[test]
fn each_wrong_guess_gets_its_reason_and_only_a_first_attempt_scores() {
    let mut app = Tester::classic(4);
    app.press("3 Enter").settle().shows("This round has 10 moves.").shows("Which square of row 0");
    app.press("Enter").settle().shows("Right.").shows("1 right").shows("Which square of row 1");
    app.press("→ Enter").settle().shows("No. (1, 1) is not safe, because the queen on (0, 0)");
    assert_snapshot!("wrong_guess", app.screen());
    app.press("→ → Enter").settle().shows("the loop reaches (1, 2) first");
    app.press("Backspace").settle().shows("(1, 2) is still to be tried").shows("move 2 of 10");
    app.press("← Enter").settle().shows("Right.").shows("move 3 of 10").shows("1 right");
    app.press("Backspace Enter").settle().shows("(1, 2) has been tried already").shows("2 right");
    app.press("Esc").settle().shows("step 9 of 78").lacks("right");
}

#[test]
fn the_cursor_stays_in_the_line_that_is_being_filled() {
    for (mode, keys, square) in
        [(Mode::OneColour, "↓ ↓ → Enter", "(1, 1)"), (Mode::ByColumn, "→ → Enter", "(0, 1)")]
    {
        let mut app = Tester::on(Board::open(4).unwrap().with_mode(mode));
        app.press("3 Enter Enter").press(keys).settle().shows(&format!("No. {square} is not safe"));
    }
    let mut app = Tester::open(4);
    app.press("3 Enter Enter → Enter").settle().shows("2 right").shows("of black's row 1");
}

#[test]
fn a_round_ends_with_its_score() {
    let mut app = Tester::classic(4);
    app.press("3 Enter Enter → Enter → Enter Backspace → Enter ← ← Enter");
    app.press("Backspace Backspace Backspace Enter").settle().shows("move 10 of 10");
    app.press("→ → Enter").settle().shows("The round is over. You got 9 of 10 right");
    let steps = app.moment().steps;
    assert_eq!(app.press("Backspace").settle().moment().steps, steps);
    app.press("Enter").settle().shows("move 1 of 10").shows("0 right").shows("of row 2");
}

#[test]
fn a_search_that_looks_ahead_has_reasons_of_its_own() {
    let mut app = Tester::classic(8).searching(Strategy::Fewest);
    app.press("3 g 4 Enter Enter").settle().press("Enter").settle();
    app.shows("The search fills row 7, the first with the fewest");
    app.press("↓ ↓ ↓ ↓ → → → → → → Enter").settle().press("→ Enter").settle().shows("on (3, 7)");
    let mut app = Tester::classic(4).searching(Strategy::Forward);
    app.press("3 g 2 Enter Enter Enter")
        .settle()
        .shows("Row 2 has no free square, so the search goes back.");
}

#[test]
fn a_click_in_the_line_is_a_guess() {
    let down = MouseEventKind::Down(MouseButton::Left);
    let mut app = Tester::classic(4);
    app.press("3 Enter").settle().mouse(down, 6, 9).settle().shows("This round has");
    app.mouse(down, 6, 4).settle().shows("1 right");
}

#[test]
fn a_round_is_no_longer_than_what_is_left_of_the_search() {
    let mut app = Tester::classic(1);
    app.press("3 Enter").settle().shows("This round has 2 moves.");
    app.press("Enter Enter").settle().shows("Every queen stands, so").press("Backspace").settle();
    app.shows("You got 1 of 2 right").press("Enter").settle().shows("Which square of row 0");
}

#[test]
fn the_tree_beside_the_board_does_not_give_the_answer_away() {
    let mut app = Tester::classic(4);
    app.size = (160, 48);
    app.press("3 Enter").settle().lacks("✓");
    app.press("4").settle().shows("✓").press("3").settle().lacks("Your turn").shows("✓ solution");
}
