//! The Solve view: a running search, its pace, and the solution being looked at.

mod actions;
mod draw;
mod fetch;
mod go_to;
mod hints;
mod lister;
mod run;
mod selection;
mod side_list;
mod speed;
mod stream;

pub use actions::{Solve, TAB};
use ratatui::layout::Rect;
pub use run::Run;
use side_list::Listed;
use speed::Speed;

use super::watch;
use crate::analysis::Answer;
use crate::board::SolutionNumber;
use crate::format::solution_picture;
use crate::text::Drawing;
use crate::tui::canvas::{Canvas, KeyHint, Target};
use crate::tui::effect::{Effect, Update};
use crate::tui::keys::{Action, Key, Shortcut, Tab};
use crate::tui::overlay::Question;
use crate::tui::view::{Gesture, Pointer, View};
use crate::tui::workspace::Workspace;

pub struct SolveView {
    pub run: Run,
}

impl View for SolveView {
    fn tab(&self) -> Tab {
        TAB
    }

    fn shortcuts(&self) -> Vec<Shortcut> {
        Solve::shortcuts()
    }

    fn act(&mut self, key: Key, workspace: &mut Workspace) -> Option<Effect> {
        Some(self.browse(Solve::of_key(key)?, workspace))
    }

    fn point(&mut self, pointer: Pointer, _workspace: &mut Workspace) -> Effect {
        match (pointer.gesture, pointer.targets.at(pointer.point)) {
            (Gesture::Wheel(direction), _) => self.run.step(direction, 1),
            (Gesture::Press, Some(Target::Solution(place))) => self.run.go_to_place(place),
            _ => {}
        }
        Effect::None
    }

    fn answer(
        &mut self,
        _question: Question,
        text: &str,
        workspace: &mut Workspace,
    ) -> Result<Effect, String> {
        let total = self.run.total().map_or(self.run.outlook.count.clone(), Answer::Known);
        self.run.select(go_to::solution_meant(
            text,
            &total,
            &mut workspace.random,
            workspace.lang,
        )?);
        Ok(Effect::None)
    }

    fn draw(&mut self, canvas: &mut Canvas, area: Rect, workspace: &Workspace) {
        draw::draw(&self.run, canvas, area, workspace.findings());
    }

    fn hints(&self, canvas: &Canvas, _workspace: &Workspace) -> Vec<KeyHint> {
        hints::while_browsing(&self.run, canvas)
    }

    fn picture(&self, _workspace: &Workspace) -> Drawing {
        match self.run.shown() {
            Some(shown) => Drawing::Queens(shown.solution.queens().collect()),
            None => Drawing::Board,
        }
    }

    fn awaits_answer(&self, _workspace: &Workspace) -> bool {
        self.run.awaits_answer()
    }

    fn board_changed(&mut self, workspace: &Workspace) {
        *self = Self::new(workspace);
    }

    /// A search runs only while its view is in sight.
    fn leave(&mut self) {
        self.run.stand_still();
    }

    fn poll(&mut self, workspace: &Workspace) -> Update {
        self.run.poll(workspace.lang)
    }

    fn keep_up(&mut self, workspace: &mut Workspace) {
        self.run.keep_up(&workspace.jobs, workspace.findings());
    }
}

impl SolveView {
    pub fn new(workspace: &Workspace) -> Self {
        Self { run: Run::new(workspace.board().clone()) }
    }

    fn browse(&mut self, action: Solve, workspace: &mut Workspace) -> Effect {
        const PAGE: u128 = 100;
        let run = &mut self.run;
        match action {
            Solve::Step(direction) => run.step(direction, 1),
            Solve::Page(direction) => run.step(direction, PAGE),
            Solve::First => run.go_to_place(SolutionNumber::FIRST),
            Solve::Follow => run.follow(),
            Solve::Distinct => run.toggle_distinct(),
            Solve::Pause => run.is_paused = !run.is_paused,
            Solve::Faster => run.speed = run.speed.faster(),
            Solve::Slower => run.speed = run.speed.slower(),
            Solve::FlatOutOrAgain if run.is_finished => *run = Run::new(run.board.clone()),
            Solve::FlatOutOrAgain => {
                run.speed = Speed::FlatOut;
                run.is_paused = false;
            }
            Solve::GoTo => return Effect::ask(Question::Solution),
            Solve::Scroll(way) => return Effect::Scroll(way),
            Solve::Watch if run.has_no_solution() => return Effect::Show(watch::TAB),
            Solve::Watch => return self.with_shown(workspace, watch_from),
            Solve::Unique => return self.with_shown(workspace, make_the_only_one),
            Solve::Copy => return self.with_shown(workspace, copy),
        }
        Effect::None
    }

    fn with_shown(
        &self,
        workspace: &mut Workspace,
        action: fn(Listed, &mut Workspace) -> Effect,
    ) -> Effect {
        match self.run.shown() {
            Some(shown) => action(shown, workspace),
            None => Effect::Complain(workspace.lang.no_solution_shown()),
        }
    }
}

fn watch_from(shown: Listed, workspace: &mut Workspace) -> Effect {
    workspace.watch().go_to_solution(shown.number, shown.solution);
    Effect::Show(watch::TAB)
}

fn make_the_only_one(shown: Listed, workspace: &mut Workspace) -> Effect {
    workspace.start_puzzle(Some(shown.solution))
}

fn copy(shown: Listed, workspace: &mut Workspace) -> Effect {
    Effect::Copy(solution_picture(workspace.board(), &shown.solution))
}
