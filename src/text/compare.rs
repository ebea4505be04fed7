//! The comparison of the searches, in the app and as `queens compare`.

use super::{Count, Lang};
use crate::board::Mode;
use crate::search::{SearchCost, Strategy};

catalogue! {
    column_search() => "search", "搜索";
    column_steps() => "steps", "步数";
    column_tries() => "tries", "尝试";
    column_placed() => "queens placed", "放置次数";
    column_first() => "to the 1st", "到第一个解";
    column_solutions() => "solutions", "解";
    comparing() => "Running the searches…", "正在运行各种算法…";
    compare_view() => "Compare", "比较";
    compare_title() => "Queens placed", "放置皇后的次数";
    compare_caption() => "queens placed, with bars on a log scale", "放置皇后的次数，横条为对数刻度";
    log_scale() => "log scale; › runs off the scale", "横条为对数刻度，› 表示超出刻度";
    this_board() => "this board", "当前棋盘";
    try_all() => "try all", "全部枚举";
    try_all_is() => "“try all” counts every arrangement. ~ is an estimate; 2.5e6 is 2,500,000.", "“全部枚举”是不剪枝时所有摆法的个数。~ 是估计值；2.5e6 即 250 万。";
    cost_here(tries: &str) => "Here it tests {tries} squares.", "在当前棋盘上共检查 {tries} 个格子。";
    cost_here_and_first(tries: &str, first: Count) => "Here it tests {tries} squares. Its first solution takes {first} queen{first:#} placed.", "在当前棋盘上共检查 {tries} 个格子，放到第 {first} 次时得到第一个解。";
    open_board(size: usize) => "open {size}×{size}", "空 {size}×{size}";
    why_black_first_wins() => "On open boards black-first beats forward. Taking the colours in turn repeats each of black's dead ends for every attempt of white's. Finishing black first meets each of them only once.", "在空棋盘上 black-first 胜过 forward：黑白轮流放时，白皇后每换一种摆法，黑皇后的每条死路都要重走一遍；先放完黑皇后，这些死路就只走一次。";
    hint_watch_it() => "watch it", "开始观察";
    estimates_legend() => "~ is an estimate; ? is too far to count", "~ 表示估计值，? 表示太远，无法数出";
}

impl Lang {
    /// A search in one sentence.
    pub fn strategy(self, strategy: Strategy, mode: Mode) -> String {
        self.pick(match strategy {
            Strategy::Textbook if mode == Mode::TwoColours => (
                "Row by row, black and then white, testing each square in turn.",
                "教科书式回溯：逐行先黑后白，依次检查每一格。",
            ),
            Strategy::Textbook => (
                "Places the queens in order, testing each square in turn.",
                "教科书式回溯：按顺序逐个放皇后，依次检查每一格。",
            ),
            Strategy::BlackFirst => (
                "All of black and then all of white, as most programs do.",
                "先放完黑皇后，再放白皇后；多数程序这样写。",
            ),
            Strategy::Forward => (
                "Forward checking: goes back as soon as any queen has no free square left.",
                "前向检查：只要有一行（列）没有可放的格子，就立即回退。",
            ),
            Strategy::Fewest => (
                "Minimum remaining values: like forward, but fills the tightest line next.",
                "最少剩余值：在前向检查的基础上，优先处理可选格子最少的行（列）。",
            ),
        })
    }

    /// An estimate of none does not show that there is none.
    pub fn solutions_of(self, cost: &SearchCost) -> String {
        let is_unknown = !cost.solutions.is_exact && cost.solutions.value.round() == 0.0;
        if is_unknown { "?".into() } else { cost.solutions.to_string() }
    }

    /// The queens placed on the way to the first solution.
    pub fn first_of(self, cost: &SearchCost) -> String {
        match cost.first {
            Some(placed) => Count(placed.into()).to_string(),
            None if cost.solutions.is_exact && cost.solutions.value == 0.0 => "-".into(),
            None => "?".into(),
        }
    }
}
