//! Watch and Tree on the moves of a checked program.

use crossterm::event::{MouseButton, MouseEventKind};

use super::Tester;
use crate::board::{Board, Mode};
use crate::check::moves::{Extent, Habits, MoveLog, Recording};
use crate::solver::Solver;
use crate::text::Lang;

/// It never tries (0, 2).
const SKIPS: &str = "0 0,1 2,1 3,2 1,0 1,1 3,2 0,3 2,0 3,1 0,2 2,1 1";
const ATTACKS: &str = "0 0,1 2,2 1,3 3,1 3,2 1";

/// On the open 4×4 with one colour. `moves` is what follows `place` in each line, between commas.
fn replaying(moves: &str) -> Tester {
    let board = Board::open(4).unwrap().with_mode(Mode::OneColour);
    let mut log = MoveLog::default();
    for square in moves.split(',') {
        log.add(&format!("place {square}"));
    }
    let mut habits = Habits::default();
    habits.learn(&log, 4);
    let recording = Recording::of(&log, &habits, &board, Extent::Whole, &Solver::new()).unwrap();
    let mut tester = Tester::on(board);
    tester.app.open_recording(recording);
    tester.settle();
    tester
}

#[test]
fn it_opens_on_the_first_wrong_move() {
    insta::assert_snapshot!("own_moves_watch", replaying(ATTACKS).screen());
    insta::assert_snapshot!("own_moves_tree", replaying(SKIPS).press("4").settle().screen());
}

#[test]
fn the_moves_are_stepped_through_both_ways() {
    let mut app = replaying(ATTACKS);
    app.shows("share a")
        .press("←")
        .settle()
        .shows("It places a queen on (1, 2).")
        .shows("2 of 6 moves");
    app.press("Home")
        .settle()
        .shows("Your program starts")
        .press("M")
        .settle()
        .shows("3 of 6 moves");
    app.press("→ →")
        .settle()
        .shows("lifts the queen from (3, 3)")
        .press("End")
        .settle()
        .shows("Your program ends, having reached 0 solutions and 1 full board against");
    app.press("g 5 Enter").settle().shows("It places a queen on (1, 3).");
    app.press("]").settle().shows("Your program ends");
    replaying(SKIPS).press("[").settle().shows("reaches solution 1");
}

#[test]
fn a_full_board_with_an_attack_is_not_passed_off_as_a_solution() {
    replaying("0 1,1 2,2 0,3 3").press("g 4 Enter").settle().shows("The board is full, but");
}

#[test]
fn play_stops_at_the_wrong_move() {
    let mut app = replaying(SKIPS);
    app.press("Home + + + + Space").wait_for("without trying (0, 2)").shows("paused");
    app.press("r").wait_for("Your program starts").shows("paused");
}

#[test]
fn a_click_goes_to_a_move_or_a_node() {
    let mut app = replaying(ATTACKS);
    for (keys, target, sentence) in
        [("3", "place (0, 0)", "queen on (0, 0)"), ("4", "1!", "share a")]
    {
        let screen = app.press(keys).settle().screen();
        let (row, line) =
            screen.lines().enumerate().find(|(_, line)| line.contains(target)).unwrap();
        let column = line[..line.find(target).unwrap()].chars().count();
        app.mouse(MouseEventKind::Down(MouseButton::Left), column as u16, row as u16)
            .settle()
            .shows(sentence);
    }
}

#[test]
fn the_tree_of_the_moves_has_the_keys_of_any_tree() {
    let mut app = replaying(SKIPS);
    app.press("4 j l l").settle().shows("without trying (0, 2)");
    app.press("h j Enter").settle().shows("It places a queen on (1, 3).").shows("6 of 12 moves");
    app.press("3 ↓").settle().shows("lifts the queen from (1, 3)").shows("1 solution");
    app.press("Home →").settle().press("↑").settle().shows("Your program ends");
    app.press("4 Home > F").settle().lacks("✓").lacks("2?").press("End").settle().shows("✓");
}

#[test]
fn moves_that_go_from_right_to_left_are_walked_in_their_own_order() {
    let mut app = replaying("0 3,1 1,1 0,2 2,0 2,1 0,2 3,3 1,0 1,1 3,2 0,3 2,0 0,1 3,2 1,1 2");
    app.press("4 F g 5 Enter").settle().shows("queen on (0, 2)").lacks("✓");
    app.press("h").settle().shows("queen on (0, 2)").press("l").settle().shows("queen on (0, 3)");
    app.press("Esc ]").settle().shows("reaches solution 1").press("3 ↑ ↑ 4").settle().shows("✓");
}

#[test]
fn a_right_search_and_an_edit_both_lead_back() {
    let mut app = replaying(ATTACKS);
    app.press("a Esc")
        .shows("your program")
        .press("a Enter")
        .settle()
        .shows("textbook")
        .shows("Press M")
        .press("4 M")
        .settle()
        .shows("1!");
    app.press("1").settle().lacks("your program").press("3").settle().shows("Moves");
    app.press("1 Space 3").settle().shows("Code").press("M").settle().shows("share a");
    app.has_board("..../..../..../....").lacks("untitled*");
    app.press("1 u").has_board("#.../..../..../....");
}

#[test]
fn every_frame_is_drawn_at_any_size_in_both_languages() {
    for moves in [SKIPS, ATTACKS, "0 0,1 2,2 7", "0 0,1 2,1 2"] {
        for (size, lang) in [((56, 16), Lang::En), ((80, 24), Lang::Zh), ((160, 48), Lang::En)] {
            let mut app = replaying(moves);
            app.size = size;
            app.app.workspace.lang = lang;
            app.press("Home").settle();
            for _ in 0..30 {
                app.press("3")
                    .settle()
                    .shows(&lang.moves_title())
                    .press("4")
                    .settle()
                    .shows("●")
                    .press(">")
                    .settle();
            }
        }
    }
}
