//! What is known about the present board, and the jobs that are finding out the rest.

use std::time::{Duration, Instant};

use super::{App, Redraw};
use crate::analysis::{Answer, Findings};
use crate::board::{Board, Solution, Square};
use crate::solver::{HeatMap, Progress};
use crate::text::Count;
use crate::tui::action::{Action, Edit, View};
use crate::tui::jobs::{Job, Jobs, survey};
use crate::tui::keys;

pub struct Survey {
    pub findings: Findings,
    pub heat: Option<HeatMap>,
    /// The making of a one-answer puzzle, while it lasts.
    pub puzzle: Option<Job<Answer<Option<Board>>>>,
    job: Job<Findings>,
    heat_job: Option<Job<HeatMap>>,
    progress: Progress,
    started: Instant,
}

impl Survey {
    pub fn start(jobs: &Jobs, board: &Board) -> Self {
        let progress = Progress::default();
        let job = survey::start(jobs, board.clone(), progress.clone());
        Self {
            findings: Findings::default(),
            heat: None,
            puzzle: None,
            job,
            heat_job: None,
            progress,
            started: Instant::now(),
        }
    }

    pub fn is_working(&self) -> bool {
        !self.findings.is_complete
            || self.puzzle.is_some()
            || (self.heat_job.is_some() && self.heat.is_none())
    }

    pub fn is_counting(&self) -> bool {
        self.findings.count == Answer::Pending
    }

    /// The count's share done, and its time left.
    pub fn progress(&self) -> (f64, Option<Duration>) {
        (self.progress.share(), self.progress.time_left(self.started.elapsed()))
    }
}

impl App {
    pub(super) fn poll_survey(&mut self) -> Redraw {
        let survey = &mut self.survey;
        let findings = survey.job.arrived().last();
        let heat = survey.heat_job.as_ref().and_then(|job| job.arrived().last());
        let puzzle = survey.puzzle.as_ref().and_then(|job| job.arrived().last());
        if findings.is_none() && heat.is_none() && puzzle.is_none() {
            return Redraw::No;
        }
        survey.heat = heat.or(survey.heat.take());
        if let Some(findings) = findings {
            survey.heat = survey.heat.take().or(findings.heat.clone());
            survey.findings = findings;
            self.start_heat_if_wanted();
        }
        if let Some(puzzle) = puzzle {
            self.finish_puzzle(puzzle);
        }
        Redraw::Now
    }

    /// The figure under the cursor comes unasked where it is cheap; elsewhere it waits for the map.
    pub(super) fn start_heat_if_wanted(&mut self) {
        let wanted = self.editor.shows_heat && self.survey.heat.is_none();
        if wanted
            && self.survey.heat_job.is_none()
            && matches!(self.survey.findings.count, Answer::Known(1..))
        {
            self.survey.heat_job = Some(survey::heat(&self.jobs, self.board().clone()));
        }
    }

    /// From this solution, or from a random one.
    pub(super) fn start_puzzle(&mut self, solution: Option<Solution>) {
        if self.survey.findings.count == Answer::Known(0) {
            return self.complain(self.lang.no_solution_to_keep());
        }
        self.survey.puzzle = Some(survey::puzzle(&self.jobs, self.board().clone(), solution));
    }

    fn finish_puzzle(&mut self, puzzle: Answer<Option<Board>>) {
        self.survey.puzzle = None;
        let blocks = |board: &Board| board.all(Square::Blocked).count() as u128;
        match puzzle {
            Answer::Known(Some(puzzle)) => {
                let added = Count(blocks(&puzzle) - blocks(self.board()));
                self.show(View::Edit);
                self.edit(
                    puzzle,
                    self.lang.made_unique(added, &keys::key(Action::Edit(Edit::Hint))),
                );
            }
            Answer::Known(None) => self.complain(self.lang.second_colouring()),
            Answer::OutOfReach | Answer::Pending => self.complain(self.lang.too_large()),
        }
    }
}
