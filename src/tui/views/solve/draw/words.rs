//! The two lines at the bottom: one sentence, and then a notice or the legend with the speed.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use super::layout::SolveLayout;
use super::{headings, signs};
use crate::board::{Colour, Mode, Position};
use crate::picture::Mark;
use crate::search::Direction::Forward;
use crate::search::Step;
use crate::text::{Count, Lang};
use crate::tui::canvas::board::Zoom;
use crate::tui::canvas::{Canvas, Legend, Sign, split_off_bottom};
use crate::tui::general::General;
use crate::tui::jobs::pace::Speed;
use crate::tui::keys::Action;
use crate::tui::views::solve::actions::Solve;
use crate::tui::views::solve::fetch::is_large;
use crate::tui::views::solve::filters::{Filter, Filters};
use crate::tui::views::solve::run::Run;
use crate::tui::views::solve::stream::SKIMMING;

pub fn draw(run: &Run, cursor: Option<Position>, canvas: &mut Canvas, layout: &SolveLayout) {
    let area = layout.words;
    let [first_row, second_row] = split_off_bottom(area, 1);
    let notice = canvas.notice.clone().or_else(|| remark(run, cursor, canvas));
    if notice.as_ref().is_some_and(|notice| notice.width() > area.width.into()) {
        return canvas.notice(area, notice);
    }
    let sentence = sentence(run, canvas, layout);
    if sentence.width() > area.width.into() {
        return canvas.notice(area, notice.or(Some(sentence)));
    }
    canvas.lines(first_row, [sentence]);

    let speed = Span::styled(speed(run, canvas.lang), canvas.theme.quiet());
    let room = area.width.saturating_sub(speed.width() as u16 + 2);
    let line = notice.unwrap_or_else(|| legend(run, canvas, layout, room));
    let leaves_room = line.width() <= room.into();
    canvas.lines(second_row, [line]);
    canvas.lines(second_row, leaves_room.then(|| Line::from(speed).right_aligned()));
}

/// About the filters if there are any, and otherwise about the live board.
fn sentence(run: &Run, canvas: &Canvas, layout: &SolveLayout) -> Line<'static> {
    let Canvas { lang, theme, .. } = *canvas;
    if !run.filters.is_empty() {
        return Line::styled(filters(&run.filters, layout.words.width, lang), theme.filter());
    }
    if layout.search.is_none() {
        return headings::of_the_search(run, canvas, layout.words.width);
    }
    let is_coarse = matches!(layout.zoom, Zoom::Pixels { .. });
    let has_pixels = is_coarse && theme.has_pixels();
    Line::raw(match run.still_step() {
        Some(Step::Solution(_)) => lang.all_queens_stand(),
        Some(_) if run.is_paused => lang.stands_here(),
        Some(_) => lang.one_queen_at_a_time(),
        None if run.is_finished() && has_pixels => lang.blue_of_the_whole_search(),
        None if run.is_finished() => lang.dots_of_the_whole_search(),
        None if has_pixels => lang.still_and_blue(),
        None if is_coarse => lang.letters_and_dots(),
        None => lang.crowns_and_dots(),
    })
}

/// If it cannot name them all, it names the newest, which are the first to come off.
fn filters(filters: &Filters, width: u16, lang: Lang) -> String {
    let name = |filter: &Filter| match filter.queen {
        Some(colour) if filters.board.mode() == Mode::TwoColours => {
            lang.with_colour_on(&lang.colour(colour), filter.at)
        }
        Some(_) => lang.with_a_queen_on(filter.at),
        None => lang.with_nothing_on(filter.at),
    };
    let names: Vec<String> = filters.all().iter().map(name).collect();
    let leaving_out = |oldest: usize| {
        let named = names[oldest..].join(&lang.list_separator());
        lang.only_with(&if oldest > 0 { lang.and_more_filters(&named, oldest) } else { named })
    };
    let fitting = (0..names.len()).map(leaving_out).find(|line| line.width() <= width.into());
    fitting.unwrap_or_else(|| leaving_out(names.len() - 1))
}

/// What matters more than the legend.
fn remark(run: &Run, cursor: Option<Position>, canvas: &Canvas) -> Option<Line<'static>> {
    let Canvas { lang, theme, .. } = *canvas;
    let wanted = run.browser.selected().into();
    let is_overdue = run.side_list.is_none() && run.is_seeking() && run.shown().is_some();
    let text = match cursor {
        Some(at) => lang.choose_a_square(at),
        None if run.has_no_solution() && run.filters.is_empty() => {
            lang.see_why(&General::Back.key_name())
        }
        None if run.has_no_solution() => lang.none_passes(&Solve::Unfilter.key_name()),
        None if run.locating.is_some() => lang.locating(),
        None if is_overdue && is_large(&run.board) => {
            lang.not_coming(wanted, &Solve::Step(Forward).key_name())
        }
        None if is_overdue => lang.finding(wanted),
        None => return None,
    };
    Some(Line::styled(text, theme.accent()))
}

fn speed(run: &Run, lang: Lang) -> String {
    match run.frame.as_ref().filter(|_| !run.is_finished()).map(|frame| frame.speed) {
        None => String::new(),
        Some(Speed::FlatOut) => lang.flat_out(),
        Some(Speed::PerSecond(SKIMMING)) => lang.fast_forward(),
        Some(Speed::PerSecond(rate)) => lang.steps_per_second(Count(rate as u128)),
    }
}

fn legend(run: &Run, canvas: &Canvas, layout: &SolveLayout, width: u16) -> Line<'static> {
    let lang = canvas.lang;
    let mut legend = Legend::new(width, canvas.theme);
    if run.found > 0 {
        legend.explain(signs::bars(), lang);
    }
    let shows_steps = run.frame.as_ref().is_some_and(|frame| !frame.speed.is_a_blur());
    let live_signs = if layout.search.is_none() || run.is_finished() {
        Vec::new()
    } else if shows_steps || run.is_paused {
        vec![
            Sign::mark(Mark::Refused, Lang::legend_not_safe),
            Sign::marked_queen(Mark::Arrived, Lang::sign_arrived),
            Sign::mark(Mark::Lifted(Colour::Black), Lang::sign_lifted),
        ]
    } else {
        vec![Sign::busy_lines(run.board.mode())]
    };
    for sign in live_signs {
        legend.explain(sign, lang);
    }
    legend.explain(if run.total().is_some() { signs::searched() } else { signs::unknown() }, lang);
    legend.line
}
