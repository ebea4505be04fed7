//! This build against earlier ones, whose programs `QUEENS_FIRST` and `QUEENS_EARLIER` name.

use crate::commands::{output, printed, program_at};
use crate::solver::csplib_files;
use crate::time_both;

const ONE_COLOUR: [&str; 2] =
    ["count -n 17 --colours 1", "count tests/cases/bench/blocked-17.txt --colours 1"];
const TWO_COLOURS: [&str; 2] = ["count -n 15", "count tests/cases/bench/blocked-15.txt"];

/// What counting has gained on the first release, which had no code for AVX-512.
pub fn gains() {
    let Some(first) = std::env::var_os("QUEENS_FIRST") else {
        return println!("| The first release | skipped: QUEENS_FIRST is not set | | | |");
    };
    let (one_colour, two_colours) = if has_avx512() { (1.6, 2.0) } else { (1.0, 1.4) };
    for (counts, times) in [(ONE_COLOUR, one_colour), (TWO_COLOURS, two_colours)] {
        for arguments in counts {
            both(&first, &format!("`{arguments}`, first release"), &[arguments.into()], times);
        }
    }
}

/// Everything must stay level with the earlier build.
pub fn compare() {
    let Some(earlier) = std::env::var_os("QUEENS_EARLIER") else {
        return println!("| An earlier build | skipped: QUEENS_EARLIER is not set | | | |");
    };
    let others = [
        "list -n 12 --format line --limit 2000000",
        "list -n 14 --colours 1 --format line",
        "list -n 20 --format line --limit 1000000",
        "list tests/cases/hard/slow-list-21.txt --format line",
        "list tests/cases/hard/slow-list-21.txt --format line --skip 100000 --limit 1",
        "list -n 14 --skip 25000000000 --limit 1",
        "explain -n 14 --format json",
        "compare -n 9",
        "generate -n 24 --unique --seed 1",
    ];
    for arguments in ONE_COLOUR.into_iter().chain(TWO_COLOURS).chain(others) {
        both(&earlier, &format!("`{arguments}`"), &[arguments.into()], 0.95);
    }
    // The boards are so small that the time is all reading and printing.
    for (work, text) in [
        ("a million judge boards", "3\n1 1 1\n1 0 1\n1 1 1\n".repeat(1_000_000)),
        ("a list of boards on one line", format!("[{}]", "[[1,1],[1,0]],".repeat(40_000))),
        ("boards between slashes on one line", "2/11/10/".repeat(40_000)),
    ] {
        let boards = tempfile::NamedTempFile::new().expect("a temporary file");
        std::fs::write(&boards, text).expect("room for the boards");
        let command = format!("count {}", boards.path().display());
        both(&earlier, &format!("`count`, {work}"), &[command], 0.95);
    }
    let sparse = tempfile::NamedTempFile::new().expect("a temporary file");
    std::fs::write(&sparse, printed("generate -n 52 --blocked 86.5 --boards 6 --seed 1"))
        .expect("room for the boards");
    let command = format!("solve {} --colours 1", sparse.path().display());
    both(&earlier, "`solve`, six sparse 52×52 boards", &[command], 0.95);
    if let Some(files) = csplib_files() {
        let commands: Vec<_> =
            files.iter().map(|(file, _)| format!("solve --colours 1 {}", file.display())).collect();
        both(&earlier, "`solve`, CSPLib", &commands, 0.95);
    }
}

/// Both must print the same.
fn both(earlier: &std::ffi::OsStr, work: &str, commands: &[String], times: f64) {
    let mut our_output = String::new();
    let mut their_output = String::new();
    let [ours, theirs] = time_both(
        || our_output = commands.iter().map(|arguments| printed(arguments)).collect(),
        || {
            their_output =
                commands.iter().map(|arguments| output(program_at(earlier, arguments))).collect()
        },
    );
    // The releases did not have these keys.
    let released = |output: &str| output.replace(r#","difficulty":null,"file":null,"index":1"#, "");
    assert!(!our_output.is_empty() && released(&our_output) == released(&their_output), "{work}");
    crate::compare(work, ours, "earlier", theirs, times);
}

fn has_avx512() -> bool {
    #[cfg(target_arch = "x86_64")]
    return fearless_simd::Level::new().as_avx512().is_some();
    #[cfg(not(target_arch = "x86_64"))]
    false
}
