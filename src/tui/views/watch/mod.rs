//! The Watch view: the watched search on its board, with panels that explain each step.

mod actions;
mod draw;

pub use actions::{TAB, Watch};
use ratatui::layout::Rect;

use super::tree;
use crate::search::Detail;
use crate::search::Direction::{Backward, Forward};
use crate::text::{Drawing, Snapshot};
use crate::tui::canvas::fit_text::wrap;
use crate::tui::canvas::{Canvas, KeyHint, Target};
use crate::tui::effect::Effect;
use crate::tui::keys::{Action, Key, Shortcut, Tab};
use crate::tui::view::{Gesture, Pointer, View};
use crate::tui::watched::{MarkedBoard, Play, WatchedSearch};
use crate::tui::workspace::Workspace;

#[derive(Default)]
pub struct WatchView {
    hides_refusals: bool,
}

impl View for WatchView {
    fn tab(&self) -> Tab {
        TAB
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        Play::shortcuts().into_iter().chain(Watch::shortcuts()).collect()
    }

    fn act(&mut self, key: Key, workspace: &mut Workspace) -> Option<Effect> {
        let lang = workspace.lang;
        let watched = workspace.watch();
        let Some(action) = Watch::of_key(key) else { return watched.act(key) };
        Some(match action {
            Watch::Copy => Effect::Copy(lang.program(watched.board(), watched.strategy())),
            Watch::HideRefusals => {
                self.hides_refusals = !self.hides_refusals;
                Effect::Say(if self.hides_refusals {
                    lang.hides_refusals()
                } else {
                    lang.shows_refusals()
                })
            }
        })
    }

    fn point(&mut self, pointer: Pointer, workspace: &mut Workspace) -> Effect {
        match pointer.gesture {
            Gesture::Press => {
                if let Some(Target::Node(node)) = pointer.targets.at(pointer.point) {
                    workspace.watch().click_node(node);
                    return Effect::Show(tree::TAB);
                }
            }
            Gesture::Wheel(direction) => {
                return workspace.watch().play(Play::Step(direction));
            }
            Gesture::Drag => {}
        }
        Effect::None
    }

    fn answer(&mut self, text: &str, workspace: &mut Workspace) -> Result<Effect, String> {
        let lang = workspace.lang;
        workspace.watch().go_to_typed_step(text, lang)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, workspace: &Workspace) {
        if let Some(watched) = &workspace.watched {
            draw::draw(watched, canvas, area);
        }
    }

    fn hints(&self, canvas: &Canvas, workspace: &Workspace) -> Vec<KeyHint> {
        let Some(watched) = &workspace.watched else { return Vec::new() };
        let lang = canvas.lang;
        let mut hints = watched.first_hints(lang);
        hints.push(watched.speed_or_search_hint(lang));
        hints.push(KeyHint::new([Backward, Forward].map(Play::ToSolution), lang.hint_solution()));
        hints
    }

    fn picture(&self, workspace: &Workspace) -> Drawing {
        let Some(watched) = &workspace.watched else { return Drawing::Board };
        let board = watched.board();
        let moment = watched.moment();
        Drawing::Moment(Snapshot {
            strategy: watched.strategy(),
            queens: moment.standing(),
            notes: MarkedBoard::of(board, moment).notes(board),
            caption: wrap(&workspace.lang.narration(board, moment), Snapshot::WIDTH),
        })
    }

    fn awaits_answer(&self, workspace: &Workspace) -> bool {
        workspace.watched.as_ref().is_some_and(WatchedSearch::awaits_answer)
    }

    fn board_changed(&mut self, _workspace: &Workspace) {
        *self = Self::default();
    }

    fn enter(&mut self, workspace: &mut Workspace) {
        workspace.watch();
    }

    fn keep_up(&mut self, workspace: &mut Workspace) {
        workspace.watch().show(Detail { calls: true, refusals: !self.hides_refusals });
    }

    fn shows_the_watched_search(&self) -> bool {
        true
    }
}
