//! Boards in the borders, labels and comments that people put around them.

use std::cell::Cell;

use proptest::prelude::*;
use proptest::test_runner::TestRunner;

use super::*;
use crate::board::Mode;
use crate::solver::testing::{boards, seeded};

/// One of the ways in which people dress a board up.
#[derive(Clone, Debug)]
struct Dress {
    empty: &'static str,
    queen: &'static str,
    between: &'static str,
    has_edges: bool,
    ruler: Option<&'static str>,
    first_label: Option<usize>,
    has_column_labels: bool,
    has_size: bool,
    comment: [&'static str; 3],
    title: &'static str,
}

fn dresses() -> impl Strategy<Value = Dress> {
    use prop::sample::select;
    let signs = (
        select(vec![".", "_", "-", "□", "·", " ", "o", "+"]),
        select(vec!["B", "Q", "♛"]),
        select(vec!["", " ", " | ", " │ ", ", "]),
    );
    let frame = (
        any::<bool>(),
        prop::option::of(select(vec!["+---+---+", "├───┼───┤", "======"])),
        prop::option::of(0..2usize),
        any::<bool>(),
        any::<bool>(),
    );
    let comments = vec![
        ["", "", ""],
        ["", "", ""],
        ["/*", "", "*/"],
        ["/**", " * ", " */"],
        ["", "// ", ""],
        ["", "# ", ""],
        ["```", "", "```"],
        ["", "> ", ""],
    ];
    (signs, frame, select(comments), select(vec!["", "My board", "样例输入", "n = 5"])).prop_map(
        |(
            (empty, queen, between),
            (has_edges, ruler, first_label, has_column_labels, has_size),
            comment,
            title,
        )| Dress {
            empty,
            queen,
            between,
            has_edges,
            ruler,
            first_label,
            has_column_labels,
            has_size,
            comment,
            title,
        },
    )
}

fn dressed(board: &Board, dress: &Dress) -> String {
    let mut lines = vec![dress.title.to_owned()];
    lines.extend(dress.has_size.then(|| board.size().to_string()));
    lines.extend(
        dress
            .has_column_labels
            .then(|| (0..board.size()).map(|column| format!(" {column}")).collect()),
    );
    for (row, squares) in board.to_string().lines().enumerate() {
        let sign =
            |square: char| square.to_string().replace('.', dress.empty).replace('B', dress.queen);
        let edge = if dress.has_edges { dress.between } else { "" };
        let label = dress.first_label.map(|first| format!("{} ", first + row)).unwrap_or_default();
        lines.extend(dress.ruler.map(str::to_owned));
        lines.push(format!(
            "{label}{edge}{}{edge}",
            squares.chars().map(sign).collect::<Vec<_>>().join(dress.between)
        ));
    }
    let [open, each, close] = dress.comment;
    format!(
        "{open}\n{}\n{close}\n",
        lines.iter().map(|line| format!("{each}{line}")).collect::<Vec<_>>().join("\n")
    )
}

/// Whether the dress is one that the manual says is read.
fn is_promised(dress: &Dress) -> bool {
    let is_commented_out = ["// ", "# ", "> "].contains(&dress.comment[1]);
    !is_commented_out
}

#[test]
fn a_dressed_board_is_that_board_or_is_refused_and_most_are_read() {
    const CASES: u32 = 6000;
    let promised = Cell::new(0);
    let read = Cell::new(0);
    let outcome =
        TestRunner::new(seeded(CASES)).run(&(boards(3..=9), dresses()), |(board, dress)| {
            let board = board.with_mode(Mode::TwoColours);
            // Spaces that stand for squares cannot be seen unless something stands between them.
            let is_visible =
                dress.empty != " " || (dress.has_edges && dress.between.contains(['|', '│']));
            let dress = Dress { empty: if is_visible { dress.empty } else { "." }, ..dress };
            let text = dressed(&board, &dress);
            let results: Vec<_> = read_boards(text.as_bytes()).collect();
            for found in results.iter().flatten() {
                prop_assert_eq!(&found.clone().with_mode(Mode::TwoColours), &board, "{}", text);
            }
            promised.set(promised.get() + u32::from(is_promised(&dress)));
            read.set(read.get() + u32::from(matches!(results[..], [Ok(_)])));
            Ok(())
        });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
    assert!(promised.get() > CASES / 2);
    assert!(100 * read.get() >= 99 * promised.get(), "{read:?} of {promised:?} were read");
}
