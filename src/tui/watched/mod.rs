//! The search that Watch and Tree both show: one of our own, or the moves of a checked program.
//!
//! Its [`cursor`] is on the [`player`]'s thread. This end sends that commands, and keeps its latest
//! report and the [`explorer`] of its tree.

mod cursor;
mod explorer;
mod player;
mod scene;
mod status;

use std::sync::Arc;

pub use cursor::Jump;
use cursor::{Cursor, SearchCursor};
use explorer::Explorer;
pub use explorer::Measured;
pub use player::{Activity, Command, Report};
use player::{Playback, PlayerJob};
pub use scene::{Replay, Scene, SearchSource};

use super::jobs::Jobs;
use super::jobs::pace::Speed;
use crate::board::Board;
use crate::check::moves::Recording;
use crate::picture::MarkedBoard;
use crate::search::{
    Detail, Moment, Outlined, Path, Playhead, Quiz, Search, Strategy, Tree, TreeOptions,
};

/// What is carried over to another search of the same board.
pub struct Settings {
    playback: Playback,
    tree: TreeOptions,
}

pub struct WatchedSearch {
    pub source: SearchSource,
    pub explorer: Explorer,
    pub report: Report,
    playback: Playback,
    commands_sent: u64,
    player: PlayerJob,
    board: Board,
}

impl WatchedSearch {
    pub fn of_search(jobs: &Jobs, board: &Board, strategy: Strategy) -> Self {
        let search = Search::new(board, strategy);
        let tree = Arc::new(Tree::of(&search));
        let cursor = SearchCursor { playhead: Playhead::at(search), tree: tree.clone() };
        Self::start(jobs, board, SearchSource::Search(strategy), Box::new(cursor), tree)
    }

    pub fn of_program(jobs: &Jobs, recording: &Arc<Recording>) -> Self {
        let cursor = Box::new(Replay::new(recording.clone()));
        Self::start(jobs, &recording.board, SearchSource::Program, cursor, recording.clone())
    }

    /// Starts paused.
    fn start(
        jobs: &Jobs,
        board: &Board,
        source: SearchSource,
        cursor: Box<dyn Cursor>,
        tree: Arc<dyn Outlined>,
    ) -> Self {
        const USUAL_RATE: f64 = 5.0;
        let playback = Playback {
            speed: Speed::PerSecond(USUAL_RATE),
            detail: Detail { calls: true, refusals: true },
            total: None,
        };
        let report = Report {
            source,
            scene: cursor.scene(),
            position: cursor.position(),
            activity: Activity::Paused,
            exposure: None,
            is_holding: false,
            has_skipped_ahead: false,
            quiz: None,
            commands: 0,
        };
        Self {
            source,
            explorer: Explorer::start(jobs, source, tree, report.scene.order(), cursor.position()),
            report,
            playback,
            commands_sent: 0,
            player: player::start(jobs, source, cursor, playback),
            board: board.clone(),
        }
    }

    pub fn settings(&self) -> Settings {
        Settings { playback: self.playback, tree: self.explorer.options }
    }

    pub fn adopt(&mut self, Settings { playback, tree }: Settings) {
        self.explorer.options = tree;
        self.set(playback);
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn scene(&self) -> &Scene {
        &self.report.scene
    }

    /// `None` in a program's moves.
    pub fn moment(&self) -> Option<&Moment> {
        if let Scene::Search(moment) = self.scene() { Some(moment) } else { None }
    }

    /// The board as it stands or, if the search is a blur, as it was throughout the last frame.
    pub fn marked(&self) -> MarkedBoard {
        match &self.report.exposure {
            Some(exposure) => MarkedBoard::exposed(&self.board, self.scene().order(), exposure),
            None => self.scene().marked(&self.board),
        }
    }

    pub fn activity(&self) -> Activity {
        self.report.activity
    }

    /// `None` until a round has begun.
    pub fn quiz(&self) -> Option<Quiz> {
        self.report.quiz
    }

    /// The board's count, if the solver has it.
    pub fn total(&self) -> Option<u128> {
        self.playback.total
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

    pub fn command(&mut self, command: Command) {
        self.commands_sent += 1;
        self.player.command(command);
    }

    fn set(&mut self, playback: Playback) {
        self.playback = playback;
        self.command(Command::Set(playback));
    }

    pub fn change_speed(&mut self, change: fn(Speed) -> Speed) {
        self.set(Playback { speed: change(self.playback.speed), ..self.playback });
    }

    /// Says what the view in sight has a picture for, and so what a step stops at.
    pub fn show(&mut self, detail: Detail) {
        if detail != self.playback.detail {
            self.set(Playback { detail, ..self.playback });
        }
    }

    pub fn begin_quiz(&mut self) {
        self.report.quiz = None;
        self.play(Command::BeginQuiz);
    }

    /// Lets go of a chosen node, so that the tree follows the search.
    pub fn play(&mut self, command: Command) {
        self.explorer.choose(None);
        self.command(command);
    }

    pub fn go_to(&mut self, jump: Jump) {
        self.play(Command::Jump(jump));
    }

    pub fn go_to_chosen_node(&mut self) {
        if let Some(node) = self.explorer.chosen().cloned() {
            self.go_to(Jump::Node(node));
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
    pub fn follow(&mut self, total: Option<u128>) {
        if total != self.playback.total {
            self.set(Playback { total, ..self.playback });
        }
        self.explorer.follow(self.report.position.clone());
    }

    /// While it is out of sight.
    pub fn stand_still(&mut self) {
        if self.report.activity != Activity::Paused && !self.awaits_report() {
            self.command(Command::Pause);
        }
    }
}
