//! The picker of files, presets and boards.

use super::Count;

catalogue! {
    type_to_find_a_preset() => "Type to find one", "输入文字来查找";
    so_many_match(shown: Count, all: Count) => "{shown} of {all}", "{shown} 项，共 {all} 项";
    no_quick_count() => "too large to count here", "棋盘太大，这里不计数";
    hint_open_it() => "open", "打开";

    boards_title(n: Count) => "This file: {n} board{n:#}", "本文件：{n} 个棋盘";
    type_to_find_a_board() => "Type a number, or a size like 8x8", "输入编号，或 8x8 这样的大小";
    board_number(n: Count) => "Board {n}", "棋盘 {n}";
    has_no_squares() => "That board has no squares.", "这个棋盘没有格子。";
    hint_add() => "add", "添加";
    hint_duplicate() => "duplicate", "复制";
    hint_delete() => "delete", "删除";
}
