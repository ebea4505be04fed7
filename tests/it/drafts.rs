//! Unsaved edits outlive the app.

use std::path::Path;
use std::time::{Duration, SystemTime};

use rustix::process::Signal;

use crate::pty::{self, Pty};
use crate::{QUEENS, eventually, signal};

const OFFER: &str = "left unsaved edits";

fn app(state: &Path) -> Pty {
    let mut command = pty::command(QUEENS, &["-n", "2"]);
    command.env(pty::STATE, state);
    let mut terminal = Pty::spawn(command);
    terminal.wait_for("? help");
    terminal
}

fn drafts(state: &Path) -> Vec<String> {
    let paths = state.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let mut texts: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|end| end == "txt"))
        .flat_map(std::fs::read_to_string)
        .collect();
    texts.sort();
    texts
}

#[test]
fn edits_are_offered_after_a_kill_and_removed_by_an_exit_that_prints_them() {
    let state = tempfile::tempdir().unwrap();
    let mut killed = app(state.path());
    killed.send(" ");
    eventually(|| drafts(state.path()) == ["2\n0 1\n1 1\n"]);
    signal(killed.id(), Signal::KILL);
    killed.exit_status();

    assert!(app(state.path()).wait_for(OFFER).send("q").exit_status().success());
    let mut next = app(state.path());
    next.wait_for(OFFER).send("D").wait_for("Opened the unsaved").send("q");
    next.wait_for(r##"queens --board "#./..""##).exit_status();
    assert_eq!(state.path().read_dir().unwrap().count(), 0);
}

#[test]
fn running_apps_keep_separate_drafts_for_as_long_as_there_are_edits() {
    let state = tempfile::tempdir().unwrap();
    let mut first = app(state.path());
    first.send(" ");
    eventually(|| drafts(state.path()).len() == 1);
    let mut second = app(state.path());
    second.send("D").wait_for("No earlier run").send("l ");
    eventually(|| drafts(state.path()) == ["2\n0 1\n1 1\n", "2\n1 0\n1 1\n"]);
    first.send("u");
    eventually(|| drafts(state.path()) == ["2\n1 0\n1 1\n"]);
}

#[test]
fn an_unwritable_folder_is_a_notice() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut terminal = app(&file.path().join("state"));
    terminal.send(" ").wait_for("will not survive a crash").send("q");
    assert!(terminal.exit_status().success());
}

#[test]
fn a_game_outlives_a_kill_and_never_touches_its_file() {
    const PUZZLE: &str = "queens format 1: one colour\n4\n#.##\n....\n....\n....\n";
    let state = tempfile::tempdir().unwrap();
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, PUZZLE).unwrap();
    let mut command = pty::command(QUEENS, &[file.path().to_str().unwrap()]);
    command.env(pty::STATE, state.path());
    let mut killed = Pty::spawn(command);
    killed.wait_for("plays this puzzle").send("5").wait_for("0 of 4 queens").send("tt");
    eventually(|| drafts(state.path()).iter().any(|game| game.contains("#Q##")));
    signal(killed.id(), Signal::KILL);
    killed.exit_status();

    let mut next = app(state.path());
    next.wait_for("left unfinished").send("D").wait_for("1 of 4 queens").send("tttttt");
    assert!(next.wait_for("4 hints").send("q").exit_status().success());
    assert_eq!(std::fs::read_to_string(&file).unwrap(), PUZZLE);
}

#[test]
fn a_signal_leaves_the_draft_in_a_private_folder() {
    use std::os::unix::fs::PermissionsExt;
    let parent = tempfile::tempdir().unwrap();
    for sent in [Signal::TERM, Signal::INT, Signal::QUIT] {
        let state = parent.path().join(format!("{}/queens", sent.as_raw()));
        let mut ended = app(&state);
        ended.send(" ").wait_for("Blocked");
        signal(ended.id(), sent);
        ended.exit_status();
        assert_eq!(drafts(&state), ["2\n0 1\n1 1\n"]);
        assert_eq!(state.metadata().unwrap().permissions().mode() & 0o777, 0o700);
    }
}

fn leave_a_draft(state: &Path, name: &str, text: &str, minutes_ago: u64) {
    let path = state.join(format!("draft-{name}.txt"));
    std::fs::write(&path, text).unwrap();
    let then = SystemTime::now() - Duration::from_secs(60 * minutes_ago);
    std::fs::File::open(path).unwrap().set_modified(then).unwrap();
}

#[test]
fn every_draft_is_offered_and_a_damaged_one_hides_none() {
    let state = tempfile::tempdir().unwrap();
    leave_a_draft(state.path(), "damaged", "3\n1 1", 5);
    leave_a_draft(state.path(), "good", "3\n0 1 1\n1 1 1\n1 1 1\n", 130);
    leave_a_draft(state.path(), "old", "1\n0\n", 3000);
    let mut terminal = app(state.path());
    terminal.send("D").wait_for("5 minutes ago").wait_for("2 hours ago").wait_for("2 days ago");
    terminal.wait_for("cannot be opened").send("\x18").wait_for("Discarded").wait_for("3×3");
    terminal.send("\r").wait_for("Opened the unsaved").send("q");
    terminal.wait_for(r##"queens --board "#../.../...""##).exit_status();
    assert_eq!(drafts(state.path()), ["1\n0\n", "3\n1 1"]);
    assert!(state.path().join("discarded.txt").exists());
}

#[test]
fn too_many_boards_to_print_stay_in_the_draft() {
    let state = tempfile::tempdir().unwrap();
    let boards = "1\n0\n".repeat(21);
    leave_a_draft(state.path(), "many", &boards, 0);
    let mut terminal = app(state.path());
    terminal.send("D").wait_for("Opened the unsaved").send("q");
    assert!(terminal.wait_for("21 boards have unsaved edits").exit_status().success());
    assert_eq!(drafts(state.path()), [boards]);
}
