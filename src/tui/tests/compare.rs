use crossterm::event::{MouseButton, MouseEventKind};
use insta::assert_snapshot;

use super::Tester;
use crate::search::Strategy;

#[test]
fn the_comparison_chooses_a_search() {
    let mut app = Tester::open(6);
    assert_snapshot!(
        "comparison",
        app.press("4 a").settle().lights(&["a Compare", "textbook"]).screen()
    );
    app.shows("2.2e9").shows("On open boards black-first beats forward");
    app.press("← Enter").settle().lights(&["4 Tree"]).shows("fewest").shows("step 0 of 856");
    app.press("3 → → a → Esc").settle().shows("step 1 of 856");
    app.press("a").mouse(MouseEventKind::Down(MouseButton::Left), 30, 2);
    app.settle().shows("step 0 of 3,488").press("1 Space 3").shows("black-first");
}

#[test]
fn changing_the_search_and_back_returns_to_the_same_place() {
    let mut app = Tester::open(6);
    let before = app.press("3 + g 500 Enter →").settle().screen();
    app.press("a → Enter → →").settle().shows("step 1 of 3,488").shows("20/s");
    assert_eq!(app.press("a ← Enter").settle().screen(), before);
    app.press("a → Enter").settle().shows("step 1 of 3,488");
}

#[test]
fn with_one_colour_nothing_is_black() {
    for strategy in Strategy::ALL {
        let mut app = Tester::classic(5).searching(strategy);
        app.size = (160, 48);
        let mut keys = vec!["3", "Enter ↓ Enter", "Esc"];
        keys.extend(["→"; 60]);
        keys.extend(["4", "k", "a", "→", "→", "→"]);
        for key in keys {
            let screen = app.press(key).settle().screen();
            assert!(!screen.to_lowercase().contains("black"), "{screen}");
        }
    }
}

#[test]
fn equal_figures_have_equal_bars_and_the_table_can_be_saved() {
    let mut app = Tester::classic(4);
    let screen = app.press("3 a").settle().screen();
    let bars: Vec<_> = screen.lines().nth(4).unwrap().split_whitespace().collect();
    assert!(bars[0] == bars[1] && bars[1] == bars[2] && bars[3] != bars[0], "{screen}");
    let svg = app.picture();
    assert!(svg.contains(">2,056<") && svg.contains(">256<") && !svg.contains("black"), "{svg}");
    app.shows("try all");
}

#[test]
fn a_search_that_is_left_in_mid_run_is_paused() {
    let mut app = Tester::open(40);
    app.press("3 ] a → Enter a ← Enter").settle().shows("paused");
}

#[test]
fn the_smallest_screen_cuts_no_figure_short_and_still_names_the_scale() {
    let mut app = Tester::open(24);
    let wide = app.press("3 a").settle().screen();
    app.size = (56, 16);
    for figure in wide.lines().nth(3).unwrap().split_whitespace().take(6) {
        app.shows(figure);
    }
    app.shows("log scale");
}
