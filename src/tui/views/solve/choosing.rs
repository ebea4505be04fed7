//! Choosing a square on the board, and putting its filter on or taking it off.

use super::SolveView;
use super::actions::OnSquare;
use super::filters::{Bookmark, Filter, Filters};
use super::run::Run;
use crate::board::{Colour, Position};
use crate::tui::effect::Effect;
use crate::tui::workspace::Workspace;

impl SolveView {
    pub(super) fn choose(&mut self, action: OnSquare, workspace: &Workspace) -> Effect {
        let at = self.cursor;
        match action {
            OnSquare::Move(way) => {
                self.cursor = way.step_from(at, 1, workspace.board().size());
                Effect::None
            }
            OnSquare::Want(queen) => self.toggle(queen, workspace),
            OnSquare::KeepAsShown => match self.run.shown() {
                Some(shown) => self.toggle(shown.solution.queen_at(at), workspace),
                None => Effect::Complain(workspace.lang.no_solution_shown()),
            },
            OnSquare::TakeOff => self.take_off(at, workspace),
        }
    }

    fn toggle(&mut self, queen: Option<Colour>, workspace: &Workspace) -> Effect {
        let lang = workspace.lang;
        let filter = Filter { at: self.cursor, queen };
        if queen.is_some_and(|colour| !workspace.board().mode().colours().contains(&colour)) {
            return Effect::Complain(lang.only_one_colour());
        }
        if self.run.filters.on(filter.at) == Some(filter) {
            return self.take_off(filter.at, workspace);
        }
        match self.run.filters.with(filter) {
            Some(filters) => self.filter_by(filters, workspace),
            None => Effect::Complain(lang.square_is_settled(filter.at)),
        }
    }

    pub(super) fn take_off_the_last(&mut self, workspace: &Workspace) -> Effect {
        match self.run.filters.all().last() {
            Some(last) => self.take_off(last.at, workspace),
            None => Effect::Say(workspace.lang.no_filters()),
        }
    }

    fn take_off(&mut self, at: Position, workspace: &Workspace) -> Effect {
        if self.run.filters.on(at).is_none() {
            return Effect::Say(workspace.lang.no_filter_on(at));
        }
        self.filter_by(self.run.filters.without(at), workspace)
    }

    fn filter_by(&mut self, filters: Filters, workspace: &Workspace) -> Effect {
        let left = std::mem::replace(&mut self.run, Run::new(filters));
        self.survey_the_filters(workspace);
        self.is_choosing = false;

        let filters = self.run.filters.all().to_vec();
        self.bookmarks.push(Bookmark {
            filters: left.filters.all().to_vec(),
            selected: left.browser.selected(),
        });
        self.bookmarks.retain(|bookmark| filters.starts_with(&bookmark.filters));
        if let Some(bookmark) = self.bookmarks.pop_if(|bookmark| bookmark.filters == filters) {
            self.run.select(bookmark.selected);
        }
        if left.shows_only_distinct() {
            self.run.toggle_distinct();
        }
        Effect::None
    }
}
