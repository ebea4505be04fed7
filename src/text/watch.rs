//! The Watch view, and its sentence for each step.

use super::general::capitalised;
use super::{Count, Lang};
use crate::board::{Axis, Board, Colour, Position, Square};
use crate::search::{Moment, Reason, Step, Try};

catalogue! {
    at_the_start() => "The search starts in the top left corner, on an empty board.", "搜索从左上角开始，棋盘上还没有放皇后。";
    how_to_start(step: &str, play: &str, run: &str) => "{step} takes one step, {play} plays, and {run} runs to the first solution.", "按 {step} 单步，按 {play} 播放，按 {run} 直接运行到第一个解。";
    way_to_first(run: &str) => "{run} runs to the first solution.", "按 {run} 运行到第一个解。";
    free_squares(sign: char, colour: &str) => "{sign} marks the squares still free for {colour}.", "{sign} 表示{colour}皇后还能放的格子。";
    placed(colour: &str, at: Position) => "{colour} stands on {at}: no {colour} queen attacks it.", "{colour}皇后放在 {at}：没有别的{colour}皇后攻击这一格。";
    placed_pin(colour: &str, at: Position) => "{colour} stands on {at}, where it is pinned.", "{colour}皇后放在 {at}：它被固定在这里。";
    refused(colour: &str, at: Position, why: &str) => "{colour} cannot stand on {at}: {why}.", "{colour}皇后不能放在 {at}：{why}。";
    because_taken(colour: &str) => "the {colour} queen is already there", "这一格已有{colour}皇后";
    because_blocked() => "the square is blocked", "这一格是障碍";
    because_pinned(line: &str, pin: Position) => "its queen for {line} is pinned on {pin}", "{line}的皇后已固定在 {pin}";
    because_attacked(colour: &str, from: Position, line: &str) => "the {colour} queen on {from} holds its {line}", "{from} 的{colour}皇后与它在同一{line}";
    lifted_last(colour: &str, at: Position) => "Backtrack: lift {colour} from {at} to look for more solutions.", "回溯：拿起 {at} 的{colour}皇后，继续寻找其他解。";
    lifted(colour: &str, at: Position, next: &str, line: &str) => "Backtrack: {next} has tried all of {line}, so lift {colour} from {at}.", "回溯：{next}皇后已试完{line}，拿起 {at} 的{colour}皇后。";
    solution_reached(n: Count, queens: Count) => "Solution {n}: all {queens} queen{queens:#} stand, so the count goes up by one.", "找到第 {n} 个解：{queens} 个皇后都已放好，计数加一。";
    search_over(n: Count) => "Finished: everything has been tried, and it found {n} solution{n:#}.", "搜索结束：所有可能都已试过，共 {n} 个解。";

    aiming(at: Position) => "Run until a queen lands on {at}.", "运行到有皇后落在 {at} 为止。";
    aiming_keys(run: &str, cancel: &str) => "Arrows choose the square, {run} runs, {cancel} cancels.", "方向键选择格子，{run} 运行，{cancel} 取消。";
    never_lands(at: Position) => "No queen can ever stand on {at}.", "皇后不可能落在 {at}。";
    running() => "Running… Any key stops it.", "正在运行… 按任意键停止。";
    interrupted() => "Stopped here.", "已在此停下。";
    pauses_on_solutions() => "Play will pause on each solution.", "播放时将在每个解处暂停。";
    plays_through_solutions() => "Play will not pause on solutions.", "播放时不再在解处暂停。";
    hides_refusals() => "Refused tries are hidden.", "已隐藏失败的尝试。";
    shows_refusals() => "Refused tries are shown.", "已显示失败的尝试。";

    is_paused() => "paused", "暂停";
    is_playing() => "playing", "播放中";
    is_reversing() => "in reverse", "倒放中";
    is_running() => "running", "运行中";
    is_finished() => "finished", "已结束";
    crawl() => "crawl", "极慢";
    stroll() => "stroll", "慢速";
    walk() => "walk", "常速";
    jog() => "jog", "稍快";
    run() => "run", "快速";
    sprint() => "sprint", "很快";
    fly() => "fly", "极快";
    named_speed(name: &str, rate: Count) => "{name}: {rate} step{rate:#}/s", "{name} {rate} 步/秒";
    stops_flag() => "+stops", "+遇解暂停";
    hidden_flag() => "-refused", "-失败";
    solutions_so_far(n: Count) => "{n} solution{n:#}", "{n} 个解";
    browse() => "browse", "查看";
    steps(n: &str) => "step {n}", "步数 {n}";
    tries(n: &str) => "tries {n}", "尝试 {n}";
    backtracks(n: &str) => "backtracks {n}", "回溯 {n}";
    unknown() => "unknown", "未知";
    depth(depth: usize, full: usize) => "depth {depth}/{full}", "深度 {depth}/{full}";
    all_done() => "all done", "全部完成";
    share_done(percent: u32) => "~{percent}% done", "约完成 {percent}%";

    code_title() => "Code", "代码";
    marks_title(colour: &str) => "{colour}'s marks", "{colour}皇后的标记";
    tree_title() => "Tree", "搜索树";
    tree_legend(refused: char, explored: char, to_come: char) => "{refused} refused {explored} explored {to_come} to come", "{refused} 不能放 {explored} 已搜完 {to_come} 待尝试";
    none_found_yet(run: &str) => "None yet. {run} runs to the first.", "还没有。按 {run} 运行到第一个解。";
    solution_of_found(n: Count, found: Count) => "Solution {n} of {found} so far", "第 {n} 个解，已找到 {found} 个";
    none_found() => "None.", "没有解。";
}

impl Lang {
    pub fn marks_of(self, colour: Colour) -> String {
        capitalised(self.marks_title(&self.colour(colour)))
    }

    /// What the last step was, and why.
    pub fn narration(self, board: &Board, moment: &Moment) -> String {
        let order = moment.order;
        let line = |index| self.line(order.filled(), index);
        capitalised(match moment.step {
            Step::Start => self.at_the_start(),
            Step::Solution(number) => {
                self.solution_reached(number.into(), Count(order.full_depth() as u128))
            }
            Step::Place(Try { colour, at, .. })
                if board.get(at) == Some(Square::Pinned(colour)) =>
            {
                self.placed_pin(&self.colour(colour), at)
            }
            Step::Place(Try { colour, at, .. }) => self.placed(&self.colour(colour), at),
            Step::Lift(Try { colour, at, .. }) => match moment.slot_below {
                None => self.lifted_last(&self.colour(colour), at),
                Some(below) => self.lifted(
                    &self.colour(colour),
                    at,
                    &self.colour(below.colour),
                    &line(below.line),
                ),
            },
            Step::Refuse(queen, reason) => {
                let why = match reason {
                    Reason::Taken => self.because_taken(&self.colour(queen.colour.other())),
                    Reason::Blocked => self.because_blocked(),
                    Reason::Pinned(_, pin) => self.because_pinned(&line(order.line_of(pin)), pin),
                    Reason::Attacked(line, from) => self.because_attacked(
                        &self.colour(queen.colour),
                        from,
                        &self.line_kind(line),
                    ),
                };
                self.refused(&self.colour(queen.colour), queen.at, &why)
            }
        })
    }

    fn line_kind(self, line: Axis) -> String {
        self.pick(match line {
            Axis::Row => ("row", "行"),
            Axis::Column => ("column", "列"),
            Axis::Slash => ("/ diagonal", "条 / 斜线上"),
            Axis::Backslash => ("\\ diagonal", "条 \\ 斜线上"),
        })
    }
}
