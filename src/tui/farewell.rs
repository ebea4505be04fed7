//! What becomes of unsaved edits when the app ends: they stay in their drafts.

use super::app::App;
use super::drafts::boards_to_print;
use super::general::General;
use super::keys::Action;

/// Brings the drafts up to date, and returns what the user is to be told.
pub fn keep_the_edits(mut app: App) -> String {
    app.keep_up_the_games(false);
    let lang = app.lang();
    let document = &mut app.workspace.document;
    document.finish_loading();
    let kept = app.keeper.map(|mut keeper| {
        keeper.keep_up(document);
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
