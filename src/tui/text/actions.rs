//! What each action is called: at length in the help menu, and in a word in the hints.

use super::Lang;
use crate::board::Colour::{Black, White};
use crate::solver::Direction::{Backward, Forward};
use crate::tui::action::{Action, Edit, General, Solve, View, Watch, Way};

catalogue! {
    hint_block() => "block", "障碍";
    hint_open() => "open", "清除";
    hint_pin() => "pin", "固定";
    hint_size() => "size", "大小";
    hint_undo() => "undo", "撤销";
    hint_solve() => "solve", "求解";
    hint_save() => "save", "保存";
    hint_presets() => "presets", "预设";
    hint_colours() => "colours", "颜色";
    hint_heat() => "heat map", "热力图";
    hint_repair() => "repair", "修复";
    hint_hint() => "hint", "提示";
    hint_boards() => "boards", "翻页";
    hint_cancel() => "cancel", "取消";
    hint_quit() => "quit", "退出";
    hint_help() => "help", "帮助";
    hint_step() => "step", "单步";
    hint_browse() => "step", "切换";
    hint_go_to() => "go to", "跳转";
    hint_follow() => "follow", "跟随";
    hint_pause() => "pause", "暂停";
    hint_resume() => "resume", "继续";
    hint_speed() => "speed", "速度";
    hint_flat_out() => "flat out", "全速";
    hint_again() => "run again", "重来";
    hint_watch() => "watch", "观察";
    hint_unique() => "make unique", "变唯一解";
    hint_scroll() => "scroll", "滚动";
    hint_edit() => "edit", "编辑";
    hint_play() => "play", "播放";
    hint_reverse() => "reverse", "倒放";
    hint_over() => "over", "步过";
    hint_out() => "out", "步出";
    hint_solution() => "solution", "上/下一解";
    hint_restart() => "restart", "重来";
    hint_panel() => "next panel", "切换面板";
}

impl Lang {
    pub fn action(self, action: Action) -> String {
        self.pick(match action {
            Action::General(action) => general(action),
            Action::Edit(action) => edit(action),
            Action::Solve(action) => solve(action),
            Action::Watch(action) => watch(action),
        })
    }
}

type Texts = (&'static str, &'static str);

fn general(action: General) -> Texts {
    match action {
        General::Show(View::Edit) => ("Edit the board", "编辑棋盘"),
        General::Show(View::Solve) => ("Solve: step through the solutions", "求解：逐个查看解"),
        General::Show(View::Watch) => ("Watch the backtracking", "观察回溯过程"),
        General::NextView => ("Next view", "下一个视图"),
        General::Back => ("Cancel, or go back to Edit", "取消，或回到编辑"),
        General::Help => ("This menu", "本菜单"),
        General::Save => ("Save", "保存"),
        General::SaveAs => ("Save under another name", "另存为"),
        General::Open => ("Open a file", "打开文件"),
        General::Language => ("Switch to Chinese", "切换到 English"),
        General::Suspend => ("Suspend to the shell", "挂起，回到命令行"),
        General::Quit => ("Quit", "退出"),
        General::Interrupt => ("Quit without asking", "直接退出，不询问"),
    }
}

fn edit(action: Edit) -> Texts {
    match action {
        Edit::Move(Way::Up) => ("Move up", "上移"),
        Edit::Move(Way::Down) => ("Move down", "下移"),
        Edit::Move(Way::Left) => ("Move left", "左移"),
        Edit::Move(Way::Right) => ("Move right", "右移"),
        Edit::Block => ("Block or open the square", "设置或清除障碍"),
        Edit::Pin(Black) => ("Pin or unpin a black queen", "固定或拿走黑皇后"),
        Edit::Pin(White) => ("Pin or unpin a white queen", "固定或拿走白皇后"),
        Edit::Clear => ("Clear the square", "清空这一格"),
        Edit::Select => ("Select a rectangle", "选择矩形区域"),
        Edit::Grow => ("Larger board", "放大棋盘"),
        Edit::Shrink => ("Smaller board", "缩小棋盘"),
        Edit::Size => ("Type a size", "输入棋盘大小"),
        Edit::Mode => ("Two colours, one, or one by column", "双色、单色或单色按列"),
        Edit::Undo => ("Undo", "撤销"),
        Edit::Redo => ("Redo", "重做"),
        Edit::Presets => ("Open a preset", "打开预设棋盘"),
        Edit::Heat => ("Show or hide the heat map", "显示或隐藏热力图"),
        Edit::Solve => ("Solve", "求解"),
        Edit::Repair => {
            ("Repair: open the fewest squares for a solution", "修复：清除最少的障碍使其有解")
        }
        Edit::Hint => ("Hint: pin one correct queen", "提示：固定一个正确的皇后"),
        Edit::Puzzle => ("Make a random one-answer puzzle", "随机生成唯一解谜题"),
        Edit::Invert => ("Swap open and blocked squares", "空位与障碍互换"),
        Edit::ClearAll => ("Clear the whole board", "清空整个棋盘"),
        Edit::Rotate => ("Rotate clockwise", "顺时针旋转"),
        Edit::Mirror => ("Mirror left and right", "左右翻转"),
        Edit::Random => ("Random blocks", "随机设置障碍"),
        Edit::Page(Backward) => ("Previous board in the file", "文件中的上一个棋盘"),
        Edit::Page(Forward) => ("Next board in the file", "文件中的下一个棋盘"),
        Edit::Copy => ("Copy the board", "复制棋盘"),
    }
}

fn solve(action: Solve) -> Texts {
    match action {
        Solve::Step(Forward) => ("Next solution", "下一个解"),
        Solve::Step(Backward) => ("Previous solution", "上一个解"),
        Solve::Page(Forward) => ("100 solutions on", "前进 100 个解"),
        Solve::Page(Backward) => ("100 solutions back", "后退 100 个解"),
        Solve::First => ("First solution", "第一个解"),
        Solve::Follow => ("Follow the newest solution", "跟随最新的解"),
        Solve::GoTo => ("Go to a solution by number", "按编号跳到某个解"),
        Solve::Pause => ("Pause or resume the search", "暂停或继续搜索"),
        Solve::Faster => ("Faster", "加快"),
        Solve::Slower => ("Slower", "减慢"),
        Solve::FlatOut => ("Search flat out, or run again", "全速搜索，或重新搜索"),
        Solve::Watch => ("Watch from this solution", "从这个解开始观察"),
        Solve::Unique => {
            ("Block squares until this is the only solution", "添加障碍，使它成为唯一解")
        }
        Solve::Copy => ("Copy this solution", "复制这个解"),
        Solve::Scroll(Way::Up) => ("Scroll a large board up", "向上滚动大棋盘"),
        Solve::Scroll(Way::Down) => ("Scroll down", "向下滚动"),
        Solve::Scroll(Way::Left) => ("Scroll left", "向左滚动"),
        Solve::Scroll(Way::Right) => ("Scroll right", "向右滚动"),
    }
}

fn watch(action: Watch) -> Texts {
    match action {
        Watch::Play => ("Play or pause", "播放或暂停"),
        Watch::Reverse => ("Play in reverse, or pause", "倒放或暂停"),
        Watch::Step(Forward) => ("One step on", "前进一步"),
        Watch::Step(Backward) => ("One step back", "后退一步"),
        Watch::Over => {
            ("Step over: finish everything below this queen", "步过：完成这个皇后之下的全部搜索")
        }
        Watch::Out => {
            ("Step out: run until the queen above is lifted", "步出：运行到上一个皇后被拿起")
        }
        Watch::ToSolution(Forward) => ("Run to the next solution", "运行到下一个解"),
        Watch::ToSolution(Backward) => ("Run back to the previous solution", "退回到上一个解"),
        Watch::ToSquare => ("Run until a queen lands on a square", "运行到皇后落在指定的格子"),
        Watch::ToStep => ("Go to a step by number", "按编号跳到某一步"),
        Watch::Faster => ("Faster", "加快"),
        Watch::Slower => ("Slower", "减慢"),
        Watch::Restart => ("Restart", "从头开始"),
        Watch::Browse(Backward) => ("Previous solution found", "查看已找到的上一个解"),
        Watch::Browse(Forward) => ("Next solution found", "查看已找到的下一个解"),
        Watch::Panel => {
            ("Next panel: code, marks, tree, solutions", "切换面板：代码、标记、搜索树、解")
        }
        Watch::PauseOnSolution => ("Pause on each solution, or not", "是否在每个解处暂停"),
        Watch::HideRefusals => ("Hide or show refused tries", "隐藏或显示失败的尝试"),
    }
}
