use crossterm::event::{MouseButton, MouseEventKind};
use insta::assert_snapshot;

use super::Tester;
use crate::search::Strategy;

#[test]
fn each_wrong_guess_gets_its_reason_and_only_a_first_attempt_scores() {
    let mut app = Tester::classic(4);
    app.press("3 Enter").settle().shows("Where does the next queen land");
    app.press("Enter")
        .settle()
        .shows("Right.")
        .shows("1 of 1 right")
        .shows("Row 1 is next in turn.");
    assert_snapshot!(
        "wrong_guess",
        app.press("↓ → Enter")
            .settle()
            .shows("No. (1, 1) is not safe, because the queen on (0, 0)")
            .screen()
    );
    app.press("↓ Enter").settle().shows("The search is filling row 1 now.");
    app.press("↑ → → Enter").settle().shows("the loop reaches (1, 2) first");
    app.press("Backspace").settle().shows("(1, 2) is still to be tried").shows("1 of 2 right");
    app.press("← Enter").settle().shows("Right.").shows("1 of 2 right");
    app.press("→ Enter").settle().shows("Row 2 has no safe square left to try");
    app.press("Backspace ← Enter").settle().shows("(1, 2) has been tried already");
    app.press("Esc").settle().shows("step 9 of 78").lacks("right");
}

#[test]
fn a_search_that_looks_ahead_has_reasons_of_its_own() {
    let mut app = Tester::classic(8).searching(Strategy::Fewest);
    app.press("3 g 4 Enter Enter")
        .settle()
        .press("Enter")
        .settle()
        .shows("The search fills row 7, the first with the fewest");
    let mut app = Tester::classic(4).searching(Strategy::Forward);
    app.press("3 g 2 Enter Enter Enter")
        .settle()
        .shows("Row 2 has no free square, so the search goes back.");
}

#[test]
fn a_click_is_a_guess_and_the_score_stays_at_the_end() {
    let mut app = Tester::classic(1);
    app.press("3 Enter").settle().mouse(MouseEventKind::Down(MouseButton::Left), 8, 6);
    app.press("Enter").settle().shows("Every queen stands").press("Backspace Backspace").settle();
    app.shows("The search is over.").shows("1 of 2 right");
    app.press("Esc Enter").settle().shows("Row 0 is next in turn.").lacks("right");
}

#[test]
fn the_tree_beside_the_board_does_not_give_the_answer_away() {
    let mut app = Tester::classic(4);
    app.size = (160, 48);
    app.press("3 Enter").settle().lacks("✓");
    app.press("4").settle().shows("✓").press("3").settle().lacks("Your turn");
    app.leads_to("]", "solution 1").shows("✓ solution");
}
