//! Offers what an earlier run left: unsaved edits, or else a puzzle that was being played.

use super::{App, Notice};
use crate::tui::document::Contents;
use crate::tui::draft::Draft;
use crate::tui::effect::Effect;
use crate::tui::games::KeptGame;
use crate::tui::general::General;
use crate::tui::keys::Action;
use crate::tui::views::play;

impl App {
    pub fn offer(&mut self, draft: Draft) {
        self.offered = Some(draft);
        self.say_first(self.lang().draft_found(&General::Recover.key_name()));
    }

    pub fn offer_the_last_game(&mut self) {
        if self.offered.is_none() && self.workspace.games.left_unfinished().is_some() {
            self.say_first(self.lang().game_found(&General::Recover.key_name()));
        }
    }

    fn say_first(&mut self, mut text: String) {
        if let Some(Notice::Remark(earlier)) = &self.notice {
            text += &self.lang().also(earlier);
        }
        self.notice = Some(Notice::Remark(text));
    }

    pub(super) fn recover(&mut self) -> Effect {
        if let Some(draft) = self.offered.take() {
            self.recover_edits(draft)
        } else if let Some(game) = self.workspace.games.left_unfinished() {
            self.go_on_with(game)
        } else {
            Effect::Say(self.lang().no_draft_found())
        }
    }

    fn recover_edits(&mut self, draft: Draft) -> Effect {
        match self.files().recover(&draft.path) {
            Ok(effect) => {
                if let Some(keeper) = &mut self.keeper {
                    keeper.replace(draft, &self.workspace.document);
                }
                effect
            }
            Err(problem) => Effect::Complain(problem),
        }
    }

    /// In the open file or in its own, if either has the puzzle.
    fn go_on_with(&mut self, KeptGame { board, file, .. }: KeptGame) -> Effect {
        let document = &mut self.workspace.document;
        if !document.boards().any(|other| *other == board) {
            let contents = file.and_then(|path| Contents::open(&path, self.reading).ok());
            match contents.filter(|contents| contents.boards.contains(&board)) {
                Some(contents) => document.open(contents),
                None => self.workspace.open_unnamed(board.clone()),
            }
        }
        let document = &mut self.workspace.document;
        let page = document.boards().position(|other| *other == board);
        if let Some(page) = page {
            document.turn_to(page);
        }
        Effect::Show(play::TAB)
    }
}
