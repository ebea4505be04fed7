//! The job that holds the watched search, and steps, plays and runs it on command.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::commands::{Activity, Command, Destination, Jump, Playback, Report};
use crate::search::{
    Direction, Goal, Playhead, Quiz, STEPS_IN_A_MOMENT, STEPS_IN_A_SECOND, Search, Tree,
};
use crate::solver::Stopped;
use crate::tui::jobs::pace::{Pace, Pacer};
use crate::tui::jobs::{Controls, Jobs, Link, Steered, TICK};

pub type PlayerJob = Steered<Command, (), Report>;

/// A run that ends within this time is neither shown nor interrupted, so quick keys all count.
const BRIEF: Duration = Duration::from_millis(100);

pub fn start(jobs: &Jobs, search: Search, tree: Arc<Tree>, playback: Playback) -> PlayerJob {
    Steered::spawn(jobs, "watch", move |link, controls| {
        let player = Player {
            link,
            controls,
            playhead: Playhead::at(search),
            tree,
            playback,
            activity: Activity::Paused,
            pacer: Pacer::paused(),
            quiz: Quiz::default(),
            commands: 0,
        };
        player.run()
    })
}

struct Player<'a> {
    link: &'a Link<()>,
    controls: &'a Controls<Command, Report>,
    playhead: Playhead,
    tree: Arc<Tree>,
    playback: Playback,
    activity: Activity,
    pacer: Pacer,
    quiz: Quiz,
    /// How many commands it has dealt with.
    commands: u64,
}

impl Player<'_> {
    fn run(mut self) -> Result<(), Stopped> {
        let mut shown_at = Instant::now();
        loop {
            let command = self.controls.command(self.pacer.rest())?;
            let has_command = command.is_some();
            match command {
                Some(command) => self.respond_to(command)?,
                None => self.work(),
            }
            if let Some(total) = self.playback.total {
                self.playhead.count_up_to(total);
            }
            if has_command || self.activity == Activity::Paused || shown_at.elapsed() >= TICK {
                self.link.show(&self.controls.latest, self.report());
                shown_at = Instant::now();
            }
        }
    }

    fn search(&self) -> &Search {
        self.playhead.search()
    }

    fn report(&self) -> Report {
        Report {
            moment: self.playhead.moment(),
            position: self.search().position(),
            activity: self.activity,
            quiz: self.quiz,
            commands: self.commands,
        }
    }

    /// Carries out a command, and the run that it starts if that is brief.
    fn respond_to(&mut self, command: Command) -> Result<(), Stopped> {
        let start = Instant::now();
        self.carry_out_latest(command)?;
        self.work();
        while matches!(self.activity, Activity::Running(..)) && start.elapsed() < BRIEF {
            self.work();
        }
        Ok(())
    }

    /// A drag along the timeline sends jumps faster than a large tree allows. Only the last counts.
    fn carry_out_latest(&mut self, mut command: Command) -> Result<(), Stopped> {
        while matches!(command, Command::Jump(_))
            && let Some(next) = self.controls.command(Some(Duration::ZERO))?
        {
            if matches!(next, Command::Jump(_)) {
                self.commands += 1;
            } else {
                self.carry_out(command)?;
            }
            command = next;
        }
        self.carry_out(command)
    }

    fn carry_out(&mut self, command: Command) -> Result<(), Stopped> {
        self.commands += 1;
        match command {
            Command::Set(playback) => {
                self.playback = playback;
                self.begin(self.activity);
            }
            Command::Play(direction) if self.activity != Activity::Playing(direction) => {
                self.begin(Activity::Playing(direction));
                self.pacer.skip_the_wait();
            }
            Command::Play(_) | Command::Pause => self.begin(Activity::Paused),
            Command::Step(direction) => self.step(direction),
            Command::Over => match self.playhead.over() {
                Some(goal) => self.run_to(Direction::Forward, goal),
                None => self.step(Direction::Forward),
            },
            Command::Out => self.run_to(Direction::Forward, self.playhead.out()),
            Command::ToSolution(direction) => self.run_to(direction, Goal::Solution),
            Command::ToStep(step) => self.go_to_step(step)?,
            Command::BeginQuiz => self.begin_quiz(),
            Command::Guess(guess) => self.quiz.guess(&mut self.playhead, guess),
            Command::Jump(jump) => self.jump(jump)?,
            Command::Restart => self.land(self.search().restarted()),
        }
        Ok(())
    }

    fn begin(&mut self, activity: Activity) {
        self.activity = activity;
        self.pacer.set_pace(match activity {
            Activity::Paused => Pace::Paused,
            Activity::Playing(_) => self.playback.speed.pace(),
            Activity::Running(..) => Pace::FlatOut,
        });
    }

    fn begin_quiz(&mut self) {
        if self.playhead.is_at_end(Direction::Forward) {
            self.playhead = Playhead::at(self.search().restarted());
        }
        self.quiz = Quiz::default();
        self.begin(Activity::Paused);
    }

    fn run_to(&mut self, direction: Direction, goal: Goal) {
        self.begin(Activity::Running(direction, Destination::Goal(goal)));
    }

    fn step(&mut self, direction: Direction) {
        self.playhead.advance(direction, self.playback.detail);
        self.begin(Activity::Paused);
    }

    /// Jumps if that keeps the count, and walks if that is quick. Otherwise it jumps by estimate.
    fn go_to_step(&mut self, step: f64) -> Result<(), Stopped> {
        let target = step as u64;
        // A walk sets out from here, unless the count is lost or the start is nearer.
        let here = self.search().counted_steps().filter(|&here| here / 2 <= target);
        let from = here.unwrap_or(0);
        let distance = target.abs_diff(from);
        if distance > self.slice() {
            let jumped = self.tree.go_to_step(self.search(), step, &self.link.solver)?;
            let is_walkable =
                distance <= STEPS_IN_A_SECOND / self.search().order().cost_of_a_queen();
            if jumped.counted_steps().is_some() || !is_walkable {
                self.land(jumped);
                return Ok(());
            }
        }
        if here.is_none() {
            self.playhead = Playhead::at(self.search().restarted());
        }
        let direction = if target < from { Direction::Backward } else { Direction::Forward };
        self.begin(Activity::Running(direction, Destination::steps_away(distance)));
        Ok(())
    }

    fn jump(&mut self, jump: Jump) -> Result<(), Stopped> {
        let search = self.search();
        let solver = &self.link.solver;
        let jumped = match jump {
            Jump::Node(path) => self.tree.go_to_node(search, &path, solver)?,
            Jump::Share(share) => self.tree.go_to_share(search, share, solver)?,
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
        };
        self.land(jumped);
        Ok(())
    }

    fn land(&mut self, search: Search) {
        self.playhead = Playhead::at(search);
        self.begin(Activity::Paused);
    }

    fn slice(&self) -> u64 {
        STEPS_IN_A_MOMENT / self.search().order().cost_of_a_queen()
    }

    /// Takes the steps that are due, for about a millisecond at most.
    fn work(&mut self) {
        let due = self.pacer.due(self.slice());
        let has_arrived = match self.activity {
            Activity::Paused => return,
            Activity::Playing(direction) => self.play(direction, due),
            Activity::Running(direction, Destination::Goal(goal)) => {
                self.advance(direction, due, |search| search.is_at(goal))
            }
            Activity::Running(direction, Destination::Steps { total, left }) => {
                let steps = left.min(due);
                let left = left - steps;
                self.activity = Activity::Running(direction, Destination::Steps { total, left });
                self.advance(direction, steps, |_| false) || left == 0
            }
        };
        self.pacer.spend(due);
        if has_arrived {
            self.begin(Activity::Paused);
        }
    }

    /// Takes so many steps or, if they can be followed, goes on by so many pictures. True at the end.
    fn play(&mut self, direction: Direction, count: u64) -> bool {
        let Playback { speed, detail, .. } = self.playback;
        let Some(detail) = speed.followable(detail) else {
            return self.advance(direction, count, |_| false);
        };
        for _ in 0..count {
            self.playhead.advance(direction, detail);
        }
        self.playhead.is_at_end(direction)
    }

    /// Takes up to `steps` steps. True if `stop` or the search's end cut it short.
    fn advance(
        &mut self,
        direction: Direction,
        steps: u64,
        mut stop: impl FnMut(&Search) -> bool,
    ) -> bool {
        let mut has_stopped = false;
        self.playhead.run(direction, steps, |search| {
            has_stopped = stop(search);
            has_stopped
        });
        has_stopped || self.playhead.is_at_end(direction)
    }
}
