//! What the signs on a board mean. Each must fit a column of the help.

catalogue! {
    sign_large_dot() => "queens stood here longer", "皇后停留得较久";
    sign_small_dot() => "they stood here briefly", "皇后停留得很短";
    sign_bars() => "solutions found", "找到的解";
    sign_searched() => "searched", "已搜索";
    sign_unknown() => "not counted, so unknown", "尚未计数，情况不明";
    sign_busy_rows() => "rows being tried", "正在尝试的行";
    sign_busy_columns() => "columns being tried", "正在尝试的列";
    group_signs() => "Signs", "图例";
    sign_blocked() => "blocked", "障碍";
    sign_pinned() => "a pinned queen", "固定的皇后";
    sign_attacked_by_a_pin() => "attacked by a pin", "被固定的皇后攻击";
    sign_clash() => "two pins attack each other", "两个固定的皇后互相攻击";
    sign_trouble() => "why there is no solution", "无解的原因";
    sign_mend() => "the repair opens it", "修复时会清除";
    sign_selected() => "selected", "已选中";
    sign_unused() => "heat map: in no solution", "热力图：没有解用到";
    sign_much_used() => "heat map: among the most", "热力图：用得最多";
    sign_always_used() => "heat map: in every one", "热力图：每个解都用到";
    sign_moved() => "just moved or placed", "刚移动或刚放下";
    sign_refused() => "being tried, and not safe", "正在尝试，不安全";
    sign_was_refused() => "was not safe", "试过，不安全";
    sign_in_turn() => "about to be tried", "即将尝试";
    sign_attack() => "the line of her attack", "攻击的路线";
    sign_dead() => "a dead end", "死路";
    sign_free() => "still free", "仍然可放";
    sign_free_count() => "free squares in that line", "这一行（列）可放的格数";
    sign_skipped() => "your program skipped it", "你的程序跳过了这一格";
    sign_missed() => "of a solution it missed", "属于它漏掉的解";
    sign_quiet() => "quiet: of an earlier call", "不醒目的：上层调用放的";
    sign_wanted() => "filter: this queen", "筛选：要有这个皇后";
    sign_wanted_empty() => "filter: no queen", "筛选：不能有皇后";
    sign_chosen() => "the solution on the left", "左边的解所在的位置";
    sign_search() => "where the search is", "搜索所在的位置";
    sign_tried_pixel() => "large board: being tried", "大棋盘：正在尝试";
    sign_both_colours() => "large board: both colours", "大棋盘：黑白皇后都有";
    sign_arrived() => "just placed", "刚放下";
    sign_lifted() => "just lifted", "刚拿走";
}
