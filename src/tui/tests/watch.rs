use insta::assert_snapshot;

use super::Tester;
use crate::format::Preset;
use crate::search::Moment;

impl Tester {
    fn moment(&self) -> &Moment {
        &self.app.watching.as_ref().unwrap().now.moment
    }

    /// Presses keys, waits for the search to stop, and checks its last step.
    #[track_caller]
    fn leads_to(&mut self, keys: &str, step: &str) -> &mut Self {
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
    assert_snapshot!("marks_and_tree", app.press("v").screen());
    app.size = (160, 44);
    assert_snapshot!("all_panels", app.leads_to("] ]", "solution 2").press(",").screen());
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
        .shows("tries 332")
        .shows("Finished")
        .leads_to("Home", "start");
    app.leads_to("t ↓ ↓ → Enter", "place black 2 1").leads_to("h Home → → →", "place black 1 2");
}

#[test]
fn play_pauses_on_solutions_in_both_directions() {
    let mut app = Tester::preset(Preset::Lesson);
    app.leads_to("3 s + + + + + Space", "solution 1")
        .shows("flat out")
        .leads_to("Space", "solution 2");
    app.leads_to("h - r", "solution 1")
        .leads_to("s Space", "lift black 0 4")
        .leads_to("r", "start");
}

#[test]
fn solutions_are_browsed_while_the_search_plays_on() {
    let mut app = Tester::open(12);
    app.press("3 + + + + + Space").wait_until("solutions", |app| app.moment().solutions > 3);
    let selected =
        app.press(",").shows("Found").app.watching.as_ref().unwrap().browser.selected().get();
    app.wait_until("more", |app| app.moment().solutions > selected + 9).shows("playing");
    let expected =
        crate::solver::Solver::new().nth_solution(app.app.board(), selected - 1).unwrap();
    app.wait_until("the same solution", |app| {
        app.app.watching.as_ref().unwrap().browser.solution() == expected.as_ref()
    });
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
fn after_a_jump_from_solve_the_counters_are_unknown_until_the_start() {
    let mut app = Tester::preset(Preset::Lesson);
    app.press("Enter → →").wait_for("Solution 3 of 12");
    app.leads_to("w", "solution 3")
        .shows("step unknown")
        .shows("3 solutions")
        .leads_to("[", "solution 2")
        .shows("tries unknown");
    app.leads_to("[ [", "start").shows("step 0");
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
