//! Boards that defeat a plain search, as whole commands.

use queens::{Board, Solver};

use crate::Target::Under;
use crate::commands::printed;
use crate::{milliseconds, report, time, time_both, within};

pub fn boards() {
    let decide =
        |name| time(|| assert_eq!(printed(&format!("count tests/cases/hard/{name}.txt")), "0\n"));
    let slowest =
        ["pigeon-40", "checker-32", "blockdiag-32"].map(decide).into_iter().max().unwrap();
    report(
        "`count`, three pigeonhole boards",
        "the slowest".into(),
        milliseconds(slowest),
        " ms",
        Under(20.0),
    );

    sparse("slow-list-18", 778_190, false);
    sparse("slow-list-21", 103_210, true);

    let listing = time(|| {
        assert_eq!(printed("list -n 20 --limit 1000000 --format line").lines().count(), 1_000_000);
    });
    report(
        "`list`, open 20×20",
        "the first million".into(),
        listing.as_secs_f64(),
        " s",
        Under(5.0),
    );

    let mut puzzle = String::new();
    let generating = time(|| puzzle = printed("generate -n 30 --unique --seed 1"));
    assert_eq!(Solver::new().count(&puzzle.parse::<Board>().unwrap()), Ok(2));
    report(
        "`generate -n 30 --unique`",
        "seed 1".into(),
        generating.as_secs_f64(),
        " s",
        Under(5.0),
    );
}

pub fn distinct() {
    let first_hundred = |board: String| {
        let list = format!("list {board} --any-order --distinct --limit 100 --format line");
        (time(|| assert!(printed(&list).lines().count() >= 12)), board)
    };
    let boards =
        (8..=64).flat_map(|size| [1, 2].map(|colours| format!("-n {size} --colours {colours}")));
    let (slowest, board) = boards.map(first_hundred).max().unwrap();
    let work = "`list --any-order --distinct`, the first 100, open 8 to 64";
    report(work, format!("slowest: `{board}`"), milliseconds(slowest), " ms", Under(1000.0));

    let list = "list -n 12 --distinct --skip 4000000 --limit 1 --format json";
    let skipping = time(|| assert!(printed(list).starts_with(r#"{"number":8387399,"#)));
    let work = "`list --distinct --skip 4000000`";
    report(work, "open 12×12".into(), skipping.as_secs_f64(), " s", Under(5.0));
}

fn sparse(name: &str, solutions: usize, times_the_whole_list: bool) {
    let file = format!("tests/cases/hard/{name}.txt");
    let count = || assert_eq!(printed(&format!("count {file}")).trim().parse(), Ok(solutions));
    let list = || printed(&format!("list {file} --format line"));
    let all = list();
    assert_eq!(all.lines().count(), solutions);
    if times_the_whole_list {
        let [listing, counting] = time_both(|| assert_eq!(list(), all), count);
        within(&format!("`list`, {name}"), listing, "count", counting, 5.0);
    }

    let skip = |skip: usize| {
        let arguments = format!("list {file} --format line --limit 1 --skip {skip}");
        let expected = all.lines().nth(skip);
        time_both(|| assert_eq!(printed(&arguments).lines().next(), expected), count)
    };
    let skips = [1000, 20_000, 20_001, solutions / 2, solutions - 1].map(skip);
    let [skipping, counting] = skips.into_iter().max().unwrap();
    within(&format!("`list --skip`, {name}, slowest of five"), skipping, "count", counting, 5.0);
}
