//! The Tree view: the whole of the watched search, with a timeline.

mod actions;
mod draw;

pub use actions::{InTree, TAB};
use ratatui::layout::Rect;

use crate::search::Detail;
use crate::text::Drawing;
use crate::tui::canvas::{Canvas, KeyHint, Target};
use crate::tui::effect::Effect;
use crate::tui::general::General;
use crate::tui::keys::{Action, Key, Shortcut, Tab};
use crate::tui::view::{Gesture, PictureSubject, Pointer, View};
use crate::tui::watched::{Play, WatchedSearch};
use crate::tui::way::Way;
use crate::tui::workspace::Workspace;

#[derive(Default)]
pub struct TreeView {
    is_dragging_timeline: bool,
}

/// Sends the search to the pointer's place on the timeline.
fn scrub(pointer: Pointer, watched: &mut WatchedSearch) {
    if let Some(share) = pointer.targets.share_along(&Target::Timeline, pointer.point.x) {
        watched.go_to_share(share);
    }
}

impl View for TreeView {
    fn tab(&self) -> Tab {
        TAB
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        Play::shortcuts().into_iter().chain(InTree::shortcuts()).collect()
    }

    fn act(&mut self, key: Key, workspace: &mut Workspace) -> Option<Effect> {
        let watched = workspace.watch();
        let Some(action) = InTree::of_key(key) else { return watched.act(key) };
        let explorer = &mut watched.explorer;
        match action {
            InTree::Choose(way) => explorer.move_choice(way),
            InTree::ZoomIn => explorer.zoom_in(),
            InTree::ZoomOut => explorer.zoom_out(),
            InTree::HideFuture => explorer.options.hides_future = !explorer.options.hides_future,
            InTree::ShowRefusals => {
                explorer.options.shows_refusals = !explorer.options.shows_refusals
            }
            InTree::GoThere => watched.go_to_chosen_node(),
        }
        Some(Effect::None)
    }

    fn point(&mut self, pointer: Pointer, workspace: &mut Workspace) -> Effect {
        match pointer.gesture {
            Gesture::Press => match pointer.targets.at(pointer.point) {
                Some(Target::Node(node)) => workspace.watch().click_node(node),
                Some(Target::Timeline) => {
                    self.is_dragging_timeline = true;
                    scrub(pointer, workspace.watch());
                }
                _ => {}
            },
            Gesture::Drag if self.is_dragging_timeline => scrub(pointer, workspace.watch()),
            Gesture::Drag => {}

            Gesture::Wheel(direction) => {
                return workspace.watch().play(Play::Step(direction));
            }
        }
        Effect::None
    }

    fn release(&mut self) {
        self.is_dragging_timeline = false;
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
        let explorer = &watched.explorer;
        let has_chosen = explorer.chosen().is_some();
        let hides_future = explorer.options.hides_future;
        let ways = [Way::Left, Way::Down, Way::Up, Way::Right];
        let mut hints = if has_chosen { Vec::new() } else { watched.first_hints(lang) };
        hints.extend([
            KeyHint::new(ways.map(InTree::Choose), lang.hint_choose()),
            KeyHint::new([InTree::GoThere], lang.hint_go_there()).only_if(has_chosen),
            KeyHint::new([InTree::ZoomIn, InTree::ZoomOut], lang.hint_zoom()),
            KeyHint::new([General::Back], lang.hint_let_go()).only_if(has_chosen),
            KeyHint::new([Play::Faster, Play::Slower], lang.hint_speed()),
            KeyHint::new(
                [InTree::HideFuture],
                if hides_future { lang.hint_show_future() } else { lang.hint_hide_future() },
            ),
            KeyHint::new([InTree::ShowRefusals], lang.hint_refusals())
                .only_if(!watched.strategy().looks_ahead()),
            KeyHint::new([Play::ToStep], lang.hint_go_to()),
        ]);
        hints
    }

    fn picture(&self, workspace: &Workspace) -> PictureSubject {
        let Some(watched) = &workspace.watched else {
            return PictureSubject::Ready(Drawing::Board);
        };
        PictureSubject::Tree {
            tree: watched.explorer.tree.clone(),
            root: watched.explorer.root(),
            strategy: watched.strategy(),
        }
    }

    fn awaits_answer(&self, workspace: &Workspace) -> bool {
        workspace.watched.as_ref().is_some_and(WatchedSearch::awaits_answer)
    }

    fn enter(&mut self, workspace: &mut Workspace) {
        workspace.watch();
    }

    fn keep_up(&mut self, workspace: &mut Workspace) {
        let watched = workspace.watch();
        watched.show(Detail { calls: false, refusals: watched.explorer.options.shows_refusals });
    }

    fn shows_the_watched_search(&self) -> bool {
        true
    }
}
