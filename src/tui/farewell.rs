//! What becomes of unsaved edits when the app ends.

use std::io::{self, Write};

use super::app::App;
use super::general::General;
use super::keeper::Keeper;
use super::keys::Action;
use crate::format::reopen_command;
use crate::text::Count;

/// More commands than this would scroll out of sight, and nobody would run them.
const MOST_COMMANDS: usize = 20;

/// Prints the commands that bring the boards back. They replace the draft only if the user has
/// asked to leave: after a signal, as at a shutdown, nobody may be there to read them.
pub fn hand_over_the_edits(mut app: App, was_asked_to_leave: bool) {
    app.keep_up_the_games(false);
    app.workspace.document.finish_loading();
    let lang = app.lang();
    let unsaved = app.workspace.document.unsaved();
    let print_commands = || {
        let commands: Vec<_> = unsaved.iter().map(|board| reopen_command(board)).collect();
        writeln!(io::stderr(), "{}\n{}", lang.bring_back(), commands.join("\n"))
    };
    if unsaved.len() <= MOST_COMMANDS {
        let is_handed_over = unsaved.is_empty() || (print_commands().is_ok() && was_asked_to_leave);
        if let Some(keeper) = app.keeper {
            if is_handed_over {
                keeper.drop_the_draft();
            }
            keeper.finish();
        }
    } else if app.keeper.is_some_and(Keeper::finish) {
        let boards = Count(unsaved.len() as u128);
        let _ = writeln!(
            io::stderr(),
            "{}",
            lang.kept_as_a_draft(boards, &General::Recover.key_name())
        );
    } else {
        let _ = print_commands();
    }
}
