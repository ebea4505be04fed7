//! What Watch and Tree say about each step.

use super::general::capitalised;
use super::{Count, Lang};
use crate::board::{Axis, Board, Colour, Position, Square};
use crate::search::{Moment, Order, Reason, Slot, Step, Strategy, Try};

catalogue! {
    at_the_start() => "The search starts in the top left corner, on an empty board.", "搜索从左上角开始，棋盘上还没有放皇后。";
    placed(colour: &str, at: Position) => "{colour} stands on {at}: no {colour} queen attacks it.", "{colour}皇后放在 {at}：没有别的{colour}皇后攻击这一格。";
    placed_pin(colour: &str, at: Position) => "{colour} stands on {at}, where it is pinned.", "{colour}皇后放在 {at}：它被固定在这里。";
    refused(colour: &str, at: Position, why: &str) => "{colour} cannot stand on {at}: {why}.", "{colour}皇后不能放在 {at}：{why}。";
    because_taken(colour: &str) => "the {colour} queen is already there", "这一格已有{colour}皇后";
    because_blocked() => "the square is blocked", "这一格是障碍";
    because_pinned(line: &str, pin: Position) => "its queen for {line} is pinned on {pin}", "{line}的皇后已固定在 {pin}";
    because_attacked(colour: &str, from: Position, line: &str) => "the {colour} queen on {from} holds its {line}", "{from} 的{colour}皇后与它在同一{line}";
    scan_diagonal(test: &str) => "Scanning the earlier queens finds {test}: equal gaps, so a diagonal.", "逐个检查已放的皇后：{test}，行差等于列差。";
    scan_straight(test: &str, line: &str) => "Scanning the earlier queens finds {test}: the same {line}.", "逐个检查已放的皇后：{test}，在同一{line}。";
    lifted_last(colour: &str, at: Position) => "Backtrack: lift {colour} from {at} to look for more solutions.", "回溯：拿起 {at} 的{colour}皇后，继续寻找其他解。";
    lifted(colour: &str, at: Position, next: &str, line: &str) => "Backtrack: {next} has tried all of {line}, so lift {colour} from {at}.", "回溯：{next}皇后已试完{line}，拿起 {at} 的{colour}皇后。";
    solution_reached(n: Count, queens: Count) => "Solution {n}: all {queens} queen{queens:#} stand, so the count goes up by one.", "找到第 {n} 个解：{queens} 个皇后都已放好，计数加一。";
    solution_met(queens: Count) => "A solution: all {queens} queen{queens:#} stand, so the count goes up by one.", "找到一个解：{queens} 个皇后都已放好，计数加一。";
    white_starts() => "Every black queen stands, so the search for white starts from the top.", "黑皇后都已放好，从第 0 行开始搜索白皇后。";

    looking_ahead() => "The search starts by counting the free squares of every line.", "搜索开始时，先数出每一行（列）可放的格子。";
    placed_and_struck(colour: &str, at: Position, n: Count) => "{colour} stands on {at}, and strikes out {n} square{n:#}.", "{colour}皇后放在 {at}，划掉 {n} 个格子。";
    slot_of(colour: &str, line: &str) => "{colour}'s {line}", "{colour}皇后的{line}";
    next_in_turn(slot: &str, n: Count) => "Next in turn is {slot}, with {n} free square{n:#}.", "按顺序轮到{slot}，它有 {n} 个可放的格子。";
    next_is_fewest(slot: &str, n: Count) => "Next is {slot}: it has the fewest free squares, only {n}.", "接下来放{slot}：它可放的格子最少，只有 {n} 个。";
    next_is_tied(slot: &str, n: Count, ties: Count) => "Next is {slot}: the first of {ties} with the fewest free squares, {n}.", "接下来放{slot}：有 {ties} 处都只剩 {n} 个可放的格子，它排在最前。";
    leaves_none(slot: &str) => "That leaves {slot} without a free square.", "这样一来，{slot}就没有可放的格子了。";
    dead_end(slot: &str) => "Dead end: {slot} has no free square.", "死路：{slot}没有可放的格子。";
    seen_early(n: Count) => "Without looking ahead, a search would first try to fill {n} other line{n:#}.", "如果不向前看，还要先尝试另外 {n} 个皇后才会发现。";
    lifted_and_freed(colour: &str, at: Position) => "Backtrack: lift {colour} from {at}, and free what it struck out.", "回溯：拿起 {at} 的{colour}皇后，恢复它划掉的格子。";
}

impl Lang {
    /// What the last step was, and why.
    pub fn narration(self, board: &Board, moment: &Moment) -> String {
        let order = moment.order;
        let looks_ahead = moment.order.strategy.looks_ahead();
        capitalised(match moment.step {
            Step::Start if looks_ahead => self.looking_ahead(),
            Step::Start => self.at_the_start(),
            Step::Solution(number) => {
                let queens = Count(order.full_depth() as u128);
                match number {
                    Some(number) => self.solution_reached(number.into(), queens),
                    None => self.solution_met(queens),
                }
            }
            Step::Dead(slot) => self.dead_end(&self.slot(order, slot)),
            Step::Place(Try { colour, at, .. })
                if board.get(at) == Some(Square::Pinned(colour)) =>
            {
                self.placed_pin(&self.colour(colour), at)
            }
            Step::Place(Try { colour, at, .. }) if looks_ahead => {
                self.placed_and_struck(&self.colour(colour), at, Count(moment.struck.len() as u128))
            }
            Step::Place(Try { colour, at, .. }) => self.placed(&self.colour(colour), at),
            Step::Lift(Try { colour, at, .. }) => match moment.slot_below {
                None => self.lifted_last(&self.colour(colour), at),
                Some(_) if looks_ahead => self.lifted_and_freed(&self.colour(colour), at),
                Some(below) => {
                    let line = self.line(order.filled(), below.line);
                    self.lifted(&self.colour(colour), at, &self.colour(below.colour), &line)
                }
            },
            Step::Refuse(Try { colour, at, .. }, reason) => {
                self.refused(&self.colour(colour), at, &self.reason(order, colour, reason))
            }
        })
    }

    /// A second sentence, where there is more to learn from the step.
    pub fn commentary(self, moment: &Moment) -> Option<String> {
        let order = moment.order;
        match (moment.step, order.strategy) {
            (Step::Refuse(queen, Reason::Attacked(axis, from)), _) => {
                Some(self.scan(axis, queen.at, from))
            }
            (Step::Place(queen), Strategy::BlackFirst) => {
                (moment.slot_below?.colour != queen.colour).then(|| self.white_starts())
            }
            (Step::Place(_), Strategy::Forward | Strategy::Fewest) => self.next_slot(moment),
            (Step::Dead(dead), _) => {
                let earlier = moment.unfilled.iter().position(|&(slot, _)| slot == dead)?;
                (earlier > 0).then(|| self.seen_early(Count(earlier as u128)))
            }
            _ => None,
        }
    }

    /// With one colour a slot is just its line.
    pub fn slot(self, order: Order, slot: Slot) -> String {
        let line = self.line(order.filled(), slot.line);
        if order.colours.len() == 1 { line } else { self.slot_of(&self.colour(slot.colour), &line) }
    }

    fn next_slot(self, moment: &Moment) -> Option<String> {
        let slot = moment.slot_below?;
        let free = moment.free(moment.slot_below?)?.len();
        let ties = moment.unfilled.iter().filter(|(_, other)| other.len() == free).count();
        let name = self.slot(moment.order, slot);
        let squares = Count(free as u128);
        Some(match (free, moment.order.strategy, ties) {
            (0, ..) => self.leaves_none(&name),
            (_, Strategy::Fewest, 1) => self.next_is_fewest(&name, squares),
            (_, Strategy::Fewest, _) => self.next_is_tied(&name, squares, Count(ties as u128)),
            _ => self.next_in_turn(&name, squares),
        })
    }

    fn reason(self, order: Order, colour: Colour, reason: Reason) -> String {
        match reason {
            Reason::Taken => self.because_taken(&self.colour(colour.other())),
            Reason::Blocked => self.because_blocked(),
            Reason::Pinned(axis, pin) => {
                self.because_pinned(&self.line(axis, order.line_of(pin)), pin)
            }
            Reason::Attacked(axis, from) => {
                self.because_attacked(&self.colour(colour), from, &self.axis(axis))
            }
        }
    }

    /// The test of a program that keeps no marks, with its numbers.
    fn scan(self, axis: Axis, at: Position, from: Position) -> String {
        match axis {
            Axis::Row => {
                self.scan_straight(&format!("{} = {}", at.row, from.row), &self.axis(axis))
            }
            Axis::Column => {
                self.scan_straight(&format!("{} = {}", at.column, from.column), &self.axis(axis))
            }
            Axis::Slash | Axis::Backslash => self.scan_diagonal(&format!(
                "|{}-{}| = |{}-{}|",
                at.row, from.row, at.column, from.column
            )),
        }
    }

    pub fn axis(self, axis: Axis) -> String {
        self.pick(match axis {
            Axis::Row => ("row", "行"),
            Axis::Column => ("column", "列"),
            Axis::Slash => ("/ diagonal", "条 / 斜线上"),
            Axis::Backslash => ("\\ diagonal", "条 \\ 斜线上"),
        })
    }
}
