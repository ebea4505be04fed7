use std::any::Any;

use insta::assert_snapshot;

use super::Tester;
use crate::board::{Board, Mode, Solution};
use crate::format::Preset;
use crate::solver::testing::is_solution;
use crate::solver::{Solver, Symmetries};
use crate::text::Count;
use crate::tui::views::solve::{Run, SolveView};
use crossterm::event::{MouseButton, MouseEventKind};

impl Tester {
    pub(super) fn solving(&self) -> &Run {
        let mut views = self.app.views.iter().map(|view| &*view.view as &dyn Any);
        &views.find_map(|view| view.downcast_ref::<SolveView>()).unwrap().run
    }

    pub(super) fn selected(&mut self) -> (u128, Solution) {
        let browser =
            &self.wait_until("a solution", |tester| !tester.app.awaits_answer()).solving().browser;
        (browser.selected().get(), browser.solution().unwrap().clone())
    }
}

#[test]
fn finished_screen() {
    let mut app = Tester::preset(Preset::Moat);
    assert_snapshot!(
        app.settle().press("Enter Enter").wait_for("all 424 found").press("g 17 Enter").screen()
    );
    app.lights(&["2 Solve", "17"]);
    app.press("Enter").wait_for("Solution 1 of 424").shows("Searching");
}

#[test]
fn no_solution_screen() {
    assert_snapshot!(
        Tester::preset(Preset::Sample2).settle().press("Enter").wait_for("Finished").screen()
    );
}

#[test]
fn the_selection_stays_still_while_solutions_arrive() {
    let mut app = Tester::preset(Preset::Moat);
    app.settle()
        .press("Enter →")
        .wait_for("Solution 2 of 424")
        .shows("stood here before")
        .wait_for("steps/s");
    let selected = app.selected();
    let found = app.solving().found;
    app.wait_until("more solutions", |app| app.solving().found > found + 2);
    assert_eq!(app.selected(), selected);
    app.press("End")
        .wait_until("the newest", |app| app.solving().browser.selected().get() > found + 5)
        .shows("following");
}

#[test]
fn stepping_past_the_newest_pulls_even_a_paused_search() {
    let mut app = Tester::preset(Preset::Moat);
    app.settle()
        .press("Enter Space PgDn")
        .wait_for("Solution 101 of 424")
        .shows("101 found")
        .shows("Paused");
    app.press("g 425 Enter")
        .shows("has 424 solutions")
        .press("Esc g 424 Enter → Enter")
        .wait_for("all 424 found")
        .shows("Solution 424 of");
}

#[test]
fn solutions_that_were_dropped_are_found_again() {
    for (size, mode) in [(9, Mode::TwoColours), (12, Mode::ByColumn)] {
        let board = Board::open(size).unwrap().with_mode(mode);
        let all: Vec<_> = Solver::new().solutions(&board).map(Result::unwrap).collect();
        let mut app = Tester::on(board);
        app.press("Enter Enter").wait_for("Finished");
        for keys in [
            "End",
            "←",
            "g 9,000 Enter",
            "PgUp PgUp PgUp PgUp PgUp PgUp PgUp",
            "→",
            "Home",
            "g 14000 Enter",
        ] {
            let (number, solution) = app.press(keys).selected();
            assert_eq!(solution, all[number as usize - 1]);
        }
    }
}

#[test]
fn a_number_far_ahead_of_the_search_can_be_stepped_from() {
    let mut app = Tester::open(13);
    app.press("Enter Space g 2000000000 Enter").wait_for("Solution 2,000,000,000 of 2,054,853,832");
    for (keys, number) in [("←", 1_999_999_999), ("→ →", 2_000_000_001)] {
        let expected =
            Solver::new().nth_solution(app.app.workspace.board(), number - 1).unwrap().unwrap();
        assert_eq!(app.press(keys).selected(), (number, expected));
    }
    assert!(app.solving().found < 1_000_000_000);
}

#[test]
fn a_large_board_shows_an_unnumbered_solution_meanwhile() {
    let mut app = Tester::open(64);
    app.press("Enter").wait_for("unnumbered");
    assert!(is_solution(app.app.workspace.board(), &app.solving().shown().unwrap().solution));
    let shows_row_20 =
        |app: &mut Tester| app.screen().lines().any(|line| line.trim_start().starts_with("20 "));
    assert!(!shows_row_20(&mut app) && shows_row_20(app.press("J J")));
}

#[test]
fn nothing_of_an_old_board_appears_on_the_new_one() {
    let mut app = Tester::open(12);
    app.press("Enter Enter End").wait_until("a flood", |app| app.solving().found > 10_000);
    assert_eq!(app.press("Esc Space").solving().found, 0);
    let (number, solution) = app.press("Enter").selected();
    assert!(number == 1 && is_solution(app.app.workspace.board(), &solution));
}

#[test]
fn the_selected_solution_becomes_the_only_one() {
    let mut app = Tester::preset(Preset::Moat);
    let (_, chosen) = app.settle().press("Enter PgDn").selected();
    app.press("z").wait_for("exactly one, up to swapping");
    assert!(is_solution(app.app.workspace.board(), &chosen));
    app.press("u").wait_for("424");
}

#[test]
fn a_small_board_is_searched_by_the_textbook_and_visibly_backtracks() {
    let mut app = Tester::open(4);
    app.press("Enter").wait_until("a backtrack after the first solution", |app| {
        let screen = app.screen();
        // The search goes by the clock, so a stalled test can miss the moment. It then runs it again.
        if screen.contains("Finished") {
            app.press("Enter");
        }
        let has_gone_back = (1..7).contains(&app.solving().position.queens.len());
        has_gone_back && screen.contains("slowed to 21 steps/s") && screen.contains("1 found of 2")
    });
}

#[test]
fn plus_and_minus_change_the_pace() {
    let mut app = Tester::open(8);
    // Paused until the pace is so slow that the search cannot end meanwhile.
    app.settle().press("Enter Space - - - - - - - - Space").wait_for("slowed to 62 steps/s");
    app.press("-").wait_for("slowed to 21 steps/s");
    app.press("+").wait_for("slowed to 62 steps/s");
    app.press(&["+"; 14].join(" ")).wait_for("all 3,252 found");
}

#[test]
fn the_usual_pace_takes_twenty_seconds_and_the_time_left_follows_it() {
    // The textbook's steps are paced on the first board, and the solver's solutions on the second.
    for size in [8, 10] {
        let mut app = Tester::open(size);
        // 243 times slower, which comes to 81 minutes less the little that is done.
        app.settle().press("Enter Space - - - - - Space").wait_until("the time left", |app| {
            (75..=81).any(|minutes| app.screen().contains(&format!("{minutes} min left")))
        });
        app.shows("Solution 1 of").lacks("stood here");
    }
}

#[test]
fn the_search_runs_only_while_solve_is_in_sight() {
    let mut app = Tester::open(14);
    let is_running = |app: &mut Tester| app.solving().position.rate.is_some();
    app.press("Enter").wait_until("a running search", is_running);
    let found =
        app.press("Esc").wait_until("a search at rest", |app| !is_running(app)).solving().found;
    app.press("2")
        .wait_until("more solutions", |app| is_running(app) && app.solving().found > found);
}

#[test]
fn where_the_next_in_order_does_not_come_others_are_stepped_through() {
    let mut app = Tester::open(56);
    app.press("Enter").wait_for("unnumbered").lacks("left");
    let mut shown = Vec::new();
    for (keys, place) in [("→", 1), ("→", 2), ("PgDn", 102), ("PgUp", 2)] {
        app.press(keys).wait_for(&format!("(unnumbered): {place}"));
        shown.push(app.solving().shown().unwrap().solution);
    }
    assert!(shown.iter().all(|solution| is_solution(app.app.workspace.board(), solution)));
    assert!(shown[0] != shown[1] && shown[1] != shown[2] && shown[1] == shown[3]);
}

#[test]
fn distinct_solutions_that_were_dropped_are_found_again() {
    let board = Board::open(9).unwrap();
    let symmetries = Symmetries::of(&board);
    let all = (1..).zip(Solver::new().solutions(&board).map(Result::unwrap));
    let numbers: Vec<u128> = all
        .filter(|(_, solution)| symmetries.is_first_of_its_class(solution))
        .map(|(number, _)| number)
        .collect();
    let total = Count(numbers.len() as u128);
    let mut app = Tester::on(board);
    app.size = (160, 48);
    app.settle().press("Enter Space d");
    // Far past the end, and then back to the start: more than a browser keeps.
    let mut index = 0;
    for key in [["PgDn"; 35], ["PgUp"; 35]].concat() {
        index = if key == "PgDn" {
            (index + 100).min(numbers.len() - 1)
        } else {
            index.saturating_sub(100)
        };
        let place = Count(index as u128 + 1);
        app.press(key)
            .settle()
            .shows(&format!("{place} of {total}: solution {}", Count(numbers[index])));
    }
}

#[test]
fn a_board_without_solutions_has_no_distinct_ones_to_wait_for() {
    Tester::preset(Preset::Sample2).press("Enter d →").settle().wait_for("Finished");
}

#[test]
fn only_the_distinct_solutions() {
    let mut app = Tester::on(Board::open(8).unwrap().with_mode(Mode::OneColour));
    app.settle()
        .shows("12 distinct")
        .press("Enter Space d →")
        .wait_for("Distinct 2 of 12: solution 2");
    // The paused search is still pulled as far as the first solution, on a thread of its own.
    app.wait_for("1 found")
        .wait_until("its position", |app| app.solving().position.queens.len() == 8);
    assert_snapshot!(app.press("PgDn").settle().shows("Distinct 12 of 12").screen());
    app.press("d").shows("Solution 18 of 92");
}

#[test]
fn a_long_search_goes_at_a_pace_to_watch_until_it_is_followed() {
    let mut app = Tester::open(13);
    app.settle().press("Enter").wait_for("slowed to 20 found/s");
    app.press("g 1,000,000 Enter")
        .wait_for("Solution 1,000,000 of")
        .wait_for("slowed to 20 found/s");
    assert!(app.solving().found < 10_000);
    app.press("End").wait_until("a flood", |app| app.solving().found > 100_000);
    app.press("d").lacks("following").wait_for("slowed to 20 found/s");
}

#[test]
fn rings_and_bold_digits_show_what_changed() {
    let mut app = Tester::classic(8);
    // 0 4 7 5 2 6 1 3, then 0 5 7 2 6 3 1 4, then 0 6 3 5 7 1 4 2.
    app.size = (80, 18);
    app.press("Enter Enter").wait_for("Finished").press("↓");
    let changed = app.in_style(app.theme.strong_on_a_band());
    assert_eq!(changed, ["5", "2 6 3", "4"]);
    let rings = |app: &mut Tester| app.screen().matches('○').count() - 1;
    assert_eq!(rings(&mut app), 5);
    // Going back, the rings are where the queens have just come from.
    assert_eq!(rings(app.press("j k")), 7);
    assert_eq!(app.in_style(app.theme.strong_on_a_band()), ["5 7 2 6 3 1 4"]);
}

#[test]
fn a_long_number_gives_way_to_the_columns_in_the_list() {
    let mut app = Tester::open(14);
    app.press("2 g 10000000000 Enter").wait_for("Solution 10,000,000,000 of").wait_for("…001");
    let screen = app.screen();
    let row = screen.lines().find(|row| row.contains("…001")).unwrap();
    assert_eq!(row.split_whitespace().filter(|word| word.parse::<u8>().is_ok()).count(), 28);
}

#[test]
fn a_click_selects_a_row_of_the_list_that_is_shown() {
    let mut app = Tester::classic(8);
    app.press("Enter Enter").wait_for("Finished");
    let row = app.screen().lines().position(|line| line.contains(" 3  0 6 3")).unwrap() as u16;
    app.mouse(MouseEventKind::Down(MouseButton::Left), 60, row).shows("Solution 3 of 92");
    app.press("d").settle().press("PgDn").settle().press("Home").settle().shows("Distinct 1 of 12");
}

#[test]
fn a_solution_is_named_by_number_word_or_share() {
    let mut app = Tester::open(10);
    app.settle().press("Enter");
    let all: Vec<_> =
        Solver::new().solutions(app.app.workspace.board()).map(Result::unwrap).collect();
    let total = all.len();
    for (typed, number) in [
        ("LAST", total),
        ("50%", total / 2),
        ("0%", 1),
        ("１００％", total),
        ("0.001%", 3),
        ("最后", total),
        ("f", 1),
    ] {
        let selected = app.press(&format!("g {typed} Enter")).selected();
        assert_eq!(selected, (number as u128, all[number - 1].clone()), "{typed}");
    }
    let random = [(); 2].map(|()| app.press("g random Enter").selected().0);
    assert!(random[0] != random[1] && random[0] > 1);
    for wrong in ["101%", "-5%", "nan%", "lastly", "Space"] {
        app.press(&format!("g {wrong} Enter")).shows("from 0% to 100%").press("Esc");
    }
    Tester::open(30).settle().press("Enter g last Enter").shows("too large to count");
}
