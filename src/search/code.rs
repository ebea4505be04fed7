//! A search's pseudo-code, as statements that the catalogue puts into words.

use super::order::{Order, Strategy};
use super::step::{Step, Try};
use crate::board::{Axis, Colour};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CodeLine {
    pub indent: usize,
    pub statement: Statement,
}

/// The queen that a statement is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Subject {
    /// There is one colour, so the code names none.
    Only,
    Named(Colour),
    /// Her colour is in a variable.
    Either,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement {
    /// The function takes its line as an argument.
    Define(Subject),
    CountIfPastTheEnd,
    IfPastTheEnd,
    StartWhiteAfterBlack,
    ElseCount,
    Return,
    ForEachSquare(Subject),
    SkipUnlessFits(Subject),
    Put(Subject),
    RecurseToNextLine(Subject),
    Lift(Subject),

    /// The function picks its own line.
    DefineAndPick,
    CountIfAllStand,
    ReturnIfDead,
    PickInTurn(Subject),
    PickFewest(Subject),
    ForEachFreeSquare,
    Strike,
    Recurse,
    Unstrike,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Value {
    Number(usize),
    Colour(Colour),
}

impl Subject {
    /// The loop variable that runs along her line.
    pub fn counter(self) -> &'static str {
        if self == Self::Named(Colour::White) { "j" } else { "i" }
    }

    fn is(self, queen: Try) -> bool {
        self != Self::Named(queen.colour.other())
    }
}

impl Statement {
    /// Whether it is this statement that takes the step.
    pub(super) fn takes(self, step: Step) -> bool {
        match (self, step) {
            (Self::Define(_) | Self::DefineAndPick, Step::Start)
            | (
                Self::CountIfPastTheEnd | Self::ElseCount | Self::CountIfAllStand,
                Step::Solution(_),
            )
            | (Self::ReturnIfDead, Step::Dead(_)) => true,
            (Self::SkipUnlessFits(subject), Step::Refuse(queen, _))
            | (Self::Put(subject), Step::Place(queen))
            | (Self::Lift(subject), Step::Lift(queen)) => subject.is(queen),
            _ => false,
        }
    }
}

impl Order {
    /// The variable that names the line being filled.
    pub fn line_variable(self) -> &'static str {
        if self.filled() == Axis::Row { "row" } else { "col" }
    }

    /// Whether the code has a loop for white inside the loop for black.
    fn nests_colours(self) -> bool {
        self.strategy == Strategy::Textbook && self.colours.len() == 2
    }

    pub(super) fn code(self) -> Vec<CodeLine> {
        use Statement::*;
        let [black, white] = [Colour::Black, Colour::White].map(Subject::Named);
        let queen = if self.colours.len() == 1 { Subject::Only } else { Subject::Either };
        let one_loop = [
            (1, ForEachSquare(queen)),
            (2, SkipUnlessFits(queen)),
            (2, Put(queen)),
            (2, RecurseToNextLine(queen)),
            (2, Lift(queen)),
        ];
        let looking_ahead = |pick| {
            vec![
                (0, DefineAndPick),
                (1, CountIfAllStand),
                (1, ReturnIfDead),
                (1, pick),
                (1, ForEachFreeSquare),
                (2, Put(queen)),
                (2, Strike),
                (2, Recurse),
                (2, Unstrike),
                (2, Lift(queen)),
            ]
        };
        let lines = match (self.strategy, queen) {
            (Strategy::Forward, _) => looking_ahead(PickInTurn(queen)),
            (Strategy::Fewest, _) => looking_ahead(PickFewest(queen)),
            (_, Subject::Only) => {
                [&[(0, Define(queen)), (1, CountIfPastTheEnd)][..], &one_loop].concat()
            }
            (Strategy::BlackFirst, _) => {
                let start = [
                    (0, Define(queen)),
                    (1, IfPastTheEnd),
                    (2, StartWhiteAfterBlack),
                    (2, ElseCount),
                    (2, Return),
                ];
                [start, one_loop].concat()
            }
            (Strategy::Textbook, _) => vec![
                (0, Define(Subject::Only)),
                (1, CountIfPastTheEnd),
                (1, ForEachSquare(black)),
                (2, SkipUnlessFits(black)),
                (2, Put(black)),
                (2, ForEachSquare(white)),
                (3, SkipUnlessFits(white)),
                (3, Put(white)),
                (3, RecurseToNextLine(Subject::Only)),
                (3, Lift(white)),
                (2, Lift(black)),
            ],
        };
        lines.into_iter().map(|(indent, statement)| CodeLine { indent, statement }).collect()
    }
}

pub(super) fn variables(order: Order, step: Step, queens: &[Try]) -> Vec<(&'static str, Value)> {
    let line = |line| (order.line_variable(), Value::Number(line));
    let counter = |name, queen: Try| (name, Value::Number(order.index_of(queen.at)));
    let Some(queen) = step.tried() else {
        let is_argument = !order.strategy.looks_ahead();
        return Vec::from_iter(is_argument.then(|| line(queens.len() / order.colours.len())));
    };
    let line = line(order.line_of(queen.at));
    match (order.colours.len(), order.nests_colours(), queen.colour) {
        (_, true, Colour::White) => {
            vec![line, counter("i", queens[queen.depth - 1]), counter("j", queen)]
        }
        (2, false, colour) => vec![("c", Value::Colour(colour)), line, counter("i", queen)],
        _ => vec![line, counter("i", queen)],
    }
}
