//! Opens the blocks that the survey has found to be in the way.

use crate::survey::Answer;
use crate::tui::effect::Effect;
use crate::tui::workspace::Workspace;

pub fn apply(workspace: &mut Workspace) -> Effect {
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
