//! What the commands say on standard error.

use super::Count;

catalogue! {
    unique_ignores_blocked() => "--unique blocks as many squares as it needs, so --blocked has no effect", "--unique 会按需要设置障碍，所以 --blocked 不起作用";
    judge_format_drops_mode() => "the judge format does not record that these boards have one colour: read them with --colours 1, or use --format picture", "评测输入格式不记录“单色”：读取时请加 --colours 1，或改用 --format picture";
    no_unique_board(size: usize) => "no {size}x{size} board has exactly one solution; try -n 4 or more", "没有恰有一个解的 {size}x{size} 棋盘，请用 -n 4 或更大";
    out_of_puzzles(n: Count, size: usize) => "found only {n} different {size}x{size} puzzle{n:#}; try a larger size", "只找到 {n} 个不同的 {size}x{size} 谜题，请用更大的棋盘";
}
