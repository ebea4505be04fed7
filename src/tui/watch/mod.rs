//! The Watch and Tree views: one search's latest position, and the controls around it.

mod commands;
mod comparison;
mod draw;
mod fetch;
mod player;
mod speed;

use std::sync::Arc;

use commands::{Activity, Command, Jump, Playback, Report};
use comparison::Comparison;
use player::PlayerJob;
use speed::PlaySpeed;

use super::action::{InAim, InMenu, Play, Tree as InTree, Watch};
use super::browser::{Browser, FetchNews, Reach};
use super::dialog::Purpose;
use super::effect::{Effect, Redraw};
use super::jobs::Jobs;
use super::tree::{Explorer, Options};
use crate::board::{Board, Ordinal, Position, Solution, SolutionNumber};
use crate::search::{Direction, Path, Rank, Search, Strategy, Tree};
use crate::solver::Problem;
use crate::text::Lang;

#[derive(Clone, Copy, PartialEq)]
pub enum Pane {
    Code,
    /// The marks, or for a search that looks ahead the free squares.
    Lines,
    Tree,
    Found,
}

impl Pane {
    pub const ALL: [Self; 4] = [Self::Code, Self::Lines, Self::Tree, Self::Found];
}

pub struct Watching {
    pub now: Report,
    pub browser: Browser<Rank, Solution>,
    pub playback: Playback,
    /// The panel that is shown first when they do not all fit.
    pub front: Pane,
    /// The square that is being chosen to run to.
    pub aim: Option<Position>,
    pub explorer: Explorer,
    /// In front of the view, while it is open.
    pub comparison: Option<Comparison>,
    /// The jumps that came before the solutions in the browser.
    jumps: u64,
    commands_sent: u64,
    player: PlayerJob,
    board: Board,
    jobs: Jobs,
}

impl Watching {
    /// Starts paused, with the settings of the watch that it replaces.
    pub fn start(jobs: &Jobs, board: &Board, strategy: Strategy, before: Option<&Self>) -> Self {
        let playback =
            Playback { speed: PlaySpeed::WALK, pause_on_solution: false, hide_refusals: false };
        let (playback, front, options) = before
            .map_or((playback, Pane::Code, Options::default()), |old| {
                (old.playback, old.front, old.explorer.options)
            });
        let search = Search::new(board, strategy);
        let tree = Arc::new(Tree::of(&search));
        Self {
            now: Report {
                moment: search.moment(),
                bookmark: search.clone(),
                activity: Activity::Paused,
                jumps: 0,
                commands: 0,
            },
            browser: following_browser(),
            playback,
            front,
            aim: None,
            comparison: None,
            explorer: Explorer::start(jobs, tree.clone(), search.order(), search.place(), options),
            jumps: 0,
            commands_sent: 0,
            player: player::start(jobs, search, tree, playback),
            board: board.clone(),
            jobs: jobs.clone(),
        }
    }

    pub fn strategy(&self) -> Strategy {
        self.now.moment.order.strategy
    }

    /// A search runs only while one of its views is in sight.
    pub fn keep_up(&mut self, is_in_sight: bool) {
        if is_in_sight {
            self.explorer.keep_up(self.now.bookmark.place());
            return self.fill_browser();
        }
        self.aim = None;
        self.comparison = None;
        self.browser.stop_fetching();
        if self.now.activity != Activity::Paused && !self.awaits_report() {
            self.pause();
        }
    }

    /// A watched search may take long over each solution, so few are fetched.
    fn fill_browser(&mut self) {
        let Some(latest) = self.now.bookmark.latest_solution() else { return };
        // With the count lost there may be no earlier solution, so one is sought only if asked for.
        let is_wanted = latest.number().is_some() || !self.browser.is_following;
        if !is_wanted || self.jumps != self.now.jumps {
            return;
        }
        let reach = if self.browser.is_following {
            Reach { needed: 0, fetched: 0 }
        } else {
            Reach { needed: 1, fetched: 8 }
        };
        self.browser.fill_up_to(latest, reach, |request| {
            let live = self.now.bookmark.clone();
            self.jobs.spawn("fetch", move |link| fetch::fetch(link, live, request))
        });
    }

    pub fn go_to_step(&mut self, step: f64) {
        self.command(Command::ToStep(step));
    }

    pub fn go_to_share(&mut self, share: f64) {
        self.explorer.choose(None);
        self.command(Command::Jump(Jump::Share(share)));
    }

    /// `number` is in the order of `list`.
    pub fn go_to_solution(&mut self, number: Option<SolutionNumber>, solution: Solution) {
        self.command(Command::Jump(Jump::Solution(number, Box::new(solution))));
    }

    /// A click chooses a node, and a second sends the search there.
    pub fn click_node(&mut self, node: Path) {
        if self.explorer.chosen() == Some(&node) {
            self.act_in_tree(InTree::GoThere);
        } else {
            self.explorer.choose(Some(node));
        }
    }

    pub fn awaits_answer(&self) -> bool {
        self.awaits_report()
            || self.explorer.awaits_answer()
            || self.comparison.as_ref().is_some_and(Comparison::awaits_answer)
    }

    fn awaits_report(&self) -> bool {
        self.now.commands < self.commands_sent
    }

    pub fn is_on_a_long_run(&self) -> bool {
        matches!(self.now.activity, Activity::Running(..)) && !self.awaits_report()
    }

    pub fn pause(&mut self) {
        self.command(Command::Pause);
    }

    fn command(&mut self, command: Command) {
        self.commands_sent += 1;
        self.player.command(command);
    }

    fn set(&mut self, playback: Playback) {
        self.playback = playback;
        self.command(Command::Set(playback));
    }

    /// Stepping past the newest solution follows the search again.
    fn browse(&mut self, direction: Direction) {
        let selected = self.browser.selected();
        let newest = self.newest();
        self.front = Pane::Found;
        let is_forward = direction == Direction::Forward;
        self.browser.is_following =
            self.now.moment.solutions == Some(0) || (is_forward && selected >= newest);
        self.browser.select(if is_forward {
            selected.plus(1).min(newest)
        } else {
            selected.minus(1)
        });
    }

    /// The latest solution so far, or the first while there is none.
    fn newest(&self) -> Rank {
        self.now.bookmark.latest_solution().unwrap_or(Rank::FIRST)
    }

    pub fn play(&mut self, action: Play, lang: Lang) -> Effect {
        let playback = self.playback;
        match action {
            Play::Forward if self.now.activity == Activity::Playing(Direction::Backward) => {
                self.pause()
            }
            Play::Forward => self.command(Command::Play(Direction::Forward)),
            Play::Reverse => self.command(Command::Play(Direction::Backward)),
            Play::Step(direction) => self.command(Command::Step(direction)),
            Play::Over => self.command(Command::Over),
            Play::Out => self.command(Command::Out),
            Play::ToSolution(direction) => self.command(Command::ToSolution(direction)),
            Play::ToStep => return Effect::ask(Purpose::Step),
            Play::Faster => self.set(Playback { speed: playback.speed.faster(), ..playback }),
            Play::Slower => self.set(Playback { speed: playback.speed.slower(), ..playback }),
            Play::Compare => {
                self.pause();
                self.comparison = Some(Comparison::start(&self.jobs, &self.board, self.strategy()));
            }
            Play::Restart => self.command(Command::Restart),
            Play::PauseOnSolution => {
                let pause_on_solution = !playback.pause_on_solution;
                self.set(Playback { pause_on_solution, ..playback });
                return Effect::Say(if pause_on_solution {
                    lang.pauses_on_solutions()
                } else {
                    lang.plays_through_solutions()
                });
            }
        }
        Effect::None
    }

    pub fn act(&mut self, action: Watch, lang: Lang) -> Effect {
        let playback = self.playback;
        match action {
            Watch::ToSquare => {
                self.pause();
                self.aim = Some(
                    self.now.moment.step.tried().map_or_else(Position::default, |queen| queen.at),
                );
            }
            Watch::Browse(direction) => self.browse(direction),
            Watch::Panel => self.front = Pane::ALL[(self.front as usize + 1) % Pane::ALL.len()],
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

    pub fn act_in_tree(&mut self, action: InTree) {
        match action {
            InTree::Choose(way) => self.explorer.move_choice(way),
            InTree::ZoomIn => self.explorer.zoom_in(),
            InTree::ZoomOut => self.explorer.zoom_out(),
            InTree::HideFuture => self.explorer.options.hides_future ^= true,
            InTree::ShowRefusals => self.explorer.options.shows_refusals ^= true,
            InTree::GoThere => {
                if let Some(node) = self.explorer.chosen().cloned() {
                    self.explorer.choose(None);
                    self.command(Command::Jump(Jump::Node(node)));
                }
            }
        }
    }

    pub fn act_in_comparison(&mut self, action: InMenu) -> Effect {
        match (action, self.comparison.take()) {
            (InMenu::Run, Some(comparison)) => return Effect::Search(comparison.chosen),
            (InMenu::Close, _) | (_, None) => {}
            (_, Some(comparison)) => self.comparison.insert(comparison).move_choice(action),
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

    /// Forgets the solutions from before a jump. False if the news is itself from before one.
    fn renumber(&mut self, jumps: u64) -> bool {
        if jumps > self.jumps {
            self.jumps = jumps;
            self.browser = following_browser();
        }
        jumps == self.jumps
    }

    pub fn poll(&mut self) -> Redraw {
        // The position is taken first: the solutions that it counts were sent before it.
        let position = self.player.position.take();
        for met in self.player.job.arrived().collect::<Vec<_>>() {
            if self.renumber(met.jumps) {
                self.browser.take_in_newest(met.solutions);
            }
        }
        let has_news = (self.browser.poll() != FetchNews::None)
            | self.explorer.poll()
            | self.comparison.as_mut().is_some_and(Comparison::poll);
        let Some(position) = position else {
            return if has_news { Redraw::Now } else { Redraw::No };
        };
        self.renumber(position.jumps);
        self.now = position;
        if self.browser.is_following || self.browser.selected() > self.newest() {
            self.browser.select(self.newest());
        }
        Redraw::Now
    }
}

fn following_browser() -> Browser<Rank, Solution> {
    let mut browser = Browser::new(Rank::FIRST);
    browser.is_following = true;
    browser
}
