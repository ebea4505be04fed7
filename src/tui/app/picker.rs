//! What the app does for a picker, the one overlay that has jobs.

use crossterm::event::Event;

use super::App;
use crate::tui::effect::{Effect, Redraw};
use crate::tui::general::General;
use crate::tui::keys::{Action, Key};
use crate::tui::overlay::{InBoards, InList, Menu, News, Overlay, Picker, Prompt, Purpose};
use crate::tui::views::edit::boards;

impl App {
    pub(super) fn picker(&self) -> Option<&Picker> {
        if let Some(Overlay::Picker(picker)) = &self.overlay { Some(picker) } else { None }
    }

    pub(super) fn picker_mut(&mut self) -> Option<&mut Picker> {
        if let Some(Overlay::Picker(picker)) = &mut self.overlay { Some(picker) } else { None }
    }

    /// Keys wait while the picker is busy, so that typing ahead means the same as typing slowly.
    /// Says whether the event has been put aside.
    pub(super) fn hold_back(&mut self, event: &Event) -> bool {
        let Some(picker) = self.picker().filter(|picker| picker.is_busy()) else { return false };
        let key = event.as_key_press_event().map(Key::from);
        let is_typing = key.is_some_and(|key| picker.takes_at_once(key));
        if event.is_resize() || (is_typing && self.held_back.is_empty()) {
            return false;
        }
        // A folder on a dead network never answers, and there must be a way out.
        if key == Some(InList::Close.key()) || key == Some(General::Interrupt.key()) {
            self.held_back.clear();
            return false;
        }
        self.held_back.push_back(event.clone());
        true
    }

    pub(super) fn poll_the_picker(&mut self) -> Redraw {
        let Some(picker) = self.picker_mut() else { return Redraw::No };
        let Some(news) = picker.poll() else { return Redraw::No };
        if !matches!(news, News::SomethingToShow) {
            self.overlay = None;
        }
        let effect = match news {
            News::SomethingToShow => Effect::None,
            News::Opened(contents) => {
                let opened = self.files().open_file(contents);
                self.offer_its_draft(opened)
            }
            News::Recovered(contents, draft) => self.recover_edits(contents, draft),
            News::Unsettled(input) => Menu::readings(self.lang(), input).into(),
        };
        self.carry_out(effect);
        self.catch_up();
        while !self.picker().is_some_and(Picker::is_busy)
            && !self.is_leaving()
            && let Some(event) = self.held_back.pop_front()
        {
            self.handle(event);
        }
        Redraw::Now
    }

    pub(super) fn turn_to(&mut self, page: usize) -> Effect {
        if self.workspace.document.turn_to(page) {
            Effect::ClearNotice
        } else {
            Effect::Complain(self.lang().has_no_squares())
        }
    }

    pub(super) fn list_the_boards(&self) -> Effect {
        Picker::boards(&self.workspace.document, &self.workspace.jobs).into()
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
