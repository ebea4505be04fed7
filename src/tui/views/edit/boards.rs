//! The actions that need no cursor: on the file's list of boards, on its history, and the repair.

use super::actions::Edit;
use crate::board::Board;
use crate::search::Direction;
use crate::survey::Answer;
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
    let deed = workspace.document.undo_or_redo(Direction::Backward);
    Effect::Say(deed.map_or(lang.nothing_to_undo(), |deed| lang.undone(&deed.name(lang))))
}

pub fn redo(workspace: &mut Workspace) -> Effect {
    let lang = workspace.lang;
    let deed = workspace.document.undo_or_redo(Direction::Forward);
    Effect::Say(deed.map_or(lang.nothing_to_redo(), |deed| lang.redone(&deed.name(lang))))
}

/// Opens the blocks that the survey has found to be in the way.
pub fn repair(workspace: &mut Workspace) -> Effect {
    const MOST_LISTED: usize = 6;
    let lang = workspace.lang;
    let findings = workspace.findings();
    if let Answer::Known(Some(_)) = findings.witness {
        return Effect::Say(lang.needs_no_repair());
    }
    match &findings.repair {
        Answer::Known(Some(repair)) => {
            let notice = lang.unblocked(&lang.listed(&repair.squares, MOST_LISTED));
            workspace.edit(repair.applied_to(workspace.board()), notice)
        }
        Answer::Known(None) => Effect::Complain(lang.no_repair(workspace.board())),
        Answer::Pending if findings.witness != Answer::OutOfReach => {
            Effect::Say(lang.still_working())
        }
        Answer::Pending | Answer::OutOfReach => Effect::Complain(lang.too_large()),
    }
}
