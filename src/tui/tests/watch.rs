use insta::assert_snapshot;

use super::Tester;
use crate::board::{Board, Mode};
use crate::format::Preset;
use crate::search::{Moment, Strategy};
use crate::tui::watched::WatchedSearch;

impl Tester {
    pub fn searching(mut self, strategy: Strategy) -> Self {
        self.app.workspace.strategy = strategy;
        self
    }

    pub fn watching(&self) -> &WatchedSearch {
        self.app.workspace.watched.as_ref().unwrap()
    }

    pub fn moment(&self) -> &Moment {
        self.watching().moment()
    }

    /// Presses keys, waits for the search to stop, and checks its last step.
    #[track_caller]
    pub fn leads_to(&mut self, keys: &str, step: &str) -> &mut Self {
        self.press(keys).settle().wait_until("a pause", |app| {
            ["paused", "finished"].iter().any(|word| app.screen().contains(word))
        });
        assert_eq!(self.moment().step.to_string(), step);
        self
    }
}

#[test]
fn a_refusal_on_each_panel() {
    let mut app = Tester::preset(Preset::Moat);
    assert_snapshot!("code", app.leads_to("3 g 78 Enter", "refuse white 3 5 backslash").screen());
    app.shows("|3-1| = |5-3|");
    assert_snapshot!("marks_and_tree", app.press("v").screen());
    app.size = (160, 44);
    assert_snapshot!("all_panels", app.leads_to("] ]", "solution 2").screen());
}

#[test]
fn stepping_over_out_and_back() {
    let mut app = Tester::preset(Preset::Sample1);
    app.leads_to("3", "start")
        .leads_to("→ →", "refuse white 0 0 taken")
        .leads_to("↓", "place white 0 1");
    app.leads_to("↓", "lift white 0 1")
        .shows("black has tried all of row 1")
        .leads_to("↑", "lift black 0 0");
    app.leads_to("]", "solution 1")
        .leads_to("]", "solution 2")
        .leads_to("[", "solution 1")
        .leads_to("←", "place white 3 1");
    app.leads_to("] ] ]", "lift black 0 3")
        .shows("step 418 of 418")
        .shows("Finished")
        .leads_to("Home", "start");
    app.leads_to("h Home → → →", "place black 1 2");
}

#[test]
fn play_runs_to_either_end() {
    let mut app = Tester::preset(Preset::Lesson);
    app.leads_to("3 + + + + + Space", "lift black 0 4").shows("flat out").leads_to("r", "start");
    app.leads_to("h - Space", "lift black 0 4").leads_to("r", "start");
}

#[test]
fn any_key_interrupts_a_long_run() {
    Tester::open(64)
        .press("3 ]")
        .wait_for("Any key stops it")
        .press("z")
        .wait_for("paused")
        .shows("Stopped here");
}

#[test]
fn a_jump_from_solve_knows_its_counters() {
    let mut app = Tester::preset(Preset::Lesson);
    let walked = app.leads_to("3 ] ] ]", "solution 3").moment().clone();
    app.leads_to("Home", "start").press("2 → →").wait_for("Solution 3 of 12");
    assert_eq!(app.leads_to("w", "solution 3").moment(), &walked);
}

#[test]
fn a_jump_too_far_to_count_keeps_the_solutions_number_and_estimates_the_rest() {
    let mut app = Tester::open(12);
    app.press("Enter Space g 38000000 Enter").wait_for("Solution 38,000,000 of");
    app.leads_to("w", "solution 38000000").shows("step unknown").shows("38,000,000 solutions");
    app.leads_to("Home", "start").shows("step 0 of ~");
}

#[test]
fn looking_ahead_shows_what_is_struck_out_and_why_a_line_is_next() {
    let mut app =
        Tester::on(Board::open(8).unwrap().with_mode(Mode::OneColour)).searching(Strategy::Fewest);
    app.leads_to("3 →", "place black 0 0")
        .shows("strikes out 14 squares")
        .shows("the first of 7 with");
    app.leads_to("→ → →", "place black 5 3")
        .shows("Next is row 7: it has the fewest free squares, only 1.");
    assert_snapshot!("fewest", app.screen());
    let mut app = Tester::open(4).searching(Strategy::Forward);
    app.leads_to("3 → → → →", "dead black 2")
        .shows("Dead end: black's row 2 has no free square.")
        .shows("1 other line");
    assert!(
        app.in_style(app.theme.lit_as_problem()).contains(&"if a row has 0 free: return".into())
    );
}

#[test]
fn the_line_of_code_that_took_the_step_is_lit() {
    let mut app = Tester::preset(Preset::Sample1);
    let theme = app.theme;
    for (keys, step, line) in [
        ("3", "start", "place(row):"),
        ("→", "place black 0 0", "put(black, row, i)"),
        ("→ →", "place white 0 1", "put(white, row, j)"),
        ("↓", "lift white 0 1", "lift(white, row, j)"),
        ("↑", "lift black 0 0", "lift(black, row, i)"),
        ("]", "solution 1", "if row == n: count += 1; return"),
    ] {
        assert_eq!(app.leads_to(keys, step).in_style(theme.lit())[..2], ["3 Watch", line]);
    }
    let refusal =
        app.leads_to("Home → →", "refuse white 0 0 taken").in_style(theme.lit_as_problem());
    assert!(refusal.contains(&"if !fits(white, row, j): skip".into()), "{refusal:?}");
}

#[test]
fn a_backtrack_shows_the_queen_leaving_and_a_refused_block_stays_hatched() {
    let mut app = Tester::preset(Preset::Sample2);
    assert_snapshot!("backtrack", app.leads_to("3 → ↓", "lift black 0 0").screen());
    app.leads_to("→", "refuse black 0 1 blocked").shows("╱╱╱╱×╱╱╱╱");
}

#[test]
fn each_column_has_its_free_squares_under_it_and_none_is_a_problem() {
    let board = Board::open(4).unwrap().with_mode(Mode::ByColumn);
    let mut app = Tester::on(board).searching(Strategy::Forward);
    app.leads_to("3 → →", "place black 2 1");
    let under_the_board =
        |line: &str| line.chars().take(43).collect::<String>().split_whitespace().eq(["0", "1"]);
    assert!(app.screen().lines().any(under_the_board), "{}", app.screen());
    let buffer = app.buffer();
    let problem = app.theme.problem().fg;
    assert!(buffer.content.iter().any(|cell| cell.symbol() == "0" && Some(cell.fg) == problem));
}
