//! The recursive function of each search, in Python.
//!
//! Watch shows these lines, and `queens trace --code` prints them with the helpers that they call.
//! None is wider than 35 cells, the most that Watch finds beside an 8×8 board on 80 columns.

use super::order::{Order, Strategy};
use crate::board::Axis;

#[derive(Clone, Debug, PartialEq)]
pub struct CodeLine {
    pub statement: Statement,
    pub text: String,
}

/// What a line does. No two lines of a listing do the same.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Statement {
    Define,
    IfAllStand,
    ReturnOne,
    IfDead,
    ReturnZero,
    PickLine,
    StartCount,
    Loop,
    IfSafe,
    Put,
    Recurse,
    Lift,
    ReturnFound,
}

/// The names that a search's code uses, and that its captions repeat.
#[derive(Clone, Copy)]
pub struct Names {
    /// The line that a call fills: `row` or `col`.
    pub line: &'static str,
    /// What its loop runs over: the other of the two.
    pub across: &'static str,
    /// The argument of `place`, which is how many queens stand. Where that is also the line to
    /// fill, it has the line's name.
    pub argument: &'static str,
    /// The arguments that name a line.
    pub slot: &'static str,
    /// The arguments that name a square.
    pub square: &'static str,
}

impl Names {
    pub fn argument_is_the_line(self) -> bool {
        self.argument == self.line
    }
}

impl Order {
    pub fn names(self) -> Names {
        let fills_rows = self.filled() == Axis::Row;
        let line = if fills_rows { "row" } else { "col" };
        let across = if fills_rows { "col" } else { "row" };
        if self.has_two_colours() {
            return Names {
                line,
                across,
                argument: "k",
                slot: "colour, row",
                square: "colour, row, col",
            };
        }
        let argument = if self.strategy == Strategy::Fewest { "k" } else { line };
        Names { line, across, argument, slot: line, square: "row, col" }
    }

    pub fn listing(self) -> Vec<CodeLine> {
        use Statement::*;
        let Names { line, across, argument, slot, square } = self.names();
        let all = if self.has_two_colours() { "2 * n" } else { "n" };
        let looks_ahead = self.strategy.looks_ahead();

        let mut lines = Vec::new();
        let mut write = |level: usize, statement: Statement, code: &str| {
            lines.push(CodeLine { statement, text: "    ".repeat(level) + code });
        };
        write(0, Define, &format!("def place({argument}: int) -> int:"));
        write(1, IfAllStand, &format!("if {argument} == {all}:"));
        write(2, ReturnOne, "return 1");
        if looks_ahead {
            write(1, IfDead, &format!("if some_{line}_is_dead():"));
            write(2, ReturnZero, "return 0");
        }
        if let Some(choice) = self.choice_of_line() {
            write(1, PickLine, &format!("{slot} = {choice}"));
        }
        write(1, StartCount, "found = 0");
        if looks_ahead {
            write(1, Loop, &format!("for {across} in free({slot}):"));
        } else {
            write(1, Loop, &format!("for {across} in range(n):"));
            write(2, IfSafe, &format!("if safe({square}):"));
        }
        let body = if looks_ahead { 2 } else { 3 };
        write(body, Put, &format!("put({square})"));
        write(body, Recurse, &format!("found += place({argument} + 1)"));
        write(body, Lift, &format!("lift({square})"));
        write(1, ReturnFound, "return found");
        lines
    }

    /// How a call works out which line it fills; `None` if its argument says so.
    fn choice_of_line(self) -> Option<String> {
        match self.strategy {
            Strategy::Fewest => Some(format!("tightest_{}()", self.names().line)),
            _ if !self.has_two_colours() => None,
            Strategy::BlackFirst => Some("k // n, k % n".into()),
            Strategy::Textbook | Strategy::Forward => Some("k % 2, k // 2".into()),
        }
    }
}
