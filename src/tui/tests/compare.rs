use crossterm::event::{MouseButton, MouseEventKind};
use insta::assert_snapshot;

use super::Tester;
use crate::search::Strategy;

#[test]
fn the_comparison_chooses_a_search() {
    let mut app = Tester::open(6);
    assert_snapshot!(
        "comparison",
        app.press("4 a").settle().lights(&["a Compare", "textbook", "textbook"]).screen()
    );
    app.shows("506  11 times fewer")
        .shows("3,250  44% fewer")
        .shows("368  16 times fewer  ✓ cheapest");
    app.press("← Enter").settle().lights(&["4 Tree"]).shows("fewest").shows("step 0 of 856");
    app.press("3 → → a → Esc").settle().shows("step 1 of 856");
    app.press("a").mouse(MouseEventKind::Down(MouseButton::Left), 30, 6);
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
fn bars_are_in_proportion_to_their_figures_and_can_be_saved() {
    let mut app = Tester::classic(8);
    let screen = app.press("3 a").settle().screen();
    let lengths =
        screen.lines().map(|line| line.matches('█').count() as f64).filter(|&cells| cells > 0.0);
    let mut lengths: Vec<_> = lengths.collect();
    lengths.dedup();
    assert!(lengths.len() == 3 && lengths[0] > 30.0, "{screen}");
    for (length, placed) in lengths.iter().zip([2056.0, 1724.0, 1360.0]) {
        assert!((length - lengths[0] * placed / 2056.0).abs() < 1.0, "{screen}");
    }
    let svg = app.picture();
    assert!(
        svg.contains(">1,360: 34% fewer<") && svg.contains(">856,188<") && !svg.contains("black"),
        "{svg}"
    );
    Tester::classic(1).press("3 a").settle().shows("1  just as many").lacks("cheapest");
}

#[test]
fn a_search_that_is_left_in_mid_run_is_paused() {
    let mut app = Tester::open(40);
    app.press("3 ] a → Enter a ← Enter").settle().shows("paused");
}

#[test]
fn the_smallest_screen_cuts_no_figure_short() {
    let mut app = Tester::open(24);
    let wide = app.press("3 a").settle().screen();
    app.size = (56, 16);
    let labels: Vec<_> = wide.lines().filter_map(|line| line.split_once('~')).take(4).collect();
    assert_eq!(labels.len(), 4);
    for (_, label) in labels {
        app.shows(label.trim_end_matches("  ✓ cheapest"));
    }
}
