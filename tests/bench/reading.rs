//! Reading many small boards, and much that is no board.

use std::hint::black_box;

use queens::read_boards;

use crate::{time_both, within};

const BOARD: &str = "3\n1 1 1\n1 0 1\n1 1 1\n";

pub fn boards() {
    const MANY: usize = 1_000_000;
    let text = BOARD.repeat(MANY);
    let [ours, plain] = time_both(
        || assert_eq!(boards_in(&text), MANY),
        || assert_eq!(boards_split_at_spaces(&text), MANY),
    );
    within("Reading a million judge boards", ours, "splitting at spaces", plain, 27.0);

    for (work, piece, times) in [
        ("ruler lines", "-----\n", 20_000),
        ("lines of code", "if (a[i]) {\n", 20_000),
        ("boards in a list on one line", "[[1,1],[1,0]],", 40_000),
        ("boards between slashes", "2/11/10/", 40_000),
    ] {
        let [short, long] = [times, 4 * times].map(|times| piece.repeat(times) + "\n" + BOARD);
        let [long, short] =
            time_both(|| assert!(boards_in(&long) > 0), || assert!(boards_in(&short) > 0));
        within(&format!("Reading four times as many {work}"), long, "a quarter", short, 5.0);
    }
}

fn boards_in(text: &str) -> usize {
    read_boards(text.as_bytes()).map(Result::unwrap).fold(0, |count, _| count + 1)
}

/// As the contest's program reads them: it knows the format, and checks nothing.
fn boards_split_at_spaces(text: &str) -> usize {
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().unwrap());
    let mut count = 0;
    while let Some(size) = numbers.next() {
        black_box(numbers.by_ref().take(size * size).collect::<Vec<_>>());
        count += 1;
    }
    count
}
