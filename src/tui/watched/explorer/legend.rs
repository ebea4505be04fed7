//! What the signs of a tree mean, for those that are in the picture.

use ratatui::text::Line;

use super::label::{DEAD_END, NOT_KNOWN, REFUSED, SOLUTION, UNFOLDED, WITH_NONE, WITH_SOLUTIONS};
use super::layout::Spot;
use crate::search::{Blame, Ending, Order, Role, Sight};
use crate::tui::canvas::{Canvas, Legend};

pub fn legend(canvas: &Canvas, spots: &[Spot], order: Order, width: u16) -> Line<'static> {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let told = || spots.iter().filter(|spot| spot.node.sight == Sight::Whole);
    let has_summary = |summary: &str| told().any(|spot| spot.label.summary == summary);
    let has_ending = |ending| told().any(|spot| spot.node.ending() == Some(ending));
    let [across, ..] = order.tested();
    let mut legend = Legend::new(width, theme);
    for (blame, meaning) in
        [(Blame::Illegal, lang.legend_illegal()), (Blame::Skipped, lang.legend_skipped())]
    {
        if told().any(|spot| spot.node.blame == Some(blame)) {
            legend.sign(blame.sign(), theme.problem(), meaning);
        }
    }

    let is_counted =
        |summary: &str| summary.starts_with(WITH_SOLUTIONS) && summary != WITH_SOLUTIONS;
    let example = told().find(|spot| is_counted(&spot.label.summary));
    match example.and_then(|spot| Some((spot, spot.node.placement()?))) {
        Some((spot, queen)) => {
            let line = lang.line(across, queen.index.into());
            let meaning = lang.legend_folded(&line, spot.node.below.figure(|of| of.solutions));
            legend.sign(spot.label.name.clone() + &spot.label.summary, theme.good(), meaning);
        }
        None => legend.remark(lang.legend_numbers(&lang.axis(across))),
    }
    if has_summary(WITH_NONE) {
        let meaning =
            if example.is_some() { lang.legend_none() } else { lang.legend_folded_none() };
        legend.sign(WITH_NONE, theme.plain(), meaning);
    }
    if told().any(|spot| spot.label.summary.starts_with(UNFOLDED)) {
        legend.sign(UNFOLDED, theme.good(), lang.legend_unfolded());
    }
    if let Some(square) = told().find(|spot| spot.label.name.contains(',')) {
        legend.sign(&square.label.name, theme.plain(), lang.legend_square());
    }
    if has_summary(WITH_SOLUTIONS) {
        legend.sign(WITH_SOLUTIONS, theme.good(), lang.legend_some());
    }
    if has_summary(NOT_KNOWN) {
        legend.sign(NOT_KNOWN, theme.plain(), lang.legend_not_known());
    }
    if let Some(others) = told().find(|spot| matches!(spot.node.role, Role::Others(_))) {
        legend.sign(&others.label.name, theme.plain(), lang.legend_others());
    }
    if told().any(|spot| spot.node.is_refused()) {
        legend.sign(REFUSED, theme.problem(), lang.legend_not_safe());
    }
    if has_ending(Ending::DeadEnd) {
        legend.sign(DEAD_END, theme.problem(), lang.legend_dead_end());
    }
    if has_ending(Ending::Solution) {
        legend.sign(SOLUTION, theme.good(), lang.legend_solution());
    }
    legend.line
}
