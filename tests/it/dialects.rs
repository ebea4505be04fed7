//! `queens check` against programs that do not speak the judge's format.

use std::path::PathBuf;
use std::sync::LazyLock;

use crate::check::built;
use crate::{queens, run};

pub static CLASSIC: LazyLock<PathBuf> = LazyLock::new(|| built("classic"));

/// `program` is the arguments of `tests/programs/classic.rs`.
#[track_caller]
pub fn check(options: &str, program: &str, status: i32) -> String {
    let mut command = queens(&format!("check {options} --"));
    run(command.arg(&*CLASSIC).args(program.split(' ')), status).0
}

/// The JSON report on a program that fails.
#[track_caller]
pub fn object(options: &str, program: &str) -> serde_json::Value {
    serde_json::from_str(&check(&format!("{options} --format json"), program, 1)).unwrap()
}

#[test]
fn a_right_program_passes_in_each_form_of_input() {
    for (options, program, verdict) in [
        ("--input size", "size count", "All 8 boards right, up to 8x8."),
        ("--input size", "size sentence", "All 8 boards right"),
        ("--input size --batch", "sizes count", "All 8 boards right"),
        ("--input picture", "picture case", "All 60 boards right"),
        ("--input picture --batch", "picture count", "All 60 boards right"),
        ("--input rows -n 6", "rows count", "All 60 boards of 6x6 right."),
        ("--input none -n 6", "none sentence", "Right on the open 6x6."),
    ] {
        let report = check(&format!("--colours 1 {options}"), program, 0);
        assert!(report.starts_with(verdict), "{options}: {report}");
    }
}

#[test]
fn a_wrong_program_is_sent_only_what_it_can_read() {
    let size = object("--colours 1 --input size", "size count stops-short");
    assert_eq!(size["board"], "...../...../...../...../.....");
    assert_eq!((&size["expected"], &size["actual"]), (&10.into(), &8.into()));
    assert!(size["mistake"].is_null() && size["witness"].is_null());

    let picture = object("--colours 1 --input picture", "picture case stops-short");
    assert_eq!(
        (&picture["witness"]["kind"], &picture["witness"]["black"][4]),
        (&"missed".into(), &4.into())
    );
}

#[test]
fn a_batch_needs_sizes() {
    let (_, message) = run(&mut queens("check --batch --input rows -- program"), 2);
    assert!(message.contains("--batch cannot go with --input rows"), "{message}");
}
