//! A search's pseudo-code, as statements that the catalogue puts into words.

use super::order::Order;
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
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement {
    Define,
    CountIfFull,
    ForEachSquare(Subject),
    SkipUnlessFits(Subject),
    Put(Subject),
    Recurse,
    Lift(Subject),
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
            (Self::Define, Step::Start) | (Self::CountIfFull, Step::Solution(_)) => true,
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

    pub(super) fn code(self) -> Vec<CodeLine> {
        use Statement::*;
        let [black, white] = [Colour::Black, Colour::White].map(Subject::Named);
        let lines: &[_] = match self.colours {
            [_] => &[
                (0, Define),
                (1, CountIfFull),
                (1, ForEachSquare(Subject::Only)),
                (2, SkipUnlessFits(Subject::Only)),
                (2, Put(Subject::Only)),
                (2, Recurse),
                (2, Lift(Subject::Only)),
            ],
            _ => &[
                (0, Define),
                (1, CountIfFull),
                (1, ForEachSquare(black)),
                (2, SkipUnlessFits(black)),
                (2, Put(black)),
                (2, ForEachSquare(white)),
                (3, SkipUnlessFits(white)),
                (3, Put(white)),
                (3, Recurse),
                (3, Lift(white)),
                (2, Lift(black)),
            ],
        };
        lines.iter().map(|&(indent, statement)| CodeLine { indent, statement }).collect()
    }
}

pub(super) fn variables(order: Order, step: Step, queens: &[Try]) -> Vec<(&'static str, usize)> {
    let Some(queen) = step.tried() else {
        return vec![(order.line_variable(), queens.len() / order.colours.len())];
    };
    let counter = |queen: Try| (Subject::Named(queen.colour).counter(), order.index_of(queen.at));
    // White's loop is inside black's.
    let outer = (queen.colour == Colour::White).then(|| queens[queen.depth - 1]);
    let line = (order.line_variable(), order.line_of(queen.at));
    [line].into_iter().chain(outer.into_iter().chain([queen]).map(counter)).collect()
}
