//! What is known about the present board, and the jobs that are finding out the rest.

use std::time::{Duration, Instant};

use crate::analysis::{self, Answer, Audience, Findings};
use crate::board::{Board, Solution};
use crate::solver::{HeatMap, Progress, Random};
use crate::tui::jobs::{Job, Jobs};

/// `None` if no blocks can make the solution the only one.
pub type Puzzle = Answer<Option<Board>>;

pub struct Survey {
    pub board: Board,
    pub findings: Findings,
    /// The making of a one-answer puzzle, while it lasts.
    pub puzzle: Option<Job<Puzzle>>,
    job: Job<Findings>,
    /// For a heat map that did not come with the count.
    heat_job: Option<Job<HeatMap>>,
    late_heat: Option<HeatMap>,
    progress: Progress,
    started: Instant,
}

impl Survey {
    pub fn start(jobs: &Jobs, board: &Board, audience: Audience) -> Self {
        let progress = Progress::new();
        let surveyed = board.clone();
        let followed = progress.clone();
        let job = jobs.spawn("survey", move |link| {
            let report = |findings: &Findings| link.send(findings.clone());
            link.send(analysis::survey(&link.solver, &surveyed, audience, &followed, report)?)
        });
        Self {
            board: board.clone(),
            findings: Findings::default(),
            puzzle: None,
            job,
            heat_job: None,
            late_heat: None,
            progress,
            started: Instant::now(),
        }
    }

    pub fn heat(&self) -> Option<&HeatMap> {
        self.findings.heat.as_ref().or(self.late_heat.as_ref())
    }

    pub fn is_working(&self) -> bool {
        !self.findings.is_complete || self.puzzle.is_some() || self.heat_job.is_some()
    }

    pub fn is_counting(&self) -> bool {
        self.findings.count == Answer::Pending
    }

    /// The count's share done, and its time left.
    pub fn progress(&self) -> (f64, Option<Duration>) {
        (self.progress.share(), self.progress.time_left(self.started.elapsed()))
    }

    /// Takes in new findings, and says whether there were any.
    pub fn poll(&mut self) -> bool {
        let findings = self.job.arrived().last();
        let heat = Job::result(&mut self.heat_job);
        let has_news = findings.is_some() || heat.is_some();
        self.late_heat = heat.or(self.late_heat.take());
        if let Some(findings) = findings {
            self.findings = findings;
        }
        has_news
    }

    /// A heat map is within reach once the count has been.
    pub fn want_heat(&mut self, jobs: &Jobs) {
        let is_missing = self.heat().is_none() && self.heat_job.is_none();
        if is_missing && matches!(self.findings.count, Answer::Known(1..)) {
            let board = self.board.clone();
            self.heat_job =
                Some(jobs.spawn("heat", move |link| link.send(link.solver.heat(&board)?)));
        }
    }

    /// Blocks the board until `solution`, or else a random one, is its only one.
    pub fn start_puzzle(&mut self, jobs: &Jobs, solution: Option<Solution>, mut random: Random) {
        const PATIENCE: Duration = Duration::from_secs(60);
        let board = self.board.clone();
        self.puzzle = Some(jobs.spawn("puzzle", move |link| {
            let solver = link.solver.within(PATIENCE);
            let puzzle = match solution {
                Some(solution) => {
                    analysis::make_unique(&solver, &board, &solution, &mut Random::new(0))
                }
                None => analysis::random_puzzle(&solver, &board, &mut random),
            };
            link.send(puzzle.into())
        }));
    }
}
