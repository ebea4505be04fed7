//! The Tree view.

use super::{Count, Lang};
use crate::board::{Axis, Colour, Position};
use crate::search::{Effort, Figure, Order, Prospect, Slot};

catalogue! {
    tree_root() => "start", "起点";
    short_row(row: usize) => "row {row}", "第 {row} 行";
    short_column(column: usize) => "col {column}", "第 {column} 列";
    short_slot(colour: &str, line: &str) => "{colour} {line}", "{line}({colour})";
    measuring() => "Measuring the tree…", "正在测量搜索树…";
    legend_solution() => "solution", "解";
    legend_dead_end() => "dead end", "死路";
    legend_refused() => "refused", "不能放";
    legend_to_come() => "dim: still to come", "灰暗：尚未搜索";
    legend_ladder() => "Each line opens up one bar above it. A wider bar takes more steps.", "每一行是上一行某一段的展开；越宽，步数越多。";
    legend_estimates() => " ~: estimate", "~ 是估计值";
    zoom_for_refusals(key: &str) => "Refused tries do not fit here: {key} zooms in.", "这里画不下失败的尝试，按 {key} 放大。";
    zoomed_in(n: Count) => "zoomed in {n} level{n:#}", "已放大 {n} 层";
    whole_search() => "The whole search", "整个搜索";
    queen_on(colour: &str, at: Position) => "{colour} {at}", "{colour} {at}";
    step_count(n: Figure) => "{n} step{n:#}", "{n} 步";
    share_of_all(percent: &str) => "{percent}% of all", "占全部的 {percent}%";
    solutions_below(n: Figure) => "{n} solution{n:#}", "{n} 个解";
    none_sampled() => "none in sample", "抽样中没有解";
    leads_to(at: Position, solutions: Figure, steps: Figure) => "The queen on {at} leads to {solutions} solution{solutions:#}, in {steps} step{steps:#}.", "{at} 的皇后之下有 {solutions} 个解，共 {steps} 步。";
    leads_nowhere(at: Position, steps: Figure) => "The queen on {at} leads to no solution; it takes {steps} step{steps:#} to find that out.", "{at} 的皇后之下没有解，要用 {steps} 步才能确定。";
    takes_steps(at: Position, steps: Figure) => "The search spends {steps} step{steps:#} on the queen on {at}.", "搜索在 {at} 的皇后之下用 {steps} 步。";
    not_explored(at: Position) => "The search has not yet finished with the queen on {at}.", "{at} 的皇后之下还没有搜完。";
    chosen_root() => "This is the start, with no queen on the board.", "这是起点，棋盘上还没有皇后。";
}

impl Lang {
    /// A slot in a few cells, for the start of a line.
    pub fn slot_label(self, order: Order, slot: Slot) -> String {
        let line = if order.filled() == Axis::Row {
            self.short_row(slot.line)
        } else {
            self.short_column(slot.line)
        };
        if order.has_two_colours() {
            self.short_slot(&self.colour(slot.colour), &line)
        } else {
            line
        }
    }

    pub fn initial(self, colour: Colour) -> String {
        self.pick(match colour {
            Colour::Black => ("B", "黑"),
            Colour::White => ("W", "白"),
        })
    }

    /// What lies below the queen on a square.
    pub fn verdict_on(self, at: Position, effort: Effort) -> String {
        let steps = effort.figure(|of| of.steps);
        match effort.prospect() {
            Prospect::Solutions => self.leads_to(at, effort.figure(|of| of.solutions), steps),
            Prospect::NoSolution => self.leads_nowhere(at, steps),
            Prospect::NoneInSample => self.takes_steps(at, steps),
        }
    }
}
