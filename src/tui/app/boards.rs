//! What the list of the open file's boards asks for.

use super::App;
use crate::tui::effect::Effect;
use crate::tui::overlay::{InBoards, Picker, Prompt, Purpose};
use crate::tui::views::edit::boards;

impl App {
    pub(super) fn turn_to(&mut self, page: usize) -> Effect {
        if self.workspace.document.turn_to(page) {
            Effect::ClearNotice
        } else {
            Effect::Complain(self.lang().has_no_squares())
        }
    }

    pub(super) fn list_the_boards(&self) -> Effect {
        Picker::boards(&self.workspace.document).into()
    }

    /// Does what Edit would do with that page open.
    pub(super) fn change_boards(&mut self, action: InBoards, page: Option<usize>) -> Effect {
        let lang = self.lang();
        let workspace = &mut self.workspace;
        let is_open = page.is_some_and(|page| workspace.document.turn_to(page));
        let board = workspace.document.board().clone();
        match action {
            InBoards::Undo => boards::undo(workspace),
            InBoards::Redo => boards::redo(workspace),
            InBoards::Add => boards::add(board.cleared(), workspace),
            _ if page.is_none() => Effect::Complain(lang.nothing_matches()),
            _ if !is_open => Effect::Complain(lang.has_no_squares()),
            InBoards::Rename => {
                Prompt::new(Purpose::Name, None, workspace.document.name().unwrap_or_default())
                    .into()
            }
            InBoards::Move(direction) if workspace.document.move_board(direction) => {
                Effect::ClearNotice
            }
            InBoards::Move(_) => Effect::Say(lang.no_more_boards()),
            InBoards::Duplicate => boards::add(board, workspace),
            InBoards::Delete => boards::delete(workspace),
        }
    }
}
