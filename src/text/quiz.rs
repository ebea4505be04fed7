//! Your turn: asking for the search's next move.

use super::Lang;
use super::general::capitalised;
use crate::board::{Board, Position};
use crate::search::{Feedback, Moment, Objection, Order, Strategy};

catalogue! {
    your_turn() => "Your turn", "轮到你了";
    quiz_opening() => "Where does the next queen land, or does the search go back?", "下一个皇后落在哪里？还是搜索会回退？";
    quiz_question() => "What is the next move?", "下一步是什么？";
    quiz_over() => "The search is over.", "搜索结束了。";
    quiz_score(right: u32, asked: u32) => "{right} of {asked} right", "{asked} 题答对 {right} 题";
    guess_right(what: &str) => "Right. {what}", "对。{what}";
    guess_wrong(why: &str) => "No. {why}", "不对。{why}";
    nothing_to_place() => "Every queen stands, so the search counts a solution and goes back.", "因为皇后都已放好，搜索会记下这个解，然后回退。";
    turns_back_at(slot: &str) => "{slot} has no free square, so the search goes back.", "因为{slot}没有可放的格子，搜索会回退。";
    must_go_back(slot: &str) => "{slot} has no safe square left to try, so the search goes back.", "因为{slot}已没有可试的安全格子，搜索会回退。";
    turn_of(slot: &str) => "The search is filling {slot} now.", "搜索现在要放的是{slot}。";
    turn_of_fewest(slot: &str) => "The search fills {slot}, the first with the fewest free squares.", "搜索先放{slot}，因为它可放的格子最少（一样少时取靠前的）。";
    tried_already(at: Position) => "{at} has been tried already, and the loop goes on from there.", "{at} 已经试过了，for 会从它后面继续。";
    reached_first(at: Position) => "That square is safe too, but the loop reaches {at} first.", "这一格也安全，但 for 会先到 {at}。";
    still_to_try(at: Position) => "The search does not go back yet, because {at} is still to be tried.", "还不能回退，因为 {at} 还没有试过。";
    quiz_in_turn(slot: &str) => "{slot} is next in turn.", "按顺序轮到{slot}。";
}

impl Lang {
    pub fn question(self, moment: &Moment) -> String {
        match moment.in_turn() {
            _ if moment.is_finished => self.quiz_over(),
            Some(slot) => capitalised(self.quiz_in_turn(&self.slot(moment.order, slot))),
            None => self.quiz_question(),
        }
    }

    pub fn feedback(self, board: &Board, moment: &Moment, feedback: Option<Feedback>) -> String {
        match feedback {
            None => self.quiz_opening(),
            Some(Feedback::Right) => self.guess_right(&self.narration(board, moment)),
            Some(Feedback::Wrong(objection)) => {
                self.guess_wrong(&capitalised(self.objection(moment.order, objection)))
            }
        }
    }

    fn objection(self, order: Order, objection: Objection) -> String {
        let name = |slot| self.slot(order, slot);
        match objection {
            Objection::AllStand => self.nothing_to_place(),
            Objection::Dead(slot) => self.turns_back_at(&name(slot)),
            Objection::NothingLeft(slot) => self.must_go_back(&name(slot)),
            Objection::OtherLine(slot) if order.strategy == Strategy::Fewest => {
                self.turn_of_fewest(&name(slot))
            }
            Objection::OtherLine(slot) => self.turn_of(&name(slot)),
            Objection::NotSafe(tried, reason) => self.refusal(order, tried, reason),
            Objection::Tried(at) => self.tried_already(at),
            Objection::Earlier(at) => self.reached_first(at),
            Objection::SquareLeft(at) => self.still_to_try(at),
        }
    }
}
