//! The picker of files, presets and boards.

use super::Count;

catalogue! {
    type_to_find_a_preset() => "Type to find one", "输入文字来查找";
    so_many_match(shown: Count, all: Count) => "{shown} of {all}", "{shown} 项，共 {all} 项";
    no_quick_count() => "too large to count here", "棋盘太大，这里不计数";
    hint_open_it() => "open", "打开";
}
