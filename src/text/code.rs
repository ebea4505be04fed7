//! The pseudo-code that Watch shows. Each line fits 33 cells at one space to a level.

use super::Lang;
use crate::board::Axis;
use crate::search::{Order, Statement, Subject, Value};

catalogue! {
    code_count_at_end(line: &str) => "if {line} == n: count += 1; return", "若 {line} == n: count += 1; 返回";
    code_if_at_end(line: &str) => "if {line} == n:", "若 {line} == n:";
    code_start_white() => "if c == black: place(white, 0)", "若 c == 黑: place(白, 0)";
    code_else_count() => "else: count += 1", "否则: count += 1";
    code_return() => "return", "返回";
    code_for_each(counter: &str) => "for {counter} from 0 to n-1:", "{counter} 从 0 到 n-1 (含):";
    code_skip(arguments: &str) => "if !fits({arguments}): skip", "若 !fits({arguments}): 跳过";
    code_count_if_all() => "if all stand: count += 1; return", "若全部放好: count += 1; 返回";
    code_return_if_dead(line: &str) => "if a {line} has 0 free: return", "若某{line}没有可放的格子: 返回";
    code_pick_in_turn(names: &str) => "{names} = the next in turn", "{names} = 按顺序的下一个";
    code_pick_fewest(names: &str) => "{names} = one with fewest free", "{names} = 可放格子最少的";
    code_for_each_free() => "for i in its free squares:", "i 取其中每个可放的格子:";
    code_strike() => "strike out what it attacks", "划掉它攻击的格子";
    code_unstrike() => "free those squares again", "恢复划掉的格子";
}

impl Lang {
    pub fn statement(self, order: Order, statement: Statement) -> String {
        let line = order.line_variable();
        let colour = |subject| match subject {
            Subject::Only => String::new(),
            Subject::Named(colour) => self.colour(colour) + ", ",
            Subject::Either => "c, ".into(),
        };
        let arguments = |subject: Subject| match order.filled() {
            Axis::Row => format!("{}{line}, {}", colour(subject), subject.counter()),
            _ => format!("{}{}, {line}", colour(subject), subject.counter()),
        };
        let kind = self.pick((line, if order.filled() == Axis::Row { "行" } else { "列" }));
        match statement {
            Statement::Define(subject) => format!("place({}{line}):", colour(subject)),
            Statement::CountIfPastTheEnd => self.code_count_at_end(line),
            Statement::IfPastTheEnd => self.code_if_at_end(line),
            Statement::StartWhiteAfterBlack => self.code_start_white(),
            Statement::ElseCount => self.code_else_count(),
            Statement::Return => self.code_return(),
            Statement::ForEachSquare(subject) => self.code_for_each(subject.counter()),
            Statement::SkipUnlessFits(subject) => self.code_skip(&arguments(subject)),
            Statement::Put(subject) => format!("put({})", arguments(subject)),
            Statement::RecurseToNextLine(subject) => {
                format!("place({}{line} + 1)", colour(subject))
            }
            Statement::Lift(subject) => format!("lift({})", arguments(subject)),
            Statement::DefineAndPick => "place():".into(),
            Statement::CountIfAllStand => self.code_count_if_all(),
            Statement::ReturnIfDead => self.code_return_if_dead(&kind),
            Statement::PickInTurn(subject) => self.code_pick_in_turn(&(colour(subject) + line)),
            Statement::PickFewest(subject) => self.code_pick_fewest(&(colour(subject) + line)),
            Statement::ForEachFreeSquare => self.code_for_each_free(),
            Statement::Strike => self.code_strike(),
            Statement::Recurse => "place()".into(),
            Statement::Unstrike => self.code_unstrike(),
        }
    }

    pub fn variable(self, name: &str, value: Value) -> String {
        match value {
            Value::Number(number) => format!("{name}={number}"),
            Value::Colour(colour) => format!("{name}={}", self.colour(colour)),
        }
    }
}
