//! The lessons, given with the two keys of a presenter's clicker.

use super::Tester;
use crate::board::{Board, Mode};
use crate::format::Preset;
use crate::search::Strategy::{self, *};
use crate::search::testing::plain_trace;
use crate::search::whole_effort;
use crate::text::Lang;

impl Tester {
    fn giving(preset: Preset) -> Self {
        let mut app = Self::open(1);
        app.press("p").press(preset.name()).press("Enter").settle();
        app
    }

    /// Below the band.
    fn view_of_the_point(&mut self) -> String {
        self.screen().lines().skip(3).collect::<Vec<_>>().join("\n")
    }
}

fn trace(size: usize, mode: Mode, strategy: Strategy) -> Vec<String> {
    plain_trace(&Board::open(size).unwrap().with_mode(mode), strategy)
}

fn count(trace: &[String], step: &str) -> usize {
    trace.iter().filter(|line| line.starts_with(step)).count()
}

/// Queens that are lifted with nothing but refusals since they were placed.
fn dead_ends(trace: &[String]) -> usize {
    let moves: Vec<_> = trace.iter().filter(|line| !line.starts_with("refuse")).collect();
    moves.windows(2).filter(|two| two[0].starts_with("place") && two[1].starts_with("lift")).count()
}

/// For each point, the figures that its words must quote, as the plain search gives them.
fn figures(preset: Preset) -> Vec<Vec<usize>> {
    let one = |size, strategy| trace(size, Mode::OneColour, strategy);
    match preset {
        Preset::Backtracking => {
            let all = one(4, Textbook);
            let first = all.split(|line| line == "solution 1").next().unwrap();
            let standing = count(first, "place") - count(first, "lift");
            let mut figures = vec![vec![]; 9];
            figures[0] = vec![standing];
            figures[6] = vec![dead_ends(first), standing];
            figures[7] = vec![count(&all, "place"), dead_ends(&all), count(&all, "solution")];
            figures
        }
        Preset::Pruning => {
            let [textbook, forward, fewest] =
                [Textbook, Forward, Fewest].map(|strategy| one(8, strategy));
            let in_the_branch = |trace: &[String]| {
                let at = |line: &str, from: usize| {
                    from + trace[from..].iter().position(|own| own == line).unwrap()
                };
                let start = at("place black 1 0", at("place black 0 3", 0));
                count(&trace[start..at("lift black 1 0", start)], "place")
            };
            let share = count(&fewest, "place") as f64 / count(&textbook, "place") as f64;
            let mut figures = vec![vec![]; 8];
            figures[0] = vec![count(&textbook, "place"), count(&textbook, "solution")];
            figures[5] = vec![in_the_branch(&forward), in_the_branch(&textbook)];
            figures[7] = vec![(100.0 - 100.0 * share).round() as usize];
            figures
        }
        _ => {
            let two = |strategy| count(&trace(6, Mode::TwoColours, strategy), "place");
            let alone = count(&one(6, Textbook), "place");
            let times = |more: usize, less: usize| (more as f64 / less as f64).round() as usize;
            assert_eq!(meetings_with_the_dead_end(BlackFirst), 1);
            assert!(two(Fewest) < two(BlackFirst) && two(BlackFirst) < two(Forward));
            let mut figures = vec![vec![]; 8];
            figures[0] = vec![6, 6];
            figures[1] = vec![alone];
            figures[2] = vec![two(Textbook), times(two(Textbook), alone)];
            figures[4] = vec![meetings_with_the_dead_end(Textbook)];
            figures[6] = vec![times(two(Textbook), two(BlackFirst))];
            let larger = Board::open(8).unwrap();
            figures[7] = vec![8, 8, whole_effort(&larger, Fewest, u64::MAX).placed as usize];
            figures
        }
    }
}

/// How often black's row 5 is tried below the black queens that the third lesson shows.
fn meetings_with_the_dead_end(strategy: Strategy) -> usize {
    let mut black = Vec::new();
    let mut meetings = 0;
    for line in trace(6, Mode::TwoColours, strategy) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["place", "black", _, column] => black.push(column.to_owned()),
            ["lift", "black", ..] => drop(black.pop()),
            ["refuse", "black", "5", "0", _] => meetings += usize::from(black.concat() == "02413"),
            _ => {}
        }
    }
    meetings
}

/// Takes out each square, row and call that the words name, and checks that the view names it too.
fn figures_besides_names(words: &str, view: &str) -> Vec<usize> {
    let mut words = words.to_owned();
    for first in 0..8 {
        let squares = (0..8).map(|second| format!("({first}, {second})"));
        for name in squares.chain([
            format!("place({first})"),
            format!("row {first}"),
            format!("第 {first} 行"),
        ]) {
            assert!(
                !words.contains(&name) || view.to_lowercase().contains(&name),
                "{name}\n{view}"
            );
            words = words.replace(&name, "");
        }
    }
    let digits = words.replace(',', "");
    let mut figures: Vec<_> =
        digits.split(|c: char| !c.is_ascii_digit()).filter_map(|run| run.parse().ok()).collect();
    figures.sort_unstable();
    figures
}

#[test]
fn every_lesson_is_walked_both_ways_and_its_figures_are_true() {
    for preset in [Preset::Backtracking, Preset::Pruning, Preset::Cost] {
        let expected = figures(preset);
        for lang in Lang::ALL {
            let mut app = Tester::giving(preset);
            app.app.workspace.lang = lang;
            let mut screens = Vec::new();
            for (number, mut figures) in (1..).zip(expected.clone()) {
                let screen =
                    app.settle().shows(&lang.point_number(number, expected.len())).screen();
                let words = app.app.lesson.as_ref().unwrap().point().words(lang).to_owned();
                let band: String =
                    screen.lines().skip(1).take(2).flat_map(str::split_whitespace).collect();
                assert!(band.ends_with(&words.replace(' ', "")), "two lines hold it:\n{screen}");
                figures.sort_unstable();
                assert_eq!(
                    figures_besides_names(&words, &app.view_of_the_point()),
                    figures,
                    "{words}"
                );
                screens.push(screen);
                app.press("PgDn");
            }
            for screen in screens.iter().rev() {
                assert_eq!(&app.settle().screen(), screen);
                app.press("PgUp");
            }
        }
    }
}

#[test]
fn the_clicker_leads_back_from_wherever_she_has_gone() {
    let mut app = Tester::giving(Preset::Backtracking);
    let second = app.press("PgDn").settle().screen();
    let third = app.press("PgDn").settle().screen();
    for detour in
        ["→ → Space", "Enter Enter", "a ↓ Enter", "4 F x", "2 f", "1 v →", "5", "1 e", "^N"]
    {
        app.press("PgUp");
        for way_back in ["PgUp", "PgDn"] {
            app.press(detour).settle().shows("2 of 9").shows("PgDn back to the lesson");
            assert_eq!(app.press(way_back).settle().screen(), second, "{detour}");
        }
        assert_eq!(app.press("PgDn").settle().screen(), third, "{detour}");
    }
}

#[test]
fn edits_on_the_way_are_not_lost() {
    let mut app = Tester::giving(Preset::Backtracking);
    app.press("1 Space PgDn").settle().has_board("..../..../..../....").shows("u goes back");
    app.press("1 u").has_board("#.../..../..../....").shows("1 of 9");
}

#[test]
fn a_lesson_ends_with_escape_in_edit_or_with_another_preset() {
    let mut app = Tester::giving(Preset::Backtracking);
    app.press("Esc")
        .shows("Esc end the lesson")
        .press("Esc")
        .lacks("1 of 9")
        .shows("The lesson is closed");
    Tester::giving(Preset::Backtracking).press("p moat Enter").lacks("1 of 9");
}

#[test]
fn the_smallest_screens_have_all_the_words() {
    for height in 16..=20 {
        let mut app = Tester::giving(Preset::Backtracking);
        app.size = (56, height);
        app.shows("from the top.");
        for view in ["1", "2", "3", "4", "a", "5"] {
            app.press(view).settle().shows("1 of 9");
        }
    }
}
