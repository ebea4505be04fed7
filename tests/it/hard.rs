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
