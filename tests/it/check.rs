//! `queens check` against a right program, and against one with each flaw.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use crate::{queens, run};

/// Built here so that the tests need nothing but Rust.
static STUDENT: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    // Renamed into place, since another test process may be running an earlier copy.
    let building = tempfile::tempdir_in(folder).unwrap();
    let [built, program] = [building.path(), folder]
        .map(|folder| folder.join("student").with_extension(std::env::consts::EXE_EXTENSION));
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/programs/student.rs");
    let compiler = std::env::var_os("RUSTC").unwrap_or("rustc".into());
    assert!(
        std::process::Command::new(compiler)
            .args(["--edition=2024", source, "-o"])
            .arg(&built)
            .status()
            .unwrap()
            .success()
    );
    std::fs::rename(built, &program).unwrap();
    program
});

#[track_caller]
fn check(options: &str, flaw: &str, status: i32) -> String {
    run(queens(&format!("check {options} --")).arg(&*STUDENT).arg(flaw), status).0
}

#[test]
fn a_right_program_passes() {
    assert_eq!(check("", "none", 0), "All 60 boards right, up to 8x8.\n");
    assert_eq!(check("--batch -n 5 --boards 23", "none", 0), "All 23 boards right, up to 5x5.\n");
    assert!(
        check("--colours 1", "one-colour", 0).contains("right")
            && check("", "keeps-state", 0).contains("right")
    );
}

#[test]
fn a_seed_sends_the_boards_that_947d702_sent() {
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("boards");
    let mut command = queens("check --seed 7 --boards 20 --max-size 6 --");
    run(command.arg(&*STUDENT).arg("records").arg(&record), 0);
    let released = include_str!("../released/check-seed-7.in");
    assert_eq!(std::fs::read_to_string(record).unwrap(), released);
}

#[test]
fn each_usual_mistake_is_named() {
    for (options, flaw, diagnosis) in [
        ("", "halves", "halved the count"),
        ("", "ignores-blocks", "ignored blocked squares"),
        ("", "inverts", "read 1 as blocked"),
        ("", "shares", "let the colours share a square"),
        ("", "one-colour", "counted one colour"),
        ("", "prompts", "printed words"),
        ("--batch", "halves", "halved the count"),
        ("--batch", "keeps-state", "did not reset its state"),
        ("--batch", "reads-one", "only the first board"),
    ] {
        let report = check(options, flaw, 1);
        assert!(
            report.contains(diagnosis) && report.contains("queens --board"),
            "{flaw}: {report}"
        );
    }
}

#[test]
fn an_unusual_mistake_is_shrunk_and_not_misnamed() {
    let report = check("", "misses-a-square", 1);
    assert!(
        report.contains("......./......./...#.../......./......./......./.......\"")
            && !report.contains("Likely"),
        "{report}"
    );
    let report = check("", "zero", 1);
    assert!(report.contains("expected: 2\nactual:   0") && !report.contains("Likely"), "{report}");
}

#[test]
fn crashes_floods_and_missing_programs_get_their_own_reports() {
    let crash = check("", "crashes", 1);
    assert!(
        crash.contains("crashed")
            && crash.contains("index out of range")
            && !crash.contains('\x1b'),
        "{crash}"
    );
    assert!(check("--timeout 600", "floods", 1).contains("flooded"));
    assert!(check("--timeout 0.05", "hangs", 1).contains("timed out"));
    assert!(run(&mut queens("check -- ./nothing;true"), 2).1.contains("does not exist"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    use crate::{QUEENS, eventually, process_state, signal};
    let folder = tempfile::tempdir().unwrap();
    let record = folder.path().join("ids");
    let mut command = std::process::Command::new(QUEENS);
    command
        .args(["check", "--timeout", "600", "--"])
        .arg(&*STUDENT)
        .arg("hangs-with-a-child")
        .arg(&record);
    let mut checker = command.stderr(std::process::Stdio::null()).spawn().unwrap();
    let ids = || std::fs::read_to_string(&record).unwrap_or_default();
    eventually(|| ids().ends_with('\n'));
    signal(checker.id(), rustix::process::Signal::INT);
    assert!(!checker.wait().unwrap().success());
    eventually(|| {
        ids()
            .split_whitespace()
            .all(|id| matches!(process_state(id.parse().unwrap()), None | Some('Z')))
    });
}
