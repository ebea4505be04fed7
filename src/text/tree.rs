//! The Tree view.

use super::general::capitalised;
use super::{Count, Lang};
use crate::board::{Axis, Colour, Position};
use crate::search::{Effort, Figure, Order, Placement, Prospect, Slot};

catalogue! {
    tree_root() => "start", "起点";
    short_row(row: usize) => "row {row}", "第 {row} 行";
    short_column(column: usize) => "col {column}", "第 {column} 列";
    short_slot(colour: &str, line: &str) => "{colour} {line}", "{line}({colour})";
    measuring() => "Measuring the tree…", "正在测量搜索树…";
    legend_solution() => "solution", "解";
    legend_dead_end() => "dead end", "死路";
    legend_number(line: &str) => "a queen in {line}", "{line}的皇后";
    legend_none() => "has none", "无解";
    legend_not_known() => "not known", "未知";
    legend_some() => "has solutions", "下面有解";
    above() => "above", "上层";
    mixed_level() => "row,col", "行,列";
    this_branch() => "Her branch has", "这个分支共有";
    whole_search() => "The whole search", "整个搜索";
    queen_on(at: Position) => "Queen on {at}", "{at} 的皇后";
    colour_on(colour: &str, at: Position) => "{colour} on {at}", "{at} 的{colour}皇后";
    queens_placed(n: Figure) => "{n} queen{n:#} placed", "放置 {n} 次";
    share_of_all(percent: Figure) => "{percent}% of the tree", "占全部的 {percent}%";
    tiny_share() => "< 1% of the tree", "占比不到 1%";
    solutions_below(n: Figure) => "{n} solution{n:#}", "{n} 个解";
    solutions_counted(n: Count) => "{n} solution{n:#}", "{n} 个解";
    solutions_not_known() => "solutions not known", "解数未知";
    leads_to(at: Position, solutions: Figure, n: Figure) => "The branch of {at} holds {solutions} solution{solutions:#}, and costs {n} queen{n:#}.", "{at} 这个分支有 {solutions} 个解，要放 {n} 次皇后。";
    leads_nowhere(at: Position, n: Figure) => "The branch of {at} holds no solution. Finding that out costs {n} queen{n:#}.", "{at} 这个分支没有解，要放 {n} 次皇后才能确定。";
    leads_somewhere(at: Position) => "The branch of {at} is too large to tell whether it holds a solution.", "{at} 这个分支太大，还不知道其中有没有解。";
    not_explored(at: Position) => "The search has not yet finished with the queen on {at}.", "{at} 这个分支还没有搜完。";
    chosen_root() => "This is the start, with no queen on the board.", "这是起点，棋盘上还没有皇后。";
    legend_pruned() => "a queen cut off", "被剪掉的";
    legend_pruned_part() => "many queens cut off", "被剪掉的一大片";
    saves_in_the_branch(saved: Figure, n: Figure, at: Position) => "Looking ahead saves {saved} of the {n} queen{n:#} in the branch of {at}.", "{at} 这个分支原本要放 {n} 次皇后，前向检查省下了 {saved} 次。";
    saves_in_all(saved: Figure, n: Figure) => "Looking ahead saves {saved} of the {n} queen{n:#} that the textbook search places.", "教科书式搜索要放 {n} 次皇后，前向检查省下了 {saved} 次。";
    cut_saves(slot: &str, n: Figure) => "{slot} has no free square, so turning back here saves {n} queen{n:#}.", "{slot}已无格可放，在这里回退可以少放 {n} 次皇后。";
    cut_saves_nothing(slot: &str) => "{slot} has no free square, so this is a dead end.", "{slot}已无格可放，所以这是死路。";
    chooses_fewest(slot: &str, n: Count) => "Next it chooses {slot}, because that has the fewest free squares: {n}.", "接下来选{slot}，因为它可放的格子最少，只有 {n} 格。";
    chooses_first_of_fewest(slot: &str, n: Count) => "Next it chooses {slot}, the first of those with the fewest free squares: {n}.", "接下来选{slot}：在只剩 {n} 格可放的几处中，它排在最前。";
    legend_square() => "row and column", "行和列";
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

    pub fn node_title(self, order: Order, queen: Placement) -> String {
        if order.has_two_colours() {
            capitalised(self.colour_on(&self.colour(queen.slot.colour), queen.at))
        } else {
            self.queen_on(queen.at)
        }
    }

    pub fn initial(self, colour: Colour) -> String {
        self.pick(match colour {
            Colour::Black => ("B", "黑"),
            Colour::White => ("W", "白"),
        })
    }

    /// Why a search turns back, and what the textbook search would have gone on to place.
    pub fn about_a_cut(self, slot: &str, saved: Effort) -> String {
        capitalised(if saved.placed > 0.0 {
            self.cut_saves(slot, saved.figure(|of| of.placed))
        } else {
            self.cut_saves_nothing(slot)
        })
    }

    /// What lies below the queen on a square.
    pub fn verdict_on(self, at: Position, effort: Effort) -> String {
        let placed = effort.figure(|of| of.placed);
        match effort.prospect() {
            Prospect::Solutions => self.leads_to(at, effort.figure(|of| of.solutions), placed),
            Prospect::NoSolution => self.leads_nowhere(at, placed),
            Prospect::NoneInSample => self.leads_somewhere(at),
        }
    }
}
