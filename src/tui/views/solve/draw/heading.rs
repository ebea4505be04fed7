//! The words that say which solution is on the board.

use ratatui::text::Span;

use crate::board::SolutionNumber;
use crate::search::Direction::Forward;
use crate::text::{Count, Lang, Rough};
use crate::tui::canvas::Canvas;
use crate::tui::canvas::panel::Panel;
use crate::tui::keys::Action;
use crate::tui::views::solve::actions::Solve;
use crate::tui::views::solve::run::Run;

pub fn heading(run: &Run, canvas: &Canvas, width: u16) -> Panel {
    let lang = canvas.lang;
    let theme = canvas.theme;
    let wanted = run.browser.selected().into();
    let mut panel = Panel::new(width, theme);
    match run.shown() {
        Some(shown) => panel.text(title(run, shown.number, lang), theme.strong()),
        None if run.has_no_solution() => panel.text(lang.no_solution(), theme.problem()),
        None => panel.text(lang.finding(wanted), theme.plain()),
    };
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
