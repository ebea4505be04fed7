//! What the screen and the [`player`](super::player) say to each other.

use super::speed::Speed;
use crate::board::{Position, Solution, SolutionNumber};
use crate::search::{Direction, Goal, Moment, Path, Search};
use crate::tui::jobs::Batch;

/// Solutions that the search has met.
pub struct Met {
    pub solutions: Batch,
    /// Their numbers are to be compared only with those met after as many jumps.
    pub jumps: u64,
}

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
    ToSquare(Position),
    ToStep(f64),
    Jump(Jump),
    Restart,
}

#[derive(Clone)]
pub enum Jump {
    Node(Path),
    /// Of the whole search, from 0 to 1.
    Share(f64),
    /// With its number in the order of `list`.
    Solution(Option<SolutionNumber>, Box<Solution>),
}

#[derive(Clone, Copy)]
pub struct Playback {
    pub speed: Speed,
    pub pause_on_solution: bool,
    pub hide_refusals: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Paused,
    Playing(Direction),
    Running(Run),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Run {
    pub direction: Direction,
    pub goal: Option<Goal>,
    pub steps: u64,
    pub left: u64,
}

impl Activity {
    pub fn by_steps(direction: Direction, steps: u64) -> Self {
        Self::Running(Run { direction, goal: None, steps, left: steps })
    }
}

impl Run {
    /// Known only for a run to a step number.
    pub fn share_done(self) -> Option<f64> {
        self.goal.is_none().then(|| 1.0 - self.left as f64 / self.steps as f64)
    }
}

#[derive(Clone)]
pub struct Report {
    pub moment: Moment,
    /// For another job to go on from. The screen reads only the moment.
    pub bookmark: Search,
    pub activity: Activity,
    pub jumps: u64,
    /// How many commands it reflects.
    pub commands: u64,
}
