//! The job that holds the cursor of the watched search, and steps, plays and runs it on command.

use std::time::{Duration, Instant};

use super::cursor::{Cursor, Jump, Walk};
use super::scene::{Scene, SearchSource};
use crate::search::{Detail, Direction, Exposure, Goal, Move, Path, Playhead, Quiz, TreePosition};
use crate::solver::Stopped;
use crate::tui::jobs::pace::{Pacer, Player, Speed, play};
use crate::tui::jobs::{Inbox, Jobs, Link, Steered};

pub enum Command {
    Set(Playback),
    /// Plays in this direction, or pauses if already playing.
    Play(Direction),
    Pause,
    Step(Direction),
    Over,
    Out,
    ToSolution(Direction),
    Jump(Jump),
    /// Plays from just before the first solution, if that is too far to wait for and quick to find.
    Approach,
    /// At a solution: goes back a few queens, and plays as far as that solution.
    Replay,
    /// Pauses, and starts a round of guesses.
    BeginQuiz,
    Guess(Move),
}

#[derive(Clone, Copy, PartialEq)]
pub struct Playback {
    /// In steps, or at the slow speeds in pictures.
    pub speed: Speed,
    pub detail: Detail,
    /// The board's count, once the solver has it.
    pub total: Option<u128>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Activity {
    Paused,
    Playing(Direction),
    /// As fast as it can.
    Running(Direction, RunEnd),
}

/// Where a run stops.
#[derive(Clone, Copy, PartialEq)]
pub enum RunEnd {
    Goal(Goal),
    Steps { total: u64, left: u64 },
}

impl RunEnd {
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

pub struct Report {
    pub source: SearchSource,
    pub scene: Scene,
    pub position: TreePosition,
    pub activity: Activity,
    /// Since the last report, if the search is too fast for single steps.
    pub exposure: Option<Exposure>,
    /// Whether play is waiting on a solution.
    pub is_holding: bool,
    /// From an approach until its solution.
    pub has_skipped_ahead: bool,
    pub quiz: Option<Quiz>,
    /// How many commands it reflects.
    pub commands: u64,
}

pub type PlayerJob = Steered<Command>;

/// A run that ends within this time is neither shown nor interrupted, so quick keys all count.
const BRIEF: Duration = Duration::from_millis(100);

pub fn start(
    jobs: &Jobs,
    source: SearchSource,
    cursor: Box<dyn Cursor>,
    playback: Playback,
) -> PlayerJob {
    Steered::spawn(jobs, "watch", move |link, inbox| {
        let player = Watcher {
            link,
            inbox,
            source,
            cursor,
            playback,
            activity: Activity::Paused,
            pacer: Pacer::paused(),
            exposure: None,
            has_skipped_ahead: false,
            destination: None,
            quiz: None,
            commands: 0,
        };
        play(player, link, inbox)
    })
}

struct Watcher<'a> {
    link: &'a Link,
    inbox: &'a Inbox<Command>,
    source: SearchSource,
    cursor: Box<dyn Cursor>,
    playback: Playback,
    activity: Activity,
    pacer: Pacer,
    exposure: Option<Exposure>,
    has_skipped_ahead: bool,
    /// The solution at which a replay stops.
    destination: Option<Path>,
    quiz: Option<Quiz>,
    /// How many commands it has dealt with.
    commands: u64,
}

impl Player for Watcher<'_> {
    type Command = Command;
    type Report = Report;

    /// A drag along the timeline sends jumps faster than a large tree allows. Only the last counts.
    fn obey(&mut self, mut command: Command) -> Result<(), Stopped> {
        while matches!(command, Command::Jump(_))
            && let Some(next) = self.inbox.command(Some(Duration::ZERO))?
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

    fn work(&mut self) -> Result<Option<Duration>, Stopped> {
        self.take_the_steps_due();
        self.take_a_sample();
        if let (Some(total), Some(playhead)) = (self.playback.total, self.cursor.playhead()) {
            playhead.count_up_to(total);
        }
        Ok(self.pacer.rest())
    }

    fn report(&mut self) -> Report {
        Report {
            source: self.source,
            scene: self.cursor.scene(),
            position: self.cursor.position(),
            activity: self.activity,
            exposure: self.exposure.take(),
            is_holding: self.pacer.is_holding(),
            has_skipped_ahead: self.has_skipped_ahead,
            quiz: self.quiz,
            commands: self.commands,
        }
    }
}

impl Watcher<'_> {
    /// With the run that it starts, if that is brief.
    fn carry_out(&mut self, command: Command) -> Result<(), Stopped> {
        let start = Instant::now();
        self.commands += 1;
        self.exposure = None;
        if !matches!(command, Command::Set(_)) {
            self.has_skipped_ahead = false;
            self.destination = None;
        }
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
            Command::Over => match self.cursor.over() {
                Some(goal) => self.run_to(Direction::Forward, goal),
                None => self.step(Direction::Forward),
            },
            Command::Out => self.run_to(Direction::Forward, self.cursor.out()),
            Command::ToSolution(direction) => self.run_to(direction, Goal::Solution),
            Command::BeginQuiz => self.begin_quiz(),
            Command::Guess(guess) => {
                if let (Some(quiz), Some(playhead)) = (&mut self.quiz, self.cursor.playhead()) {
                    quiz.guess(playhead, guess);
                }
            }
            Command::Jump(jump) => self.jump(jump)?,
            Command::Approach => self.approach(),
            Command::Replay => self.replay(),
        }
        while matches!(self.activity, Activity::Running(..)) && start.elapsed() < BRIEF {
            self.take_the_steps_due();
        }
        Ok(())
    }

    fn begin(&mut self, activity: Activity) {
        self.activity = activity;
        self.pacer.set_speed(match activity {
            Activity::Paused => None,
            Activity::Playing(_) => Some(self.playback.speed),
            Activity::Running(..) => Some(Speed::FlatOut),
        });
    }

    fn begin_quiz(&mut self) {
        let Some(playhead) = self.cursor.playhead() else { return };
        if playhead.is_at_end(Direction::Forward) {
            *playhead = Playhead::at(playhead.search().restarted());
        }
        self.quiz = Some(Quiz::starting_at(playhead));
        self.begin(Activity::Paused);
    }

    fn approach(&mut self) {
        if let Some(playhead) = self.cursor.playhead()
            && let Some(search) = playhead.search().shortly_before_a_far_solution()
        {
            *playhead = Playhead::at(search);
            self.has_skipped_ahead = true;
            self.begin(Activity::Playing(Direction::Forward));
        }
    }

    fn replay(&mut self) {
        let Some(playhead) = self.cursor.playhead() else { return };
        self.destination = Some(playhead.search().position().path);
        *playhead = Playhead::at(playhead.search().a_few_queens_earlier());
        self.begin(Activity::Playing(Direction::Forward));
    }

    /// A program's moves may repeat themselves, so only a search of our own has an exposure.
    fn take_a_sample(&mut self) {
        let Some(playhead) = self.cursor.playhead().filter(|_| self.pacer.shows_a_blur()) else {
            self.exposure = None;
            return;
        };
        let search = playhead.search();
        match &mut self.exposure {
            Some(exposure) => exposure.record(&search.standing()),
            None => self.exposure = Some(Exposure::new(search.order().size, &search.standing())),
        }
    }

    fn run_to(&mut self, direction: Direction, goal: Goal) {
        self.begin(Activity::Running(direction, RunEnd::Goal(goal)));
    }

    fn step(&mut self, direction: Direction) {
        self.cursor.step(direction, self.playback.detail);
        self.begin(Activity::Paused);
    }

    fn jump(&mut self, jump: Jump) -> Result<(), Stopped> {
        let activity = match self.cursor.jump(jump, &self.link.solver)? {
            Some(Walk { direction, steps }) => {
                Activity::Running(direction, RunEnd::steps_away(steps))
            }
            None => Activity::Paused,
        };
        self.begin(activity);
        Ok(())
    }

    /// For about a millisecond at most.
    fn take_the_steps_due(&mut self) {
        let Some(speed) = self.pacer.speed() else { return };
        let due = self.pacer.due(self.cursor.slice().min(speed.stride()));
        let has_arrived = match self.activity {
            Activity::Paused => return,
            Activity::Playing(direction) => self.play(direction, due),
            Activity::Running(direction, RunEnd::Goal(goal)) => {
                self.cursor.run(direction, due, Some(goal))
            }
            Activity::Running(direction, RunEnd::Steps { total, left }) => {
                let steps = left.min(due);
                let left = left - steps;
                self.activity = Activity::Running(direction, RunEnd::Steps { total, left });
                self.cursor.run(direction, steps, None) || left == 0
            }
        };
        self.pacer.spend(due);
        if has_arrived {
            self.begin(Activity::Paused);
        }
    }

    /// Takes so many steps or, if they can be followed, goes on by one picture. True if play is to
    /// stop.
    fn play(&mut self, direction: Direction, count: u64) -> bool {
        if count == 0 {
            return false;
        }
        let Playback { speed, detail, .. } = self.playback;
        let looks_for_a_solution = self.pacer.wants_a_solution() || self.destination.is_some();
        let goal = looks_for_a_solution.then_some(Goal::Solution);
        if speed.is_a_blur() {
            self.cursor.run(direction, count, goal);
        } else {
            // As much of the detail as there is time to see.
            let calls = detail.calls && speed.rate() <= 5.0;
            self.cursor.step(direction, Detail { calls, ..detail });
        }
        if goal.is_some() && self.cursor.is_at_a_solution() {
            if self.destination.take_if(|path| *path == self.cursor.position().path).is_some() {
                return true;
            }
            self.pacer.hold();
            self.has_skipped_ahead = false;
        }
        self.cursor.is_at_a_stop(direction)
    }
}
