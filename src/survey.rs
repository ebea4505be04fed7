//! What Edit and `queens explain` say about a board, worked out quickest first.

use std::cell::LazyCell;
use std::time::Duration;

use crate::analysis::{Cause, Repair, cause, repair};
use crate::board::{Board, Mode, Solution};
use crate::puzzle::{Level, grade, has_one_answer, with_a_given};
use crate::search::Figure;
use crate::solver::{HeatMap, INSTANT_UP_TO, Progress, Solver, Stopped, Symmetries};

const LONG: Duration = Duration::from_secs(60);
const SHORT: Duration = Duration::from_secs(15);

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Answer<T> {
    #[default]
    Pending,
    Known(T),
    OutOfReach,
}

impl<T> Answer<T> {
    pub fn known(&self) -> Option<&T> {
        if let Self::Known(value) = self { Some(value) } else { None }
    }

    pub fn map<U>(&self, change: impl FnOnce(&T) -> U) -> Answer<U> {
        match self {
            Self::Pending => Answer::Pending,
            Self::Known(value) => Answer::Known(change(value)),
            Self::OutOfReach => Answer::OutOfReach,
        }
    }
}

/// Nobody reads the findings of a cancelled survey, so to be stopped is to have run out of time.
impl<T> From<Result<T, Stopped>> for Answer<T> {
    fn from(result: Result<T, Stopped>) -> Self {
        result.map_or(Self::OutOfReach, Self::Known)
    }
}

#[derive(Clone, Default)]
pub struct Findings {
    /// Whether there is one answer, up to swapping colours, that is still to be found.
    pub is_puzzle: bool,
    /// It comes with the count. For a puzzle whose colours are alike, it is the level as played.
    pub level: Option<Level>,
    /// Any one solution.
    pub witness: Answer<Option<Solution>>,
    pub count: Answer<u128>,
    pub estimate: Option<f64>,
    /// Where it came with the count.
    pub heat: Option<HeatMap>,
    /// Up to the board's symmetries; only if it has some beyond swapping colours.
    pub classes: Option<u128>,
    /// This and the next two are worked out only if the count is zero.
    pub cause: Answer<Cause>,
    pub repair: Answer<Option<Repair>>,
    pub count_after_repair: Answer<u128>,
    pub is_complete: bool,
}

/// Who is asking, which decides what is worked out and for how long.
#[derive(Clone, Copy, PartialEq)]
pub enum Audience {
    /// Every stage that can be long has a time limit, so that the processor rests soon after the last edit.
    Editor,
    /// Wants one solution and the count, within the editor's limits, and nothing else.
    Browser,
    /// Waits for the count and the heat map. The cause and the repair have the editor's limits.
    Reader,
    /// Waits for everything, but has no use for the count after the repair.
    Program,
}

/// Calls `report` after each stage. `progress` follows the count.
pub fn survey(
    solver: &Solver,
    board: &Board,
    audience: Audience,
    progress: &Progress,
    mut report: impl FnMut(&Findings) -> Result<(), Stopped>,
) -> Result<Findings, Stopped> {
    let waits = matches!(audience, Audience::Reader | Audience::Program);
    let limited = |is_limited| if is_limited { solver.within(SHORT) } else { solver.clone() };
    let stage = || limited(audience != Audience::Program);
    let placements = LazyCell::new(|| estimate_placements(solver, board));
    let is_instant = board.size() <= INSTANT_UP_TO;
    let mut findings =
        Findings { witness: limited(!waits).solve(board).into(), ..Findings::default() };
    // Before the first report, which would otherwise give the answer away.
    findings.is_puzzle = audience == Audience::Editor && is_puzzle(solver, board);
    match findings.witness {
        Answer::Known(Some(_)) => {
            if !is_instant {
                report(&findings)?;
                findings.estimate = if board.mode() == Mode::TwoColours {
                    solver.estimate(board)?
                } else {
                    *placements
                };
                report(&findings)?;
            }
            let counter = solver.clone().report_to(progress.clone());
            if waits || (is_instant && audience == Audience::Editor) {
                let heat = counter.heat(board)?;
                findings.count = Answer::Known(heat.solutions(board));
                findings.heat = Some(heat);
            } else {
                findings.count = count(&counter, board, LONG, || *placements);
            }
        }
        Answer::Known(None) => findings.count = Answer::Known(0),
        _ => findings.count = Answer::OutOfReach,
    }
    if let Answer::Known(Some(answer)) = &findings.witness
        && (findings.is_puzzle || findings.count == Answer::Known(1))
        && audience != Audience::Browser
    {
        findings.level = grade(&stage(), &with_a_given(board, answer)).ok().flatten();
    }
    report(&findings)?;

    if findings.count == Answer::Known(0) && audience != Audience::Browser {
        findings.cause = cause(&stage(), board).into();
        report(&findings)?;
        findings.repair = repair(&stage(), board).into();
        report(&findings)?;
        if let Answer::Known(Some(repair)) = &findings.repair
            && audience != Audience::Program
        {
            let repaired = repair.applied_to(board);
            findings.count_after_repair =
                count(solver, &repaired, SHORT, || estimate_placements(solver, &repaired));
            report(&findings)?;
        }
    }
    if audience == Audience::Editor
        && let Answer::Known(count @ 2..) = findings.count
        && Symmetries::of(board).move_squares()
    {
        findings.classes = stage().classes(board, count).ok();
        report(&findings)?;
    }
    Ok(Findings { is_complete: true, ..findings })
}

/// For a list of boards: the count if it comes within about a second, and otherwise an estimate.
pub fn quick_count(solver: &Solver, board: &Board) -> Answer<Figure> {
    const PATIENCE: Duration = Duration::from_secs(1);
    let counted = count(solver, board, PATIENCE, || estimate_placements(solver, board));
    if let Answer::Known(count) = counted {
        return Answer::Known(Figure { value: count as f64, is_exact: true });
    }
    match solver.estimate(board) {
        Ok(Some(value)) => Answer::Known(Figure { value, is_exact: false }),
        Ok(None) | Err(Stopped) => Answer::OutOfReach,
    }
}

fn is_puzzle(solver: &Solver, board: &Board) -> bool {
    const PATIENCE: Duration = Duration::from_secs(2);
    let has_clues = *board != board.cleared();
    has_clues && !board.is_full() && has_one_answer(&solver.within(PATIENCE), board) == Ok(true)
}

fn estimate_placements(solver: &Solver, board: &Board) -> Option<f64> {
    solver.estimate(&board.clone().with_mode(Mode::OneColour)).ok().flatten()
}

/// Does not even start, and so takes no memory, where the estimate of `placements` is hopeless.
fn count(
    solver: &Solver,
    board: &Board,
    time: Duration,
    placements: impl FnOnce() -> Option<f64>,
) -> Answer<u128> {
    let most_placements = if board.mode() == Mode::TwoColours { 3e7 } else { 1e10 };
    if board.size() <= INSTANT_UP_TO {
        solver.count(board).into()
    } else if placements().is_some_and(|placements| placements > most_placements) {
        Answer::OutOfReach
    } else {
        solver.if_possible_within(time).count(board).into()
    }
}
