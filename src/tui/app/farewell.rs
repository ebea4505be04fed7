//! What becomes of unsaved edits when the app ends: they stay in their drafts.

use super::App;
use crate::tui::general::General;
use crate::tui::keys::Action;
use crate::tui::store::drafts::boards_to_print;

impl App {
    /// Brings the drafts up to date, and returns what the user is to be told.
    pub fn keep_the_edits(mut self) -> String {
        self.workspace.games.stop_the_clocks();
        let lang = self.lang();
        let document = &mut self.workspace.document;
        // Each draft is to hold all of its file, or as much as can be read.
        while document.is_loading_under_edits()
            && let Some(mut letter) = self.mailbox.wait()
        {
            let _ = letter.take().map(|loaded| document.take_in(loaded));
        }
        // The keeper would otherwise wait for room to report in.
        drop(self.mailbox);
        let kept = self.keeper.map(|mut keeper| {
            keeper.keep(document, &mut self.workspace.games);
            keeper.finish()
        });
        let kept = kept.unwrap_or_default();
        let mut words = String::new();
        if !kept.is_empty() {
            words += &(lang.kept_as_a_draft(&General::Recover.key_name()) + "\n");
        }
        for lost in document.unsaved().iter().filter(|input| !kept.contains(&input.id)) {
            words += &format!("{}\n{}", lang.not_kept(), boards_to_print(&lost.pages));
        }
        words
    }
}
