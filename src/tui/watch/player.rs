//! Watch's search: stepped, played and run on command.

use std::time::{Duration, Instant};

use super::speed::Speed;
use crate::board::Position;
use crate::search::{Direction, Goal, Moment, Search};
use crate::solver::Stopped;
use crate::tui::jobs::{Batch, Controls, Jobs, Link, Steered, TICK};

pub type Engine = Steered<Command, Batch, Report>;

#[derive(Clone, Copy)]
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
    ToStep(u64),
    Restart,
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
    direction: Direction,
    goal: Option<Goal>,
    steps: u64,
    left: u64,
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
    /// How many commands it reflects.
    pub commands: u64,
}

/// About a millisecond of steps.
const SLICE: u64 = 100_000;
/// A run that ends within this time is neither shown nor interrupted, so quick keys all count.
const BRIEF: Duration = Duration::from_millis(100);

pub fn start(jobs: &Jobs, search: Search, playback: Playback) -> Engine {
    Steered::spawn(jobs, "watch", move |link, controls| {
        Player { link, search, activity: Activity::Paused, commands: 0, playback, due: 0.0 }
            .run(controls)
    })
}

struct Player<'a> {
    link: &'a Link<Batch>,
    search: Search,
    activity: Activity,
    /// How many it has obeyed.
    commands: u64,
    playback: Playback,
    /// The steps that play owes to the clock.
    due: f64,
}

impl Player<'_> {
    fn run(mut self, controls: &Controls<Command, Report>) -> Result<(), Stopped> {
        let (mut clock, mut shown) = (Instant::now(), Instant::now());
        loop {
            let wait = match (self.activity, self.playback.speed.rate) {
                (Activity::Paused, _) => None,
                (Activity::Playing(_), Some(rate)) => Some(
                    Duration::from_secs_f64((1.0 - self.due).max(0.0) / f64::from(rate)).max(TICK),
                ),
                _ => Some(Duration::ZERO),
            };
            let command = controls.command(wait)?;
            let elapsed = std::mem::replace(&mut clock, Instant::now()).elapsed();
            if let (Activity::Playing(_), Some(rate)) = (self.activity, self.playback.speed.rate) {
                // The cap is for time spent suspended.
                self.due += elapsed.as_secs_f64().min(1.0) * f64::from(rate);
            }
            if let Some(command) = command {
                self.obey(command);
            }
            self.work()?;
            while command.is_some()
                && matches!(self.activity, Activity::Running(_))
                && clock.elapsed() < BRIEF
            {
                self.work()?;
            }
            if command.is_some() || self.activity == Activity::Paused || shown.elapsed() >= TICK {
                self.link.show(
                    &controls.position,
                    Report {
                        moment: self.search.moment(),
                        bookmark: self.search.clone(),
                        activity: self.activity,
                        commands: self.commands,
                    },
                );
                shown = Instant::now();
            }
        }
    }

    fn obey(&mut self, command: Command) {
        let to = |direction, goal| {
            Activity::Running(Run { direction, goal: Some(goal), steps: u64::MAX, left: u64::MAX })
        };
        let by =
            |direction, steps| Activity::Running(Run { direction, goal: None, steps, left: steps });
        let step = |direction| {
            if self.playback.hide_refusals { to(direction, Goal::Change) } else { by(direction, 1) }
        };
        let search = &mut self.search;
        self.commands += 1;
        self.activity = match command {
            Command::Set(playback) => {
                self.playback = playback;
                return;
            }
            Command::Play(direction) if self.activity != Activity::Playing(direction) => {
                self.due = 1.0;
                Activity::Playing(direction)
            }
            Command::Play(_) | Command::Pause => Activity::Paused,
            Command::Step(direction) => step(direction),
            Command::Over => {
                search.over().map_or(step(Direction::Forward), |goal| to(Direction::Forward, goal))
            }
            Command::Out => to(Direction::Forward, search.out()),
            Command::ToSolution(direction) => to(direction, Goal::Solution),
            Command::ToSquare(at) => to(Direction::Forward, Goal::Landing(at)),
            Command::ToStep(target) => {
                // From the start, if that is nearer or the present step's number is unknown.
                let from = search
                    .tally()
                    .map(|tally| tally.steps)
                    .filter(|&from| from / 2 <= target)
                    .unwrap_or_else(|| {
                        *search = search.restarted();
                        0
                    });
                by(
                    if target < from { Direction::Backward } else { Direction::Forward },
                    target.abs_diff(from),
                )
            }
            Command::Restart => {
                *search = search.restarted();
                Activity::Paused
            }
        };
    }

    fn work(&mut self) -> Result<(), Stopped> {
        let stopped = match self.activity {
            Activity::Paused => return Ok(()),
            Activity::Running(mut run) => {
                let steps = run.left.min(SLICE);
                let stopped = self.advance(run.direction, steps, |search| {
                    run.goal.is_some_and(|goal| search.is_at(goal))
                })?;
                run.left -= steps;
                self.activity = Activity::Running(run);
                stopped || run.left == 0
            }
            Activity::Playing(direction) => self.play(direction)?,
        };
        if stopped {
            self.activity = Activity::Paused;
        }
        Ok(())
    }

    fn play(&mut self, direction: Direction) -> Result<bool, Stopped> {
        let Playback { speed: Speed { rate, .. }, pause_on_solution, hide_refusals } =
            self.playback;
        let pauses = |search: &Search| pause_on_solution && search.is_at(Goal::Solution);
        let mut steps = if rate.is_some() { self.due as u64 } else { SLICE };
        self.due = self.due.fract();
        if !hide_refusals || steps == 0 {
            return self.advance(direction, steps, pauses);
        }
        // The pace counts only the steps that are shown, and the test is not put to refusals.
        self.advance(direction, u64::MAX, |search| {
            steps -= 1;
            steps == 0 || pauses(search)
        })?;
        Ok(pauses(&self.search) || self.search.is_at_end(direction))
    }

    /// Takes up to `steps` steps and sends the solutions met. True if `stop` or the search's end
    /// cut it short.
    fn advance(
        &mut self,
        direction: Direction,
        steps: u64,
        mut stop: impl FnMut(&Search) -> bool,
    ) -> Result<bool, Stopped> {
        let (mut met, mut stopped) = (Batch::new(), false);
        self.search.run(direction, steps, |search| {
            met.extend(search.announced().map(|number| (number, search.solution())));
            stopped = stop(search);
            stopped
        });
        if !met.is_empty() {
            self.link.send(met)?;
        }
        Ok(stopped || self.search.is_at_end(direction))
    }
}
