//! The one shape of every view. The app knows its views only through this trait.
//!
//! A view keeps what is its own, such as a cursor. What several views show is in the
//! [`Workspace`], which every method is given. The app calls them in this order:
//!
//! ```text
//! an event ──▶ act, point, answer or receive ──▶ board_changed, leave, enter ──▶ steer ──▶ draw, hints
//!                                             (as the event calls for)
//! ```

use std::any::Any;

use ratatui::layout::{Position as Point, Rect};

use super::canvas::{Canvas, KeyHint, Targets};
use super::effect::Effect;
use super::jobs::Letter;
use super::keys::{Key, Shortcut, Tab};
use super::overlay::Question;
use super::workspace::Workspace;
use crate::board::Position;
use crate::picture::Drawing;
use crate::search::Direction;

pub trait View: Any {
    fn tab(&self) -> Tab;

    /// A view that is not is opened from another, and has a tab only while it is in sight.
    fn is_among_the_tabs(&self) -> bool {
        true
    }

    /// The search that it shows, for the top line.
    fn name_of_search(&self, workspace: &Workspace) -> Option<String> {
        self.shows_the_watched_search().then(|| workspace.source().name(workspace.lang))
    }

    /// Every action that [`Self::act`] knows, for the help menu.
    fn shortcuts(&self, workspace: &Workspace) -> Vec<Shortcut>;

    /// While it does, a line that is pasted counts as typed, and no character is a general command.
    fn takes_text(&self) -> bool {
        false
    }

    /// Runs the action that a key stands for. `None` leaves the key to the app.
    fn act(&mut self, key: Key, workspace: &mut Workspace) -> Option<Effect>;

    /// Responds to the mouse.
    fn point(&mut self, pointer: Pointer, workspace: &mut Workspace) -> Effect;

    /// The mouse's button is up. Called on every view, since a key may have changed the one in sight
    /// during a drag.
    fn release(&mut self) {}

    /// Takes what was typed at a prompt that the view opened. The error is for the prompt to show.
    fn answer(
        &mut self,
        _question: Question,
        _text: &str,
        _workspace: &mut Workspace,
    ) -> Result<Effect, String> {
        Ok(Effect::None)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, workspace: &Workspace);

    /// The keys that matter in the frame just drawn, most useful first.
    fn hints(&self, canvas: &Canvas, workspace: &Workspace) -> Vec<KeyHint>;

    /// What to save as a picture.
    fn picture(&self, workspace: &Workspace) -> Drawing;

    /// Whether a job owes an answer that the view would show.
    fn awaits_answer(&self, workspace: &Workspace) -> bool;

    /// Called on every view, in sight or not, when the workspace has a new board.
    fn board_changed(&mut self, _workspace: &Workspace) {}

    /// The view has been asked for. It may have been in sight already.
    fn enter(&mut self, _workspace: &mut Workspace) {}

    /// Another view takes its place.
    fn leave(&mut self) {}

    /// Takes the letter if it is from one of the view's own jobs. Called in sight or not.
    fn receive(&mut self, _letter: &mut Letter, _workspace: &Workspace) -> Effect {
        Effect::None
    }

    /// Called on the view in sight after every event, to start or steer the jobs that it needs.
    fn steer(&mut self, _workspace: &mut Workspace) {}

    /// The workspace's watched search runs only while a view that shows it is in sight.
    fn shows_the_watched_search(&self) -> bool {
        false
    }

    /// A game's clock runs only while such a view is in sight, and another board does not leave it.
    fn shows_the_game(&self) -> bool {
        false
    }
}

/// What the mouse did, and what the last frame had under it.
#[derive(Clone, Copy)]
pub struct Pointer<'a> {
    pub gesture: Gesture,
    pub point: Point,
    /// Of the main board.
    pub square: Option<Position>,
    pub targets: &'a Targets,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Gesture {
    Press,
    Drag,
    Wheel(Direction),
}
