//! The document against a plain one that keeps a copy of everything.

use super::{Contents, Document, Origin};
use crate::board::{Board, Position, Square};
use crate::search::Direction::{Backward, Forward};
use crate::solver::Random;

fn boards(document: &Document) -> Vec<Board> {
    document.boards().cloned().collect()
}

#[test]
fn any_changes_can_be_undone_and_an_unmodified_document_is_what_was_saved() {
    for seed in 0..200 {
        let mut random = Random::new(seed);
        let text = "0\n2\n1 1\n1 1\n0\n1\n1\n".as_bytes();
        let mut document =
            Document::new(Contents::read(text, Origin::Unnamed, Default::default()).unwrap());
        let mut saved = boards(&document);
        let mut history = vec![saved.clone()];
        let mut now = 0;
        for _ in 0..60 {
            let action = random.below(8);
            match action {
                0 => document.edit(document.board().inverted()),
                1 => document
                    .add_board(document.board().with([Position::new(0, 1)], Square::Blocked)),
                2 => _ = document.delete_board(),
                3 => _ = document.turn_to(random.below(document.pages())),
                4 | 5 => now -= usize::from(document.undo_or_redo(Backward)),
                6 => now += usize::from(document.undo_or_redo(Forward)),
                _ => {
                    document.mark_saved(Origin::Unnamed);
                    saved = boards(&document);
                }
            }
            if action <= 2 && boards(&document) != history[now] {
                now += 1;
                history.splice(now.., [boards(&document)]);
            }
            assert_eq!(boards(&document), history[now], "seed {seed}");
            assert!(document.board().size() > 0);
            assert!(document.is_modified() || history[now] == saved, "seed {seed}");
            let is_kept = |board: &Board| {
                saved.contains(board) || document.unsaved().contains(&board.clone().into())
            };
            assert!(history[now].iter().all(is_kept), "seed {seed}");
        }
    }
}
