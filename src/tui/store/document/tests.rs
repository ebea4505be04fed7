//! The document against a plain one that keeps a copy of everything.

use super::{Contents, Document, Origin, Page};
use crate::board::{Board, Position, Square};
use crate::search::Direction::{Backward, Forward};
use crate::solver::{Random, Solver};
use crate::tui::jobs::Jobs;

fn boards(document: &Document) -> Vec<(Board, Option<String>)> {
    let copy = |page: &Page| (Board::clone(page.board()), page.name.as_deref().map(String::from));
    document.pages().iter().map(copy).collect()
}

#[test]
fn any_changes_can_be_undone_and_an_unmodified_document_is_what_was_saved() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let text = "0\n2\n1 1\n1 1\n0\n1\n1\n".as_bytes();
        let mut document = Document::new(
            Contents::read(text, Origin::Unnamed, Default::default()).unwrap(),
            &Jobs::new(Solver::new(), || {}).0,
        );
        let mut saved = boards(&document);
        let mut history = vec![saved.clone()];
        let mut now = 0;
        for _ in 0..60 {
            let action = random.below(10);
            let mut has_moved = false;
            match action {
                0 => document.edit(document.board().inverted()),
                1 => document
                    .add_board(document.board().with([Position::new(0, 1)], Square::Blocked)),
                2 => _ = document.delete_board(),
                3 => _ = document.turn_to(random.below(document.pages().len())),
                4 | 5 => now -= usize::from(document.undo_or_redo(Backward).is_some()),
                6 => now += usize::from(document.undo_or_redo(Forward).is_some()),
                7 => document.rename(["", "A", "B"][random.below(3)]),
                8 => has_moved = document.move_board([Backward, Forward][random.below(2)]),
                _ => {
                    document.mark_saved(Origin::Unnamed);
                    saved = boards(&document);
                }
            }
            if has_moved || ((action <= 2 || action == 7) && boards(&document) != history[now]) {
                now += 1;
                history.splice(now.., [boards(&document)]);
            }
            assert_eq!(boards(&document), history[now], "seed {seed}");
            assert!(document.board().size() > 0);
            assert!(document.is_modified() || history[now] == saved, "seed {seed}");
            assert_eq!(document.pages().len(), history[now].len());
        }
    }
}
