//! The Solve view.

use super::{Count, Rough};
use crate::board::Position;

catalogue! {
    solution_of(n: Count, total: Count) => "Solution {n} of {total}", "第 {n} 个解，共 {total} 个";
    solution_of_about(n: Count, total: Rough) => "Solution {n} of about {total}", "第 {n} 个解，共约 {total} 个";
    solution_number(n: Count) => "Solution {n}", "第 {n} 个解";
    unnumbered() => "A solution (unnumbered)", "其中一个解（未编号）";
    unnumbered_nth(n: Count) => "Another solution (unnumbered): {n}", "另一个解（未编号）：{n}";
    distinct_nth(n: Count, number: Count) => "Distinct {n}: solution {number}", "本质不同的第 {n} 种：第 {number} 个解";
    distinct_nth_of(n: Count, all: Count, number: Count) => "Distinct {n} of {all}: solution {number}", "本质不同的第 {n}/{all} 种：第 {number} 个解";
    not_coming(n: Count, key: &str) => "Still searching for solution {n}; {key} shows others.", "仍在寻找第 {n} 个解；按 {key} 先看别的解。";
    first_is_hard() => "On a board this large the first solution in order can take years to find, though some solution takes a millisecond.", "棋盘这么大时，随便找一个解只要一毫秒，按顺序找第一个解却可能要许多年。";
    finding(n: Count) => "Finding solution {n}…", "正在寻找第 {n} 个解…";
    no_solution() => "No solution", "无解";
    see_why(key: &str) => "{key} shows what to change.", "按 {key} 查看如何修改。";
    following() => "following the newest", "跟随最新";

    searching_title() => "Searching", "正在搜索";
    paused_title() => "Paused", "已暂停";
    finished_title() => "Finished", "搜索完毕";
    found_of(n: Count, total: Count) => "{n} found of {total}", "已找到 {n} 个，共 {total} 个";
    found_so_far(n: Count) => "{n} found", "已找到 {n} 个";
    all_found(n: Count) => "Finished: all {n} found", "搜索完毕，共 {n} 个解";
    slowed_to_steps(rate: Rough) => "slowed to {rate} steps/s", "已放慢到每秒 {rate} 步";
    slowed_to_solutions(rate: Rough) => "slowed to {rate} found/s", "已放慢到每秒 {rate} 个解";
    flat_out_at(rate: Rough) => "flat out: {rate}/s", "全速：每秒 {rate} 个";
    to_go_flat_out(key: &str) => "{key}: flat out", "{key} 全速";
    flat_out() => "flat out", "全速";

    numbered_from_one() => "Solutions are numbered from 1.", "解从 1 开始编号。";
    only_so_many(n: Count) => "The list has {n} solution{n:#}.", "一共只有 {n} 个解。";
    no_such_solution(n: Count) => "There is no solution {n}.", "没有第 {n} 个解。";
    no_solution_shown() => "There is no solution on the board.", "棋盘上还没有解。";
    stood_here_before() => "stood here before", "之前的位置";
    bold() => "bold", "粗体";
    changed() => "changed", "有变化";
    columns_of_both() => "Columns: black │ white", "各行皇后的列号：黑 │ 白";
    columns_of_one() => "Columns of the queens", "各行皇后的列号";
    to_run_again(key: &str) => "{key}: run again", "{key} 重新搜索";
    word_first() => "first", "第一个";
    word_last() => "last", "最后";
    word_random() => "random", "随机";
    not_a_solution_number() => "Type a whole number, last, random, or a share from 0% to 100%.", "请输入整数、“最后”、“随机”，或 0% 到 100% 的百分比。";
    not_counted_yet() => "That needs the count, which is still being worked out. A number works meanwhile.", "这需要解的总数，而它还在计算中。现在可以先输入编号。";
    too_many_to_count() => "That needs the count, and this board is too large to count. Type a number.", "这需要解的总数，但棋盘太大，无法计数。请输入编号。";
    only_with(filters: &str) => "only with {filters}", "只看：{filters}";
    and_more_filters(named: &str, n: usize) => "{named} and {n} more", "{named}，另有 {n} 个";
    with_colour_on(colour: &str, at: Position) => "{colour} on {at}", "{at} 为{colour}";
    with_a_queen_on(at: Position) => "a queen on {at}", "{at} 有皇后";
    with_nothing_on(at: Position) => "no queen on {at}", "{at} 无皇后";
    choose_a_square(at: Position) => "Move to a square. What should stand on {at}?", "请移到一个格子。{at} 上应该有什么？";
    square_is_settled(at: Position) => "{at} is blocked or pinned, so it is the same in every solution.", "{at} 是障碍或固定的皇后，在每个解中都一样。";
    only_one_colour() => "This board has one colour.", "这是单色棋盘。";
    no_filters() => "No filter is on.", "没有筛选条件。";
    no_filter_on(at: Position) => "{at} has no filter.", "{at} 没有筛选条件。";
    none_passes(key: &str) => "No solution passes all the filters. {key} takes off the last one.", "没有同时符合所有筛选条件的解。按 {key} 去掉最后一个条件。";
}
