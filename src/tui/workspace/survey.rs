//! What is known about the present board, and the jobs that are finding out the rest.

use std::any::Any;
use std::time::{Duration, Instant};

use crate::board::Board;
use crate::solver::{HeatMap, Progress};
use crate::survey::{Answer, Audience, Findings, survey};
use crate::tui::jobs::{Job, Jobs};

pub struct Survey {
    pub board: Board,
    pub findings: Findings,
    /// The making of a puzzle, while it lasts.
    pub puzzle: Option<Job>,
    _job: Job,
    /// For a heat map that did not come with the count.
    heat_job: Option<Job>,
    late_heat: Option<HeatMap>,
    progress: Progress,
    started: Instant,
}

impl Survey {
    /// The workspace and Solve each have a survey, so each names the `message` that brings its findings.
    pub fn start<M: Any + Send>(
        jobs: &Jobs,
        board: &Board,
        audience: Audience,
        message: fn(Findings) -> M,
    ) -> Self {
        let progress = Progress::new();
        let surveyed = board.clone();
        let followed = progress.clone();
        let job = jobs.spawn("survey", move |link| {
            let report = |findings: &Findings| link.show(message(findings.clone()));
            report(&survey(&link.solver, &surveyed, audience, &followed, report)?)
        });
        Self {
            board: board.clone(),
            findings: Findings::default(),
            puzzle: None,
            _job: job,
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

    pub fn take_in(&mut self, heat: HeatMap) {
        self.late_heat = Some(heat);
        self.heat_job = None;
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
}
