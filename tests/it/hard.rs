//! Boards that a plain search cannot finish. Each test would run for hours without its method.

use crate::{case_text, output, queens, run};

#[test]
fn every_hard_board_has_its_count() {
    for row in case_text("hard/expected.tsv").lines().skip(1) {
        let fields: Vec<_> = row.split('\t').collect();
        for colours in [1, 2] {
            assert_eq!(
                output(&format!("count hard/{} --colours {colours}", fields[0])).trim(),
                fields[colours]
            );
        }
    }
    run(&mut queens("solve hard/checker-32.txt"), 1);
}

#[test]
fn a_sparse_board_is_listed_whole_and_in_order() {
    let listing = output("list hard/slow-list-21.txt --format line");
    let lines: Vec<_> = listing.lines().collect();
    let order = |line: &&str| {
        let columns: Vec<u8> = line.split(' ').flat_map(str::parse::<u8>).collect();
        (0..21).flat_map(|row| [columns[row], columns[21 + row]]).collect::<Vec<_>>()
    };
    assert_eq!(lines.len(), 103_210);
    assert!(lines.iter().map(order).is_sorted_by(|a, b| a < b));
    assert_eq!(
        output("list hard/slow-list-21.txt --format line --skip 20000 --limit 1").trim(),
        lines[20_000]
    );
}
