//! Your turn: asking for the search's next move.

use super::general::capitalised;
use super::{Count, Lang};
use crate::board::{Board, Position};
use crate::search::{Feedback, Moment, Objection, Order, Quiz};

catalogue! {
    your_turn() => "Your turn", "轮到你了";
    quiz_opening(n: Count) => "Guess what the search does next. This round has {n} move{n:#}.", "猜一猜搜索接下来怎么走。这一轮共 {n} 题。";
    which_square_of(slot: &str) => "Which square of {slot} gets a queen next? If none can, go back.", "{slot}的哪一格会放下一个皇后？一格也没有就回退。";
    which_square() => "Which square is next? Take the line with the fewest free. At 0, go back.", "下一格是哪一格？先选可放格子最少的行（列）；是 0 就回退。";
    nothing_to_guess() => "Every queen stands. To look for more solutions, go back.", "皇后都放好了。要找更多的解，就得回退。";
    quiz_over(right: u32, length: u32) => "The round is over. You got {right} of {length} right at the first try.", "这一轮结束了。{length} 题中，你一次答对 {right} 题。";
    quiz_progress(number: u32, length: u32) => "move {number} of {length}", "第 {number} 题，共 {length} 题";
    quiz_score(right: u32) => "{right} right", "答对 {right} 题";
    guess_right(what: &str) => "Right. {what}", "对。{what}";
    guess_wrong(why: &str) => "No. {why}", "不对。{why}";
    nothing_to_place() => "Every queen stands, so the search counts a solution and goes back.", "因为皇后都已放好，搜索会记下这个解，然后回退。";
    turns_back_at(slot: &str) => "{slot} has no free square, so the search goes back.", "因为{slot}没有可放的格子，搜索会回退。";
    must_go_back(slot: &str) => "{slot} has no safe square left to try, so the search goes back.", "因为{slot}已没有可试的安全格子，搜索会回退。";
    turn_of_fewest(slot: &str) => "The search fills {slot}, the first with the fewest free squares.", "搜索先放{slot}，因为它可放的格子最少（一样少时取靠前的）。";
    tried_already(at: Position) => "{at} has been tried already, and the loop goes on from there.", "{at} 已经试过了，for 会从它后面继续。";
    reached_first(at: Position) => "That square is safe too, but the loop reaches {at} first.", "这一格也安全，但 for 会先到 {at}。";
    still_to_try(at: Position) => "The search does not go back yet, because {at} is still to be tried.", "还不能回退，因为 {at} 还没有试过。";
}

impl Lang {
    /// Or the score, at the end of the round.
    pub fn question(self, moment: &Moment, quiz: Quiz) -> String {
        match moment.in_turn() {
            _ if quiz.is_over() => self.quiz_over(quiz.right, quiz.length),
            None => self.nothing_to_guess(),
            Some(_) if moment.order.strategy.chooses_its_lines() => self.which_square(),
            Some(slot) => self.which_square_of(&self.slot(moment.order, slot)),
        }
    }

    pub fn feedback(self, board: &Board, moment: &Moment, quiz: Quiz) -> String {
        match quiz.feedback {
            None => self.quiz_opening(Count(quiz.length.into())),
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
            Objection::OtherLine(slot) => self.turn_of_fewest(&name(slot)),
            Objection::NotSafe(tried, reason) => self.refusal(order, tried, reason),
            Objection::Tried(at) => self.tried_already(at),
            Objection::Earlier(at) => self.reached_first(at),
            Objection::SquareLeft(at) => self.still_to_try(at),
        }
    }
}
