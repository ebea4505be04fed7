//! The pseudo-code that Watch shows.

use super::Lang;
use crate::board::{Axis, Colour};
use crate::search::{Order, Statement, Subject};

impl Lang {
    pub fn statement(self, order: Order, statement: Statement) -> String {
        let line = order.line_variable();
        let arguments = |subject: Subject| {
            let colour = match subject {
                Subject::Only => "",
                Subject::Named(Colour::Black) => "black, ",
                Subject::Named(Colour::White) => "white, ",
            };
            match order.filled() {
                Axis::Row => format!("{colour}{line}, {}", subject.counter()),
                _ => format!("{colour}{}, {line}", subject.counter()),
            }
        };
        match statement {
            Statement::Define => format!("place({line}):"),
            Statement::CountIfFull => format!("if {line} == n: count += 1; return"),
            Statement::ForEachSquare(subject) => format!("for {} in 0..n-1:", subject.counter()),
            Statement::SkipUnlessFits(subject) => format!("if !fits({}): skip", arguments(subject)),
            Statement::Put(subject) => format!("put({})", arguments(subject)),
            Statement::Recurse => format!("place({line} + 1)"),
            Statement::Lift(subject) => format!("lift({})", arguments(subject)),
        }
    }
}
