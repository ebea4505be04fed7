//! What the commands say on standard error.

use super::Count;

catalogue! {
    about_input(name: &str, remark: &str) => "{name}: {remark}", "{name}：{remark}";
    standard_input() => "standard input", "标准输入";
    type_a_board(end: &str) => "Type a size and then its rows: 1 open, 0 blocked. End with {end}.", "请先输入棋盘大小，再逐行输入：1 表示空位，0 表示障碍。按 {end} 结束。";
    folder_not_file(name: &str) => "{name}: this is a folder, not a board file", "{name}：这是文件夹，不是棋盘文件";
    not_a_solution() => "--watch needs a solution of the board, such as \"1 3 0 2 | 2 0 3 1\"", "--watch 需要这个棋盘的一个解，例如 \"1 3 0 2 | 2 0 3 1\"";
    dumb_terminal() => "this terminal cannot show the app (TERM is dumb); for an answer without it, use `queens count FILE`", "这个终端无法显示界面（TERM 为 dumb）；只想得到答案，请用 `queens count 文件`";
    needs_a_terminal() => "the app needs a terminal; for an answer without one, use `queens count`", "程序界面需要终端；只想得到答案，请用 `queens count`";
    terminal_unreadable(why: &str) => "cannot read the terminal: {why}", "无法读取终端：{why}";
    board_unsolvable(n: usize) => "board {n}: no solution", "第 {n} 个棋盘：无解";
    not_a_shard() => "expected I/N with I from 1 to N, such as 3/16", "应为 I/N，I 从 1 到 N，例如 3/16";
    working_label() => "working", "正在计算";
    while_counting(estimate: &str) => "Solutions: {estimate}. The exact count will take long. Here is one:", "解的个数：{estimate}。精确计数需要很久，先给出一个解：";
    no_repair_in_time() => "No repair was found in the time allowed.", "在限定的时间内没有找到修改方案。";
    not_a_time_limit() => "expected a number of seconds above 0", "应为大于 0 的秒数";
    not_a_percentage() => "expected a number from 0 to 100", "应为 0 到 100 之间的数";
    pins_need_a_picture() => "the judge format cannot hold pins; use --format picture", "评测格式无法表示固定的皇后，请用 --format picture";
    pins_do_not_fit(pins: usize, size: usize) => "{pins} queens that do not attack each other do not fit on {size}x{size}", "{size}x{size} 的棋盘放不下 {pins} 个互不攻击的皇后";
    counting_label() => "counting", "正在计数";
    unique_ignores_blocked() => "--unique blocks as many squares as it needs, so --blocked has no effect", "--unique 会按需要设置障碍，所以 --blocked 不起作用";
    judge_format_drops_mode() => "the judge format does not record that these boards have one colour: read them with --colours 1, or use --format picture", "评测输入格式不记录“单色”：读取时请加 --colours 1，或改用 --format picture";
    no_unique_board(size: usize) => "no {size}x{size} board has exactly one solution; try -n 4 or more", "没有恰有一个解的 {size}x{size} 棋盘，请用 -n 4 或更大";
    out_of_puzzles(n: Count, size: usize) => "found only {n} different {size}x{size} puzzle{n:#}; try a larger size", "只找到 {n} 个不同的 {size}x{size} 谜题，请用更大的棋盘";
}
