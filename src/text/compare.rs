//! The comparison of the searches, in the app and as `queens compare`.

use super::{Count, Lang};
use crate::search::Outcome;

catalogue! {
    column_search() => "search", "搜索";
    column_steps() => "steps", "步数";
    column_tries() => "tries", "尝试";
    column_placed() => "queens placed", "放置次数";
    column_first() => "to the 1st", "到第一个解";
    column_solutions() => "solutions", "解";
    estimates_legend() => "~ is an estimate; ? is too far to count", "~ 表示估计值，? 表示太远，无法数出";
}

impl Lang {
    /// The queens placed on the way to the first solution.
    pub fn first_of(self, outcome: &Outcome) -> String {
        match outcome.first {
            Some(placed) => Count(placed.into()).to_string(),
            None if outcome.solutions.is_exact && outcome.solutions.value == 0.0 => "-".into(),
            None => "?".into(),
        }
    }
}
