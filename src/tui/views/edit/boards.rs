//! The actions on the file's list of boards, and on its history.

use super::actions::Edit;
use crate::board::Board;
use crate::search::Direction;
use crate::text::Count;
use crate::tui::effect::Effect;
use crate::tui::keys::Action;
use crate::tui::workspace::Workspace;

pub fn add(board: Board, workspace: &mut Workspace) -> Effect {
    workspace.document.add_board(board);
    Effect::Edited(workspace.lang.added_board(page_number(workspace)))
}

pub fn delete(workspace: &mut Workspace) -> Effect {
    let lang = workspace.lang;
    let number = page_number(workspace);
    if workspace.document.delete_board() {
        Effect::Edited(lang.deleted_board(number))
    } else {
        Effect::Complain(lang.the_only_board(&Edit::ClearAll.key_name()))
    }
}

fn page_number(workspace: &Workspace) -> Count {
    Count(workspace.document.page() as u128 + 1)
}

pub fn undo(workspace: &mut Workspace) -> Effect {
    let lang = workspace.lang;
    let has_undone = workspace.document.undo_or_redo(Direction::Backward);
    Effect::Say(if has_undone { lang.undone() } else { lang.nothing_to_undo() })
}

pub fn redo(workspace: &mut Workspace) -> Effect {
    let lang = workspace.lang;
    let has_redone = workspace.document.undo_or_redo(Direction::Forward);
    Effect::Say(if has_redone { lang.redone() } else { lang.nothing_to_redo() })
}
