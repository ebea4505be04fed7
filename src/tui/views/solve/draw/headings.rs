//! The line above each board. Each starts with that board's mark on the timeline.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::timeline::{CHOSEN, SEARCH};
use crate::board::SolutionNumber;
use crate::search::Step;
use crate::text::{Count, Lang, Rough};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::percent;
use crate::tui::views::solve::run::Run;

pub fn of_the_solution(run: &Run, canvas: &Canvas, width: u16) -> Line<'static> {
    let Canvas { lang, theme, .. } = *canvas;
    let Some(shown) = run.shown() else {
        return if run.has_no_solution() {
            Line::styled(lang.no_solution(), theme.problem())
        } else {
            Line::raw(lang.finding(run.browser.selected().into()))
        };
    };
    let mark = Span::styled(format!("{CHOSEN} "), theme.chosen());
    let mut titles = titles(run, shown.number, lang);
    let fitting = titles.iter().position(|title| mark.width() + title.width() <= width.into());
    let title = titles.swap_remove(fitting.unwrap_or(titles.len() - 1));
    Line::from_iter([mark, Span::styled(title, theme.strong())])
}

/// The longest first, so that a number is left out and never cut.
fn titles(run: &Run, number: Option<SolutionNumber>, lang: Lang) -> Vec<String> {
    let place = run.shown_of_side_list().map(|(place, _)| Count::from(place));
    let Some(number) = number.map(Count::from) else {
        return vec![place.map_or(lang.unnumbered(), |place| lang.unnumbered_nth(place))];
    };
    let mut titles = Vec::new();
    if let Some(place) = place {
        let classes = run.outlook.classes.map(Count);
        titles.extend(classes.map(|classes| lang.distinct_nth_of(place, classes, number)));
        titles.push(lang.distinct_nth(place, number));
    } else if let Some(total) = run.total().map(Count) {
        titles.extend([lang.solution_of(number, total), lang.number_of(number, total)]);
    } else if let Some(estimate) = run.outlook.estimate {
        titles.push(lang.solution_of_about(number, Rough(estimate)));
    }
    titles.push(lang.solution_number(number));
    titles
}

pub fn of_the_search(run: &Run, canvas: &Canvas, width: u16) -> Line<'static> {
    let Canvas { lang, theme, .. } = *canvas;
    let mut line = Line::from(Span::styled(format!("{SEARCH} "), theme.accent()));
    let done = done(run, lang);
    let found = found(run, lang);
    let mut remarks = match run.still_step() {
        Some(Step::Solution(Some(number))) if !run.is_paused => {
            let news = format!(" ✓ {} ", lang.has_found(number.into()));
            line.push_span(Span::styled(news, theme.lit_as_good()));
            Vec::new()
        }
        _ => {
            line.push_span(Span::styled(state(run, lang), theme.strong()));
            let both = done.iter().map(|done| format!("{found}{}{done}", lang.listed_with()));
            both.chain([found.clone()]).collect()
        }
    };
    remarks.extend(done);
    // The fullest that fits, since half a figure would be a wrong one.
    let mut remarks = remarks.into_iter().map(|remark| format!("  {remark}"));
    let remark = remarks.find(|remark| line.width() + remark.width() <= width.into());
    line.extend(remark.map(|remark| Span::styled(remark, theme.quiet())));
    line
}

fn state(run: &Run, lang: Lang) -> String {
    match (run.is_finished(), run.is_paused) {
        (true, _) => lang.finished_title(),
        (false, true) => lang.paused_title(),
        (false, false) => lang.searching_title(),
    }
}

/// The other board may show a solution before the search has one, so this never says "0 found" then.
fn found(run: &Run, lang: Lang) -> String {
    match run.found {
        0 if run.has_no_solution() => lang.none_found(),
        0 => lang.on_its_way_to_the_first(),
        found if run.is_finished() => lang.all_found(Count(found)),
        found => lang.found_so_far(Count(found)),
    }
}

fn done(run: &Run, lang: Lang) -> Option<String> {
    let is_known = run.total().is_some() && !run.is_finished();
    is_known.then(|| match percent(run.place_of_the_search()) {
        0 => lang.share_done("<1"),
        percent => lang.share_done(&percent.to_string()),
    })
}
