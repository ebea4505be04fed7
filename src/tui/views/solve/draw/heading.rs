//! The words that say which solution is on the board.

use ratatui::layout::Size;
use ratatui::text::Span;

use crate::board::{Mode, SolutionNumber};
use crate::search::Direction::Forward;
use crate::text::{Count, Lang, Rough};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::fit_text::wrap;
use crate::tui::canvas::panel::Panel;
use crate::tui::keys::Action;
use crate::tui::views::solve::actions::Solve;
use crate::tui::views::solve::filters::{Filter, Filters};
use crate::tui::views::solve::run::Run;

/// It takes one of the `area`'s rows for the filters, or more if it has them to spare.
pub fn heading(run: &Run, canvas: &Canvas, area: Size) -> Panel {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let wanted = run.browser.selected().into();
    let mut panel = Panel::new(area.width, theme);
    match run.shown() {
        Some(shown) => panel.text(title(run, shown.number, lang), theme.strong()),
        None if run.has_no_solution() => panel.text(lang.no_solution(), theme.problem()),
        None => panel.text(lang.finding(wanted), theme.plain()),
    };
    if !run.filters.is_empty() {
        // A row is left for the legend or a notice.
        let rows = area.height.saturating_sub(panel.height() + 1).max(1);
        let names = filter_line(&run.filters, Size::new(area.width, rows), lang);
        panel.beside_or_below(Span::styled(names, theme.filter()));
    }
    let is_overdue = run.side_list.is_none() && run.is_seeking() && run.shown().is_some();
    let remark = if is_overdue && run.is_large() {
        Some(lang.not_coming(wanted, &Solve::Step(Forward).key_name()))
    } else if is_overdue {
        Some(lang.finding(wanted))
    } else if run.browser.is_following && !run.is_finished {
        Some(lang.following())
    } else {
        None
    };
    if let Some(remark) = remark {
        panel.beside_or_below(Span::styled(remark, theme.quiet()));
    }
    panel
}

fn title(run: &Run, number: Option<SolutionNumber>, lang: Lang) -> String {
    let place = run.shown_of_side_list().map(|(place, _)| Count::from(place));
    match (place, number.map(Count::from), run.total(), run.outlook.estimate) {
        (Some(place), Some(number), ..) => match run.outlook.classes {
            Some(classes) => lang.distinct_nth_of(place, Count(classes), number),
            None => lang.distinct_nth(place, number),
        },
        (Some(place), None, ..) => lang.unnumbered_nth(place),
        (None, None, ..) => lang.unnumbered(),
        (None, Some(number), Some(total), _) => lang.solution_of(number, Count(total)),
        (None, Some(number), None, Some(estimate)) => {
            lang.solution_of_about(number, Rough(estimate))
        }
        (None, Some(number), None, None) => lang.solution_number(number),
    }
}

/// If it cannot name them all, it names the newest, which are the first to come off.
fn filter_line(filters: &Filters, room: Size, lang: Lang) -> String {
    let name = |filter: &Filter| match filter.queen {
        Some(colour) if filters.board.mode() == Mode::TwoColours => {
            lang.with_colour_on(&lang.colour(colour), filter.at)
        }
        Some(_) => lang.with_a_queen_on(filter.at),
        None => lang.with_nothing_on(filter.at),
    };
    let names: Vec<String> = filters.all().iter().map(name).collect();
    let leaving_out = |oldest: usize| {
        let line = lang.only_with(&names[oldest..].join(&lang.list_separator()));
        if oldest > 0 { lang.and_more_filters(&line, oldest) } else { line }
    };
    let fits = |line: &String| wrap(line, room.width.into()).len() <= room.height.into();
    let fitting = (0..names.len()).map(leaving_out).find(fits);
    fitting.unwrap_or_else(|| leaving_out(names.len() - 1))
}
