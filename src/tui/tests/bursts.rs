use crossterm::event::{Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::Tester;
use crate::tui::system::burst::{Burst, Keyboard};

fn typed(text: &str) -> Burst {
    let mut burst = Burst::default();
    for c in text.chars() {
        let code = if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) };
        assert!(burst.push(Event::Key(code.into())));
    }
    burst
}

impl Tester {
    fn receive(&mut self, burst: Burst) {
        for input in burst.into_inputs(&self.app.all_keys()) {
            self.send(input);
        }
    }
}

#[test]
fn boards_paths_and_words_are_pastes_and_commands_are_not() {
    let bound = Tester::open(1).app.all_keys();
    for text in [
        "2 1 1 1 0",
        "..../.#../..../....",
        "1 1\r1 0",
        "1011\r1111\r1111\r1111",
        "[[1,1],[1,0]]",
        "/tmp/a b.txt",
        "'a.txt'",
        "C:\\a.txt",
        "hello world",
        "src/tui",
        "八皇后问题",
    ] {
        assert!(typed(text).is_paste(&bound), "{text}");
    }
    for keys in ["jjl b", "n12\r", "sjjlls", "ll ll ", "2g1,000\r", "3    ", &"l".repeat(500)] {
        assert!(!typed(keys).is_paste(&bound), "{keys}");
    }
    for views in ["2341", "2413\r", "13524", "n8\r2413"] {
        assert!(!typed(views).is_paste(&bound), "{views}");
    }
}

#[test]
fn a_prompt_takes_quick_keys_and_a_paste() {
    let mut app = Tester::open(4);
    app.press("n").receive(typed("0012\r"));
    app.shows("12×12").press("n").receive(typed("2\r1 1\r1 0\r"));
    app.shows("12×12").shows("> 21 11 0");
}

#[test]
fn a_row_that_is_typed_quickly_is_no_paste() {
    let mut app = Tester::open(4);
    app.press("e").receive(typed("1 0 0 1\r"));
    app.has_board(".##./..../..../....");
}

#[test]
fn a_queen_that_the_classic_console_sends_only_as_a_release_is_pasted() {
    let key = |c, kind| {
        let code = if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) };
        Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::NONE, kind))
    };
    let picture = "·♛··\r····\r····\r···#";
    let mut keyboard = Keyboard::default();
    let mut burst = Burst::default();
    for c in picture.chars() {
        if c != '♛' {
            burst.push(keyboard.interpret(key(c, KeyEventKind::Press)));
        }
        burst.push(keyboard.interpret(key(c, KeyEventKind::Release)));
    }
    assert_eq!(burst.text, picture.replace('\r', "\n"));
    let mut app = Tester::open(2);
    app.receive(burst);
    assert_eq!(app.app.workspace.board().to_string().replace('Q', "B"), ".B..\n....\n....\n...#\n");
}
