//! The search that Watch and Tree both show: its latest position, and the controls around it.
//!
//! The search itself is on the [`player`]'s thread. This end sends it [`commands`] and keeps its
//! latest report and the [`explorer`] of its tree.

mod actions;
mod commands;
mod explorer;
mod marks;
mod player;
mod speed;
mod status;

use std::sync::Arc;

pub use actions::Play;
use commands::{Activity, Command, Jump, Playback, Report};
use explorer::Explorer;
pub use explorer::TreePicture;
pub use marks::MarkedBoard;
use player::PlayerJob;
pub use speed::PlaySpeed;

use super::effect::Effect;
use super::general::General;
use super::jobs::Jobs;
use super::keys::{Action, Key};
use super::overlay;
use super::views::compare::TAB as COMPARISON;
use crate::board::{Board, Solution, SolutionNumber};
use crate::search::{
    Detail, Direction, Moment, Move, Path, Playhead, Quiz, Search, Strategy, Tree,
};
use crate::text::Lang;
use crate::tui::overlay::Question;

pub struct WatchedSearch {
    pub explorer: Explorer,
    report: Report,
    playback: Playback,
    commands_sent: u64,
    player: PlayerJob,
    board: Board,
}

impl WatchedSearch {
    /// Starts paused.
    pub fn start(jobs: &Jobs, board: &Board, strategy: Strategy) -> Self {
        let playback = Playback {
            speed: PlaySpeed::USUAL,
            detail: Detail { calls: true, refusals: true },
            total: None,
        };
        let search = Search::new(board, strategy);
        let tree = Arc::new(Tree::of(&search));
        Self {
            explorer: Explorer::start(jobs, tree.clone(), search.order(), search.position()),
            report: Report {
                moment: Playhead::at(search.clone()).moment(),
                position: search.position(),
                activity: Activity::Paused,
                quiz: Quiz::default(),
                commands: 0,
            },
            playback,
            commands_sent: 0,
            player: player::start(jobs, search, tree, playback),
            board: board.clone(),
        }
    }

    /// Takes over the speed and the tree's options, as another search of the same board.
    pub fn adopt_settings(&mut self, other: &Self) {
        self.explorer.options = other.explorer.options;
        self.set(other.playback);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn moment(&self) -> &Moment {
        &self.report.moment
    }

    /// The board's count, if the solver has it.
    pub fn total(&self) -> Option<u128> {
        self.playback.total
    }

    pub fn strategy(&self) -> Strategy {
        self.moment().order.strategy
    }

    pub fn awaits_answer(&self) -> bool {
        // The tree of a moving search is never up to date, so a frame gains nothing by waiting for it.
        let stands_still = self.report.activity == Activity::Paused;
        self.awaits_report() || (stands_still && self.explorer.awaits_answer())
    }

    fn awaits_report(&self) -> bool {
        self.report.commands < self.commands_sent
    }

    pub fn is_on_a_long_run(&self) -> bool {
        matches!(self.report.activity, Activity::Running(..)) && !self.awaits_report()
    }

    fn command(&mut self, command: Command) {
        self.commands_sent += 1;
        self.player.command(command);
    }

    pub fn pause(&mut self) {
        self.command(Command::Pause);
    }

    fn set(&mut self, playback: Playback) {
        self.playback = playback;
        self.command(Command::Set(playback));
    }

    /// Runs the action that a key stands for in both views, if there is one.
    pub fn act(&mut self, key: Key) -> Option<Effect> {
        // Going back first lets go of a chosen node, and only then leaves the view.
        if General::of_key(key) == Some(General::Back) && self.explorer.chosen().is_some() {
            self.explorer.choose(None);
            return Some(Effect::None);
        }
        Some(self.play(Play::of_key(key)?))
    }

    pub fn play(&mut self, action: Play) -> Effect {
        let playback = self.playback;
        let is_reversing = self.report.activity == Activity::Playing(Direction::Backward);
        match action {
            Play::ForwardOrPause if is_reversing => self.pause(),
            Play::ForwardOrPause => self.command(Command::Play(Direction::Forward)),
            Play::Reverse => self.command(Command::Play(Direction::Backward)),
            Play::Step(direction) => self.command(Command::Step(direction)),
            Play::Over => self.command(Command::Over),
            Play::Out => self.command(Command::Out),
            Play::ToSolution(direction) => self.command(Command::ToSolution(direction)),
            Play::Restart => self.command(Command::Restart),
            Play::Finish => self.go_to_share(1.0),
            Play::Faster => self.set(Playback { speed: playback.speed.faster(), ..playback }),
            Play::Slower => self.set(Playback { speed: playback.speed.slower(), ..playback }),
            Play::ToStep => return Effect::ask(Question::Step),
            Play::Compare => return Effect::Show(COMPARISON),
        }
        Effect::None
    }

    /// Says what the view in sight has a picture for, and so what a step stops at.
    pub fn show(&mut self, detail: Detail) {
        if detail != self.playback.detail {
            self.set(Playback { detail, ..self.playback });
        }
    }

    /// The number is read as a float, so that `1e20` can be typed for a tree that large.
    pub fn go_to_typed_step(&mut self, text: &str, lang: Lang) -> Result<Effect, String> {
        let is_a_step = |step: &f64| *step >= 0.0 && step.fract() == 0.0;
        let step = overlay::number(text).filter(is_a_step).ok_or(lang.not_a_number())?;
        self.command(Command::ToStep(step));
        Ok(Effect::None)
    }

    pub fn begin_quiz(&mut self) {
        self.explorer.choose(None);
        self.command(Command::BeginQuiz);
    }

    pub fn guess(&mut self, guess: Move) {
        self.command(Command::Guess(guess));
    }

    pub fn quiz(&self) -> Quiz {
        self.report.quiz
    }

    /// From 0 to 1.
    pub fn go_to_share(&mut self, share: f64) {
        self.explorer.choose(None);
        self.command(Command::Jump(Jump::Share(share)));
    }

    /// `number` is in the order of `list`.
    pub fn go_to_solution(&mut self, number: Option<SolutionNumber>, solution: Solution) {
        self.command(Command::Jump(Jump::Solution(number, Box::new(solution))));
    }

    pub fn go_to_chosen_node(&mut self) {
        if let Some(node) = self.explorer.chosen().cloned() {
            self.explorer.choose(None);
            self.command(Command::Jump(Jump::Node(node)));
        }
    }

    /// A click chooses a node, and a second sends the search there.
    pub fn click_node(&mut self, node: Path) {
        if self.explorer.chosen() == Some(&node) {
            self.go_to_chosen_node();
        } else {
            self.explorer.choose(Some(node));
        }
    }

    /// While it is in sight: asks for the picture of the tree that is now wanted.
    /// `total` is the board's count, if the solver has it.
    pub fn keep_up(&mut self, total: Option<u128>) {
        if total != self.playback.total {
            self.set(Playback { total, ..self.playback });
        }
        self.explorer.keep_up(self.report.position.clone());
    }

    /// While it is out of sight.
    pub fn stand_still(&mut self) {
        if self.report.activity != Activity::Paused && !self.awaits_report() {
            self.pause();
        }
    }

    /// Takes in what the jobs have sent, and says whether the screen should change.
    pub fn poll(&mut self) -> bool {
        let has_new_picture = self.explorer.poll();
        let Some(report) = self.player.latest.take() else { return has_new_picture };
        self.report = report;
        true
    }
}
