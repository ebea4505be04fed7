use std::fs;
use std::time::{Duration, SystemTime};

use crossterm::event::{MouseButton, MouseEventKind};
use tempfile::TempDir;

use super::Tester;
use crate::format::Reading;
use crate::text::Lang;
use crate::tui::keys::Key;
use crate::tui::{Contents, Origin};

#[test]
fn a_preset_is_found_in_either_language_and_shown_before_it_is_opened() {
    let mut app = Tester::open(2);
    app.press("p 示例").settle().shows("1 of 11").shows("424 solutions").lacks("marathon");
    app.has_board("../..").press("Enter").shows("Opened moat");
    app.press("p 7x7").settle().shows("2 of 11").shows("0 solutions");
    app.press("zz ↓ Enter").settle().shows("Nothing matches").press("Esc").shows("moat");
}

#[test]
fn keys_need_not_wait_for_the_preview() {
    let mut app = Tester::open(2);
    app.press("p sample").shows("> sample").press("↓ Enter ↓ Space").settle().shows("sample-2*");
    app.press("p pruning Enter").settle().shows("pruning  8×8");
    app.press("p moat Esc").settle().shows("pruning  8×8").lacks("presets");
}

#[test]
fn one_click_shows_an_entry_and_a_second_opens_it() {
    let down = MouseEventKind::Down(MouseButton::Left);
    let mut app = Tester::open(2);
    app.press("p").mouse(down, 5, 9).wait_for("424 solutions").has_board("../..");
    app.mouse(down, 5, 9).shows("Opened moat");
}

fn open_boards(sizes: &[usize]) -> Tester {
    let board = |&size: &usize| format!("{size}\n") + &("1 ".repeat(size) + "\n").repeat(size);
    let text: String = sizes.iter().map(board).collect();
    Tester::new(Contents::read(text.as_bytes(), Origin::Unnamed, Reading::default()).unwrap())
}

impl Tester {
    /// The list's rows, with single spaces.
    fn rows(&mut self) -> Vec<String> {
        let rows = self.screen().lines().skip(3).take(18).map(String::from).collect::<Vec<_>>();
        let words = |row: &String| {
            let list: String = row.chars().skip(1).take(42).collect();
            list.split_whitespace().collect::<Vec<_>>().join(" ")
        };
        rows.iter().map(words).take_while(|row| !row.is_empty()).collect()
    }
}

#[test]
fn the_boards_of_a_file_are_listed_with_their_sizes_and_the_selected_one_is_counted() {
    let mut app = open_boards(&[4, 3, 8, 0, 5, 20]);
    let rows = app.press("B").settle().rows();
    assert_eq!(rows, ["1 4×4", "2 3×3", "3 8×8", "4 0×0", "5 5×5", "6 20×20"]);
    app.shows("2 solutions").press("End").settle().shows("~");
    // A board's own number is a better match than a size that has the same digit.
    assert_eq!(app.press("3").settle().shows("3,252 solutions").rows(), ["2 3×3", "3 8×8"]);
    app.press("Enter").shows("board 3/6").press("B 5×5 Enter").settle().shows("board 5/6");
    app.press("B ↑ Enter").shows("no squares").shows("board 5/6");
}

#[test]
fn the_list_of_boards_stays_open_while_they_are_changed() {
    let mut app = open_boards(&[4, 0, 5]);
    app.press("B ↓ ^X").shows("no squares").press("9 ^X").settle().shows("This file: 3 boards");
    app.press("End ^D").shows("Added board 4").press("Home Delete ^A").settle();
    let sizes = |app: &mut Tester| {
        app.app
            .workspace
            .document
            .pages()
            .iter()
            .map(|page| page.board().size())
            .collect::<Vec<_>>()
    };
    assert_eq!(sizes(&mut app), [0, 5, 5, 5]);
    assert_eq!(app.rows().len(), 4);
    app.press("u u u").shows("This file: 3 boards").lacks("untitled*");
    assert_eq!(sizes(&mut app), [4, 0, 5]);
    app.press("U Esc").shows("board 4/4");
}

#[test]
fn boards_are_named_moved_and_found_by_name() {
    let mut app = open_boards(&[4, 5, 6]);
    app.press("B ^T").shows("Name of the board").press("Tough Enter").settle();
    let rows = app.press("Shift-↓ Shift-↓").settle().rows();
    assert_eq!(rows[1..], ["2 6×6", "3 4×4 Tough"]);
    app.press("^T Esc Home Enter").lacks("Tough").press("B ough").settle();
    app.press("Enter").shows("3/3 Tough").press("u u").shows("1/3 Tough");
    app.press("B ^T").send(super::event(Key::Ctrl('u')));
    app.press("Enter Esc").shows("board 1/3").lacks("untitled*");
}

#[test]
fn a_long_name_is_cut_and_its_control_codes_are_spelled_out() {
    let text = format!("\x1b[2J{}\n1\n1\n", "很长的名字".repeat(100));
    let contents = Contents::read(text.as_bytes(), Origin::Unnamed, Reading::default()).unwrap();
    let mut app = Tester::new(contents);
    app.shows("  \\u{1b}[2J很长").press("B").settle().shows("1×1  \\u{1b}[2J很长");
}

/// The app on `1.in`, in a folder that has these files too. A name may have a folder before it.
fn among(files: &[(&str, &str)]) -> (Tester, TempDir) {
    let folder = TempDir::new().unwrap();
    for (name, text) in files.iter().chain(&[("1.in", ".")]) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    let contents = Contents::open(&folder.path().join("1.in"), Reading::default()).unwrap();
    (Tester::new(contents), folder)
}

#[test]
fn a_folder_is_listed_in_natural_order_and_walked_by_keys() {
    let files = [("10.in", "#"), ("2.in", "1\n1\n1\n0"), ("Sub/deep.txt", "..\n.#"), (".own", "B")];
    let (mut app, _folder) = among(&files);
    let names: Vec<_> = app.press("^O").settle().rows();
    let names: Vec<_> = names.iter().map(|name| name.trim_end_matches(['/', '\\'])).collect();
    assert_eq!(names, ["..", "Sub", "1.in", "2.in", "10.in"]);
    app.press("↓").settle().shows("2 boards").shows("1×1  two colours").shows("0 solutions");
    app.press("↑ ↑");
    // Going up selects the folder that was left, so Enter goes back into it.
    app.press("Enter ← Enter Enter").settle().has_board("../.#");
    app.press("^O ../.o Enter").settle().has_board("B");
    app.press("^O su Tab eep Tab").settle().shows("> deep.txt").press("Enter").settle();
    app.has_board("../.#").press("^O ../10 Enter Space").settle().shows("10.in*");
}

#[test]
fn a_file_that_cannot_be_opened_says_why_and_can_be_tried_again() {
    let (mut app, folder) = among(&[("bad.txt", "2\n1 2\n")]);
    app.press("^O bad").settle().shows("2 | 1 2").press("Enter").settle().shows("2 | 1 2");
    fs::write(folder.path().join("bad.txt"), "#").unwrap();
    app.press("Esc ^O bad Enter").has_board("#");
    app.press("^O zzz").settle().shows("Nothing matches").shows("no such file");
    app.press("/").settle().shows("no such file or folder").press("↓ Tab Enter Esc").has_board("#");
}

#[cfg(target_os = "linux")]
#[test]
fn odd_names_and_odd_files_are_listed_as_text_and_never_hang() {
    use std::os::unix::ffi::OsStrExt;

    use crossterm::event::Event;
    let (mut app, folder) = among(&[("a\x1b[2J\n.txt", "B"), ("my board.txt", "W")]);
    fs::write(folder.path().join(std::ffi::OsStr::from_bytes(b"g\xbb\xca")), "#").unwrap();
    std::os::unix::fs::symlink("loop", folder.path().join("loop")).unwrap();
    assert!(
        std::process::Command::new("mkfifo")
            .arg(folder.path().join("pipe"))
            .status()
            .unwrap()
            .success()
    );
    app.press("^O pipe Enter").settle().shows("not an ordinary file");
    app.press("Esc ^O loop Enter").settle().shows("symbolic links");
    app.press("Esc ^O")
        .settle()
        .shows("[2J")
        .lacks("\x1b")
        .press("↓ ↓ Enter")
        .settle()
        .has_board("#");
    let path = folder.path().join("my board.txt").to_str().unwrap().to_owned();
    for dropped in [format!("'{path}' "), path.replace(' ', "\\ ")] {
        app.press("^N ^O").send(Event::Paste(dropped));
        app.press("Enter").settle().has_board("W");
    }
}

#[test]
fn every_picker_can_be_drawn_at_every_size() {
    let large = (".".repeat(60) + "\n").repeat(60);
    let (mut app, _folder) = among(&[(&"长".repeat(70), &large)]);
    for (keys, lang) in [("p", Lang::En), ("^O End", Lang::Zh), ("^O End Enter B ^D", Lang::En)] {
        app.app.workspace.lang = lang;
        app.press("Esc")
            .press(keys)
            .wait_until("the preview", |tester| !tester.app.awaits_answer());
        for size in [(56, 16), (57, 40), (200, 16), (80, 24), (250, 70)] {
            app.size = size;
            app.shows("╭").shows("╯").shows("×");
        }
    }
}

#[test]
fn a_long_folder_starts_at_its_newest_file_and_says_how_many_more_there_are() {
    let names: Vec<String> = (1..=40).map(|number| format!("sub/{number}.txt")).collect();
    let (mut app, folder) = among(&names.iter().map(|name| (&**name, ".")).collect::<Vec<_>>());
    let newest = fs::File::options().write(true).open(folder.path().join("sub/7.txt")).unwrap();
    newest.set_modified(SystemTime::now() + Duration::from_secs(60)).unwrap();
    app.press("^O sub Enter").settle().shows("7.txt ─").shows("↓ 22 more");
    app.press("End").lacks("more");
}

#[test]
fn a_fault_after_a_good_first_board_is_the_preview() {
    let (mut app, _folder) = among(&[("late.txt", "1\n1\n2\n1 2\n")]);
    app.press("^O late").settle().shows("cannot be opened").shows("board 2").lacks("Reading");
}

#[test]
fn the_list_stays_open_on_a_file_that_is_no_board_until_it_is_mended() {
    let (mut app, folder) = among(&[("notes.txt", "Buy milk.\n")]);
    app.press("^O notes").settle().press("Enter").settle();
    app.shows("> notes").shows("cannot be opened");
    std::fs::write(folder.path().join("notes.txt"), "1\n0\n").unwrap();
    app.press("Enter").settle().press("Enter").settle().has_board("#");
}

#[test]
fn a_key_that_types_nothing_leaves_the_selection() {
    let mut app = open_boards(&[4, 5, 6]);
    assert_eq!(app.press("B ↓ ↓ → Backspace Delete").rows(), ["1 4×4", "2 5×5"]);
}

#[test]
fn a_board_can_be_named_from_play_too() {
    let mut app = open_boards(&[4, 5]);
    app.press("5 B ↓ ^T").shows("Name of the board").press("bq Enter Esc").shows("2/2 bq");
    assert!(!app.app.workspace.board().has_pins());
}
