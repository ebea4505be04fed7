//! A lesson that is being given: its [`points`], the one that is shown in the [`band`], and its keys.
//!
//! A point holds all that it shows, so any point can be reached from anywhere.

pub mod band;
mod points;

use crossterm::event::KeyCode::{PageDown, PageUp};
pub use points::Stage;
use points::{LessonPoint, points_of};

use super::keys::Key::Code;
use super::keys::{Action, Section, also, bind, section};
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
    pub fn of(preset: Preset) -> Option<Self> {
        Some(Self { preset, points: points_of(preset)?, place: 0, has_wandered: false })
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

    /// After wandering, either way leads back to the point that was left. False if there is nothing
    /// new to show.
    pub fn turn(&mut self, direction: Direction) -> bool {
        if std::mem::take(&mut self.has_wandered) {
            return true;
        }
        let from = self.place;
        self.place = match direction {
            Forward => (from + 1).min(self.length() - 1),
            Backward => from.saturating_sub(1),
        };
        self.place != from
    }

    /// She has done something in the view in sight. Guessing is what some points are for.
    pub fn note_an_action(&mut self) {
        self.has_wandered |= self.point().stage != Stage::YourTurn;
    }
}
