//! The comparison of the searches, in the app and as `queens compare`.

use super::{Count, Lang, Rough};
use crate::board::Mode;
use crate::search::{Figure, SearchCost, Strategy};

catalogue! {
    column_search() => "search", "搜索";
    column_steps() => "steps", "步数";
    column_tries() => "tries", "尝试";
    column_placed() => "queens placed", "放置次数";
    column_first() => "to the 1st", "到第一个解";
    column_solutions() => "solutions", "解";
    comparing() => "Running the searches…", "正在运行各种算法…";
    compare_view() => "Compare", "比较";
    compare_title() => "Queens placed on this board", "在当前棋盘上放置皇后的次数";
    growth_title() => "Queens placed as an open board grows", "空棋盘越大，放置皇后的次数越多";
    the_baseline() => "the baseline", "基准";
    as_many() => "just as many", "一样多";
    nearly_as_many() => "nearly as many", "差不多";
    percent_fewer(percent: Figure) => "{percent}% fewer", "少 {percent}%";
    percent_more(percent: Figure) => "{percent}% more", "多 {percent}%";
    times_fewer(times: &str) => "{times} times fewer", "是基准的 {times} 分之一";
    times_as_many(times: &str) => "{times} times as many", "是基准的 {times} 倍";
    the_cheapest() => "cheapest", "最省";
    is_an_estimate() => "~ is an estimate", "~ 表示估计值";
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
                "All of black before white, so it meets each of black's dead ends only once.",
                "先放完黑皇后，再放白皇后，所以黑方的每条死路只走一次。",
            ),
            Strategy::Forward => (
                "Forward checking: goes back as soon as any queen has no free square left.",
                "前向检查：只要有一行（列）没有可放的格子，就立即回退。",
            ),
            Strategy::Fewest => (
                "Like forward, but fills the line with the fewest free squares next.",
                "最少剩余值：在前向检查的基础上，优先处理可选格子最少的行（列）。",
            ),
        })
    }

    /// In words. Up to twice as much or half as much, the difference is a percentage.
    pub fn ratio(self, cost: Figure, baseline: Figure) -> String {
        let is_exact = cost.is_exact && baseline.is_exact;
        let times = |times: f64| format!("{}{}", if is_exact { "" } else { "~" }, Rough(times));
        let ratio = cost.value / baseline.value;
        let percent = Figure { value: (100.0 * (ratio - 1.0).abs()).round(), is_exact };
        match ratio {
            _ if cost.value == baseline.value => self.as_many(),
            _ if percent.value == 0.0 => self.nearly_as_many(),
            0.0 | 0.5..1.0 => self.percent_fewer(percent),
            ..0.5 => self.times_fewer(&times(ratio.recip())),
            ..2.0 => self.percent_more(percent),
            _ => self.times_as_many(&times(ratio)),
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ratio_is_a_percentage_until_it_is_twofold() {
        let exact = |value| Figure { value, is_exact: true };
        let words = [0.0, 70.0, 499.0, 840.0, 998.0, 1000.0, 1500.0, 3200.0]
            .map(|cost| Lang::En.ratio(exact(cost), exact(1000.0)));
        assert_eq!(
            words.join(", "),
            "100% fewer, 14 times fewer, 2 times fewer, 16% fewer, nearly as many, just as many, \
             50% more, 3.2 times as many"
        );
        let estimate = Figure { value: 100.0, is_exact: false };
        assert_eq!(Lang::En.ratio(estimate, exact(1000.0)), "~10 times fewer");
        assert_eq!(Lang::En.ratio(exact(0.0), exact(0.0)), "just as many");
    }
}
