//! Watch's search: stepped, played and run on command.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::commands::{Activity, Command, Jump, Met, Playback, Report, Run};
use super::speed::Speed;
use crate::search::{Direction, Goal, Search, Tree};
use crate::solver::Stopped;
use crate::tui::jobs::{Batch, Controls, Jobs, Link, Steered, TICK};

pub type Engine = Steered<Command, Met, Report>;

/// About a millisecond of the textbook's steps.
const SLICE: u64 = 100_000;
/// About a second of them. A step that is further off is reached by estimate, if it must be.
const WALKABLE: u64 = 200_000_000;
/// A run that ends within this time is neither shown nor interrupted, so quick keys all count.
const BRIEF: Duration = Duration::from_millis(100);

pub fn start(jobs: &Jobs, search: Search, tree: Arc<Tree>, playback: Playback) -> Engine {
    Steered::spawn(jobs, "watch", move |link, controls| {
        Player {
            link,
            search,
            tree,
            jumps: 0,
            activity: Activity::Paused,
            commands: 0,
            playback,
            due: 0.0,
        }
        .run(controls)
    })
}

struct Player<'a> {
    link: &'a Link<Met>,
    tree: Arc<Tree>,
    jumps: u64,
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
        let mut clock = Instant::now();
        let mut shown = Instant::now();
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
            let was_told = command.is_some();
            if let Some(command) = command {
                self.obey_latest(command, controls)?;
            }
            self.work()?;
            while was_told
                && matches!(self.activity, Activity::Running(_))
                && clock.elapsed() < BRIEF
            {
                self.work()?;
            }
            if was_told || self.activity == Activity::Paused || shown.elapsed() >= TICK {
                self.link.show(
                    &controls.position,
                    Report {
                        moment: self.search.moment(),
                        bookmark: self.search.clone(),
                        activity: self.activity,
                        jumps: self.jumps,
                        commands: self.commands,
                    },
                );
                shown = Instant::now();
            }
        }
    }

    /// A drag along the timeline sends jumps faster than a large tree allows. Only the last counts.
    fn obey_latest(
        &mut self,
        mut command: Command,
        controls: &Controls<Command, Report>,
    ) -> Result<(), Stopped> {
        while matches!(command, Command::Jump(_))
            && let Some(next) = controls.command(Some(Duration::ZERO))?
        {
            let earlier = std::mem::replace(&mut command, next);
            if matches!(command, Command::Jump(_)) {
                self.commands += 1
            } else {
                self.obey(earlier)?
            }
        }
        self.obey(command)
    }

    fn obey(&mut self, command: Command) -> Result<(), Stopped> {
        let to = |direction, goal| {
            Activity::Running(Run { direction, goal: Some(goal), steps: u64::MAX, left: u64::MAX })
        };
        let step = |direction| {
            if self.playback.hide_refusals {
                to(direction, Goal::Change)
            } else {
                Activity::by_steps(direction, 1)
            }
        };
        let search = &mut self.search;
        self.commands += 1;
        self.activity = match command {
            Command::Set(playback) => {
                self.playback = playback;
                return Ok(());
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
            Command::ToStep(step) => self.go_to_step(step)?,
            Command::Jump(jump) => {
                self.jump(jump)?;
                Activity::Paused
            }
            Command::Restart => {
                *search = search.restarted();
                Activity::Paused
            }
        };
        Ok(())
    }

    /// Jumps if that keeps the count, and walks if that is quick. Otherwise it jumps by estimate.
    fn go_to_step(&mut self, step: f64) -> Result<Activity, Stopped> {
        let solver = &self.link.solver;
        let target = step as u64;
        let from = self.search.tally().map(|tally| tally.steps).filter(|&from| from / 2 <= target);
        let distance = target.abs_diff(from.unwrap_or(0));
        if distance > self.slice() {
            let jumped = self.tree.go_to_step(&self.search, step, solver)?;
            if jumped.tally().is_some()
                || distance > WALKABLE / self.search.order().cost_of_a_queen()
            {
                return self.land(jumped).map(|()| Activity::Paused);
            }
        }
        if from.is_none() {
            self.search = self.search.restarted();
        }
        let direction =
            if target < from.unwrap_or(0) { Direction::Backward } else { Direction::Forward };
        Ok(Activity::by_steps(direction, distance))
    }

    fn jump(&mut self, jump: Jump) -> Result<(), Stopped> {
        let tree = &self.tree;
        let search = &self.search;
        let solver = &self.link.solver;
        self.land(match jump {
            Jump::Node(path) => tree.go_to_node(search, &path, solver)?,
            Jump::Share(share) => {
                let step = if share < 1.0 {
                    share * tree.fork(&[], solver)?.effort.steps
                } else {
                    f64::INFINITY
                };
                tree.go_to_step(search, step.round(), solver)?
            }
            Jump::Solution(number, solution) => {
                let there = tree.go_to_solution(search, &solution, solver)?;
                let number =
                    number.filter(|_| there.tally().is_none() && search.order().is_that_of_list());
                number.map_or(there, |number| search.at_solution(number, &solution))
            }
        })
    }

    fn land(&mut self, search: Search) -> Result<(), Stopped> {
        self.search = search;
        self.jumps += 1;
        let announced = self.search.announced().map(|number| (number, self.search.solution()));
        self.send(Vec::from_iter(announced))
    }

    fn send(&self, solutions: Batch) -> Result<(), Stopped> {
        if solutions.is_empty() {
            Ok(())
        } else {
            self.link.send(Met { solutions, jumps: self.jumps })
        }
    }

    fn slice(&self) -> u64 {
        SLICE / self.search.order().cost_of_a_queen()
    }

    fn work(&mut self) -> Result<(), Stopped> {
        let stopped = match self.activity {
            Activity::Paused => return Ok(()),
            Activity::Running(mut run) => {
                let steps = run.left.min(self.slice());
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
        let mut steps = if rate.is_some() { self.due as u64 } else { self.slice() };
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
        let mut met = Batch::new();
        let mut stopped = false;
        self.search.run(direction, steps, |search| {
            met.extend(search.announced().map(|number| (number, search.solution())));
            stopped = stop(search);
            stopped
        });
        self.send(met)?;
        Ok(stopped || self.search.is_at_end(direction))
    }
}
