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

pub fn of_the_search(run: &Run, canvas: &Canvas) -> Line<'static> {
    let Canvas { lang, theme, .. } = *canvas;
    let mark = Span::styled(format!("{SEARCH} "), theme.accent());
    if let Some(Step::Solution(Some(number))) = run.still_step()
        && !run.is_paused
    {
        let news = format!(" ✓ {} ", lang.has_found(number.into()));
        return Line::from_iter([mark, Span::styled(news, theme.lit_as_good())]);
    }
    let state = match (run.is_finished(), run.is_paused) {
        (true, _) => lang.finished_title(),
        (false, true) => lang.paused_title(),
        (false, false) => lang.searching_title(),
    };
    let progress = Span::styled(format!("  {}", progress(run, lang)), theme.quiet());
    Line::from_iter([mark, Span::styled(state, theme.strong()), progress])
}

/// The other board may show a solution before the search has one, so this never says "0 found" then.
fn progress(run: &Run, lang: Lang) -> String {
    let found = match run.found {
        0 if run.has_no_solution() => lang.none_found(),
        0 => lang.on_its_way_to_the_first(),
        found if run.is_finished() => lang.all_found(Count(found)),
        found => lang.found_so_far(Count(found)),
    };
    if run.is_finished() || run.total().is_none() {
        return found;
    }
    let percent = match percent(run.place_of_the_search()) {
        0 => "<1".into(),
        percent => percent.to_string(),
    };
    format!("{found}{}{percent}%", lang.listed_with())
}
