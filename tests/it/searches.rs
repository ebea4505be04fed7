//! The four searches, against traces and totals from a separate plain recursion.

use crate::{case_text, output};

#[test]
fn traces() {
    for search in ["black-first", "forward", "fewest"] {
        for (name, board) in
            [("open-4", "-n 4"), ("five", "order/five.in"), ("pinned", "order/pinned.in")]
        {
            let expected = case_text(&format!("searches/{search}-{name}.out"));
            assert_eq!(
                output(&format!("trace {board} --search {search}")),
                expected,
                "{search} {name}"
            );
        }
    }
}
