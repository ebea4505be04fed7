//! Where the watched search stands, in the terms that Watch and Tree draw whatever its source.

use std::sync::Arc;

use crate::board::{Board, Colour, Position};
use crate::check::moves::{Event, Frame, Recording};
use crate::picture::MarkedBoard;
use crate::search::{Direction, Moment, Order, Step, Strategy};
use crate::text::Lang;

/// Whose search it is.
#[derive(Clone, Copy, PartialEq)]
pub enum SearchSource {
    Search(Strategy),
    Program,
}

impl SearchSource {
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::Search(strategy) => strategy.name().into(),
            Self::Program => lang.your_program(),
        }
    }
}

pub enum Scene {
    Search(Box<Moment>),
    Program(Replay),
}

/// A place in a checked program's moves.
#[derive(Clone)]
pub struct Replay {
    pub recording: Arc<Recording>,
    /// Of the recording's frames.
    pub place: usize,
}

/// What kind of news a scene is.
pub enum Tone {
    Plain,
    Good,
    Wrong,
}

impl Scene {
    pub fn order(&self) -> Order {
        match self {
            Self::Search(moment) => moment.order,
            Self::Program(replay) => replay.recording.order,
        }
    }

    pub fn is_finished(&self) -> bool {
        match self {
            Self::Search(moment) => moment.is_finished,
            Self::Program(replay) => replay.is_at_end(Direction::Forward),
        }
    }

    /// How many have been reached; `None` if a jump has lost the count.
    pub fn solutions(&self) -> Option<u128> {
        match self {
            Self::Search(moment) => moment.solutions,
            Self::Program(replay) => Some(replay.frame().solutions.into()),
        }
    }

    pub fn marked(&self, board: &Board) -> MarkedBoard {
        match self {
            Self::Search(moment) => MarkedBoard::of(board, moment),
            Self::Program(replay) => MarkedBoard::of_a_move(&replay.recording, replay.frame()),
        }
    }

    pub fn sentence(&self, board: &Board, lang: Lang) -> String {
        match self {
            Self::Search(moment) => lang.narration(board, moment),
            Self::Program(replay) => lang.told(&replay.recording, replay.frame()),
        }
    }

    pub fn tone(&self) -> Tone {
        match self {
            Self::Search(moment)
                if moment.is_finished || matches!(moment.step, Step::Solution(_)) =>
            {
                Tone::Good
            }
            Self::Program(replay) if matches!(replay.frame().event, Event::Solve(_)) => Tone::Good,
            Self::Program(replay) if replay.frame().event.is_a_misstep() => Tone::Wrong,
            _ => Tone::Plain,
        }
    }
}

impl Replay {
    /// At the first wrong move, or else at the start.
    pub fn new(recording: Arc<Recording>) -> Self {
        Self { place: recording.wrong_place().unwrap_or(0), recording }
    }

    pub fn frame(&self) -> &Frame {
        &self.recording.frames[self.place]
    }

    pub fn queens(&self) -> Vec<(Colour, Position)> {
        self.recording.queens(self.frame())
    }

    pub fn is_at_the_wrong_move(&self) -> bool {
        self.recording.wrong_place() == Some(self.place)
    }

    pub fn is_at_end(&self, direction: Direction) -> bool {
        match direction {
            Direction::Forward => self.place + 1 == self.recording.frames.len(),
            Direction::Backward => self.place == 0,
        }
    }

    pub fn take_a_step(&mut self, direction: Direction) {
        match direction {
            _ if self.is_at_end(direction) => {}
            Direction::Forward => self.place += 1,
            Direction::Backward => self.place -= 1,
        }
    }
}
