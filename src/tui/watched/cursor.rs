//! The place in a search that is being played.
//!
//! It has two sources: one of our own searches, and the recorded moves of a checked program. The
//! player moves either through [`Cursor`], and the screen draws the [`Scene`] that it is at.

use std::sync::Arc;

use super::scene::{Replay, Scene};
use crate::board::{Solution, SolutionNumber};
use crate::check::moves::Event;
use crate::search::{
    Beat, Detail, Direction, Goal, Path, Playhead, STEPS_IN_A_MOMENT, STEPS_IN_A_SECOND, Search,
    Tree, TreePosition,
};
use crate::solver::{Solver, Stopped};

pub trait Cursor: Send {
    fn scene(&self) -> Scene;

    fn position(&self) -> TreePosition;

    /// Goes to the next picture, if there is one.
    fn step(&mut self, direction: Direction, detail: Detail);

    /// Takes up to so many steps. True if the goal or the end cuts it short.
    fn run(&mut self, direction: Direction, steps: u64, goal: Option<Goal>) -> bool;

    /// Whether this is the first picture of a solution.
    fn is_at_a_solution(&self) -> bool;

    /// Whether play in this direction stops here.
    fn is_at_a_stop(&self, direction: Direction) -> bool;

    /// The goal that finishes everything below the queen just placed, unless that has been entered.
    fn over(&self) -> Option<Goal>;

    /// The goal that finishes the running call, and lifts the queen above it.
    fn out(&self) -> Goal;

    /// About how many steps it takes in a millisecond.
    fn slice(&self) -> u64;

    /// Goes there, or returns the walk that is still needed to.
    fn jump(&mut self, jump: Jump, solver: &Solver) -> Result<Option<Walk>, Stopped>;

    /// For what only a search of our own can do, such as judging a student's guess.
    fn playhead(&mut self) -> Option<&mut Playhead> {
        None
    }
}

#[derive(Clone)]
pub enum Jump {
    Start,
    Node(Path),
    /// Of the whole search, from 0 to 1.
    Share(f64),
    /// A float, since a large tree has more steps than an integer holds. A program's are its moves.
    Step(f64),
    /// Only in a search, and only for a step that is near enough to walk to.
    Beat {
        step: u64,
        beat: Beat,
    },
    /// Only in a search. With its number in the order of `list`.
    Solution(Option<SolutionNumber>, Box<Solution>),
    /// Only in a program's moves.
    Frame(usize),
}

pub struct Walk {
    pub direction: Direction,
    pub steps: u64,
}

pub struct SearchCursor {
    pub playhead: Playhead,
    pub tree: Arc<Tree>,
}

impl Cursor for SearchCursor {
    fn scene(&self) -> Scene {
        Scene::Search(Box::new(self.playhead.moment()))
    }

    fn position(&self) -> TreePosition {
        self.search().position()
    }

    fn step(&mut self, direction: Direction, detail: Detail) {
        self.playhead.advance(direction, detail);
    }

    fn run(&mut self, direction: Direction, steps: u64, goal: Option<Goal>) -> bool {
        let mut has_arrived = false;
        match goal {
            None => self.playhead.run(direction, steps, |_| false),
            Some(goal) => self.playhead.run(direction, steps, |search| {
                has_arrived = search.is_at(goal);
                has_arrived
            }),
        }
        has_arrived || self.playhead.is_at_end(direction)
    }

    fn is_at_a_solution(&self) -> bool {
        self.playhead.announces_a_solution()
    }

    fn is_at_a_stop(&self, direction: Direction) -> bool {
        self.playhead.is_at_end(direction)
    }

    fn over(&self) -> Option<Goal> {
        self.playhead.over()
    }

    fn out(&self) -> Goal {
        self.playhead.out()
    }

    fn slice(&self) -> u64 {
        STEPS_IN_A_MOMENT / self.search().order().cost_of_a_queen()
    }

    fn jump(&mut self, jump: Jump, solver: &Solver) -> Result<Option<Walk>, Stopped> {
        let search = self.search();
        let jumped = match jump {
            Jump::Start => search.restarted(),
            Jump::Node(path) => self.tree.go_to_node(search, &path, solver)?,
            Jump::Share(share) => self.tree.go_to_share(search, share, solver)?,
            Jump::Step(step) => return self.go_to_step(step, solver),
            Jump::Solution(number, solution) => {
                let there = self.tree.go_to_solution(search, &solution, solver)?;
                // If the jump has lost the count, Solve's number may still hold for this search.
                match number {
                    Some(number)
                        if there.solutions().is_none() && search.order().is_that_of_list() =>
                    {
                        search.at_solution(number, &solution)
                    }
                    _ => there,
                }
            }
            Jump::Beat { step, beat } => {
                self.playhead = Playhead::at_beat(search.restarted(), step, beat);
                return Ok(None);
            }
            Jump::Frame(_) => return Ok(None),
        };
        self.playhead = Playhead::at(jumped);
        Ok(None)
    }

    fn playhead(&mut self) -> Option<&mut Playhead> {
        Some(&mut self.playhead)
    }
}

impl SearchCursor {
    fn search(&self) -> &Search {
        self.playhead.search()
    }

    /// Jumps if that keeps the count, and walks if that is quick. Otherwise it jumps by estimate.
    fn go_to_step(&mut self, step: f64, solver: &Solver) -> Result<Option<Walk>, Stopped> {
        let target = step as u64;
        // A walk sets out from here, unless the count is lost or the start is nearer.
        let here = self.search().counted_steps().filter(|&here| here / 2 <= target);
        let from = here.unwrap_or(0);
        let steps = target.abs_diff(from);
        if steps > self.slice() {
            let jumped = self.tree.go_to_step(self.search(), step, solver)?;
            let is_walkable = steps <= STEPS_IN_A_SECOND / self.search().order().cost_of_a_queen();
            if jumped.counted_steps().is_some() || !is_walkable {
                self.playhead = Playhead::at(jumped);
                return Ok(None);
            }
        }
        if here.is_none() {
            self.playhead = Playhead::at(self.search().restarted());
        }
        let direction = if target < from { Direction::Backward } else { Direction::Forward };
        Ok(Some(Walk { direction, steps }))
    }
}

impl Cursor for Replay {
    fn scene(&self) -> Scene {
        Scene::Program(self.clone())
    }

    fn position(&self) -> TreePosition {
        self.recording.position(self.place)
    }

    fn step(&mut self, direction: Direction, _detail: Detail) {
        self.take_a_step(direction);
    }

    /// Only a run out of a call passes the wrong move.
    fn run(&mut self, direction: Direction, steps: u64, goal: Option<Goal>) -> bool {
        (0..steps).any(|_| {
            self.take_a_step(direction);
            let has_arrived = match goal {
                None => self.is_at_the_wrong_move(),
                Some(Goal::Solution) => self.is_at_a_solution() || self.is_at_the_wrong_move(),
                Some(Goal::Shallower(depth)) => self.queens().len() < depth,
            };
            has_arrived || self.is_at_end(direction)
        })
    }

    fn is_at_a_solution(&self) -> bool {
        matches!(self.frame().event, Event::Solve(_))
    }

    fn is_at_a_stop(&self, direction: Direction) -> bool {
        self.is_at_the_wrong_move() || self.is_at_end(direction)
    }

    fn over(&self) -> Option<Goal> {
        let has_placed =
            matches!(self.frame().event, Event::Place(_) | Event::Solve(_) | Event::Breach(..));
        has_placed.then(|| Goal::Shallower(self.queens().len()))
    }

    fn out(&self) -> Goal {
        Goal::Shallower(self.queens().len() - usize::from(self.over().is_some()))
    }

    fn slice(&self) -> u64 {
        /// Each step lists the queens that stand.
        const COST_OF_A_STEP: u64 = 10;
        STEPS_IN_A_MOMENT / COST_OF_A_STEP
    }

    fn jump(&mut self, jump: Jump, _solver: &Solver) -> Result<Option<Walk>, Stopped> {
        let frames = &self.recording.frames;
        let last = frames.len() - 1;
        let place = match jump {
            Jump::Start => 0,
            Jump::Node(path) => self.recording.frame_of(&path).unwrap_or(self.place),
            Jump::Share(share) => (share * last as f64).round() as usize,
            Jump::Step(number) => frames.partition_point(|frame| frame.moves < number as u64),
            Jump::Beat { .. } | Jump::Solution(..) => self.place,
            Jump::Frame(place) => place,
        };
        self.place = place.min(last);
        Ok(None)
    }
}
