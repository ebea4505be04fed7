//! The Solve view.

use super::{Count, Rough};
use crate::board::Position;

catalogue! {
    solution_of(n: Count, total: Count) => "Solution {n} of {total}", "第 {n} 个解，共 {total} 个";
    solution_of_about(n: Count, total: Rough) => "Solution {n} of about {total}", "第 {n} 个解，共约 {total} 个";
    number_of(n: Count, total: Count) => "{n} of {total}", "{n} / {total}";
    not_coming(n: Count, key: &str) => "Still searching for solution {n}; {key} shows others.", "仍在寻找第 {n} 个解；按 {key} 先看别的解。";
    the_last_is_unknown() => "There are too many to know which is the last.", "解太多，还不知道哪个是最后一个。";
    has_ended(again: &str) => "The search has ended. {again} runs it again.", "搜索已结束。按 {again} 重新搜索。";
    shows_all_again(distinct: &str) => "This is among all the solutions. {distinct} goes back to the distinct ones.", "现在是在全部的解之中。按 {distinct} 回到本质不同的解。";
    watch_has_no_filters() => "Watch has no filters, so this solution has another number here.", "观察视图没有筛选，所以这个解在这里的编号不同。";
    locating() => "Counting the solutions up to there…", "正在统计到那里为止有多少个解…";
    not_known_so_far_on() => "This board has not been counted, so nothing is known that far on.", "棋盘尚未计数，所以还不知道那里有什么。";
    solution_number(n: Count) => "Solution {n}", "第 {n} 个解";
    unnumbered() => "A solution (unnumbered)", "其中一个解（未编号）";
    unnumbered_nth(n: Count) => "Another solution (unnumbered): {n}", "另一个解（未编号）：{n}";
    distinct_nth(n: Count, number: Count) => "Distinct {n}: solution {number}", "本质不同的第 {n} 种：第 {number} 个解";
    distinct_nth_of(n: Count, all: Count, number: Count) => "Distinct {n} of {all}: solution {number}", "本质不同的第 {n}/{all} 种：第 {number} 个解";
    finding(n: Count) => "Finding solution {n}…", "正在寻找第 {n} 个解…";
    no_solution() => "No solution", "无解";
    see_why(key: &str) => "This board has no solution. {key} shows why.", "这个棋盘无解。按 {key} 查看原因。";

    searching_title() => "Searching", "正在搜索";
    paused_title() => "Paused", "已暂停";
    finished_title() => "Finished", "搜索完毕";
    found_so_far(n: Count) => "{n} found", "已找到 {n} 个";
    all_found(n: Count) => "{n} found in all", "共找到 {n} 个";
    none_found() => "none to find", "没有解";
    on_its_way_to_the_first() => "not yet at solution 1", "还没走到第 1 个解";
    share_done(percent: &str) => "{percent}% done", "完成 {percent}%";
    has_found(n: Count) => "Found solution {n}", "找到第 {n} 个解";
    crowns_and_dots() => "Crowns are standing still. Dots show where queens are being tried.", "皇冠是一直没动的皇后，圆点是正在尝试的格子。";
    still_and_blue() => "The queens that show are standing still. Blue squares are being tried.", "画出的皇后一直没动，蓝色的格子正在被尝试。";
    letters_and_dots() => "Letters are queens that stand still. Dots show where queens are being tried.", "字母是一直没动的皇后，圆点是正在尝试的格子。";
    dots_of_the_whole_search() => "The search has ended. A larger dot shows where queens stood for longer.", "搜索已结束。圆点越大，皇后在那里停留得越久。";
    blue_of_the_whole_search() => "The search has ended. Queens stood on the blue squares.", "搜索已结束。蓝色的格子上放过皇后。";
    one_queen_at_a_time() => "A queen goes down on a safe square, and comes off when nothing fits after her.", "皇后落在安全的格子上；后面放不下时，就把它拿走。";
    stands_here() => "These queens stand where the search has paused.", "搜索暂停时，棋盘上是这些皇后。";
    all_queens_stand() => "Every queen stands, so this is a solution. The search goes on from here.", "所有皇后都已放好，这就是一个解。搜索将从这里继续。";
    steps_per_second(n: Count) => "{n} step{n:#}/s", "每秒 {n} 步";
    fast_forward() => "fast forward", "快进";
    flat_out() => "flat out", "全速";

    numbered_from_one() => "Solutions are numbered from 1.", "解从 1 开始编号。";
    only_so_many(n: Count) => "The list has {n} solution{n:#}.", "一共只有 {n} 个解。";
    no_such_solution(n: Count) => "There is no solution {n}.", "没有第 {n} 个解。";
    no_solution_shown() => "No solution is being shown.", "现在没有显示任何解。";
    word_first() => "first", "第一个";
    word_last() => "last", "最后";
    word_random() => "random", "随机";
    not_a_solution_number() => "Type a whole number, last, random, or a share from 0% to 100%.", "请输入整数、“最后”、“随机”，或 0% 到 100% 的百分比。";
    not_counted_yet() => "That needs the count, which is still being worked out. A number works meanwhile.", "这需要解的总数，而它还在计算中。现在可以先输入编号。";
    too_many_to_count() => "That needs the count, and this board is too large to count. Type a number.", "这需要解的总数，但棋盘太大，无法计数。请输入编号。";
    only_with(filters: &str) => "Only solutions with {filters}.", "只看这样的解：{filters}。";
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
