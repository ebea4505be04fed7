//! The Watch view: a search's latest position, and the controls around it.

mod draw;
mod player;
mod speed;

use player::{Activity, Command, Engine, Playback, Report};
use speed::Speed;

use super::action::{InAim, Watch};
use super::browser::{Browser, News};
use super::dialog::Purpose;
use super::effect::{Effect, Redraw};
use super::jobs::Jobs;
use super::jobs::fetch::Source;
use crate::board::{Board, Position, SolutionNumber};
use crate::search::{Direction, Search};
use crate::solver::Problem;
use crate::text::Lang;

#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Code,
    Marks,
    Tree,
    Found,
}

impl Pane {
    pub const ALL: [Self; 4] = [Self::Code, Self::Marks, Self::Tree, Self::Found];
}

pub struct Watching {
    pub now: Report,
    pub browser: Browser,
    pub playback: Playback,
    /// The panel that is shown first when they do not all fit.
    pub front: Pane,
    /// The square that is being chosen to run to.
    pub aim: Option<Position>,
    commands_sent: u64,
    engine: Engine,
    board: Board,
    jobs: Jobs,
}

impl Watching {
    /// Starts paused at this position, with the settings of the watch that it replaces.
    pub fn start(jobs: &Jobs, search: Search, before: Option<Self>) -> Self {
        let playback =
            Playback { speed: Speed::WALK, pause_on_solution: false, hide_refusals: false };
        let (playback, front) =
            before.map_or((playback, Pane::Code), |old| (old.playback, old.front));
        let mut browser = Browser::new(true);
        browser.take_in_newest(Vec::from_iter(
            search.announced().map(|number| (number, search.solution())),
        ));
        Self {
            now: Report {
                moment: search.moment(),
                bookmark: search.clone(),
                activity: Activity::Paused,
                commands: 0,
            },
            browser,
            playback,
            front,
            aim: None,
            commands_sent: 0,
            board: search.board().clone(),
            engine: player::start(jobs, search, playback),
            jobs: jobs.clone(),
        }
    }

    /// A search runs only while its view is in sight.
    pub fn keep_up(&mut self, is_in_sight: bool) {
        if is_in_sight {
            self.browser.fill_up_to(
                self.now.moment.solutions,
                &self.jobs,
                Source::Search(&self.now.bookmark),
            );
            return;
        }
        self.aim = None;
        self.browser.stop_fetching();
        if self.now.activity != Activity::Paused && !self.awaits_answer() {
            self.pause();
        }
    }

    pub fn go_to_step(&mut self, step: u64) {
        self.command(Command::ToStep(step));
    }

    pub fn awaits_answer(&self) -> bool {
        self.now.commands < self.commands_sent
    }

    pub fn is_on_a_long_run(&self) -> bool {
        matches!(self.now.activity, Activity::Running(_)) && !self.awaits_answer()
    }

    pub fn pause(&mut self) {
        self.command(Command::Pause);
    }

    fn command(&mut self, command: Command) {
        self.commands_sent += 1;
        self.engine.command(command);
    }

    fn set(&mut self, playback: Playback) {
        self.playback = playback;
        self.command(Command::Set(playback));
    }

    /// Stepping past the newest solution follows the search again.
    fn browse(&mut self, direction: Direction) {
        let (selected, newest) = (self.browser.selected(), self.newest());
        self.front = Pane::Found;
        let is_forward = direction == Direction::Forward;
        self.browser.is_following =
            self.now.moment.solutions == 0 || (is_forward && selected >= newest);
        self.browser.select(if is_forward {
            selected.plus(1).min(newest)
        } else {
            selected.minus(1)
        });
    }

    /// The latest solution so far, or the first while there is none.
    fn newest(&self) -> SolutionNumber {
        SolutionNumber::after(self.now.moment.solutions).minus(1)
    }

    pub fn act(&mut self, action: Watch, lang: Lang) -> Effect {
        let playback = self.playback;
        match action {
            Watch::Play if self.now.activity == Activity::Playing(Direction::Backward) => {
                self.pause()
            }
            Watch::Play => self.command(Command::Play(Direction::Forward)),
            Watch::Reverse => self.command(Command::Play(Direction::Backward)),
            Watch::Step(direction) => self.command(Command::Step(direction)),
            Watch::Over => self.command(Command::Over),
            Watch::Out => self.command(Command::Out),
            Watch::ToSolution(direction) => self.command(Command::ToSolution(direction)),
            Watch::ToSquare => {
                self.pause();
                self.aim = Some(
                    self.now.moment.step.tried().map_or_else(Position::default, |queen| queen.at),
                );
            }
            Watch::ToStep => return Effect::ask(Purpose::Step),
            Watch::Faster => self.set(Playback { speed: playback.speed.faster(), ..playback }),
            Watch::Slower => self.set(Playback { speed: playback.speed.slower(), ..playback }),
            Watch::Restart => self.command(Command::Restart),
            Watch::Browse(direction) => self.browse(direction),
            Watch::Panel => self.front = Pane::ALL[(self.front as usize + 1) % Pane::ALL.len()],
            Watch::PauseOnSolution => {
                let pause_on_solution = !playback.pause_on_solution;
                self.set(Playback { pause_on_solution, ..playback });
                return Effect::Say(if pause_on_solution {
                    lang.pauses_on_solutions()
                } else {
                    lang.plays_through_solutions()
                });
            }
            Watch::HideRefusals => {
                let hide_refusals = !playback.hide_refusals;
                self.set(Playback { hide_refusals, ..playback });
                return Effect::Say(if hide_refusals {
                    lang.hides_refusals()
                } else {
                    lang.shows_refusals()
                });
            }
        }
        Effect::None
    }

    pub fn act_on_aim(&mut self, action: InAim, lang: Lang) -> Effect {
        match (action, self.aim.take()) {
            (InAim::Move(way), Some(at)) => {
                self.aim = Some(way.step_from(at, 1, self.board.size()))
            }
            (InAim::Run, Some(at)) => return self.run_to_square(at, lang),
            (InAim::Cancel, _) | (_, None) => {}
        }
        Effect::None
    }

    pub fn run_to_square(&mut self, at: Position, lang: Lang) -> Effect {
        self.aim = None;
        let problem = Problem::new(&self.board);
        if !problem.colours().iter().any(|&colour| problem.allows(colour, at)) {
            return Effect::Complain(lang.never_lands(at));
        }
        self.command(Command::ToSquare(at));
        Effect::None
    }

    pub fn poll(&mut self) -> Redraw {
        // The position is taken first: the solutions that it counts were sent before it.
        let position = self.engine.position.take();
        self.engine.job.arrived().for_each(|batch| self.browser.take_in_newest(batch));
        let fetched = !matches!(self.browser.poll(), News::None);
        let Some(position) = position else {
            return if fetched { Redraw::Now } else { Redraw::No };
        };
        self.now = position;
        if self.browser.is_following || self.browser.selected() > self.newest() {
            self.browser.select(self.newest());
        }
        Redraw::Now
    }
}
