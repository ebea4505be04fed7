use crossterm::event::{MouseButton, MouseEventKind};
use ratatui::layout::Position as Point;
use ratatui::style::Color;

use super::Tester;
use crate::board::{Board, Colour, Mode, Position, Solution, Square};
use crate::format::Preset;
use crate::solver::{Random, Solver, Symmetries};
use crate::text::Count;
use crate::tui::palette::VIOLET;

impl Tester {
    fn filter(&mut self, at: Position, queen: Option<Colour>) -> &mut Self {
        let size = self.app.workspace.board().size();
        self.press("f");
        for (key, times) in [("↑", size), ("←", size), ("↓", at.row), ("→", at.column)] {
            (0..times).for_each(|_| _ = self.press(key));
        }
        self.press(match queen {
            Some(Colour::Black) => "b",
            Some(Colour::White) => "w",
            None => "Space",
        })
    }

    /// Steps from the first solution to the last, and checks the count on the way.
    fn lists(&mut self, expected: &[&Solution]) {
        if expected.is_empty() {
            self.wait_for("No solution");
            return;
        }
        self.press("Home")
            .settle()
            .shows(&format!("Solution 1 of {}", Count(expected.len() as u128)));
        for (number, &solution) in (1..).zip(expected) {
            assert_eq!(self.selected(), (number, solution.clone()));
            self.press("↓");
        }
        assert_eq!(self.selected().0, expected.len() as u128);
    }
}

#[test]
fn filtered_solutions_are_exactly_those_of_the_list_that_pass() {
    let mut passed = 0;
    for seed in 0..36 {
        let mut random = Random::new(seed);
        let (mode, size) = [
            (Mode::TwoColours, 7),
            (Mode::TwoColours, 8),
            (Mode::OneColour, 9),
            (Mode::ByColumn, 9),
        ][seed as usize % 4];
        let board =
            Board::open(size).unwrap().with_mode(mode).map(|_, _| match random.below(120) {
                0..=9 => Square::Blocked,
                10 => Square::Pinned(Colour::Black),
                11 => Square::Pinned(Colour::White),
                _ => Square::Open,
            });
        let all: Vec<_> = Solver::new().solutions(&board).map(Result::unwrap).collect();
        let passing = |filters: &[(Position, Option<Colour>)]| -> Vec<&Solution> {
            all.iter()
                .filter(|solution| {
                    filters.iter().all(|&(at, queen)| solution.queen_at(at) == queen)
                })
                .collect()
        };
        let mut app = Tester::on(board.clone());
        app.settle().press("2");
        let mut filters = Vec::new();
        for at in random.shuffled(board.all(Square::Open)).into_iter().take(3) {
            let queen = mode.colours().get(random.below(3)).copied();
            filters.push((at, queen));
            passed += passing(&filters).len();
            app.filter(at, queen).lists(&passing(&filters));
        }
        while filters.pop().is_some() {
            app.press("Backspace").lists(&passing(&filters));
        }
        assert!(app.app.workspace.board() == &board && !app.app.workspace.document.is_modified());
    }
    assert!(passed > 1000, "{passed}");
}

#[test]
fn a_filter_is_named_and_drawn() {
    let mut app = Tester::open(12);
    app.settle().press("2").filter(Position::new(3, 6), Some(Colour::White)).settle();
    app.shows("Solution 1 of 6,052,878").shows("Only solutions with white on (3, 6).");
    let mut app = Tester::preset(Preset::Moat);
    app.settle().press("2").settle().press("f Enter f ↓ ↓ → Space").settle();
    app.shows("Only solutions with black on (0, 0), no queen on (2, 1).");
    // Both are drawn on the left board alone.
    let buffer = app.buffer();
    let is_violet = |point: &Point| buffer[*point].bg == Color::Indexed(VIOLET);
    let violet: Vec<_> = buffer.area.positions().filter(is_violet).collect();
    assert!(violet.len() == 2 * 8 && violet.iter().all(|point| point.x < 40));
}

#[test]
fn taking_a_filter_off_returns_to_the_solution_that_was_left() {
    let mut app = Tester::preset(Preset::Moat);
    app.settle()
        .press("2 g 300 Enter")
        .settle()
        .press("f Enter ↓ ↓")
        .settle()
        .press("f → Space")
        .settle();
    app.press("Backspace").settle().shows("Solution 3 of");
    app.press("f ← Delete")
        .settle()
        .shows("Solution 300 of 424")
        .press("Backspace")
        .shows("No filter is on");
}

#[test]
fn a_settled_square_takes_no_filter_and_a_second_click_keeps_what_is_there() {
    let mut app = Tester::on("B..../...#./...../...../.....".parse().unwrap());
    app.settle()
        .press("2 f w")
        .shows("(0, 0) is blocked or pinned")
        .press("↓ → → → b")
        .shows("(1, 3) is");
    let down = MouseEventKind::Down(MouseButton::Left);
    app.press("Esc")
        .settle()
        .mouse(down, 19, 5)
        .shows("stand on (0, 2)?")
        .mouse(down, 19, 5)
        .settle();
    app.shows("Only solutions with white on (0, 2)")
        .press("1 Space 2")
        .lacks("Only solutions with");
}

#[test]
fn watching_a_filtered_solution_gives_its_number_on_the_whole_board() {
    let mut app = Tester::classic(8);
    app.settle().press("2").filter(Position::new(0, 7), Some(Colour::Black)).settle();
    app.press("Enter").shows("Watch has no filters").press("+ +").wait_for("Solution 89:");
    app.press("Esc").shows("Solution 1 of 4").press("3 Esc").shows("Square (");
}

#[test]
fn no_two_distinct_solutions_that_pass_are_images_of_each_other() {
    let mut app = Tester::classic(8);
    let symmetries = Symmetries::of(app.app.workspace.board());
    let all = Solver::new().solutions(app.app.workspace.board()).map(Result::unwrap);
    let classes = all.filter(|solution| symmetries.is_first_of_its_class(solution)).count();
    // Every class has a member that leaves this square empty.
    app.settle().press("2 d").filter(Position::new(0, 1), None).settle();
    app.press("PgDn").settle().shows(&format!("Distinct {classes}:"));
}

#[test]
fn every_filter_is_named_where_there_is_room_and_any_one_comes_off() {
    let mut app = Tester::open(10);
    app.press("2")
        .filter(Position::new(0, 3), Some(Colour::Black))
        .filter(Position::new(4, 4), Some(Colour::White))
        .filter(Position::new(9, 0), None);
    app.wait_for("of 1,313").shows("(0, 3)").shows("(4, 4)").shows("(9, 0)");
    app.press("f ↑ ↑ ↑ ↑ ↑ ↑ ↑ ↑ ↑ → →").shows("Delete unfilter").press("→ Delete");
    app.wait_for("of 10,592").lacks("(0, 3)");
    app.filter(Position::new(4, 5), Some(Colour::White)).wait_for("No solution passes all");
    app.lacks("Enter watch").press("Enter").shows("No solution is being shown");
}
