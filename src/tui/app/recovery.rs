//! Offers what an earlier run left: unsaved edits, or else a puzzle that was being played.

use std::path::PathBuf;

use super::{App, Notice};
use crate::format::printable_path;
use crate::tui::document::{Contents, Pages};
use crate::tui::draft::{Draft, LeftDraft};
use crate::tui::effect::Effect;
use crate::tui::games::KeptGame;
use crate::tui::general::General;
use crate::tui::keys::Action;
use crate::tui::overlay::Picker;
use crate::tui::views::play;

impl App {
    pub fn offer_what_was_left(&mut self) {
        let key = General::Recover.key_name();
        if !self.left_drafts().is_empty() {
            self.say_first(self.lang().draft_found(&key));
        } else if self.workspace.games.left_unfinished().is_some() {
            self.say_first(self.lang().game_found(&key));
        }
    }

    /// They are in the same folder as the games.
    fn left_drafts(&self) -> Vec<LeftDraft> {
        self.workspace.games.folder.as_deref().map(LeftDraft::all_in).unwrap_or_default()
    }

    fn say_first(&mut self, mut text: String) {
        if let Some(Notice::Remark(earlier)) = &self.notice {
            text += &self.lang().also(earlier);
        }
        self.notice = Some(Notice::Remark(text));
    }

    pub(super) fn recover(&mut self) -> Effect {
        let drafts = self.left_drafts();
        if !drafts.is_empty() {
            Picker::drafts(drafts, &self.workspace.jobs).opening_the_only_one().into()
        } else if let Some(game) = self.workspace.games.left_unfinished() {
            self.go_on_with(game)
        } else {
            Effect::Say(self.lang().no_draft_found())
        }
    }

    pub(super) fn recover_edits(&mut self, contents: Contents) -> Effect {
        // If another app has just taken the same draft, it is for that one to remove.
        let draft = contents.origin.path().and_then(|path| Draft::hold(path.to_owned()).ok());
        let effect = self.files().recover(contents);
        if let (Some(keeper), Some(draft)) = (&mut self.keeper, draft) {
            keeper.replace(draft, &self.workspace.document);
        }
        effect
    }

    pub(super) fn discard(&mut self, draft: PathBuf) -> Effect {
        let lang = self.lang();
        let discarded = Draft::hold(draft).and_then(Draft::discard);
        let others = self.left_drafts();
        if !others.is_empty() {
            self.carry_out(Picker::drafts(others, &self.workspace.jobs).into());
        }
        match discarded {
            Ok(kept) => Effect::Say(
                lang.discarded(&printable_path(kept.file_name().unwrap_or_default().as_ref())),
            ),
            Err(error) => Effect::Complain(lang.io_error(&error)),
        }
    }

    /// In the open file or in its own, if either has the puzzle.
    fn go_on_with(&mut self, KeptGame { board, file, .. }: KeptGame) -> Effect {
        let document = &mut self.workspace.document;
        let place_in = |pages: &Pages| pages.iter().position(|page| **page.board() == board);
        if place_in(document.pages()).is_none() {
            let contents = file.and_then(|path| Contents::open(&path, self.reading).ok());
            match contents.filter(|contents| place_in(&contents.pages).is_some()) {
                Some(contents) => document.open(contents),
                None => self.workspace.open_unnamed(board.clone()),
            }
        }
        let document = &mut self.workspace.document;
        let page = place_in(document.pages());
        if let Some(page) = page {
            document.turn_to(page);
        }
        Effect::Show(play::TAB)
    }
}
