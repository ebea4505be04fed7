use insta::assert_snapshot;
use ratatui::style::Color;

use super::Tester;
use crate::board::{Board, Position, Square};
use crate::format::Preset;
use crate::text::Lang;
use crate::tui::Theme;
use crate::tui::palette::{BLACK, WHITE};

/// Visits every view, panel and kind of overlay.
fn tour(app: &mut Tester, mut visit: impl FnMut(&mut Tester)) {
    for keys in [
        "m",
        "b v → ↓",
        "?",
        "Esc p",
        "Esc n 0 Enter",
        "Esc Esc u 2 →",
        "f ↓ Space f → Enter f",
        "3 g 78 Enter",
        "→",
        "x →",
        "Enter ↓ Enter",
        "Esc",
        "]",
        "4",
        "k k x",
        "a",
        "Esc 1 ? invert Enter",
    ] {
        visit(app.press(keys).settle());
    }
}

#[test]
fn without_colour_none_is_set_and_everything_has_a_sign() {
    let mut app = Tester::preset(Preset::Moat);
    app.theme = Theme { colour: false, ascii: false };
    assert_snapshot!(app.press("3 g 78 Enter").settle().screen());
    app.press("1").shows("┏").shows("#####");
    tour(&mut app, |app| {
        assert!(
            app.buffer()
                .content
                .iter()
                .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
        )
    });
}

#[test]
fn ascii_is_only_ascii_and_has_a_stand_in_for_every_symbol() {
    for size in [(56, 16), (80, 24), (200, 60)] {
        let mut app = Tester::preset(Preset::Moat);
        app.theme.ascii = true;
        app.size = size;
        tour(&mut app, |app| {
            let screen = app.screen();
            assert!(
                screen.is_ascii()
                    && !screen
                        .replace("? help", "")
                        .replace("? F1", "")
                        .replace("next?", "")
                        .replace("_?", "")
                        .contains('?'),
                "{screen}"
            );
        });
    }
}

/// The colour of each queen that is drawn, from left to right.
fn queens_from_the_left(app: &mut Tester) -> Vec<&'static str> {
    let buffer = app.buffer();
    let mut queens = Vec::new();
    for point in buffer.area.columns().flat_map(|column| column.positions()) {
        let cell = &buffer[point];
        // A crown is drawn in ink, and a token is the paper behind a small queen.
        let colour = match cell.symbol() {
            "█" | "▀" | "▄" => cell.fg,
            "♛" => cell.bg,
            _ => continue,
        };
        match colour {
            Color::Indexed(BLACK) => queens.push("black"),
            Color::Indexed(WHITE) => queens.push("white"),
            _ => {}
        }
    }
    queens.dedup();
    queens
}

#[test]
fn a_black_queen_is_drawn_black_and_a_white_one_white() {
    // As a crown of many cells, and as a token. No solution is shown beside these boards.
    for size in [3, 16] {
        let board = Board::open(size).unwrap();
        let blocked = board.with((0..size).map(|column| Position::new(1, column)), Square::Blocked);
        let mut app = Tester::on(blocked);
        assert_eq!(queens_from_the_left(app.press("b → → w ↓").settle()), ["black", "white"]);
        app.theme.colour = false;
        let screen = app.screen();
        let row = screen.lines().find(|line| line.contains('W') && line.contains('B')).unwrap();
        assert!(row.find('B') < row.find('W'), "{screen}");
    }
}

#[test]
fn chinese_lines_up() {
    let mut app = Tester::preset(Preset::Overlap);
    app.app.workspace.lang = Lang::Zh;
    assert_snapshot!("chinese_edit", app.settle().screen());
    assert_snapshot!("chinese_watch", app.press("3 g 20 Enter").settle().screen());
}

#[test]
fn every_screen_can_be_drawn_at_every_size() {
    let mut app = Tester::preset(Preset::Moat);
    tour(&mut app, |app| {
        for size in (0..90)
            .flat_map(|width| [0, 1, 15, 16, 17, 23].map(|height| (width, height)))
            .chain((0..70).map(|height| (130, height)))
        {
            app.size = size;
            let too_small = size.0 < 56 || size.1 < 16;
            let screen = app.screen();
            assert_eq!(screen.contains("1 Edit") || screen.contains("Help: "), !too_small);
        }
    });
    app.size = (50, 10);
    app.shows("too small");
}

#[test]
fn queens_are_crowns_for_as_long_as_the_rows_allow() {
    for (screen, largest) in [((80, 24), 10), ((100, 30), 13), ((160, 48), 22)] {
        for size in [largest, largest + 1] {
            let blocked_row = (0..size).map(|column| Position::new(1, column));
            let mut app = Tester::on(Board::open(size).unwrap().with(blocked_row, Square::Blocked));
            app.size = screen;
            assert_eq!(app.press("b").screen().contains('♛'), size > largest, "{size}");
        }
    }
}

#[test]
fn no_screen_has_more_than_six_hints() {
    let mut app = Tester::preset(Preset::Moat);
    app.size = (200, 60);
    tour(&mut app, |app| {
        let screen = app.screen();
        let hints = screen.lines().last().unwrap();
        assert!(hints.split("  ").count() <= 6, "{hints}");
        assert_eq!(hints.ends_with("? help"), app.app.overlay.is_none(), "{hints}");
    });
}
