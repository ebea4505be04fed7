//! The actions that use what the survey has found: the repair, a check of the pins, and a hint.

use crate::analysis::{Answer, Hint};
use crate::board::{Position, Square};
use crate::tui::effect::Effect;
use crate::tui::workspace::Workspace;

pub fn repair(workspace: &mut Workspace) -> Effect {
    const MOST_LISTED: usize = 6;
    let lang = workspace.lang;
    let findings = workspace.findings();
    if findings.is_puzzle {
        return Effect::Say(lang.puzzle_needs_no_repair());
    }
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

pub fn check(workspace: &Workspace) -> Effect {
    let lang = workspace.lang;
    let findings = workspace.findings();
    match &findings.witness {
        Answer::Pending => Effect::Say(lang.still_working()),
        _ if !findings.is_puzzle => Effect::Say(lang.needs_no_check()),
        Answer::Known(Some(_)) => Effect::Say(lang.check_passed()),
        Answer::Known(None) => Effect::Complain(lang.check_failed()),
        Answer::OutOfReach => Effect::Complain(lang.too_large()),
    }
}

/// Pins one correct queen, and moves the cursor to her.
pub fn hint(workspace: &mut Workspace, cursor: &mut Position) -> Effect {
    let lang = workspace.lang;
    match workspace.findings().hint(workspace.board()) {
        Answer::Known(Hint::Queen(colour, at)) => {
            *cursor = at;
            let pinned = workspace.board().with([at], Square::Pinned(colour));
            let queen = lang.queen_in(pinned.mode(), colour);
            workspace.edit(pinned, lang.hinted(&queen, at))
        }
        Answer::Known(Hint::AlreadySolved) => Effect::Say(lang.solved()),
        Answer::Known(Hint::NoSolution) => Effect::Complain(lang.no_hint()),
        Answer::OutOfReach => Effect::Complain(lang.too_large()),
        Answer::Pending => Effect::Say(lang.still_working()),
    }
}
