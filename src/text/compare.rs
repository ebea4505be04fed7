//! The comparison of the searches, in the app and as `queens compare`.

use super::{Count, Lang};
use crate::search::{Figure, SearchCost, Strategy};

catalogue! {
    column_search() => "search", "搜索";
    column_steps() => "steps", "步数";
    column_tries() => "tries", "尝试";
    column_placed() => "queens placed", "放置次数";
    column_first() => "to the 1st", "到第一个解";
    column_solutions() => "solutions", "解";
    compare_title() => "Four ways to search this board", "搜索这个棋盘的四种方法";
    placed_for_all(n: Figure) => "queens placed, for {n} solution{n:#}", "放置皇后的次数（共 {n} 个解）";
    comparing() => "Running the four searches…", "正在运行四种搜索…";
    growth_title() => "Queens placed on open boards", "无障碍棋盘上的放置次数";
    log_scale() => "log scale", "对数刻度";
    every_arrangement() => "try every arrangement", "枚举所有摆法";
    hint_watch_it() => "watch it", "观察它";
    estimates_legend() => "~ is an estimate; ? is too far to count", "~ 表示估计值，? 表示太远，无法数出";
}

impl Lang {
    /// A search in one sentence.
    pub fn strategy(self, strategy: Strategy, colours: usize) -> String {
        self.pick(match (strategy, colours) {
            (Strategy::Textbook, 1) => {
                ("Line by line, testing each square in turn.", "逐行放置，依次检查每一格。")
            }
            (Strategy::Textbook, _) => ("Row by row: black, then white.", "逐行放置：先黑后白。"),
            (Strategy::BlackFirst, 1) => {
                ("With one colour, the same as textbook.", "只有一种颜色时，与 textbook 相同。")
            }
            (Strategy::BlackFirst, _) => (
                "All of black, then all of white, as most programs do.",
                "先放完黑皇后，再放白皇后；多数程序这样写。",
            ),
            (Strategy::Forward, _) => (
                "Strikes out attacked squares; turns back at an empty line.",
                "划掉被攻击的格子；某一行没格子可放就回头。",
            ),
            (Strategy::Fewest, _) => (
                "As forward, but fills the line with the fewest squares.",
                "同 forward，但先放可选格子最少的一行。",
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
