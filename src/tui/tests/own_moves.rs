//! Watch and Tree on the moves of a checked program.

use crossterm::event::{MouseButton, MouseEventKind};

use super::Tester;
use crate::board::{Board, Mode};
use crate::check::moves::{Extent, Habits, MoveLog, Recording};
use crate::solver::Solver;
use crate::text::Lang;
use crate::tui::workspace::Replay;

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
    tester.app.workspace.replay = Some(Replay::new(recording));
    tester.press("M");
    tester
}

#[test]
fn it_opens_on_the_first_wrong_move() {
    insta::assert_snapshot!("own_moves_watch", replaying(ATTACKS).screen());
    insta::assert_snapshot!("own_moves_tree", replaying(SKIPS).press("4").screen());
}

#[test]
fn the_moves_are_stepped_through_both_ways() {
    let mut app = replaying(ATTACKS);
    app.shows("share a").press("←").shows("It places a queen on (1, 2).").shows("2 of 6 moves");
    app.press("Home").shows("Your program starts").press("!").shows("3 of 6 moves");
    app.press("→ →").shows("lifts the queen from (3, 3)").press("End").shows("Your program ends");
    app.press("g 5 Enter").shows("It places a queen on (1, 3).");
    app.press("]").shows("no other solution");
    replaying(SKIPS).press("[").shows("reaches solution 1");
}

#[test]
fn a_full_board_with_an_attack_is_not_passed_off_as_a_solution() {
    replaying("0 1,1 2,2 0,3 3").press("g 4 Enter").shows("The board is full, but");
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
        let screen = app.press(keys).screen();
        let (row, line) =
            screen.lines().enumerate().find(|(_, line)| line.contains(target)).unwrap();
        let column = line[..line.find(target).unwrap()].chars().count();
        app.mouse(MouseEventKind::Down(MouseButton::Left), column as u16, row as u16)
            .shows(sentence);
    }
}

#[test]
fn a_right_search_and_an_edit_both_lead_back() {
    let mut app = replaying(ATTACKS);
    app.press("a").settle().shows("textbook").shows("Press M").press("4 M").shows("1!");
    app.press("Tab Tab").lacks("your program").press("Tab Tab").shows("Moves");
    app.press("1 Space 3").settle().shows("Code").press("M").shows("share a");
    app.has_board("..../..../..../....");
}

#[test]
fn every_frame_is_drawn_at_any_size_in_both_languages() {
    for moves in [SKIPS, ATTACKS, "0 0,1 2,2 7", "0 0,1 2,1 2"] {
        for (size, lang) in [((56, 16), Lang::En), ((80, 24), Lang::Zh), ((160, 48), Lang::En)] {
            let mut app = replaying(moves);
            app.size = size;
            app.app.workspace.lang = lang;
            app.press("Home");
            for _ in 0..30 {
                app.press("3").shows(&lang.moves_title()).press("4").shows("●").press("→");
            }
        }
    }
}
