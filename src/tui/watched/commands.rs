//! What the screen and the [`player`](super::player) say to each other.

use super::speed::PlaySpeed;
use crate::board::{Solution, SolutionNumber};
use crate::search::{Detail, Direction, Goal, Moment, Move, Path, Quiz, TreePosition};

#[derive(Clone)]
pub enum Command {
    Set(Playback),
    /// Plays in this direction, or pauses if already playing.
    Play(Direction),
    Pause,
    Step(Direction),
    Over,
    Out,
    ToSolution(Direction),
    /// A float, since a large tree has more steps than an integer holds.
    ToStep(f64),
    Jump(Jump),
    Restart,
    /// Pauses, and starts a score.
    BeginQuiz,
    Guess(Move),
}

#[derive(Clone)]
pub enum Jump {
    Node(Path),
    /// Of the whole search, from 0 to 1.
    Share(f64),
    /// With its number in the order of `list`.
    Solution(Option<SolutionNumber>, Box<Solution>),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Playback {
    pub speed: PlaySpeed,
    pub detail: Detail,
    /// The board's count, once the solver has it.
    pub total: Option<u128>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Paused,
    Playing(Direction),
    /// As fast as it can.
    Running(Direction, Destination),
}

/// Where a run stops.
#[derive(Clone, Copy, PartialEq)]
pub enum Destination {
    Goal(Goal),
    Steps { total: u64, left: u64 },
}

impl Destination {
    pub fn steps_away(steps: u64) -> Self {
        Self::Steps { total: steps, left: steps }
    }

    /// Known only for a run to a step number.
    pub fn share_done(self) -> Option<f64> {
        match self {
            Self::Goal(_) => None,
            Self::Steps { total, left } => Some(1.0 - left as f64 / total as f64),
        }
    }
}

#[derive(Clone)]
pub struct Report {
    pub moment: Moment,
    pub position: TreePosition,
    pub activity: Activity,
    pub quiz: Quiz,
    /// How many commands it reflects.
    pub commands: u64,
}
