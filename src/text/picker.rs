//! The picker of files, presets, boards and drafts.

use std::time::Duration;

use super::{Count, Lang};

catalogue! {
    open_title(folder: &str) => "Open a file in {folder}", "打开文件：{folder}";
    type_to_find_a_file() => "Type a name or a path", "输入文件名或路径";
    reading_it() => "Reading…", "正在读取…";
    cannot_be_opened() => "This cannot be opened.", "无法打开。";
    has_two_readings() => "This has two readings. Opening it asks which is meant.", "它有两种读法，打开时会请你选择。";
    hint_folder_above() => "up", "上一级";

    type_to_find_a_preset() => "Type to find one", "输入文字来查找";
    so_many_match(shown: Count, all: Count) => "{shown} of {all}", "{shown} 项，共 {all} 项";
    no_quick_count() => "too large to count here", "棋盘太大，这里不计数";
    hint_open_it() => "open", "打开";

    boards_title(n: Count) => "This file: {n} board{n:#}", "本文件：{n} 个棋盘";
    type_to_find_a_board() => "Type a name, a number or a size", "输入名字、编号或大小";
    board_number(n: Count) => "Board {n}", "棋盘 {n}";
    has_no_squares() => "That board has no squares.", "这个棋盘没有格子。";
    hint_add() => "add", "添加";
    hint_rename() => "name", "起名";
    hint_reorder() => "move", "移动";
    name_title() => "Name of the board", "棋盘的名字";
    leave_it_empty() => "empty for no name", "留空表示没有名字";
    hint_delete() => "delete", "删除";

    drafts_title() => "Unsaved edits and unfinished games", "未保存的修改和没解完的谜题";
    a_draft() => "Edits", "修改";
    a_game() => "Game", "谜题";
    open_now() => "In this run", "本次运行";
    one_of_the_boards(n: Count) => "One of {n} boards", "共 {n} 个棋盘，这是其中之一";
    one_of_many_boards(n: Count) => "One of {n} boards or more", "至少 {n} 个棋盘，这是其中之一";
    played_for(time: &str) => "Played for {time}", "已用时 {time}";
    hint_discard() => "discard", "丢弃";
    discarded() => "Discarded.", "已丢弃。";
    just_now() => "A moment ago", "刚才";
    minutes_ago(n: Count) => "{n} minute{n:#} ago", "{n} 分钟前";
    hours_ago(n: Count) => "{n} hour{n:#} ago", "{n} 小时前";
    days_ago(n: Count) => "{n} day{n:#} ago", "{n} 天前";
}

impl Lang {
    pub fn edited_ago(self, age: Duration) -> String {
        const HOUR: u128 = 60;
        const DAY: u128 = 24 * HOUR;
        match u128::from(age.as_secs() / 60) {
            0 => self.just_now(),
            minutes @ ..HOUR => self.minutes_ago(Count(minutes)),
            minutes @ ..DAY => self.hours_ago(Count(minutes / HOUR)),
            minutes => self.days_ago(Count(minutes / DAY)),
        }
    }
}
