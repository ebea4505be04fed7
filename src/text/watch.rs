//! The Watch view.

use super::general::capitalised;
use super::{Count, Lang};
use crate::board::{Colour, Position};

catalogue! {
    how_to_start(step: &str, play: &str, run: &str) => "{step} takes one step, {play} plays, and {run} runs to the first solution.", "按 {step} 单步，按 {play} 播放，按 {run} 直接运行到第一个解。";
    way_to_first(run: &str) => "{run} runs to the first solution.", "按 {run} 运行到第一个解。";
    free_squares(sign: char, colour: &str) => "{sign} marks the squares still free for {colour}.", "{sign} 表示{colour}皇后还能放的格子。";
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
}
