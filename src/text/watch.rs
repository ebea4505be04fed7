//! The Watch view.

use super::general::capitalised;
use super::{Count, Lang};
use crate::board::Colour;
use crate::search::Figure;

catalogue! {
    how_to_start(step: &str, play: &str, run: &str) => "{step} takes one step, {play} plays, and {run} runs to the first solution.", "按 {step} 单步，按 {play} 播放，按 {run} 直接运行到第一个解。";
    free_squares(colour: &str) => "Dots mark the squares still free for {colour}.", "小点表示{colour}皇后还能放的格子。";

    running() => "Running… Any key stops it.", "正在运行… 按任意键停止。";
    interrupted() => "Stopped here.", "已在此停下。";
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
    hidden_flag() => "-refused", "-失败";
    steps(n: Figure) => "step {n}", "第 {n} 步";
    last_step() => "the last step", "最后一步";
    step_unknown() => "step unknown", "步数未知";
    solutions_so_far(n: Count) => "{n} solution{n:#}", "已找到 {n} 个解";
    solutions_not_counted() => "solutions not counted", "解数未统计";
    steps_of(n: Figure, all: Figure) => "step {n} of {all}", "第 {n} 步，共 {all} 步";
    named_speed(name: &str, rate: Count) => "{name} {rate}/s", "{name} {rate} 步/秒";
    search_over() => "Finished: everything has been tried.", "搜索结束：所有可能都已试过。";

    code_title() => "Code", "代码";
    marks_title(colour: &str) => "{colour}'s marks", "{colour}皇后的标记";
    free_title() => "Free squares", "可放的格子数";
    rows_label() => "row", "行";
    columns_label() => "col", "列";
}

impl Lang {
    pub fn marks_of(self, colour: Colour) -> String {
        capitalised(self.marks_title(&self.colour(colour)))
    }
}
