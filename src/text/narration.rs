//! The one sentence that Watch and Tree say about each moment. It uses the names of the code:
//! `place`, `safe`, `free`, `dead`, `put` and `lift`.

use super::general::capitalised;
use super::{Count, Lang};
use crate::board::{Axis, Board, Colour, Position, Square};
use crate::search::{Beat, Moment, Order, Reason, Slot, Step, Strategy, Try};

catalogue! {
    at_the_start() => "The search starts by calling place(0), with no queen on the board.", "搜索从调用 place(0) 开始，棋盘上还没有皇后。";
    calls_itself(caller: usize, callee: usize) => "place({caller}) calls itself as place({callee}), and waits for it to return.", "place({caller}) 递归调用 place({callee})，并等待它返回。";
    loops_over_all(call: usize, slot: &str) => "place({call}) tries each square of {slot} in turn.", "place({call}) 用 for 依次尝试{slot}的每一格。";
    loops_over_free(call: usize, slot: &str, n: Count) => "place({call}) tries only what is free in {slot}: {n} square{n:#}.", "place({call}) 只尝试{slot}里可放的 {n} 格。";
    picks_fewest(call: usize, slot: &str, n: Count) => "place({call}) picks {slot}, because it has the fewest free squares: {n}.", "place({call}) 选了{slot}，因为它可放的格子最少，只有 {n} 格。";
    picks_first_of_fewest(call: usize, slot: &str, n: Count) => "place({call}) picks {slot}, the first of those with the fewest free squares: {n}.", "place({call}) 选了{slot}：在只剩 {n} 格可放的几处中，它排在最前。";
    put_on_safe(queen: &str, at: Position) => "{at} is safe, so put a {queen} there.", "{at} 是安全的，所以在这里放一个{queen}。";
    put_on_pin(queen: &str, at: Position) => "Put the {queen} on {at}, where she is pinned.", "把{queen}放在 {at}，因为它固定在这里。";
    put_and_struck(queen: &str, at: Position, n: Count) => "Put a {queen} on {at}. She attacks {n} free square{n:#} in other lines.", "在 {at} 放一个{queen}，划掉 {n} 个原本可放的格子。";
    not_safe(at: Position, why: &str) => "{at} is not safe, because {why}.", "{at} 不安全，因为{why}。";
    because_taken(queen: &str) => "a {queen} is already there", "这一格已有{queen}";
    because_blocked() => "the square is blocked", "这一格是障碍";
    because_pinned(queen: &str, line: &str, pin: Position) => "the {queen} of {line} is pinned on {pin}", "{line}的{queen}已固定在 {pin}";
    because_attacked(queen: &str, from: Position, line: &str) => "the {queen} on {from} shares its {line}", "它与 {from} 的{queen}在同一{line}";
    lift_for_more(queen: &str, at: Position) => "Backtrack: lift the {queen} from {at}, to look for more solutions.", "回溯：拿起 {at} 的{queen}，继续寻找其他解。";
    lift_as_spent(queen: &str, at: Position, slot: &str) => "Backtrack: {slot} has nothing left, so lift the {queen} from {at}.", "回溯：因为{slot}已无格可试，所以拿起 {at} 的{queen}。";
    solution_reached(n: Count, queens: Count) => "Solution {n}: all {queens} queen{queens:#} stand.", "找到第 {n} 个解：{queens} 个皇后都已放好。";
    solution_met(queens: Count) => "A solution: all {queens} queen{queens:#} stand.", "找到一个解：{queens} 个皇后都已放好。";
    is_dead(slot: &str) => "{slot} is dead: it has no free square, so prune here.", "因为{slot}没有可放的格子，它是死路，在这里剪枝。";
    is_dead_early(slot: &str) => "{slot} is dead before its turn: it has no free square, so prune here.", "还没轮到{slot}，但因为它已没有可放的格子，现在就剪枝。";
    all_stand() => "All the queens are placed (the base case)", "皇后都已放好（递归出口）";
    found_dead(slot: &str) => "{slot} is dead", "{slot}是死路";
    none_is_safe(slot: &str) => "No square of {slot} is safe", "{slot}没有安全的格子";
    none_is_left(slot: &str) => "{slot} has no square left to try", "{slot}的格子都试完了";
    returns_found(why: &str, call: usize, n: Count, caller: usize) => "{why}, so place({call}) returns {n} to place({caller}).", "因为{why}，place({call}) 执行 return，把 {n} 交给 place({caller})。";
    returns_uncounted(why: &str, call: usize, caller: usize) => "{why}, so place({call}) returns to place({caller}).", "因为{why}，place({call}) 执行 return，回到 place({caller})。";
    finishes_with(n: Count) => "Finished: place(0) has tried everything, and returns {n}.", "搜索结束：place(0) 试完了所有可能，返回 {n}。";
    finishes() => "Finished: place(0) has tried everything.", "搜索结束：place(0) 试完了所有可能。";
    plain_queen() => "queen", "皇后";
    coloured_queen(colour: &str) => "{colour} queen", "{colour}皇后";
    slot_of(colour: &str, line: &str) => "{colour}'s {line}", "{colour}皇后的{line}";
    at_the_start_of_k() => "It starts with place(0): k counts the queens placed.", "搜索从 place(0) 开始，k 是已放好的皇后个数。";
}

impl Lang {
    /// What has just happened, and why.
    pub fn narration(self, board: &Board, moment: &Moment) -> String {
        let depth = moment.depth();
        match (moment.beat, moment.innermost().slot) {
            (Beat::Call, _) => self.calls_itself(depth - 1, depth),
            (Beat::Loop, Some(slot)) => self.looping(moment, slot),
            (Beat::Return, _) => capitalised(self.returning(moment)),
            (Beat::Step | Beat::Loop, _) => capitalised(self.stepping(board, moment)),
        }
    }

    /// With one colour a queen has none.
    pub fn queen(self, order: Order, colour: Colour) -> String {
        if order.has_two_colours() {
            self.coloured_queen(&self.colour(colour))
        } else {
            self.plain_queen()
        }
    }

    /// With one colour a slot is just its line.
    pub fn slot(self, order: Order, slot: Slot) -> String {
        let line = self.line(order.filled(), slot.line);
        if order.has_two_colours() { self.slot_of(&self.colour(slot.colour), &line) } else { line }
    }

    pub(super) fn refusal(self, order: Order, tried: Try, reason: Reason) -> String {
        let queen = self.queen(order, tried.colour);
        let why = match reason {
            Reason::Taken if order.has_two_colours() => {
                self.because_taken(&self.queen(order, tried.colour.other()))
            }
            Reason::Taken => self.because_taken(&queen),
            Reason::Blocked => self.because_blocked(),
            Reason::Pinned(axis, pin) => {
                self.because_pinned(&queen, &self.line(axis, order.line_of(pin)), pin)
            }
            Reason::Attacked(axis, from) => self.because_attacked(&queen, from, &self.axis(axis)),
        };
        self.not_safe(tried.at, &why)
    }

    fn stepping(self, board: &Board, moment: &Moment) -> String {
        let order = moment.order;
        match moment.step {
            Step::Start if order.names().argument_is_the_line() => self.at_the_start(),
            Step::Start => self.at_the_start_of_k(),
            Step::Place(tried) => self.putting(board, moment, tried),
            Step::Refuse(tried, reason) => self.refusal(order, tried, reason),
            Step::Lift(Try { colour, at, .. }) => {
                let queen = self.queen(order, colour);
                match moment.slot_below {
                    Some(below) => self.lift_as_spent(&queen, at, &self.slot(order, below)),
                    None => self.lift_for_more(&queen, at),
                }
            }
            Step::Dead(slot) => {
                let is_next = moment.unfilled.first().is_some_and(|&(next, _)| next == slot);
                let slot = self.slot(order, slot);
                if is_next { self.is_dead(&slot) } else { self.is_dead_early(&slot) }
            }
            Step::Solution(number) => {
                let queens = Count(order.full_depth() as u128);
                match number {
                    Some(number) => self.solution_reached(number.into(), queens),
                    None => self.solution_met(queens),
                }
            }
        }
    }

    fn putting(self, board: &Board, moment: &Moment, Try { colour, at, .. }: Try) -> String {
        let queen = self.queen(moment.order, colour);
        if board.get(at) == Some(Square::Pinned(colour)) {
            self.put_on_pin(&queen, at)
        } else if moment.order.strategy.looks_ahead() {
            self.put_and_struck(&queen, at, Count(moment.struck.len() as u128))
        } else {
            self.put_on_safe(&queen, at)
        }
    }

    fn looping(self, moment: &Moment, slot: Slot) -> String {
        let call = moment.depth();
        let name = self.slot(moment.order, slot);
        let free = moment.free(slot).unwrap_or_default().len();
        let is_tied =
            moment.unfilled.iter().any(|&(other, its)| other != slot && its.len() == free);
        let free = Count(free as u128);
        match moment.order.strategy {
            Strategy::Textbook | Strategy::BlackFirst => self.loops_over_all(call, &name),
            Strategy::Forward => self.loops_over_free(call, &name, free),
            Strategy::Fewest if is_tied => self.picks_first_of_fewest(call, &name, free),
            Strategy::Fewest => self.picks_fewest(call, &name, free),
        }
    }

    fn returning(self, moment: &Moment) -> String {
        let call = moment.innermost();
        let found = call.found.map(Count);
        let depth = moment.depth();
        if depth == 0 {
            return found.map_or(self.finishes(), |found| self.finishes_with(found));
        }
        let name = |slot| self.slot(moment.order, slot);
        let why = match (moment.step, call.slot) {
            (Step::Dead(slot), _) => self.found_dead(&name(slot)),
            (_, Some(slot)) if call.tried.is_empty() => self.none_is_safe(&name(slot)),
            (_, Some(slot)) => self.none_is_left(&name(slot)),
            (_, None) => self.all_stand(),
        };
        match found {
            Some(found) => self.returns_found(&why, depth, found, depth - 1),
            None => self.returns_uncounted(&why, depth, depth - 1),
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
