//! The Watch view: a search's latest position, and the controls around it.

use super::browser::{Browser, News};
use super::overlay::Overlay;
use super::prompt::Purpose;
use super::{App, Redraw};
use crate::board::Position;
use crate::search::{Direction, Search};
use crate::solver::Problem;
use crate::tui::action::Watch;
use crate::tui::jobs::watch::{self, Activity, Command, Engine, Playback, Report};

/// Steps a second; `None` is flat out. The catalogue has a name for each.
pub const SPEEDS: [Option<u32>; 8] =
    [Some(1), Some(2), Some(5), Some(20), Some(200), Some(5_000), Some(200_000), None];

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
    /// An index into [`SPEEDS`].
    pub speed: usize,
    pub playback: Playback,
    /// The panel that is shown first when they do not all fit.
    pub front: Pane,
    commands_sent: u64,
    engine: Engine,
}

impl Watching {
    pub fn awaits_answer(&self) -> bool {
        self.now.commands < self.commands_sent
    }

    pub fn is_on_a_long_run(&self) -> bool {
        matches!(self.now.activity, Activity::Running(_)) && !self.awaits_answer()
    }

    pub fn pause(&mut self) {
        self.command(Command::Pause);
    }

    pub fn command(&mut self, command: Command) {
        self.commands_sent += 1;
        self.engine.command(command);
    }

    fn set(&mut self, playback: Playback) {
        self.playback = playback;
        self.command(Command::Set(playback));
    }

    fn set_speed(&mut self, speed: usize) {
        self.speed = speed.min(SPEEDS.len() - 1);
        self.set(Playback { rate: SPEEDS[self.speed], ..self.playback });
    }

    /// Stepping past the newest solution follows the search again.
    fn browse(&mut self, direction: Direction) {
        let (selected, found) = (self.browser.selected(), self.now.moment.solutions);
        self.front = Pane::Found;
        self.browser.is_following =
            found == 0 || (direction == Direction::Forward && selected >= found);
        self.browser.select(if direction == Direction::Forward {
            found.min(selected + 1)
        } else {
            selected - 1
        });
    }
}

impl App {
    /// Starts Watch, paused, from this position.
    pub(super) fn watch(&mut self, search: Search) {
        const WALKING: usize = 2;
        let playback =
            Playback { rate: SPEEDS[WALKING], pause_on_solution: false, hide_refusals: false };
        let (speed, playback, front) = self
            .watching
            .take()
            .map_or((WALKING, playback, Pane::Code), |old| (old.speed, old.playback, old.front));
        let mut browser = Browser::new(true);
        if search.solutions() > 0 {
            browser.select(search.solutions());
            browser.take_in(vec![(search.solutions(), search.solution())]);
        }
        let now = Report { moment: search.moment(), activity: Activity::Paused, commands: 0 };
        let engine = watch::start(&self.jobs, search, playback);
        self.watching =
            Some(Watching { now, browser, speed, playback, front, commands_sent: 0, engine });
    }

    pub(super) fn act_in_watch(&mut self, action: Watch) {
        let Some(watching) = &mut self.watching else { return };
        let playback = watching.playback;
        match action {
            Watch::Play if watching.now.activity == Activity::Playing(Direction::Backward) => {
                watching.pause()
            }
            Watch::Play => watching.command(Command::Play(Direction::Forward)),
            Watch::Reverse => watching.command(Command::Play(Direction::Backward)),
            Watch::Step(direction) => watching.command(Command::Step(direction)),
            Watch::Over => watching.command(Command::Over),
            Watch::Out => watching.command(Command::Out),
            Watch::ToSolution(direction) => watching.command(Command::ToSolution(direction)),
            Watch::ToSquare => {
                watching.pause();
                self.overlay = Some(Overlay::Aim(
                    watching
                        .now
                        .moment
                        .step
                        .tried()
                        .map_or_else(Position::default, |queen| queen.at),
                ));
            }
            Watch::ToStep => self.ask(Purpose::Step),
            Watch::Faster => watching.set_speed(watching.speed + 1),
            Watch::Slower => watching.set_speed(watching.speed.saturating_sub(1)),
            Watch::Restart => watching.command(Command::Restart),
            Watch::Browse(direction) => {
                watching.browse(direction);
                watching.browser.fill_up_to(
                    watching.now.moment.solutions,
                    &self.jobs,
                    self.document.board(),
                );
            }
            Watch::Panel => {
                watching.front = Pane::ALL[(watching.front as usize + 1) % Pane::ALL.len()]
            }
            Watch::PauseOnSolution => {
                watching
                    .set(Playback { pause_on_solution: !playback.pause_on_solution, ..playback });
                self.say(if playback.pause_on_solution {
                    self.lang.plays_through_solutions()
                } else {
                    self.lang.pauses_on_solutions()
                });
            }
            Watch::HideRefusals => {
                watching.set(Playback { hide_refusals: !playback.hide_refusals, ..playback });
                self.say(if playback.hide_refusals {
                    self.lang.shows_refusals()
                } else {
                    self.lang.hides_refusals()
                });
            }
        }
    }

    pub(super) fn run_to_square(&mut self, at: Position) {
        let problem = Problem::new(self.board());
        if !problem.colours().iter().any(|&colour| problem.allows(colour, at)) {
            self.complain(self.lang.never_lands(at));
        } else if let Some(watching) = &mut self.watching {
            watching.command(Command::ToSquare(at));
        }
    }

    pub(super) fn poll_watch(&mut self) -> Redraw {
        let Some(watching) = &mut self.watching else { return Redraw::No };
        // The position is taken first: the solutions that it counts were sent before it.
        let position = watching.engine.position.take();
        let browser = &mut watching.browser;
        for batch in watching.engine.job.arrived() {
            if let Some(&(newest, _)) = batch.last().filter(|_| browser.is_following) {
                browser.select(newest);
            }
            browser.take_in(batch);
        }
        let fetched = !matches!(browser.poll(), News::None);
        let Some(position) = position else {
            return if fetched { Redraw::Now } else { Redraw::No };
        };
        watching.now = position;
        let found = watching.now.moment.solutions;
        if browser.is_following || browser.selected() > found {
            browser.select(found);
        }
        browser.fill_up_to(found, &self.jobs, self.document.board());
        Redraw::Now
    }
}
