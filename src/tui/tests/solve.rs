use std::any::Any;

use insta::assert_snapshot;
use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

use super::Tester;
use crate::board::{Board, Mode, Solution};
use crate::format::Preset;
use crate::search::Step;
use crate::solver::testing::is_solution;
use crate::solver::{Solver, Symmetries};
use crate::text::Count;
use crate::tui::app::TerminalRequest;
use crate::tui::palette::LEAF;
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

/// Keys that lead from any speed to flat out.
pub const FLAT_OUT: &str = "+ + + + + + + + + + +";

impl Tester {
    /// The sum of the bars, and the columns of the timeline that have one.
    fn bars(&mut self) -> (u128, Vec<usize>) {
        let bars = self.solving().density.bars(78);
        let screen = self.screen();
        let lowest: Vec<char> = screen.lines().nth(19).unwrap().chars().skip(1).collect();
        let drawn: Vec<_> = (0..lowest.len()).filter(|&column| lowest[column] != ' ').collect();
        assert!(drawn.iter().copied().eq((0..78).filter(|&column| bars[column] > 0)), "{screen}");
        (bars.iter().sum(), drawn)
    }

    fn column_of_the_chosen(&mut self) -> u16 {
        let screen = self.screen();
        screen.lines().nth(20).unwrap().chars().position(|sign| sign == '▲').unwrap() as u16
    }

    fn click_the_timeline(&mut self, column: u16) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), column, 20).settle()
    }

    fn emphasised_cells(&mut self) -> usize {
        self.buffer().content.iter().filter(|cell| cell.bg == Color::Indexed(LEAF)).count()
    }
}

#[test]
fn finished_screen() {
    let mut app = Tester::preset(Preset::Moat);
    app.settle().press("Enter").press(FLAT_OUT).wait_for("424 found in all").press("g 17 Enter");
    // The dots of a whole search are samples, which depend on the clock.
    let screen = app.settle().screen();
    let left_board = |(row, line): (usize, &str)| match row {
        3..=18 => line.chars().take(40).collect::<String>().trim_end().to_owned() + "\n",
        _ => line.to_owned() + "\n",
    };
    assert_snapshot!(screen.lines().enumerate().map(left_board).collect::<String>());
    app.press("Space").wait_for("Searching").shows("Solution 17 of 424");
    assert!(app.solving().found < 424);
}

#[test]
fn a_board_without_a_solution_still_has_its_search() {
    let mut app = Tester::preset(Preset::Sample2);
    app.settle().press("Enter").wait_for("Searching  none to find").shows("Esc shows why");
    app.press(FLAT_OUT).wait_for("Finished  none to find").lacks("▲").press("Enter").shows("Code");
}

#[test]
fn the_selection_stays_still_while_solutions_arrive() {
    let mut app = Tester::preset(Preset::Moat);
    app.settle().press("Enter →").wait_for("Solution 2 of 424").wait_for("50,000 steps/s");
    let selected = app.selected();
    app.wait_for("Dots show where").wait_for("┃").wait_for("✓ Found solution");
    assert_eq!(app.selected(), selected);
}

#[test]
fn stepping_neither_waits_for_a_paused_search_nor_moves_it() {
    let mut app = Tester::preset(Preset::Moat);
    app.settle().press("Enter Space").wait_for("the search has paused");
    let found = app.solving().found;
    app.press("PgDn").wait_for("Solution 101 of 424").press("End").wait_for("Solution 424 of");
    app.press("g 425 Enter").shows("has 424 solutions").press("Esc →").shows("Solution 424 of");
    assert_eq!(app.solving().found, found);
}

#[test]
fn the_bars_sum_to_the_solutions_found_at_every_frame() {
    for (board, total) in [(Preset::Moat.board().unwrap(), 424), (Board::open(9).unwrap(), 48_328)]
    {
        let mut app = Tester::on(board);
        let is_past = |app: &mut Tester, found| {
            // A smaller board leaves the bars more rows, but their lowest is the same.
            assert_eq!(app.bars().0, app.solving().found);
            app.solving().found >= found
        };
        app.settle().press("Enter").wait_until("some bars", |app| is_past(app, 10));
        app.press(FLAT_OUT).wait_until("all the bars", |app| is_past(app, total));
        assert!(app.bars().1.len() > 40);
    }
}

#[test]
fn a_click_on_the_timeline_goes_there_ahead_of_the_search_and_behind_it() {
    let mut app = Tester::open(9);
    app.settle().press("Enter Space").wait_for("the search has paused");
    let all: Vec<_> =
        Solver::new().solutions(app.app.workspace.board()).map(Result::unwrap).collect();
    for keys in ["Home", &format!("Space {FLAT_OUT}")] {
        app.press(keys);
        if keys != "Home" {
            app.wait_for("Finished");
        }
        for column in [60, 12, 39, 77] {
            let (number, solution) = app.click_the_timeline(column).selected();
            assert_eq!(solution, all[number as usize - 1]);
            assert_eq!(app.column_of_the_chosen(), column);
        }
    }
}

#[test]
fn a_board_that_is_not_counted_shows_only_what_is_known() {
    let mut app = Tester::open(64);
    app.settle()
        .press("Enter")
        .wait_for("┃")
        .shows("not yet at solution 1")
        .shows("┄┄┄")
        .lacks("%");
    app.lacks("0 found").click_the_timeline(40).shows("nothing is known that far on");
}

#[test]
fn solutions_that_were_dropped_are_found_again() {
    for (size, mode) in [(9, Mode::TwoColours), (12, Mode::ByColumn)] {
        let board = Board::open(size).unwrap().with_mode(mode);
        let all: Vec<_> = Solver::new().solutions(&board).map(Result::unwrap).collect();
        let mut app = Tester::on(board);
        app.press("Enter").press(FLAT_OUT).wait_for("Finished");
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
    app.press("Enter Space g 2000000000 Enter").wait_for("▲ 2,000,000,000 of 2,054,853,832");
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
}

#[test]
fn the_whole_solution_is_in_view_at_every_size() {
    for size in [1, 8, 17, 33, 64] {
        let mut app = Tester::classic(size);
        app.theme.colour = false;
        app.settle().press("Enter Space").settle();
        for screen in [(56, 16), (80, 24), (80, 70), (160, 48)] {
            app.size = screen;
            // The last square of all takes the cursor, and the timeline stays.
            app.press("f").press(&["↓ →"; 64].join(" ")).shows("▲").shows("●");
            let is_reversed = |cell: &&Cell| cell.modifier.contains(Modifier::REVERSED);
            let below_the_tabs = app.buffer().content.split_off(screen.0.into());
            assert!(below_the_tabs.iter().filter(is_reversed).count() > 0, "{}", app.screen());
            app.press("Esc");
        }
    }
}

#[test]
fn the_solution_wins_where_a_second_board_would_blur_it() {
    let mut app = Tester::open(48);
    app.settle().press("Enter").wait_for("Blue squares");
    app.size = (80, 40);
    app.lacks("Blue squares").shows("Searching").shows("┄");
    assert_eq!(app.screen().matches('▀').count(), 48 * 24);
}

#[test]
fn nothing_of_an_old_board_appears_on_the_new_one() {
    let mut app = Tester::open(12);
    app.press("Enter +").wait_until("a flood", |app| app.solving().found > 10_000);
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
fn slowed_down_any_search_is_single_queens_going_down_and_coming_off() {
    for size in [4, 12, 64] {
        let mut app = Tester::open(size);
        let shows = |app: &mut Tester, is_wanted: fn(Step) -> bool| {
            app.solving().frame.as_ref().and_then(|frame| frame.step).is_some_and(is_wanted)
        };
        app.press("Enter");
        if size > 4 {
            app.wait_for("┃").press(if size == 12 { "- - - - - - -" } else { "- - - - - -" });
        }
        app.wait_for("20 steps/s").wait_for("A queen goes down");
        app.wait_until("a step", |app| shows(app, |step| step != Step::Start));
        if size == 4 {
            app.wait_until("a placing", |app| shows(app, |step| matches!(step, Step::Place(_))));
            app.wait_until("a lifting", |app| shows(app, |step| matches!(step, Step::Lift(_))));
        }
    }
}

#[test]
fn plus_undoes_minus() {
    let mut app = Tester::open(8);
    app.settle().press("Enter Space").wait_for(" 200,000 steps/s");
    app.press("- -").wait_for(" 10,000 steps/s").press("+ +").wait_for(" 200,000 steps/s");
    app.press("+ + + Space").wait_for("3,252 found in all");
}

#[test]
fn the_search_runs_only_while_solve_is_in_sight() {
    let mut app = Tester::open(14);
    let is_still = |app: &mut Tester| app.solving().frame.as_ref().unwrap().step.is_some();
    app.press("Enter").wait_for("fast forward").press("Esc");
    assert!(!app.solving().is_playing);
    let found = app.wait_until("a search at rest", is_still).solving().found;
    app.press("2").wait_until("more solutions", |app| app.solving().found > found);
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
    Tester::preset(Preset::Sample2).press("Enter d →").settle().wait_for("No solution");
}

#[test]
fn only_the_distinct_solutions() {
    let mut app = Tester::on(Board::open(8).unwrap().with_mode(Mode::OneColour));
    app.settle()
        .shows("12 distinct")
        .press("Enter Space d →")
        .wait_for("Distinct 2 of 12: solution 2");
    app.press("End").settle().shows("Distinct 12 of 12");
    app.press("d").shows("Solution 18 of 92");
}

#[test]
fn the_queens_that_moved_stand_out_for_a_moment() {
    let mut app = Tester::classic(8);
    app.settle().press("Enter").press(FLAT_OUT).wait_for("Finished").settle().screen();
    let fade = |app: &mut Tester| {
        while let Some(expires) = app.app.frame_expires {
            std::thread::sleep(expires.saturating_duration_since(std::time::Instant::now()));
            app.screen();
        }
        app.emphasised_cells()
    };
    assert_eq!(fade(&mut app), 0);
    // From 0 4 7 5 2 6 1 3 to 0 5 7 2 6 3 1 4, on squares of eight cells.
    assert_eq!(app.press("→").emphasised_cells(), 5 * 8);
    assert_eq!(fade(&mut app), 0);
    assert_eq!(app.press("y").app.requests, [TerminalRequest::Copy("0 5 7 2 6 3 1 4".into())]);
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

#[test]
fn a_narrow_heading_leaves_a_figure_out_and_cuts_none() {
    let mut app = Tester::open(14);
    app.size = (56, 16);
    app.settle().press("2").wait_until("solutions", |app| app.solving().found > 1000);
    let screen = app.press("Space").screen();
    let heading = screen.lines().find(|line| line.contains("Paused")).unwrap();
    assert!(heading.ends_with(" found") || heading.ends_with("% done"), "{screen}");
}

#[test]
fn end_goes_to_the_last_of_the_list_in_sight_or_says_why_not() {
    let mut app = Tester::preset(Preset::Moat);
    app.settle().press("2 d End").wait_for("Distinct 212 of 212");
    app.press("g 5 Enter").shows("among all the solutions").press("End").wait_for("424 of 424");
    app.press("d f b").settle().press("End").wait_for("Distinct 48:");
    for (size, keys) in [(12, "2 d End"), (30, "2 End")] {
        Tester::open(size).settle().press(keys).shows("too many to know");
    }
}
