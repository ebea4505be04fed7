//! The Watch view, and the lines that it shares with Tree.

use super::Count;
use crate::search::Figure;

catalogue! {
    running() => "Running… Any key stops it.", "正在运行… 按任意键停止。";
    interrupted() => "Stopped here.", "已在此停下。";
    hides_refusals() => "Refused tries are now skipped.", "现在跳过失败的尝试。";
    shows_refusals() => "Refused tries are now shown.", "现在显示失败的尝试。";
    place_is_lost() => "The jump passed over too much to measure, so the step's number is unknown.", "跳过的部分太大，无法估计，所以不知道这是第几步。";
    too_fast_for_steps(slower: &str) => "Crowns stand still, and dots are being tried. Press {slower} to slow down.", "皇冠一直没动，圆点是正在尝试的格子。按 {slower} 放慢。";
    skipped_ahead(start: &str) => "Skipped to just before the first solution. Press {start} to go to the start.", "已跳到第一个解之前不远处。按 {start} 可以从头看起。";
    legend_paler() => "paler queens: earlier calls", "较淡的皇后：上层调用放的";
    legend_smaller() => "b and w: earlier calls", "b 和 w：上层调用放的";
    is_holding() => "holding on it", "稍作停留";
    is_paused() => "paused", "暂停";
    is_playing() => "playing", "播放中";
    is_reversing() => "in reverse", "倒放中";
    is_running() => "running", "运行中";
    is_finished() => "finished", "已结束";
    steps_a_second(rate: Count) => "{rate}/s", "每秒 {rate} 步";
    steps(n: Figure) => "step {n}", "第 {n} 步";
    steps_of(n: Figure, all: Figure) => "step {n} of {all}", "第 {n} 步，共 {all} 步";
    last_step() => "the last step", "最后一步";
    step_unknown() => "step unknown", "步数未知";
    solutions_so_far(n: Count) => "{n} solution{n:#} found", "已找到 {n} 个解";
    solutions_not_counted() => "solutions uncounted", "解数未统计";
    code_title() => "Code", "代码";
    calls_title() => "Calls", "调用栈";
    calls_deep(n: usize) => "{n} deep", "{n} 层";
    calls_left_out(n: Count) => "{n} more call{n:#}, waiting", "另有 {n} 层调用在等待";
    call_waits() => "waiting", "等待中";
    call_starts() => "just called", "刚被调用";
    call_returns(n: Count) => "returns {n}", "返回 {n}";
    call_returns_uncounted() => "returns", "返回";
    call_has_a_solution() => "a solution", "得到一个解";
    call_is_dead() => "a dead end", "死路";
    listed_with() => ", ", "，";
    legend_not_safe() => "not safe", "不安全";
    legend_tried() => "tried already", "已经试过";
    legend_free() => "free, and counted at the edge", "可放，个数标在边上";
    legend_struck() => "no longer free", "刚被划掉";
    point_number(number: usize, all: usize) => "{number} of {all}", "{number} / {all}";
    lesson_has_ended(key: &str) => "The lesson is closed. Press {key} to open one again.", "课程已结束。按 {key} 可以重新打开。";
    legend_attacker() => "the queen in the way", "挡住它的皇后";
    callers_wait() => "callers wait here", "上层调用在此等待";
}
