//! The frame around the views, the menus and the prompts.

use super::{Count, Lang};
use crate::board::{Colour, Mode};
use crate::format::Preset;

catalogue! {
    edit_view() => "Edit", "编辑";
    solve_view() => "Solve", "求解";
    watch_view() => "Watch", "观察";
    tree_view() => "Tree", "搜索树";
    untitled() => "untitled", "未命名";
    page_of(page: Count, pages: Count) => "board {page}/{pages}", "棋盘 {page}/{pages}";
    too_small(width: u16, height: u16) => "The terminal is too small. It needs {width}×{height}.", "终端太小，至少需要 {width}×{height}。";
    copied() => "Copied, if this terminal allows programs to copy.", "已复制（需要终端允许程序写入剪贴板）。";
    too_large() => "This board is too large for that.", "棋盘太大，无法完成。";
    still_working() => "Still working that out…", "仍在计算…";

    help_title(view: &str) => "Help: {view}", "帮助：{view}";
    presets_title() => "Lessons and presets", "课程与预设棋盘";
    close() => "Close", "关闭";
    size_title() => "Board size", "棋盘大小";
    solution_title() => "Go to solution", "跳到哪个解";
    ways_to_name_a_solution() => "a number, last, 50% or random", "编号、最后（last）、50% 或随机（random）";
    step_title() => "Go to step number", "跳到第几步";
    not_a_number() => "Type a whole number.", "请输入一个整数。";

    opened(name: &str) => "Opened {name}.", "已打开 {name}。";
    opened_several(name: &str, n: Count, list: &str) => "Opened {name}: {n} boards. {list} lists them, and PgUp and PgDn page through them.", "已打开 {name}，共 {n} 个棋盘。按 {list} 列出，用 PgUp 和 PgDn 翻页。";
    opened_over_edits(name: &str, undo: &str) => "Opened {name}. In Edit, {undo} goes back to your unsaved edits.", "已打开 {name}。在编辑视图中按 {undo} 可回到未保存的修改。";
    kept_as_a_draft(key: &str) => "Your unsaved edits are kept. To get them back, start queens and press {key}.", "未保存的修改已保留。启动 queens 后按 {key} 即可找回。";
    not_kept() => "Your unsaved edits could not be kept. Paste these boards into the app:", "未保存的修改无法保留，棋盘如下，可以粘贴到程序或文件里：";
    draft_found(key: &str) => "An earlier run left unsaved edits. Press {key} to open them.", "上次有未保存的修改，按 {key} 打开。";
    draft_of_this_file(key: &str) => "This file was left with unsaved edits. Press {key} to open them.", "这个文件上次有未保存的修改，按 {key} 打开。";
    no_draft_found() => "There are no unsaved edits or unfinished games.", "没有未保存的修改，也没有没解完的谜题。";
    recovered(save: &str, list: &str) => "Opened the unsaved edits. {save} saves them, and {list} lists them to discard.", "已打开未保存的修改。按 {save} 保存；要丢弃，请按 {list} 打开列表。";
    recovered_after_a_change(list: &str) => "Opened the unsaved edits. Their file has changed since. {list} can discard them.", "已打开未保存的修改，但文件后来又被改过。要丢弃，请按 {list} 打开列表。";
    no_draft(cause: &str, folder: &str) => "Your work cannot be backed up: {cause} ({folder})", "无法备份你的修改：{cause}（{folder}）";
    not_backed_up() => "not backed up", "未备份";
    how_to_read(name: &str) => "Two ways to read {name}", "{name} 有两种读法";
    how_to_read_this() => "Two ways to read this board", "这个棋盘有两种读法";
    pasted() => "Pasted a board.", "已粘贴棋盘。";
    the_paste() => "the pasted text", "粘贴的内容";
    not_a_board() => "The pasted text is not a board", "粘贴的内容不是棋盘";

    save_title() => "Save as", "另存为";
    needs_a_name() => "Type a file name.", "请输入文件名。";
    saved(name: &str) => "Saved {name}.", "已保存 {name}。";
    save_failed(name: &str, why: &str) => "Could not save {name}: {why}. The file and your edits are as they were.", "无法保存 {name}：{why}。原文件和你的修改都还在。";
    would_drop_titles(name: &str) => "Saving over {name} would drop its comments and other text. Only the boards and their names are kept.", "覆盖 {name} 会丢掉其中的注释和其他文字，只保留棋盘及其名字。";
    would_spoil_text(name: &str) => "{name} is not in UTF-8, so saving over it could spoil its titles.", "{name} 不是 UTF-8 编码，覆盖它可能会损坏其中的标题。";
    would_become_judge(name: &str) => "Saving over {name} would change its format to the judge's.", "覆盖 {name} 会把它改成评测输入格式。";
    would_become_picture(name: &str) => "Saving over {name} would change its format: pins and one colour need a picture.", "覆盖 {name} 会改变它的格式：固定的皇后和单色棋盘要用图形格式保存。";
    would_drop_boards(name: &str) => "Only the start of {name} was read, so saving over it would drop the rest.", "{name} 只读入了开头的部分，覆盖它会丢掉其余的棋盘。";
    read_only_in_part(why: &str) => "The rest of the file cannot be read: {why}", "文件的其余部分无法读取：{why}";
    still_loading() => "The file is still being read. It can be saved once all its boards are in.", "文件还在读取，全部棋盘读入后才能保存。";
    opened_the_start(name: &str, list: &str) => "Opened {name}. {list} lists its boards, and PgUp and PgDn page through them.", "已打开 {name}。按 {list} 列出棋盘，用 PgUp 和 PgDn 翻页。";
    holds_boards(name: &str, n: Count) => "{name} holds {n} board{n:#}.", "{name} 里有 {n} 个棋盘。";
    holds_many_boards(name: &str, n: Count) => "{name} holds at least {n} boards.", "{name} 里至少有 {n} 个棋盘。";
    holds_other_things(name: &str, n: Count) => "{name} holds {n} byte{n:#} that cannot be read as boards.", "{name} 里有 {n} 字节的内容，无法当作棋盘读取。";
    changed_on_disk() => "Something else has changed it since it was opened.", "它在打开之后被其他程序修改过。";
    already_exists(name: &str) => "{name} already exists.", "{name} 已存在。";
    replace_title() => "Replace the file?", "替换文件？";
    keep_the_file() => "No, keep the file", "不，保留原文件";
    save_under_another_name() => "Save under another name", "另存为其他文件";
    replace_the_file() => "Yes, replace it", "是，替换它";

    quit_title() => "Save before quitting?", "退出前保存？";
    has_unsaved_edits(name: &str) => "{name} has unsaved edits.", "{name} 有未保存的修改。";
    save_and_quit() => "Save and quit", "保存并退出";
    quit_unsaved() => "Quit, and keep the edits as a draft", "退出，把修改留作草稿";
    quit_and_print() => "Quit, and print the boards", "退出，并输出棋盘";
    discard_and_quit() => "Discard the edits and quit", "丢弃修改并退出";
    keep_editing() => "Keep editing", "继续编辑";
    type_to_find_an_action() => "Type to find an action", "输入文字来查找操作";
    nothing_matches() => "Nothing matches.", "没有匹配的项。";
    so_many_more(n: Count) => "{n} more", "还有 {n} 项";
    a_new_file() => "a new file", "一个新文件";
    go_to_square_title() => "Go to square", "跳到哪一格";
    row_then_column() => "its row and its column, such as 3 5", "行号和列号，例如 3 5";
}

impl Lang {
    pub fn mode(self, mode: Mode) -> String {
        self.pick(match mode {
            Mode::TwoColours => ("two colours", "双色"),
            Mode::OneColour => ("one colour", "单色"),
            Mode::ByColumn => ("one colour, by column", "单色，按列"),
        })
    }

    pub fn colour(self, colour: Colour) -> String {
        self.pick(match colour {
            Colour::Black => ("black", "黑"),
            Colour::White => ("white", "白"),
        })
    }

    /// With one colour she needs no adjective, but a white pin that is left over does.
    pub fn queen_in(self, mode: Mode, colour: Colour) -> String {
        self.pick(match (mode, colour) {
            (Mode::TwoColours, Colour::Black) => ("black queen", "黑皇后"),
            (_, Colour::Black) => ("queen", "皇后"),
            (_, Colour::White) => ("white queen", "白皇后"),
        })
    }

    pub fn preset(self, preset: Preset) -> String {
        self.pick(match preset {
            Preset::Backtracking => {
                ("Lesson 1: recursion and going back, on 4×4", "第一课：在 4×4 上看递归与回溯")
            }
            Preset::Pruning => {
                ("Lesson 2: the tree of 8×8, and pruning it", "第二课：8×8 的搜索树与剪枝")
            }
            Preset::Cost => {
                ("Lesson 3: why two colours cost so much", "第三课：双色为什么这么费事")
            }
            Preset::Moat => ("8×8, the opening example", "8×8，启动时的示例"),
            Preset::Sample1 => ("4×4, the contest's first sample", "4×4，题目样例一"),
            Preset::Sample2 => {
                ("4×4, its second: one block, no solution", "4×4，题目样例二：一个障碍，无解")
            }
            Preset::Classic => ("4×4, classic 4-queens by column", "4×4，经典四皇后，按列搜索"),
            Preset::Nauck => {
                ("8×8, Nauck's completion puzzle of 1850", "8×8，Nauck 1850 年的补全谜题")
            }
            Preset::Overlap => ("7×7, each colour fits, but never both", "7×7，单色有解，双色无解"),
            Preset::Puzzle => ("7×7, one answer to find by hand", "7×7，唯一解，试着亲手解出它"),
            Preset::Marathon => ("15×15, one that takes a while", "15×15，要算上一阵子"),
        })
    }
}

/// For a sentence that starts with a word from the catalogue.
pub(super) fn capitalised(mut sentence: String) -> String {
    if let Some(first) = sentence.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    sentence
}
