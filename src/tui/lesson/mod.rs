//! A lesson that is being given: its [`points`], the one that is shown, and its keys.
//!
//! A point holds all that it shows, so any point can be reached from anywhere.

mod points;

use crossterm::event::KeyCode::{PageDown, PageUp};
pub use points::{LessonPoint, Stage, points_of};

use super::keys::Key::Code;
use super::keys::{Action, Section, also, bind, section};
use super::store::document::{Document, InputId, Origin};
use crate::format::Preset;
use crate::search::Direction::{self, Backward, Forward};
use crate::text::Lang;

pub struct Lesson {
    pub preset: Preset,
    points: Vec<LessonPoint>,
    /// Of the points.
    place: usize,
    /// Whether she has done anything since the point was shown, so that its words may be untrue.
    pub has_wandered: bool,
    /// The input that holds the point's board.
    pub input: InputId,
}

/// In a lesson these come before the keys of any view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InLesson {
    Turn(Direction),
}

#[rustfmt::skip]
impl Action for InLesson {
    const SECTIONS: &[Section<Self>] = &[
        section(Lang::group_lesson, &[
            bind(Self::Turn(Forward),  &[Code(PageDown)], Lang::key_lesson),
            also(Self::Turn(Backward), &[Code(PageUp)]),
        ]),
    ];
}

impl Lesson {
    /// At its first point. `None` if the preset is no lesson.
    pub fn of(preset: Preset, input: InputId) -> Option<Self> {
        Some(Self { preset, points: points_of(preset)?, place: 0, has_wandered: false, input })
    }

    pub fn point(&self) -> &LessonPoint {
        &self.points[self.place]
    }

    /// Counted from 1.
    pub fn number(&self) -> usize {
        self.place + 1
    }

    pub fn length(&self) -> usize {
        self.points.len()
    }

    /// Going back after wandering leads first to the point that was left.
    pub fn turn(&mut self, direction: Direction) {
        self.place = match direction {
            Forward => (self.place + 1).min(self.length() - 1),
            Backward if self.has_wandered => self.place,
            Backward => self.place.saturating_sub(1),
        };
        self.has_wandered = false;
    }

    /// She has done something in the view in sight. Guessing is what some points are for.
    pub fn note_an_action(&mut self) {
        self.has_wandered |= self.point().stage != Stage::YourTurn;
    }

    /// Its board may be edited and saved, but to open anything else is to leave the lesson.
    pub fn goes_on_in(&self, document: &Document) -> bool {
        let is_of_a_point = matches!(document.origin(), Origin::Preset(own) if *own == self.preset);
        is_of_a_point || document.id() == self.input
    }
}
